"""Delivers the pending jobs of a SQLite store. Being the only worker, it needs no leases."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from proxy.judging.bench import FAULT_PAUSE, Bench
from proxy.store import judge_jobs

log = logging.getLogger(__name__)

TICK = 0.5
STUCK_SECONDS = 40  # When every call is this old, one more goes out, in case they were lost in an outage.


class LocalDelivery:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._store = bench.store
        self._busy: dict[str, float] = {}  # When each began.
        self._resting: dict[str, float] = {}  # Jobs that raised, and when each may be tried again.

    def announce(self, connection: Connection, job_id: str) -> None:
        """The row is all that it takes."""

    async def run(self, woken: asyncio.Event) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                woken.clear()
                now = self._store.clock()
                await contained(lambda: self._fill_slots(group, woken))
                with suppress(TimeoutError):
                    waits = [judge.gate.opens_at - now for judge in self._bench.judges if judge.gate.opens_at > now]
                    async with asyncio.timeout(min([TICK, *waits])):
                        await woken.wait()

    def _fill_slots(self, group: asyncio.TaskGroup, woken: asyncio.Event) -> None:
        now = self._store.clock()
        self._resting = {job_id: until for job_id, until in self._resting.items() if until > now}
        stuck = bool(self._busy) and now - max(self._busy.values()) > STUCK_SECONDS
        if (free := self._bench.settings.judge_concurrency + stuck - len(self._busy)) <= 0:
            return
        # While no judge may be called, only a job that is out of time has anywhere to go.
        shut = not any(judge.gate.is_open(now) for judge in self._bench.judges)
        taken = [*self._busy, *self._resting]
        for job_id in self._store.read(lambda db: judge_jobs.due(db, now, free, taken, only_closed=shut)):
            self._busy[job_id] = now
            group.create_task(self._judge(job_id, woken))

    async def _judge(self, job_id: str, woken: asyncio.Event) -> None:
        try:
            await self._bench.judge_job(job_id)
        except Exception:  # One job's fault must not stop the rest. Its row stays, with the answers that it has.
            log.exception("A judge job failed, and will be tried again.")
            self._resting[job_id] = self._store.clock() + FAULT_PAUSE
        finally:
            del self._busy[job_id]
            woken.set()


async def contained(step: Callable[[], None]) -> None:
    try:
        step()
    except Exception as error:  # The store may come back; this thread would not.
        log.error("The judge queue cannot be read: %s", getattr(error, "orig", error))
        await asyncio.sleep(FAULT_PAUSE)
