"""Finds out whether a store can be used, before anything is written to it. `serve` and `doctor` share this."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, inspect, text

from proxy.store.database import Store
from proxy.store.engines import connect_sqlite, is_busy
from proxy.store.errors import StoreUnavailable, fault_behind, system_fault
from proxy.store.faults import Fault
from proxy.store.migrations.upgrade import REVISIONS, upgrade
from proxy.store.tables import metadata
from rolepacks.errors import InputError

ROOM_BYTES = 256 << 10  # More than a batch of results needs, so that a nearly full disk does not pass.

_NO_SUCH_PLACE = (errno.ENOENT, errno.ENOTDIR, errno.EEXIST, errno.EISDIR, errno.ENAMETOOLONG, errno.ELOOP)


def place_of(url: URL) -> str:
    """A store's name in a message, without its password."""
    return url.database or "" if url.get_backend_name() == "sqlite" else str(url.set(query={}))


def log_files(path: Path) -> tuple[Path, Path]:
    """SQLite's write-ahead log, and that log's index."""
    return Path(f"{path}-wal"), Path(f"{path}-shm")


@contextmanager
def classified(path: str | Path) -> Iterator[None]:
    """Raise `StoreUnavailable` for a store that may come back, and `InputError` for a path that cannot be one."""
    try:
        yield
    except Exception as error:
        if fault := fault_behind(error):
            raise StoreUnavailable(fault) from error
        cause = error.__cause__ if isinstance(error, InputError) else error
        if not isinstance(cause, OSError):
            raise
        if cause.errno in _NO_SUCH_PLACE:
            raise InputError(f"{path}: cannot be used as the store: {cause.strerror}. Check --data-dir.") from error
        raise StoreUnavailable(system_fault(cause)) from error


def check_permissions(path: Path) -> None:
    """Comes first, since SQLite opens a read-only file without complaint, and fails only at the first write."""
    for each in (path.parent, path):
        if not os.access(each, os.R_OK | os.W_OK) and each.exists():
            raise StoreUnavailable(Fault("read_only", f"no permission to write to {each.name}"))


def check_for_damage(path: Path) -> None:
    """Read every page through a read-only connection, which changes nothing even as it closes."""
    with classified(path), _unless_locked(), closing(connect_sqlite(path, "ro", timeout=1)) as database:
        (report,) = database.execute("PRAGMA quick_check(1)").fetchone()
        heading, _, finding = report.partition("\n")
        if heading.startswith("***"):  # Broken pages. Other reports are about one row's values, which harm no other.
            raise StoreUnavailable(Fault("damaged", f"database disk image is malformed ({finding.splitlines()[0]})"))


def is_up_to_date(path: Path) -> bool:
    with suppress(sqlite3.Error), closing(connect_sqlite(path, "ro", timeout=1)) as database:
        return database.execute("SELECT version_num FROM alembic_version").fetchall() == [(REVISIONS[-1],)]
    return False


def bring_up_to_date(url: URL) -> None:
    """Create or migrate the tables, and see that none is missing."""
    store = Store(url)
    try:
        with classified(place_of(url)):
            upgrade(store)
            if lacking := metadata.tables.keys() - store.read(lambda db: inspect(db).get_table_names()):
                raise StoreUnavailable(Fault("damaged", f"the table {min(lacking)} is missing"))
            if store.shared:  # Changes nothing, but is refused by a standby and to a user who may only read.
                store.write(lambda transaction: transaction.connection.execute(text("DELETE FROM calls WHERE false")))
    finally:
        store.engine.dispose()


def try_writing(path: Path) -> bool:
    """Write to the log and roll back. False if another program's lock left no chance to try."""
    with classified(path), _unless_locked(), closing(connect_sqlite(path, "rw", timeout=1)) as database:
        database.execute("PRAGMA cache_size = 1")  # So that the pages reach the disk before any commit.
        database.execute("BEGIN IMMEDIATE")
        database.execute(f"CREATE TABLE trial_write AS SELECT zeroblob({ROOM_BYTES})")
        database.rollback()
        return True
    return False


def restore_log_permissions(path: Path) -> None:
    """SQLite gives its log files the database's permissions, so they stay read-only after the database was."""
    for each in log_files(path):
        if each.exists() and not os.access(each, os.W_OK):
            shutil.copymode(path, each)


@contextmanager
def _unless_locked() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not is_busy(error):
            raise
