"""The relay alone, under uvicorn on a loopback port, and fixtures that start it and its upstream."""

import asyncio
import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn

from proxy.cli.lifetime import run_serving
from proxy.dialects.registry import dialect_for
from proxy.relay.access import Access
from proxy.relay.app import Relay
from proxy.relay.protocol import DeclinesUpgrades
from proxy.relay.upstream import Destination
from tests.support.processes import eventually
from tests.support.wire import WireServer, connect


class _Server(uvicorn.Server):
    """Stops without uvicorn's fifth of a second of pauses, which every test would pay."""

    async def main_loop(self):
        while not self.should_exit:
            await asyncio.sleep(0.005)

    async def shutdown(self, sockets=None):
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.shutdown()
        await asyncio.gather(*self.server_state.tasks)


class RunningRelay:
    """`upstream=None` points the relay at itself."""

    def __init__(self, upstream, api_key=None, on_capture=None, named=(), **access):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.captures = []
        self._wires = []
        relay = Relay(
            [Destination(upstream or f"{self.url}/v1", api_key), *named],
            access=Access(**access),
            watches=lambda path: dialect_for(path) is not None,
            on_capture=on_capture or self.captures.append,
        )
        options = {"server_header": False, "date_header": False, "access_log": False, "log_config": None}
        self._server = _Server(uvicorn.Config(relay, http=DeclinesUpgrades, lifespan="off", ws="none", **options))
        self._thread = threading.Thread(target=run_serving, args=(self._serve(relay, listener),), daemon=True)
        self._thread.start()

    async def _serve(self, relay, listener):
        async with relay:
            await self._server.serve([listener])

    def connect(self):
        self._wires.append(connect(self.port))
        return self._wires[-1]

    def send(self, *args, **options):
        return self.connect().request(*args, **options)

    def ask(self, *args, **options):
        return self.send(*args, **options).read_message()

    def capture(self):
        [only] = eventually(lambda: self.captures)
        return only

    def close(self):
        """Returns once every call has ended, so `captures` is then final."""
        for wire in self._wires:
            wire.close()
        self._server.should_exit = True
        self._thread.join()


def _starter(kind):
    with ExitStack() as stack:

        def start(*args, **options):
            started = kind(*args, **options)
            stack.callback(started.close)
            return started

        yield start


@pytest.fixture
def upstream():
    """Start a server that answers byte by byte: `upstream(lambda wire, request: wire.respond(b"hi"))`."""
    yield from _starter(WireServer)


@pytest.fixture
def relay(caplog):
    """Start a relay: `relay(server.url, api_key="k")`. Whatever it is put through, it may log no error."""
    yield from _starter(RunningRelay)
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
