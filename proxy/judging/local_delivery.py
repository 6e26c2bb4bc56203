"""Delivers the pending jobs of a SQLite store. Being the only worker, it needs no leases."""

import asyncio
from contextlib import suppress

from sqlalchemy import Connection

from proxy.judging.runner import JobRunner, logging_errors
from proxy.store import judge_jobs

TICK = 0.5


class LocalDelivery:
    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._store = runner.store
        self._busy: set[str] = set()
        self._resting: dict[str, float] = {}  # When each job is next due. A failed job may not have stored that.

    def announce(self, connection: Connection, job_id: str) -> None:
        """Nothing is needed, since the table is polled."""

    async def run(self, woken: asyncio.Event) -> None:
        async with asyncio.TaskGroup() as group:
            while True:
                woken.clear()
                await logging_errors(lambda: self._fill_slots(group, woken))
                with suppress(TimeoutError):
                    async with asyncio.timeout(TICK):
                        await woken.wait()

    def _fill_slots(self, group: asyncio.TaskGroup, woken: asyncio.Event) -> None:
        now = self._store.clock()
        self._resting = {job_id: until for job_id, until in self._resting.items() if until > now}
        if (free := self._runner.slots - len(self._busy)) <= 0:
            return
        # While every judge is down, only expired jobs are taken, to close them.
        shut = all(judge.pacer.is_down for judge in self._runner.judges)
        taken = [*self._busy, *self._resting]
        for job_id in self._store.read(lambda db: judge_jobs.due(db, now, free, taken, only_closed=shut)):
            self._busy.add(job_id)
            group.create_task(self._judge(job_id, woken))

    async def _judge(self, job_id: str, woken: asyncio.Event) -> None:
        if (due_at := await self._runner.judge_job(job_id)) is not None:
            self._resting[job_id] = due_at
        self._busy.remove(job_id)
        woken.set()
