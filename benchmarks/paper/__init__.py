"""The experiments of "Causally Fair Generation with Large Language Models", on records or through a model."""
