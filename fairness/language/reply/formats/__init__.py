"""The layouts that a reply comes in, each reduced to one entry per person."""
