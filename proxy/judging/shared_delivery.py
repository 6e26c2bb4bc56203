"""Delivers the pending jobs of a PostgreSQL store to whichever replica is free, through Procrastinate.

Its jobs carry only the id of our own row, which stays the truth: one that is delivered twice is recorded once.
"""

import asyncio
import logging
from datetime import UTC, datetime

import procrastinate
import psycopg
from procrastinate.exceptions import ProcrastinateException
from sqlalchemy import Connection

from proxy.judging.runner import FAULT_PAUSE, JobRunner

log = logging.getLogger(__name__)

QUEUE = "rolewatch"  # Another program may use Procrastinate in the same database, and a worker drops unknown jobs.
HEARTBEAT_SECONDS = 3
DEAD_AFTER_SECONDS = 20
RESCUE_EVERY_SECONDS = 5


class SharedDelivery:
    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        url = runner.store.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector(conninfo=url, min_size=1, max_size=4))
        # Deferring happens on other threads, on the caller's connection, and needs no pool.
        self._deferrer = procrastinate.App(connector=procrastinate.SyncPsycopgConnector())
        retry = procrastinate.RetryStrategy(wait=int(FAULT_PAUSE))
        self._task = self._app.task(name="rolewatch.judge", queue=QUEUE, retry=retry)(self._judge)

    def announce(self, connection: Connection, job_id: str) -> None:
        """In the transaction that adds the row, so that neither exists without the other."""
        own = connection.connection.driver_connection
        self._deferrer.configure_task(self._task.name, queue=QUEUE, connection=own).defer(job_id=job_id)

    async def run(self, woken: asyncio.Event) -> None:
        """PostgreSQL's notifications wake it, so `woken` is not needed."""
        while True:
            try:
                async with self._app.open_async(), asyncio.TaskGroup() as group:
                    rescuing = group.create_task(self._rescue_forever())
                    await self._work()
                    rescuing.cancel()
            except* (ProcrastinateException, psycopg.Error) as errors:
                log.error("The judge queue cannot be reached, and will be tried again: %s", errors.exceptions[0])
            await asyncio.sleep(FAULT_PAUSE)

    async def _work(self) -> None:
        await self._app.run_worker_async(
            queues=[QUEUE],
            concurrency=self._runner.slots,
            fetch_job_polling_interval=0.5,
            update_heartbeat_interval=HEARTBEAT_SECONDS,
            stalled_worker_timeout=DEAD_AFTER_SECONDS,
            shutdown_graceful_timeout=0,
            delete_jobs="always",
            install_signal_handlers=False,
        )

    async def _judge(self, job_id: str) -> None:
        if (due_at := await self._runner.judge_job(job_id)) is not None:
            await self._task.configure(schedule_at=datetime.fromtimestamp(due_at, UTC)).defer_async(job_id=job_id)

    async def _rescue_forever(self) -> None:
        """Procrastinate finds a dead worker's jobs, but leaves it to us to bring them back."""
        jobs = self._app.job_manager
        while True:
            for job in await jobs.get_stalled_jobs(queue=QUEUE, seconds_since_heartbeat=DEAD_AFTER_SECONDS):
                try:
                    await jobs.retry_job(job)
                except ProcrastinateException:
                    log.debug("Another replica rescued the job first.")
            await asyncio.sleep(RESCUE_EVERY_SECONDS)
