"""Traffic that waits for the store to come back. It is compressed, since a streamed reply is mostly framing."""

import pickle
import zlib
from collections import deque
from collections.abc import Sequence

from proxy.pipeline.calls import Incoming

BACKLOG_BYTES = 256 << 20
TAKEN_CAPTURES = 250
TAKEN_BYTES = 4 << 20


class Backlog:
    def __init__(self) -> None:
        self._batches: deque[bytes] = deque()
        self.bytes = 0
        self.calls = 0  # To the upstream, so the guard's discarded tries count too.

    def add(self, captures: Sequence[Incoming]) -> bool:
        """False if there is no room."""
        if not captures:
            return True
        packed = zlib.compress(pickle.dumps(captures, pickle.HIGHEST_PROTOCOL), 1)
        if self.bytes + len(packed) > BACKLOG_BYTES:
            return False
        self._batches.append(packed)
        self.bytes += len(packed)
        self.calls += _calls(captures)
        return True

    def take(self) -> list[Incoming]:
        """The oldest captures: two batches or more, since one may be added for each time that this is called."""
        captures: list[Incoming] = []
        batches = size = 0
        while self._batches and (batches < 2 or (len(captures) < TAKEN_CAPTURES and size < TAKEN_BYTES)):
            packed = self._batches.popleft()
            self.bytes -= len(packed)
            pickled = zlib.decompress(packed)
            captures += pickle.loads(pickled)
            batches, size = batches + 1, size + len(pickled)
        self.calls -= _calls(captures)
        return captures


def _calls(captures: Sequence[Incoming]) -> int:
    return sum(len(capture.tries) for capture in captures)
