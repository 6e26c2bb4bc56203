"""The thread in which judges are called."""

import asyncio
import threading
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from typing import Protocol

from sqlalchemy import Connection

from monitors.judge.case import Case
from proxy.judging.health import Health
from proxy.judging.judge import Judge
from proxy.judging.local_delivery import LocalDelivery
from proxy.judging.personas import PersonaReader
from proxy.judging.results import Record
from proxy.judging.runner import JobRunner, logging_errors
from proxy.models.target import Target
from proxy.settings import Settings
from proxy.store.database import Store

MEASURE_EVERY = 2.0


class Delivery(Protocol):
    """Brings each pending job to the runner, at least once."""

    def announce(self, connection: Connection, job_id: str) -> None: ...
    async def run(self, woken: asyncio.Event) -> None: ...


class Worker:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        record: Record,
        targets: Sequence[Target],
        cases: dict[str, Case],
        personas: PersonaReader,
    ) -> None:
        under_way: set[asyncio.Event] = set()
        self._judges = judges = [Judge(target, settings, store, under_way) for target in targets]
        self.delivery = _delivery(JobRunner(settings, store, record, judges, cases))
        self._health = Health(settings, judges)
        self._store = store
        self._personas = personas
        self._loop = asyncio.SelectorEventLoop()  # PostgreSQL's driver cannot use Windows' default.
        self._woken = asyncio.Event()
        self._stopping = asyncio.Event()
        # A daemon, since it may be waiting out another program's lock on the store when we are told to stop.
        self._thread = threading.Thread(target=self._run, name="judging", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._signal(self._woken)

    def stop(self) -> None:
        self._signal(self._stopping)
        self._thread.join(2)

    def _signal(self, event: asyncio.Event) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(event.set)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._work())

    async def _work(self) -> None:
        async with AsyncExitStack() as stack:
            for judge in self._judges:
                stack.push_async_callback(judge.close)
            work = self.delivery.run(self._woken), self._personas.run(self._judges), self._watch()
            tasks = [asyncio.create_task(each) for each in work]
            await self._stopping.wait()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _watch(self) -> None:
        while True:
            await logging_errors(self._measure)
            await asyncio.sleep(MEASURE_EVERY)

    def _measure(self) -> None:
        now = self._store.clock()
        self._store.publish(self._store.read(lambda connection: self._health.measure(connection, now)))


def _delivery(runner: JobRunner) -> Delivery:
    if not runner.store.shared:
        return LocalDelivery(runner)
    from proxy.judging.shared_delivery import SharedDelivery  # Its library comes with the `postgres` extra.

    return SharedDelivery(runner)
