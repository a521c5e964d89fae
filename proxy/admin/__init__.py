"""The operator's routes: /admin/... and /metrics. A caller's key opens none of them."""

from fastapi import APIRouter, Response

from policies.directory import Directory
from policies.store import Store
from proxy.admin import audit, keys, policies, populations, records
from proxy.admin.access import guarded_router
from proxy.observability.metrics import CONTENT_TYPE, Metrics


def router(store: Store, directory: Directory, metrics: Metrics, admin_key: str | None) -> APIRouter:
    routes = guarded_router(directory, admin_key)
    keys.add_routes(routes, store, directory)
    policies.add_routes(routes, store, directory)
    populations.add_routes(routes, store)
    records.add_routes(routes, store)
    audit.add_routes(routes, store)

    @routes.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
    def prometheus_metrics() -> Response:
        """Sums over this replica's workers."""
        return Response(metrics.render(), media_type=CONTENT_TYPE)

    return routes
