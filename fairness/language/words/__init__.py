"""The words and figures in which people state attributes. docs/vocabulary.md describes the data."""
