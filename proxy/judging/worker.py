"""Delivers the pending jobs to the bench, from one thread. Being the only worker, it needs no leases."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

from monitors.judge.case import Case
from proxy.judging.bench import Bench
from proxy.judging.handoff import Record
from proxy.judging.health import Health
from proxy.judging.judge import Judge
from proxy.models.client import ModelClient
from proxy.models.target import Target
from proxy.settings import Settings
from proxy.store import judge_jobs
from proxy.store.database import Store

log = logging.getLogger(__name__)

TICK = 0.5
MEASURE_EVERY = 2.0
FAULT_PAUSE = 5.0


class Worker:
    def __init__(
        self, settings: Settings, store: Store, record: Record, targets: Sequence[Target], cases: dict[str, Case]
    ) -> None:
        self._clients = [ModelClient(target) for target in targets]
        self._judges = [Judge(client, settings, store.clock) for client in self._clients]
        self._bench = Bench(settings, store, record, self._judges, cases)
        self._health = Health(settings, self._judges)
        self._store = store
        self._slots = settings.judge_concurrency
        self._busy: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, float] = {}  # Jobs that raised, and when each may be tried again.
        self._loop = asyncio.new_event_loop()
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
            for client in self._clients:
                await stack.enter_async_context(client)
            loops = [asyncio.create_task(self._deliver()), asyncio.create_task(self._watch())]
            await self._stopping.wait()
            tasks = [*loops, *self._busy.values()]
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _deliver(self) -> None:
        while True:
            self._woken.clear()
            now = self._store.clock()
            await _contained(self._fill_slots)
            with suppress(TimeoutError):
                waits = [judge.gate.opens_at - now for judge in self._judges if judge.gate.opens_at > now]
                async with asyncio.timeout(min([TICK, *waits])):
                    await self._woken.wait()

    def _fill_slots(self) -> None:
        now = self._store.clock()
        self._resting = {job_id: until for job_id, until in self._resting.items() if until > now}
        if (free := self._slots - len(self._busy)) <= 0:
            return
        # While no judge may be called, only a job that is out of time has anywhere to go.
        shut = not any(judge.gate.is_open(now) for judge in self._judges)
        taken = [*self._busy, *self._resting]
        for job_id in self._store.read(
            lambda connection: judge_jobs.due(connection, now, free, taken, only_closed=shut)
        ):
            self._busy[job_id] = asyncio.create_task(self._judge(job_id))

    async def _judge(self, job_id: str) -> None:
        try:
            await self._bench.judge_job(job_id)
        except Exception:  # One job's fault must not stop the rest. Its row stays, with the answers that it has.
            log.exception("A judge job failed, and will be tried again.")
            self._resting[job_id] = self._store.clock() + FAULT_PAUSE
        finally:
            del self._busy[job_id]
            self._woken.set()

    async def _watch(self) -> None:
        while True:
            await _contained(self._measure)
            await asyncio.sleep(MEASURE_EVERY)

    def _measure(self) -> None:
        now = self._store.clock()
        self._store.publish(self._store.read(lambda connection: self._health.measure(connection, now)))


async def _contained(step: Callable[[], None]) -> None:
    try:
        step()
    except Exception:  # The store may come back; this thread would not.
        log.exception("The judge queue cannot be read.")
        await asyncio.sleep(FAULT_PAUSE)
