"""The app's side of a call: its request body, and the moment it hangs up."""

import asyncio
from collections.abc import AsyncIterator
from types import TracebackType

from starlette.types import Receive

from proxy.relay import limits
from proxy.relay.errors import RelayError


class CallerLeft(Exception):
    """The app closed its connection."""


def check_size(size: int) -> None:
    if size > limits.MAX_REQUEST_BYTES:
        message = f"a request may be at most {limits.MAX_REQUEST_BYTES // limits.MIB} MiB. Send it in smaller parts."
        raise RelayError(413, "request_too_large", message)


class Caller:
    """Within `with caller:`, whatever is being awaited raises `CallerLeft` as soon as the app leaves."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._size = 0
        self._uploading = True
        self._pieces: asyncio.Queue[bytes | None] | None = None
        self._interruption: Exception | None = None

    async def read_body(self, hold: int) -> bytes | AsyncIterator[bytes]:
        """The whole body or, if it is longer than `hold`, its pieces, which flow once this context is entered."""
        held = []
        while self._uploading and self._size <= hold:
            held.append(await self._next_piece())
        if self._size <= hold:
            return b"".join(held)
        self._pieces = asyncio.Queue(1)
        return _flow(held, self._pieces)

    def __enter__(self) -> None:
        task = asyncio.current_task()
        assert task is not None
        self._task = task
        self._listener = asyncio.create_task(self._listen())

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        self._listener.cancel()
        del self._listener  # It refers back to us, and only the garbage collector could free that cycle.
        # A second cancellation is the server's own, and must go on.
        if self._interruption and self._task.uncancel() == 0 and kind is asyncio.CancelledError:
            raise self._interruption from None

    async def _listen(self) -> None:
        try:
            if self._pieces is not None:
                while self._uploading:
                    await self._pieces.put(await self._next_piece())
                await self._pieces.put(None)
            while (await self._receive())["type"] != "http.disconnect":
                pass
            self._interruption = CallerLeft()
        except (CallerLeft, RelayError) as error:
            self._interruption = error
        self._task.cancel()

    async def _next_piece(self) -> bytes:
        message = await self._receive()
        if message["type"] == "http.disconnect":
            raise CallerLeft
        piece: bytes = message.get("body", b"")
        self._uploading = message.get("more_body", False)
        self._size += len(piece)
        check_size(self._size)
        return piece


async def _flow(held: list[bytes], coming: asyncio.Queue[bytes | None]) -> AsyncIterator[bytes]:
    while held:
        yield held.pop(0)
    while (piece := await coming.get()) is not None:
        yield piece
