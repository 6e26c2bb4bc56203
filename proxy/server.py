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
from proxy.settings import Settings, reveal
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
    if (upstream := settings.upstream) is None:
        raise InputError(
            "no upstream. Pass --upstream with the base URL that the app used before, or try `proxy demo`."
        )
    with listen(settings.host, settings.port) as listener, ExitStack() as resources:
        settings = settings.model_copy(update={"public_url": settings.public_url or url_of(listener)})
        registry = Registry()
        monitor = Monitor(Start(settings, logs_breaks, replaying), registry, child)
        stopping = asyncio.Event()
        async with monitor, _relay(upstream, settings, monitor) as relay:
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


def _dispatcher(relay: Relay, guard: Guard, routes: ASGIApp, monitor: Monitor) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # A generation without `/v1` goes to the relay too, which explains the mistake.
        relayed = Relay.handles(scope["path"]) or scope["path"].endswith("/chat/completions")
        handler: ASGIApp = routes if not relayed else guard if monitor.guarding else relay
        await handler(scope, receive, send)

    return app


def _relay(upstream: str, settings: Settings, monitor: Monitor) -> Relay:
    public = not is_loopback(settings.host)
    return Relay(
        upstream,
        api_key=reveal(settings.upstream_api_key),
        access=Access(settings.allowed_origins, reveal(settings.client_token), public, settings.allowed_hosts),
        watches=lambda path: dialect_for(path) is not None,
        on_capture=monitor.submit,
    )
