"""OpenTelemetry: one span a request, with the fields of its log line. It is on when an endpoint is set.

FastAPI's own spans are not used, because they hold the caller's path and query.
"""

import os
import time
from collections.abc import Mapping
from typing import Any

from fairness.errors import FairnessError

ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
STANDARD_NAMES = {
    "method": "http.request.method",
    "route": "http.route",
    "status": "http.response.status_code",
    "error": "error.type",
    "pid": "process.pid",
}


class Traces:
    def __init__(self) -> None:
        try:
            from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
            from opentelemetry.sdk.resources import Resource
            from opentelemetry.sdk.trace import TracerProvider
            from opentelemetry.sdk.trace.export import BatchSpanProcessor
        except ImportError:
            raise FairnessError(
                "An OTLP endpoint is set, but tracing needs the extra fairproxy[otel]."
            ) from None
        service = os.environ.get("OTEL_SERVICE_NAME", "fairproxy")
        self._provider = TracerProvider(resource=Resource.create({"service.name": service}))
        self._provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        self._tracer = self._provider.get_tracer("fairproxy")

    def add(self, fields: Mapping[str, Any], traceparent: str) -> None:
        """Report a request that has just ended, as a child of the caller's span if it named one."""
        from opentelemetry import propagate, trace

        span = self._tracer.start_span(
            f"{fields['method']} {fields['route']}",
            propagate.extract({"traceparent": traceparent}),
            trace.SpanKind.SERVER,
            {STANDARD_NAMES.get(name, f"fairproxy.{name}"): value for name, value in fields.items() if value},
            start_time=time.time_ns() - int(fields["ms"] * 1e6),
        )
        if fields["status"] >= 500:
            span.set_status(trace.StatusCode.ERROR)
        span.end()

    def close(self) -> None:
        self._provider.shutdown()


def traces() -> Traces | None:
    return Traces() if any(map(os.environ.get, ENDPOINT_VARIABLES)) else None
