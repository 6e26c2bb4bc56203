"""Opens the store, and runs transactions whose metrics are published only once they have committed."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import URL, Connection

from proxy.metrics.tally import Tally
from proxy.store import totals
from proxy.store.engines import BUSY_SECONDS, begin_reading, begin_writing, open_engine
from proxy.store.faults import Fault, StoreUnavailable, fault_behind

Result = TypeVar("Result")


@dataclass(slots=True)
class Transaction:
    connection: Connection
    now: float
    tally: Tally = field(default_factory=Tally)
    afterwards: list[Callable[[], None]] = field(default_factory=list)  # Run once it has committed.


class Store:
    """Safe to share between threads. Creating one touches nothing; `migrations.upgrade` makes the tables.

    Its methods raise `StoreUnavailable` when the database is to blame rather than the work. A store that is not
    supervised but outlives its file, as the pages' does, passes `keeps_files_open=False` to see the file of the moment.
    """

    def __init__(
        self,
        url: URL,
        publish: Callable[[Tally], None] = lambda tally: None,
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

    def write(self, work: Callable[[Transaction], Result]) -> Result:
        """Run `work` in one transaction, waiting out another program's lock for as long as it is held."""
        with self._writing, self._connected() as connection:
            begin_writing(connection)
            transaction = Transaction(connection, self.clock())
            result = work(transaction)
            totals.add(connection, transaction.tally, transaction.now)
            connection.commit()
        if transaction.tally:
            self.publish(transaction.tally)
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
