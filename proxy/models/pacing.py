"""When a model may be called, how many calls it gets at once, and how long each is waited for."""

import asyncio
import heapq
import logging
import math
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, Overloaded, RateLimited, TimedOut, Unreachable

MAX_BACKOFF = 15.0  # Short enough that work goes on soon after an outage of any length.
SILENCE = 40.0  # With no answer for this long, the next call is sent, to learn whether the earlier ones are lost.
SLOW = 30.0  # A quicker answer never lowers the concurrency.
_ANSWERS_TO_RAISE = 10  # For each call that is allowed at once, after the concurrency had to be lowered.

Result = TypeVar("Result")
log = logging.getLogger(__name__)
_arrivals = count()


def backoff(failures: int) -> float:
    return min(MAX_BACKOFF, 2.0 ** min(failures - 1, 10))


class NotSent(Exception):
    """The call was turned away while it waited for a slot. The message says why."""


@dataclass(frozen=True, slots=True, eq=False)
class _InFlight:
    sent_at: float
    deadline: asyncio.Timeout
    alone: bool  # No other was under way, so it waited behind none.
    after_silence: bool


class Pacer:
    """One for each model. Make a call inside `async with pacer.slot():`, as `await pacer.watch(call)`."""

    def __init__(
        self,
        name: str,
        limit: int,
        timeout: float,
        per_minute: float | None = None,
        *,
        slow_start: bool = False,
        group: list["Pacer"] | None = None,
    ) -> None:
        """Pacers that are given the same `group` list also keep to `limit` together."""
        self.concurrency = 1 if slow_start else limit
        self.opens_at = 0.0  # By the event loop's clock.
        self.failures: Counter[str] = Counter()  # Since the last answer, by outcome. Calls sent together fail as one.
        self.answers = 0
        self.closed: str | None = None  # Why no call is made any more.
        self._name, self._limit, self._timeout = name, limit, timeout
        self._interval = 60 / per_minute if per_minute else 0
        self._group = [] if group is None else group
        self._group.append(self)
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._taken = 0
        self._calls: list[_InFlight] = []  # Under way, oldest first.
        self._durations: deque[float] = deque(maxlen=10)
        self._durations_alone: deque[float] = deque(maxlen=3)
        self._admitted_at = self._answered_at = self._failed_at = self._halved_at = -math.inf
        self._answers_to_raise = 0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_down(self) -> bool:
        """Whether it is failing, and not yet due for another try."""
        return bool(self.failures) and not self._has_room()

    @property
    def is_silent(self) -> bool:
        """Whether calls are under way, and none has been answered for unusually long."""
        return bool(self._calls) and self._is_silent_since(self._calls[0].sent_at)

    @asynccontextmanager
    async def slot(self, priority: int = 0) -> AsyncIterator[None]:
        """The highest priority goes first. Raises `NotSent`."""
        if self.closed:
            raise NotSent(self.closed)
        loop = asyncio.get_running_loop()
        turn = loop.create_future()
        heapq.heappush(self._waiting, (-priority, next(_arrivals), turn))
        loop.call_soon(self._admit)
        try:
            await turn
            if self.closed:
                raise NotSent(self.closed)
            yield
        finally:
            if turn.done() and not turn.cancelled() and not turn.exception():
                self._taken -= 1
                loop.call_soon(self._admit)  # Not at once: whoever frees the slot may be about to ask for the next.

    async def watch(self, request: Awaitable[Result]) -> Result:
        """Await it, and learn from how it ends. Raises `ModelError`."""
        now = _now()
        call = _InFlight(now, asyncio.timeout(self._timeout), not self._calls, self.is_silent)
        try:
            try:
                async with call.deadline:
                    self._calls.append(call)
                    result = await request
            except TimeoutError:
                raise TimedOut(f"{self._name} gave no answer in {_now() - now:.0f} seconds.") from None
            finally:
                self._calls.remove(call)
        except (Unreachable, RateLimited, OutOfCredit, Misconfigured) as error:
            self._failed(call, error)
            raise
        except ModelError:  # The model is up, and refused only this request.
            self.failures.clear()
            raise
        self._answered(call)
        return result

    def reject_waiting(self, reason: str) -> None:
        """Raise `NotSent` in every call that is waiting for a slot."""
        while self._waiting:
            if not (turn := self._waiting.pop()[2]).done():
                turn.set_exception(NotSent(reason))

    def close(self, reason: str, grace: float | None = None) -> None:
        """Make no further call. With `grace`, those under way have that many seconds left."""
        self.closed = self.closed or reason
        self.reject_waiting(self.closed)
        if grace is not None:
            for call in self._calls:
                _end_in(call, grace)

    def _answered(self, answered: _InFlight) -> None:
        now = _now()
        took = now - answered.sent_at
        for call in () if self.closed else self._calls:
            if answered.after_silence and now - call.sent_at > max(self._patience, 4 * took):
                _end_in(call, 0)  # The model answers again, so this call was lost in the outage.
            elif answered.sent_at < call.sent_at + self._patience:
                _end_in(call, self._timeout)  # A server that takes one call at a time may only now begin on it.
        self.failures.clear()
        self.answers += 1
        self._answered_at = now
        self._durations.append(took)
        if answered.alone:
            self._durations_alone.append(took)
        self._answers_to_raise -= 1
        if took > max(SLOW, 1.7 * max(self._durations_alone, default=math.inf)):  # It waited in the server's queue.
            self._halve_concurrency(answered)
        elif self._waiting and self._answers_to_raise <= 0 and self.concurrency < self._limit:
            self.concurrency += 1
            if self._halved_at > -math.inf:
                self._answers_to_raise = _ANSWERS_TO_RAISE * self.concurrency

    def _failed(self, call: _InFlight, error: ModelError) -> None:
        if isinstance(error, TimedOut) and self._answered_at > call.sent_at:
            return  # Others were answered meanwhile, so the trouble is with this call.
        if call.sent_at >= self._failed_at or not self.failures:
            self.failures[error.outcome] += 1
            self._failed_at = _now()
        if isinstance(error, RateLimited | Overloaded) and self._halve_concurrency(call):
            log.warning("%s Now making %d call(s) at a time.", error.summary, self.concurrency)
        # One server error among answers holds back no other call.
        rounds = self.failures.total() - isinstance(error, Unreachable)
        self.opens_at = max(self.opens_at, _now() + (error.retry_after or (backoff(rounds) if rounds else 0)))

    def _halve_concurrency(self, call: _InFlight) -> bool:
        """Calls that were under way together halve the concurrency once. Returns whether it fell."""
        if call.sent_at < self._halved_at:
            return False
        before, self.concurrency = self.concurrency, max(1, min(self.concurrency, self._taken) // 2)
        self._halved_at = _now()
        self._answers_to_raise = _ANSWERS_TO_RAISE * self.concurrency
        return self.concurrency < before

    @property
    def _patience(self) -> float:
        return max(SILENCE, 2 * max(self._durations, default=0))

    def _is_silent_since(self, moment: float) -> bool:
        return _now() - max(moment, self._answered_at) >= self._patience

    def _has_room(self) -> bool:
        usual = self._taken < (1 if self.failures else self.concurrency)
        return _now() >= self.opens_at and (usual or self._is_silent_since(self._admitted_at))

    def _admit(self) -> None:
        while ready := [pacer for pacer in self._group if pacer._waiting and pacer._has_room()]:
            if sum(pacer._taken for pacer in self._group) >= self._limit:
                break
            pacer = min(ready, key=lambda each: each._waiting[0][:2])
            if not (turn := heapq.heappop(pacer._waiting)[2]).done():
                pacer._taken += 1
                pacer._admitted_at = _now()
                pacer.opens_at = _now() + pacer._interval
                turn.set_result(None)
        if self._timer:
            self._timer.cancel()
        if self._waiting:
            # No call in any slot is being answered, so the newest is cancelled to let a fresh one test the model.
            if self._durations and len(self._calls) == self._limit > 1 and self._is_silent_since(self._admitted_at):
                _end_in(self._calls[-1], 0)
            pause = self.opens_at - _now()
            self._timer = asyncio.get_running_loop().call_later(pause if pause > 0 else SILENCE / 40, self._admit)


def _now() -> float:
    return asyncio.get_running_loop().time()


def _end_in(call: _InFlight, seconds: float) -> None:
    if not call.deadline.expired():
        call.deadline.reschedule(_now() + seconds)
