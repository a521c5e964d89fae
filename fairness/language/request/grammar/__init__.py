"""Cuts English into sentences, clauses and noun phrases, and finds the orders among them."""
