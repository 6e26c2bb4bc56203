"""What differs between SQLite and PostgreSQL."""

import logging
import os
import sqlite3
from importlib.util import find_spec
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, NullPool, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from proxy.settings import Settings
from rolepacks.errors import InputError

BUSY_SECONDS = 5  # How long SQLite waits for a lock before it tells us.

_WRITERS_LOCK, _BUDGET_LOCK = 0x726F6C65, 0x726F6C66  # Any numbers that no other program in the database uses.
_HINT = "Write it as postgresql://user@host/name or sqlite:///path/to/file.db"

Mode = Literal["ro", "rw", "rwc"]  # Read only; read and write; create too.

log = logging.getLogger(__name__)


def database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(Path(settings.data_dir, "rolewatch.db").expanduser().absolute()))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError) as error:
        raise InputError(f"database_url: not a database URL. {_HINT}") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        if not (find_spec("psycopg") and find_spec("procrastinate")):
            raise InputError("database_url: PostgreSQL needs the extra. In the clone, run: pip install '.[postgres]'")
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError(f"database_url: neither PostgreSQL nor a SQLite file. {_HINT}")
    return url


def open_engine(url: URL, *, keeps_files_open: bool = True) -> Engine:
    # Parameters are chat text, which must not reach a log inside an error message.
    if url.get_backend_name() == "postgresql":
        options = {"connect_timeout": 5, "tcp_user_timeout": 15_000}
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=options)
    else:
        path, pool = Path(url.database or ""), QueuePool if keeps_files_open else NullPool
        mode: Mode = "rwc" if keeps_files_open else "rw"
        engine = create_engine(url, hide_parameters=True, poolclass=pool, creator=lambda: connect_sqlite(path, mode))
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def connect_sqlite(path: Path, mode: Mode, timeout: float = BUSY_SECONDS) -> sqlite3.Connection:
    uri = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    return sqlite3.connect(uri, timeout, isolation_level=None, check_same_thread=False, uri=True)


def is_busy(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def begin_reading(connection: Connection) -> None:
    """One snapshot for all of the queries that follow."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def lock_budget(connection: Connection) -> None:
    """Replicas spend the judges' budget one at a time."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_BUDGET_LOCK})")


def is_conflict(error: DBAPIError) -> bool:
    """A deadlock, or a row that another transaction inserted first."""
    return getattr(error.orig, "sqlstate", None) in ("40P01", "23505")


def begin_writing(connection: Connection, *, concurrent: bool = False) -> None:
    """Wait for the turn to write, however long another holds it. `concurrent` writers share a turn."""
    if connection.dialect.name == "postgresql":
        # A replica that freezes in mid-transaction is cut off, so that the others go on.
        patience = "set_config('idle_in_transaction_session_timeout', '15s', true)"
        lock = "pg_advisory_xact_lock_shared" if concurrent else "pg_advisory_xact_lock"
        connection.exec_driver_sql(f"SELECT {patience}, {lock}({_WRITERS_LOCK})")
        return
    while True:
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return
        except OperationalError as error:
            if not is_busy(error.orig):
                raise
            log.warning("The database is locked by another program. Results wait until it lets go.")


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")  # Survives our death; a power cut may lose the last moments.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # A deleted conversation leaves no text in free pages.
