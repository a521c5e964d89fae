"""Finds the people in a client's JSON schema, and pins drawn values in it."""
