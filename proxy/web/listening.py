"""Opens a port, and serves an ASGI app on it."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp

from proxy.relay.protocol import DeclinesUpgrades
from rolepacks.errors import InputError

GRACE_SECONDS = 60  # How long replies under way may take to end once we are told to stop.
# Longer than clients and load balancers keep an idle connection, so that it is never we who close it under a request.
KEEP_ALIVE_SECONDS = 650


def url_of(listener: socket.socket) -> str:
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
        yield url_of(listener)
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
