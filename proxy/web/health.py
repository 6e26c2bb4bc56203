"""The routes for machines, which need no token: `/healthz`, `/readyz` and `/metrics`."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from proxy.exporters.prometheus import Registry
from proxy.exporters.replay_results import ReplayResults
from proxy.processes.monitor import FRESH_SECONDS, Monitor


def with_health_routes(
    others: ASGIApp, monitor: Monitor, registry: Registry, stopping: Callable[[], bool], data_dir: Path
) -> ASGIApp:
    registry.collectors.register(ReplayResults(data_dir))

    async def healthz() -> Response:
        return JSONResponse({"status": "ok"})

    async def readyz() -> Response:
        status = "stopping" if stopping() else "ok" if monitor.ready else "the monitor cannot check"
        fault = {"store": monitor.store_fault.advice} if monitor.store_fault else {}
        return JSONResponse({"status": status, **fault}, 200 if status == "ok" else 503)

    async def metrics() -> Response:
        await monitor.catch_up(FRESH_SECONDS)
        registry.apply(monitor.health())
        return Response(await asyncio.to_thread(registry.render), media_type="text/plain; version=0.0.4; charset=utf-8")

    routes = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        route = routes.get(scope["path"].removesuffix("/")) if scope["method"] in ("GET", "HEAD") else None
        await (await route() if route else others)(scope, receive, send)

    return app
