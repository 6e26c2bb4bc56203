"""A response's body, piece by piece. Tells a broken end from a whole one where aiohttp alone does not."""

import asyncio

import aiohttp
from aiohttp.http import HttpProcessingError


class Download:
    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self.ended = False
        self.broken = False
        self._response = response
        self._content = response.content
        # Most short bodies came with their headers, and their connection is already back in the pool.
        self._protocol = response.connection.protocol if response.connection else None
        self._closed = None if self._protocol is None else self._protocol.closed
        if self._closed is None:
            self._fail_if_unfinished()
        else:
            self._closed.remove_done_callback(_forget)  # Once for each connection, however often it is reused.
            self._closed.add_done_callback(_forget)
            self._closed.add_done_callback(self._fail_if_unfinished)

    async def read(self) -> bytes:
        try:
            piece = await self._content.readany()
        except (aiohttp.ClientError, HttpProcessingError, OSError):
            self.ended = self.broken = True
            # aiohttp raises ahead of the bytes that it still holds, and has no public way to get at them.
            return self._content._read_nowait(-1)
        if self._content.at_eof():
            self.ended = True
            self.broken = self._was_ended_by_reset()
        return piece

    def close(self) -> None:
        """Hang up on an unfinished body, which ends the generation."""
        if self._closed is not None:
            self._closed.remove_done_callback(self._fail_if_unfinished)
        self._response.close()

    def _fail_if_unfinished(self, _closed: object = None) -> None:
        # On a malformed chunk aiohttp drops the connection, but leaves the body's reader waiting for ever.
        if not self._content.is_eof() and self._content.exception() is None:
            self._content.set_exception(aiohttp.ClientPayloadError())

    def _was_ended_by_reset(self) -> bool:
        """A body with no length and no chunks ends with its connection, and aiohttp takes any close for its end."""
        if self._protocol is None or not isinstance(self._protocol.exception(), OSError):
            return False
        return not any(name in self._response.headers for name in ("Content-Length", "Transfer-Encoding"))


def _forget(closed: asyncio.Future[None]) -> None:
    """Mark a reset as seen, or asyncio logs it with a traceback."""
    if not closed.cancelled():
        closed.exception()
