"""Decides which waiting call goes next, and holds back a model that answers 429."""

import asyncio
import heapq
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from proxy.judging.gate import backoff

_ANSWERS_TO_WIDEN = 10  # For each call that is allowed at once.


@dataclass(slots=True)
class Lane:
    """The calls to one model."""

    width: int
    running: int = 0
    opens_at: float = 0
    narrowed_at: float = 0
    refusals: int = 0  # Rounds of 429 in a row.
    answers: int = 0
    closed: str | None = None  # Why no call is made any more.
    waiting: list[tuple[int, int, asyncio.Future[None]]] = field(default_factory=list)


class Slots:
    def __init__(self, concurrency: int) -> None:
        self._concurrency = concurrency
        self._lanes: dict[Hashable, Lane] = {}
        self._order = count()
        self._loop = asyncio.get_running_loop()

    def lane(self, name: Hashable) -> Lane:
        return self._lanes.setdefault(name, Lane(self._concurrency))

    @asynccontextmanager
    async def taken(self, lane: Lane, urgency: int) -> AsyncIterator[None]:
        """The most urgent call goes first. A closed lane lets all through, for their callers to see why."""
        turn = self._loop.create_future()
        heapq.heappush(lane.waiting, (-urgency, next(self._order), turn))
        self._loop.call_soon(self._admit)
        await turn
        try:
            yield
        finally:
            lane.running -= 1
            # Not at once: the conversation that frees this slot is about to ask for the next.
            self._loop.call_soon(self._admit)

    def answered(self, lane: Lane) -> None:
        lane.refusals = 0
        lane.answers += 1
        if lane.answers % (lane.width * _ANSWERS_TO_WIDEN) == 0:
            lane.width = min(self._concurrency, lane.width + 1)

    def limited(self, lane: Lane, started: float, retry_after: float | None) -> bool:
        """Take in a 429. Calls that were under way together halve the lane once; return whether this one did."""
        now = self._loop.time()
        if narrows := started >= lane.narrowed_at:
            lane.width = max(1, min(lane.width, lane.running) // 2)
            lane.narrowed_at = now
            lane.refusals += 1
        lane.opens_at = max(lane.opens_at, now + (retry_after or backoff(max(1, lane.refusals))))
        self._loop.call_at(lane.opens_at + 0.02, self._admit)  # A timer may fire a clock tick early.
        return narrows

    def close(self, lane: Lane, reason: str) -> None:
        lane.closed = lane.closed or reason
        self._loop.call_soon(self._admit)

    def close_all(self, reason: str) -> None:
        for lane in self._lanes.values():
            self.close(lane, reason)

    def _admit(self) -> None:
        while ready := [lane for lane in self._lanes.values() if lane.waiting and self._has_room(lane)]:
            lane = min(ready, key=lambda each: each.waiting[0][:2])
            if not (turn := heapq.heappop(lane.waiting)[2]).cancelled():
                lane.running += 1
                turn.set_result(None)

    def _has_room(self, lane: Lane) -> bool:
        free = sum(each.running for each in self._lanes.values()) < self._concurrency
        return bool(lane.closed) or (free and lane.running < lane.width and self._loop.time() >= lane.opens_at)
