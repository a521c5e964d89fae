"""Servers for tests: a scripted upstream, and the real proxy in front of it."""
