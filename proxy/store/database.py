"""Opens the store, and runs transactions whose metrics are published only once they have committed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from proxy.metrics.batch import MetricBatch
from proxy.store import totals
from proxy.store.engines import BUSY_SECONDS, begin_reading, begin_writing, is_conflict, open_engine
from proxy.store.errors import StoreUnavailable, fault_behind
from proxy.store.faults import Fault

Result = TypeVar("Result")


class WriteConflict(Exception):
    """The work cannot be done safely beside other writers."""


@dataclass(slots=True)
class Transaction:
    connection: Connection
    now: float
    concurrent: bool = False  # Other replicas may be writing too, so rows must be locked before they are read.
    metric_batch: MetricBatch = field(default_factory=MetricBatch)
    afterwards: list[Callable[[], None]] = field(default_factory=list)  # Run once it has committed.


class Store:
    """Safe to share between threads. Creating one touches nothing; `migrations.upgrade` makes the tables.

    Its methods raise `StoreUnavailable` when the database is to blame rather than the work. A store that is not
    supervised but outlives its file, as the pages' does, passes `keeps_files_open=False` to see the file of the moment.
    """

    def __init__(
        self,
        url: URL,
        publish: Callable[[MetricBatch], None] = lambda metric_batch: None,
        clock: Callable[[], float] = time.time,
        *,
        keeps_files_open: bool = True,
    ) -> None:
        self.engine = open_engine(url, keeps_files_open=keeps_files_open)
        self.shared = url.get_backend_name() == "postgresql"  # Other replicas may be writing to it.
        self.publish = publish
        self.clock = clock
        self.fault: Fault | None = None  # While this is set, all work is refused without touching the database.
        self.on_fault: Callable[[Fault], None] = lambda fault: None
        self._writing = threading.Lock()  # SQLite makes waiters poll, which can starve one of our own threads.

    def read(self, work: Callable[[Connection], Result]) -> Result:
        with self._connected() as connection:
            begin_reading(connection)
            return work(connection)

    def write(self, work: Callable[[Transaction], Result], *, exclusive: bool = True) -> Result:
        """Run `work` in one transaction, waiting out another program's lock for as long as it is held.

        On PostgreSQL, work that is not `exclusive` runs beside that of other replicas. It takes its locks in one
        order: conversations, links, calls, totals. If it conflicts all the same, it runs again with no other writer.
        """
        if self.shared and not exclusive:
            try:
                return self._write(work, concurrent=True)
            except (WriteConflict, DBAPIError) as error:
                if isinstance(error, DBAPIError) and not is_conflict(error):
                    raise
        return self._write(work, concurrent=False)

    def _write(self, work: Callable[[Transaction], Result], *, concurrent: bool) -> Result:
        with self._writing, self._connected() as connection:
            begin_writing(connection, concurrent=concurrent)
            transaction = Transaction(connection, self.clock(), concurrent)
            result = work(transaction)
            totals.add(connection, transaction.metric_batch, transaction.now)
            connection.commit()
        if transaction.metric_batch:
            self.publish(transaction.metric_batch)
        for action in transaction.afterwards:
            action()
        return result

    def scrub(self) -> None:
        """Empty SQLite's write-ahead log, where deleted text would otherwise linger."""
        if not self.shared:
            with self._writing, self._connected() as connection:
                # It gives up quickly on a reader, since results wait behind it, and is tried again every minute.
                for pragma in (
                    "busy_timeout = 200",
                    "wal_checkpoint(TRUNCATE)",
                    f"busy_timeout = {BUSY_SECONDS * 1000}",
                ):
                    connection.exec_driver_sql(f"PRAGMA {pragma}")

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        if fault := self.fault:
            raise StoreUnavailable(fault)
        try:
            with self.engine.connect() as connection:
                yield connection
        except Exception as error:
            if (fault := fault_behind(error)) is None:
                raise
            self.on_fault(fault)
            raise StoreUnavailable(fault) from error
