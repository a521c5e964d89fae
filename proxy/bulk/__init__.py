"""Bulk generation: a client of a running proxy, so that every row takes the same path as any request."""
