"""Opens the store, and runs transactions whose metrics are published only once they have committed."""

import logging
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError

from proxy.metrics.tally import Tally
from proxy.settings import Settings
from proxy.store import totals
from rolepacks.errors import InputError

Result = TypeVar("Result")
log = logging.getLogger(__name__)


@dataclass(slots=True)
class Transaction:
    connection: Connection
    now: float
    tally: Tally = field(default_factory=Tally)


class Store:
    """Safe to share between threads. Creating one touches nothing; `migrations.upgrade` makes the tables."""

    def __init__(
        self,
        url: URL,
        publish: Callable[[Tally], None] = lambda tally: None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.engine = _sqlite_engine(url)
        self.publish = publish
        self.clock = clock

    def read(self, work: Callable[[Connection], Result]) -> Result:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")  # One snapshot for all of the work's queries.
            return work(connection)

    def write(self, work: Callable[[Transaction], Result]) -> Result:
        """Run `work` in one transaction, waiting out another program's lock for as long as it is held."""
        with self.engine.connect() as connection:
            _take_write_lock(connection)
            transaction = Transaction(connection, self.clock())
            result = work(transaction)
            totals.add(connection, transaction.tally, transaction.now)
            connection.commit()
        if transaction.tally:
            self.publish(transaction.tally)
        return result

    def scrub(self) -> None:
        """Empty the write-ahead log, where deleted text would otherwise linger."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(Path(settings.data_dir, "rolewatch.db").absolute()))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError) as error:
        raise InputError("database_url: not a database URL. Write it as sqlite:///path/to/file.db") from error
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("database_url: only a SQLite file is supported. Write it as sqlite:///path/to/file.db")
    return url


def _sqlite_engine(url: URL) -> Engine:
    # Parameters are chat text, which must not reach a log inside an error message.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 5, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")  # Survives our death; a power cut may lose the last moments.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # A deleted conversation leaves no text in free pages.

    return engine


def _take_write_lock(connection: Connection) -> None:
    while True:
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return
        except OperationalError as error:
            if not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
            log.warning("The database is locked by another program. Results wait until it lets go.")
