"""Prometheus metrics. With several workers each writes to its own file, and any of them reports the sum."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from policies.records import Record

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300)


@contextmanager
def shared_between_workers() -> Iterator[None]:
    """Start the workers inside this, before any `Metrics` is made."""
    with tempfile.TemporaryDirectory(prefix="fairproxy-metrics-") as folder:
        os.environ[FOLDER_VARIABLE] = folder
        try:
            yield
        finally:
            del os.environ[FOLDER_VARIABLE]


class Metrics:
    def __init__(self) -> None:
        import prometheus_client as prometheus  # it looks for the shared folder when it is imported

        self._registry = registry = prometheus.CollectorRegistry()
        requests = prometheus.Counter(
            "fairproxy_requests", "Finished requests.", ["route", "status", "fairness"], registry=registry
        )
        seconds = prometheus.Histogram(
            "fairproxy_request_seconds",
            "Time to the last byte of the reply.",
            ["route", "fairness"],
            buckets=SECONDS,
            registry=registry,
        )
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)
        self._people = prometheus.Counter(
            "fairproxy_people", "Recorded people.", ["policy", "status"], registry=registry
        )
        self._attempts = prometheus.Counter(
            "fairproxy_attempts", "Attempts, summed over recorded people.", ["policy"], registry=registry
        )
        self.open_requests = prometheus.Gauge(
            "fairproxy_open_requests", "Requests in progress.", multiprocess_mode="livesum", registry=registry
        )

    def count_request(self, route: str, status: int, fairness: str, seconds: float) -> None:
        self._requests(route, status, fairness).inc()
        self._seconds(route, fairness).observe(seconds)

    def count_people(self, records: Sequence[Record]) -> None:
        for (policy, status, attempts), n in Counter(
            (r.policy, r.status, r.attempts) for r in records
        ).items():
            self._people.labels(policy, status).inc(n)
            self._attempts.labels(policy).inc(n * attempts)

    def render(self) -> bytes:
        from prometheus_client import CollectorRegistry, generate_latest, multiprocess

        registry = self._registry
        if folder := os.environ.get(FOLDER_VARIABLE):
            _forget_dead_workers(Path(folder))
            multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
        return generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    """A worker that was killed has no open requests any more. Its counters stay in the sums."""
    if os.name != "posix":  # elsewhere, signal 0 is no mere question
        return
    for file in folder.glob("gauge_livesum_*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except (ProcessLookupError, PermissionError):
            file.unlink(missing_ok=True)
