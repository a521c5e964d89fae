"""OpenTelemetry traces, through FastAPI's own support. They are on when an OTLP endpoint is set."""

import os
from importlib.util import find_spec

from fastapi.telemetry import TelemetryConfig

from fairness.errors import FairnessError
from proxy.observability.middleware import PROBES

ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


def telemetry() -> TelemetryConfig:
    """The value for `FastAPI(telemetry=...)`. Its logs stay off, since they hold exceptions' messages."""
    wanted = any(map(os.environ.get, ENDPOINT_VARIABLES))
    if wanted and find_spec("opentelemetry.sdk") is None:
        raise FairnessError("An OTLP endpoint is set, but tracing needs the `otel` extra: fairproxy[otel].")
    return {
        "tracing": wanted,
        "auto_configure": wanted,
        "metrics": False,
        "logs": False,
        "operation_spans": False,
        "exclude": lambda scope: scope.get("path") in PROBES,
    }
