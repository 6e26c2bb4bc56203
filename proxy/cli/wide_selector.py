"""A selector for Windows, where `select` raises on more than 512 sockets, which would end the event loop."""

import asyncio
import select
import selectors
from collections.abc import Collection

MOST_SOCKETS = 512
_GLANCE_SECONDS = 0.005  # How long the sockets past the first group may go unwatched.


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(_WideSelector())


class _WideSelector(selectors.SelectSelector):
    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None
    ) -> tuple[list[int], list[int], list[int]]:
        """Ask in groups. It may return early with nothing, and the event loop then asks again."""
        reading, writing = list(readers), list(writers)
        starts = range(0, max(len(reading), len(writing)), MOST_SOCKETS)
        if len(starts) > 1:
            timeout = _GLANCE_SECONDS if timeout is None else min(timeout, _GLANCE_SECONDS)
        readable: list[int] = []
        writable: list[int] = []
        for start in reversed(starts):  # The first group is full, so the waiting is done there.
            group = slice(start, start + MOST_SOCKETS)
            wait = 0 if start or readable or writable else timeout
            can_read, can_write, failed = select.select(reading[group], writing[group], writing[group], wait)
            readable += can_read
            writable += can_write + failed  # Windows reports a refused connection apart.
        return readable, writable, []
