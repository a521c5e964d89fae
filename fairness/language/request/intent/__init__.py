"""Decides whether a conversation asks for invented people, and never for real ones."""
