"""A small open model on the CPU, for when no upstream is configured. Needs the `embedded` extra."""

from proxy.embedded.launch import Endpoint, embedded_model
from proxy.embedded.weights import EmbeddedModelError

__all__ = ["EmbeddedModelError", "Endpoint", "embedded_model"]
