"""Sends a call again when it has been silent for unusually long, since an outage can swallow one without a word."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable, Coroutine

from proxy.judging.ask import Answer
from proxy.models.errors import ModelError, TimedOut

SILENCE = 45.0  # Short enough that work goes on within a minute of such an outage's end.
LOOK_EVERY = 1.0
_ANSWERS_REMEMBERED = 10
_MOST_BLIND_COPIES = 2  # Before its first answer. More could come faster than a slow judge works them off.


class Repeater:
    """One for each judge, which may be merely slow, and may work through every copy that it is sent.

    So a silence gets one copy, however many calls wait. The others follow once a copy has overtaken its original.
    """

    def __init__(self, may_call: Callable[[], bool]) -> None:
        self._may_call = may_call
        self._took: deque[float] = deque(maxlen=_ANSWERS_REMEMBERED)
        self._copied_at = self._overtaken_at = -math.inf
        self._copies = 0

    async def first_answer(self, ask: Callable[[], Coroutine[None, None, Answer]], spare: list[str]) -> Answer:
        """The first call stays open, and only its failure is final. `spare` gets the outcomes of the unused calls."""
        calls = [asyncio.create_task(ask())]
        used, sent_at = calls[0], time.monotonic()
        try:
            while not used.done():
                if self._needs_copy(sent_at) and self._may_call():
                    calls.append(asyncio.create_task(ask()))
                    sent_at = self._copied_at = time.monotonic()
                    self._copies += 1
                under_way = [call for call in calls if not call.done()]
                await asyncio.wait(under_way, timeout=LOOK_EVERY, return_when=asyncio.FIRST_COMPLETED)
                used = next((call for call in calls if call.done() and not call.exception()), used)
        finally:
            spare += (_outcome(call) for call in calls if call is not used)
            for call in calls:
                call.cancel()
            await asyncio.gather(*calls, return_exceptions=True)
        self._took.append(used.result().completion.seconds)
        if used is not calls[0]:
            self._overtaken_at = time.monotonic()
        return used.result()

    def _needs_copy(self, sent_at: float) -> bool:
        if not self._took and self._copies >= _MOST_BLIND_COPIES:
            return False
        since = sent_at if sent_at < self._overtaken_at else max(sent_at, self._copied_at)
        return time.monotonic() - since > max(SILENCE, 2 * max(self._took, default=0))


def _outcome(call: asyncio.Task[Answer]) -> str:
    """One that we hang up on may be billed, as after a timeout."""
    error = call.exception() if call.done() else None
    return error.outcome if isinstance(error, ModelError) else TimedOut.outcome
