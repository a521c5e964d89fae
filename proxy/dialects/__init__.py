"""The APIs that generate text. Each maps its own bodies to and from the one pipeline."""
