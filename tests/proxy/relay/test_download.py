import asyncio
import threading
from contextlib import closing

from proxy.relay.download import Download
from proxy.relay.upstream import Destination, Upstream
from tests.support.wire import PATIENCE


def test_bytes_still_unread_when_the_upstream_dies_are_not_lost(upstream):
    begun = threading.Event()

    def answer(wire, _):
        wire.begin_stream()
        begun.wait(PATIENCE)
        wire.write_chunk(b"tail")
        wire.close()

    async def read_late(client):
        response = await client.send("GET", client.url, [], b"")
        with closing(Download(response)) as download:
            begun.set()
            while response.content.exception() is None:
                await asyncio.sleep(0.005)
            return await download.read(), download.broken

    async def main():
        client = Upstream(Destination(upstream(answer).url))
        try:
            return await asyncio.wait_for(read_late(client), PATIENCE)
        finally:
            await client.close()

    assert asyncio.run(main()) == (b"tail", True)
