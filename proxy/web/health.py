"""The routes for machines, which need no token: `/healthz`, `/readyz` and `/metrics`."""

from collections.abc import Callable
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from proxy.metrics.registry import Registry
from proxy.metrics.replay import ReplayResults
from proxy.pipeline.monitor import FRESH_SECONDS, Monitor


def router(monitor: Monitor, registry: Registry, stopping: Callable[[], bool], data_dir: Path) -> APIRouter:
    registry.collectors.register(ReplayResults(data_dir))
    routes = APIRouter()

    @routes.api_route("/healthz", methods=["GET", "HEAD"])
    async def healthz() -> Response:
        return JSONResponse({"status": "ok"})

    @routes.api_route("/readyz", methods=["GET", "HEAD"])
    async def readyz() -> Response:
        status = "stopping" if stopping() else "ok" if monitor.ready else "the monitor cannot check"
        fault = {"store": monitor.store_fault.advice} if monitor.store_fault else {}
        return JSONResponse({"status": status, **fault}, 200 if status == "ok" else 503)

    @routes.get("/metrics")
    async def metrics() -> Response:
        await monitor.catch_up(FRESH_SECONDS)
        registry.apply(monitor.health())
        return Response(await run_in_threadpool(registry.render), media_type="text/plain; version=0.0.4; charset=utf-8")

    return routes
