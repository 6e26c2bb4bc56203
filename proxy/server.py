"""Puts the relay, the monitor and the web routes behind one port. `serve`, `demo` and `replay` all run this."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass

from starlette.types import ASGIApp, Receive, Scope, Send

from proxy.dialects.registry import dialect_for
from proxy.exporters.prometheus import Registry
from proxy.guard.app import Guard
from proxy.processes.child import Child
from proxy.processes.messages import Start
from proxy.processes.monitor import Monitor
from proxy.relay.access import Access, is_loopback
from proxy.relay.app import Relay
from proxy.relay.upstream import Destination
from proxy.relay.wrong_paths import explaining_wrong_paths
from proxy.settings import Settings, reveal, upstream_key
from proxy.web.health import with_health_routes
from proxy.web.lazy import LazyPages
from proxy.web.listening import listen, serving, url_of
from rolepacks.errors import InputError


@dataclass(frozen=True, slots=True)
class Running:
    url: str  # Without `/v1`.
    monitor: Monitor
    guard: Guard


@asynccontextmanager
async def running(
    settings: Settings, *, replaying: bool = False, logs_breaks: bool = False, child: Child | None = None
) -> AsyncIterator[Running]:
    """Serve while the block runs. Leaving it lets replies end and stores their results."""
    if replaying:  # Its calls go to one upstream, so the others' keys need not be set.
        settings = settings.model_copy(update={"upstreams": {}})
    if not (upstreams := _destinations(settings)):
        raise InputError(
            "no upstream. Pass --upstream with the base URL that the app used before, or try `proxy demo`."
        )
    with listen(settings.host, settings.port) as listener, ExitStack() as resources:
        settings = settings.model_copy(update={"public_url": settings.public_url or url_of(listener)})
        registry = Registry()
        monitor = Monitor(Start(settings, logs_breaks, replaying), registry, child)
        stopping = asyncio.Event()
        async with monitor, _relay(upstreams, settings, monitor) as relay:
            guard, pages = Guard(relay, monitor, registry), LazyPages(settings, monitor, registry, resources)
            routes = with_health_routes(pages, monitor, registry, stopping.is_set, settings.data_dir)
            if not replaying or settings.guard != "observe":  # Replay has validated its settings itself.
                await monitor.started()
            gc.freeze()  # Else a full collection walks all that was imported, and every stream stalls meanwhile.
            async with serving(_dispatcher(relay, guard, routes, monitor), listener) as url:
                try:
                    yield Running(url, monitor, guard)
                finally:
                    stopping.set()


def _destinations(settings: Settings) -> list[Destination]:
    """Every upstream, with the key that we hold for it."""
    urls = {"": settings.upstream} | {name: each.url for name, each in settings.upstreams.items()}
    return [Destination(url, reveal(upstream_key(settings, name)), name) for name, url in urls.items() if url]


def _dispatcher(relay: Relay, guard: Guard, routes: ASGIApp, monitor: Monitor) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        handler: ASGIApp = others if not Relay.handles(scope["path"]) else guard if monitor.guarding else relay
        await handler(scope, receive, send)

    # A role's id with an encoded slash comes this way too, and is then relayed.
    others = explaining_wrong_paths(routes, lambda *call: (guard if monitor.guarding else relay)(*call))
    return app


def _relay(upstreams: list[Destination], settings: Settings, monitor: Monitor) -> Relay:
    public = not is_loopback(settings.host)
    return Relay(
        upstreams,
        access=Access(settings.allowed_origins, reveal(settings.client_token), public, settings.allowed_hosts),
        watches=lambda path: dialect_for(path) is not None,
        on_capture=monitor.submit,
    )
