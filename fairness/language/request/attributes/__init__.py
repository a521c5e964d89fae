"""Reads what a request supplies, asks for and forbids of each of its people."""
