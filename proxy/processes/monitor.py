"""Feeds the monitor's process from a bounded queue, and restarts it if it dies. The relay never waits for it."""

import asyncio
import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, Any, Self

from proxy.exporters.prometheus import Registry
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.queries import Answer, CatchUp, Query
from proxy.processes.child import MONITOR, Child, ChildDied
from proxy.processes.messages import Done, MonitorUnavailable, Ready, Start, Work
from proxy.store.faults import ADVICE, Fault
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.pipeline.calls import Incoming
    from proxy.pipeline.events import Listener

QUEUE_BYTES = 128 << 20
BATCH_CAPTURES = 250  # Batches of 100 take 8 MB less memory under a flood, and a fifth more CPU.
BATCH_BYTES = 4 << 20
TICK_SECONDS = 0.1  # Captures gather for this long, since writing many together costs far less.
FRESH_SECONDS = 0.25  # How long a reader of results waits for the latest replies to be in them.
STALLED_SECONDS = 30
HUNG_SECONDS = 600  # Far longer, since it may only be waiting for a database that is locked or frozen.
FLUSH_SECONDS = 20

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Asked:
    query: Query[Any]
    answer: asyncio.Future[Any]


class Monitor:
    def __init__(self, start: Start, registry: Registry, child: Child | None = None) -> None:
        """`child` is a process that was started ahead, and has not been sent anything."""
        self._unused_child = child
        self.listeners: list[Listener] = []  # They get events only in a replay.
        self._first_message = start
        self._registry = registry
        self._queue: deque[Incoming | _Asked] = deque()
        self._queued_bytes = 0
        self._hurry = asyncio.Event()
        self._child: Child | None = None
        self._answered_at = 0.0
        self._postponed = self._backlog_bytes = 0
        self.guarding = False
        self.store_fault: Fault | None = None

    async def __aenter__(self) -> Self:
        """Captures can be submitted at once. They wait until the process has `started`."""
        self._starting = asyncio.create_task(self._start())
        await asyncio.sleep(0)  # Lets it spawn the process now, so that both load their code at once.
        known = MetricBatch()
        known.declare(live.MONITOR_RESTARTS)
        for reason in live.UNMONITORED_REASONS:
            known.declare(live.UNMONITORED, reason)
        for kind in ADVICE:
            known.set(live.STORE_FAULT, kind, value=0)
        self._registry.apply(known)
        self._feeding = asyncio.create_task(self._feed_forever())
        return self

    async def started(self) -> None:
        """Raise `InputError` if the packs, the judges or the store's settings are not usable."""
        await self._starting

    async def __aexit__(self, *_: object) -> None:
        deadline = time.monotonic() + FLUSH_SECONDS
        while await self.catch_up(deadline - time.monotonic()) and self._postponed:
            await asyncio.sleep(TICK_SECONDS)
        if self._queued_bytes or self._postponed:
            log.warning("Stopped before every reply had been checked and stored.")
        self._feeding.cancel()
        await asyncio.gather(self._feeding, return_exceptions=True)
        if self._child:
            await asyncio.to_thread(self._child.end, patience=5)

    @property
    def ready(self) -> bool:
        return self.answering and self.store_fault is None

    @property
    def answering(self) -> bool:
        return self._child is not None and time.monotonic() - self._answered_at < STALLED_SECONDS

    def submit(self, capture: "Incoming") -> None:
        size = capture.size
        if self._queue and self._queued_bytes + size > QUEUE_BYTES:
            self._count_lost("overload", capture.relayed)
            return
        self._queued_bytes += size
        self._queue.append(capture)
        if len(self._queue) >= BATCH_CAPTURES:
            self._hurry.set()

    async def ask(self, query: Query[Answer], timeout: float) -> Answer:
        """Get an answer from the monitor, once it has dealt with everything submitted so far."""
        if not self.answering and self._starting.done():
            raise MonitorUnavailable
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._queue.append(_Asked(query, answer))
        self._hurry.set()
        try:
            return await asyncio.wait_for(answer, timeout)
        except TimeoutError as error:
            raise MonitorUnavailable from error

    async def catch_up(self, timeout: float) -> bool:
        """Wait until the store and the metrics hold every reply so far. False if that took too long."""
        try:
            return await self.ask(CatchUp(), timeout)
        except MonitorUnavailable:
            return False

    def health(self) -> MetricBatch:
        metric_batch = MetricBatch()
        metric_batch.set(live.MONITOR_UP, value=self.ready)
        metric_batch.set(live.MONITOR_QUEUE, value=self._queued_bytes + self._backlog_bytes)
        return metric_batch

    async def _start(self) -> None:
        child, self._unused_child = self._unused_child or Child(MONITOR), None
        try:
            answer: Ready | InputError = await asyncio.to_thread(child.call, self._first_message)
            if isinstance(answer, InputError):
                raise answer
        except BaseException:
            await asyncio.to_thread(child.end, patience=1)
            raise
        self._registry.reserve_roles(answer.role_ids)
        self._child, self._answered_at = child, time.monotonic()
        self.guarding = answer.guarding
        self._note(answer.store_fault)

    async def _feed_forever(self) -> None:
        await self._starting
        while self._child:
            await self._gather()
            if not self._child.alive:  # It died idle, so the next batch need not be lost.
                await self._restart(self._child)
            captures, asked = self._take_batch()
            try:
                done = await _call_with_deadline(self._child, Work(captures, [each.query for each in asked]))
            except (ChildDied, TimeoutError):
                # They are not tried again: one of them may be what killed it, and some may be stored already.
                self._count_lost("monitor_error", sum(capture.relayed for capture in captures))
                self._deliver(asked, [MonitorUnavailable()] * len(asked))
                await self._restart(self._child)
                continue
            self._answered_at, self.guarding = time.monotonic(), done.guarding
            self._postponed, self._backlog_bytes = done.postponed, done.backlog_bytes
            for metric_batch in done.metric_batches:
                self._registry.apply(metric_batch)
            for event, listener in product(done.events, self.listeners):
                listener(event)
            self._note(done.store_fault)
            self._deliver(asked, done.answers)

    def _note(self, fault: Fault | None) -> None:
        if fault != self.store_fault:
            self.store_fault = fault
            gauges = MetricBatch()
            for kind in ADVICE:
                gauges.set(live.STORE_FAULT, kind, value=fault is not None and fault.kind == kind)
            self._registry.apply(gauges)

    async def _gather(self) -> None:
        """Wait for a full batch, a query or the next tick."""
        if self._queued_bytes < BATCH_BYTES and len(self._queue) < BATCH_CAPTURES and not self._is_asked():
            self._hurry.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), TICK_SECONDS)

    def _is_asked(self) -> bool:
        return any(isinstance(item, _Asked) for item in self._queue)

    def _take_batch(self) -> tuple[list["Incoming"], list[_Asked]]:
        captures: list[Incoming] = []
        asked: list[_Asked] = []
        before = self._queued_bytes
        while self._queue and len(captures) < BATCH_CAPTURES and before - self._queued_bytes < BATCH_BYTES:
            item = self._queue.popleft()
            if not isinstance(item, _Asked):
                captures.append(item)
                self._queued_bytes -= item.size
            elif not item.answer.done():
                asked.append(item)
        return captures, asked

    def _deliver(self, asked: list[_Asked], answers: list[object]) -> None:
        for each, answer in zip(asked, answers, strict=True):
            if each.answer.done():
                continue
            if isinstance(answer, Exception):
                each.answer.set_exception(answer)
            else:
                each.answer.set_result(answer)

    async def _restart(self, dead: Child) -> None:
        log.error("The monitor process died or hung. Replies are still relayed; starting it again.")
        self._child = None
        self._count_lost("monitor_error", self._postponed)
        self._postponed = self._backlog_bytes = 0
        self._registry.apply(MetricBatch({(live.MONITOR_RESTARTS, ()): 1}))
        await asyncio.to_thread(dead.end, patience=1)
        pause = 0.2
        while self._child is None:
            await asyncio.sleep(pause)
            pause = min(2 * pause, 10)
            try:
                await self._start()
            except (InputError, ChildDied, OSError) as error:
                log.error("The monitor could not start, so nothing is being checked. %s", error)

    def _count_lost(self, reason: str, calls: int) -> None:
        self._registry.apply(MetricBatch({(live.UNMONITORED, (reason,)): calls}))


async def _call_with_deadline(child: Child, work: Work) -> Done:
    complaint = f"The monitor has not answered for {STALLED_SECONDS} seconds. Replies are relayed, but wait unchecked."
    warning = asyncio.get_running_loop().call_later(STALLED_SECONDS, log.warning, complaint)
    try:
        async with asyncio.timeout(HUNG_SECONDS):
            done: Done = await asyncio.to_thread(child.call, work)
            return done
    finally:
        warning.cancel()
