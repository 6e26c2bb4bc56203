"""Answers a long query a slice at a time, so that live replies and the guard are served in between."""

import secrets
import time
from collections.abc import Generator

from cachetools import TTLCache

from proxy.pipeline.queries import Answer, Unfinished

SLICE_SECONDS = 0.03
_MOST_KEPT = 1000
_KEPT_SECONDS = 60  # After that, whoever asked has gone.

Steps = Generator[None, None, Answer]
"""Work that yields wherever it can pause, and returns its answer."""


class Slices:
    def __init__(self) -> None:
        self._paused: TTLCache[str, Steps[object]] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)

    def run(self, steps: Steps[object]) -> object:
        """The answer, or `Unfinished` if the slice ends first."""
        deadline = time.monotonic() + SLICE_SECONDS
        try:
            next(steps)
            while time.monotonic() < deadline:
                next(steps)
        except StopIteration as finished:
            return finished.value
        self._paused[key := secrets.token_hex(8)] = steps
        return Unfinished(key)

    def resume(self, unfinished: Unfinished) -> object:
        """Raise `KeyError` if the work is lost, as after a restart."""
        return self.run(self._paused.pop(unfinished.key))
