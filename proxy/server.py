"""Puts the relay, the monitor and the web routes behind one port. `serve`, `demo` and `replay` all run this."""

import asyncio
import errno
import gc
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from proxy.dialects.registry import dialect_for
from proxy.guard.app import Guard
from proxy.metrics.registry import Registry
from proxy.pipeline.channel import Start
from proxy.pipeline.monitor import Monitor
from proxy.relay.access import Access, is_loopback
from proxy.relay.app import Relay
from proxy.relay.protocol import DeclinesUpgrades
from proxy.settings import Settings, reveal
from proxy.store.database import Store
from proxy.store.engines import database_url
from rolepacks.errors import InputError

GRACE_SECONDS = 60  # How long replies under way may take to end once we are told to stop.
# Longer than clients and load balancers keep an idle connection, so that it is never we who close it under a request.
KEEP_ALIVE_SECONDS = 650


@dataclass(frozen=True, slots=True)
class Running:
    url: str  # Without `/v1`.
    monitor: Monitor


@asynccontextmanager
async def running(settings: Settings, *, vetted: bool = False, logs_breaks: bool = False) -> AsyncIterator[Running]:
    """Serve while the block runs. Leaving it lets replies end and stores their results.

    Settings that are already `vetted` and guard nothing need not wait for the monitor's process to accept them.
    """
    if (upstream := settings.upstream) is None:
        raise InputError(
            "no upstream. Pass --upstream with the base URL that the app used before, or try `proxy demo`."
        )
    store = Store(database_url(settings), keeps_files_open=False)
    with listen(settings.host, settings.port) as listener:
        settings = settings.model_copy(update={"public_url": settings.public_url or _url_of(listener)})
        registry = Registry()
        monitor = Monitor(Start(settings, logs_breaks), registry, store)
        stopping = asyncio.Event()
        async with monitor, _relay(upstream, settings, monitor) as relay:
            from proxy.web.app import build  # Half a second, which the monitor's process spends starting too.

            routes = build(settings, store, monitor, registry, stopping.is_set)
            if not vetted:
                await monitor.started()
            gc.freeze()  # Else a full collection walks all that was imported, and every stream stalls meanwhile.
            async with serving(_dispatcher(relay, Guard(relay, monitor, registry), routes, monitor), listener) as url:
                try:
                    yield Running(url, monitor)
                finally:
                    stopping.set()
    store.engine.dispose()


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


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is busy. Stop what is using it, or choose another with --port.") from error
        raise InputError(f"cannot listen on {host} port {port}: {error.strerror}. Check --host and --port.") from error
    # asyncio turns Nagle's delay off only on sockets that say that they are TCP.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


@asynccontextmanager
async def serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[str]:
    """Serve an ASGI app while the block runs, and yield its URL."""
    config = uvicorn.Config(
        app,
        interface="asgi3",
        http=DeclinesUpgrades,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,  # The upstream's own are relayed.
        date_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    try:
        yield _url_of(listener)
    finally:
        # The port stays open until the replies under way have ended, so that `/readyz` can say that we are stopping.
        if under_way := set(server.server_state.tasks):
            await asyncio.wait(under_way, timeout=GRACE_SECONDS)
        server.should_exit = True
        await task


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Signals are the command's business: uvicorn would raise them again before we had flushed.
