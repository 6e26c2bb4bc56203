"""Notices when a server's SQLite file is damaged, replaced or removed, and locks other servers out of it."""

import logging
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from proxy.store import inspection
from proxy.store.database import Store
from proxy.store.engines import connect_sqlite, is_busy
from proxy.store.errors import StoreUnavailable
from proxy.store.faults import Fault

SETTLE_SECONDS = 2  # A file that changed more recently than this may be a backup that is still being copied.
LOCK_SECONDS = 5  # The monitor of a server that was just killed needs a moment to exit.
SCAN_AT_ONCE_BYTES = 100 << 20  # A larger file is scanned for damage while the relay already runs.
SCAN_SHARE = 1 / 200  # Of the time, at most, goes to scanning.

log = logging.getLogger(__name__)


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock_path = Path(f"{path.resolve()}.lock")
        self._lock: sqlite3.Connection | None = None
        self._locked: object = None  # The lock file's identity.
        self._connection: sqlite3.Connection | None = None
        self._opened: object = None  # The identities of the files that `_connection` has open.
        self._scanned = self._damaged = False
        self._scan_due = 0.0
        self._state: object = None
        self._changed_at = self._tried_at = 0.0

    def inspect(self, *, at_start: bool) -> None:
        self._tried_at = time.monotonic()
        with inspection.classified(self._path):
            if self._locked and not self._path.parent.exists():  # It is not made again: its disk may come back.
                raise StoreUnavailable(Fault("missing", "its folder is gone"))
            self._path.parent.mkdir(parents=True, exist_ok=True)
            inspection.check_permissions(self._path)
            self._hold_lock(LOCK_SECONDS if at_start else 0)
            if not self._path.exists():
                if self._opened or self._damaged:
                    log.warning("%s is gone, so a new database begins. It holds no earlier results.", self._path)
                self._opened = None
                self._scanned, self._damaged = True, False
                return
            inspection.restore_log_permissions(self._path)
            if at_start and self._path.stat().st_size > SCAN_AT_ONCE_BYTES and inspection.is_up_to_date(self._path):
                raise StoreUnavailable(Fault("opening", "it is large"))
        if not self._scanned:
            self._scan()

    def hold_open(self) -> None:
        inspection.try_writing(self._path)
        with inspection.classified(self._path):
            self._connection = connect_sqlite(self._path, "rw")
            self._connection.execute("PRAGMA schema_version")  # Opens the log too.
        self._opened = self._identities()

    def check_in_place(self) -> None:
        if self._connection is None:
            return
        if self._identities() == self._opened:
            inspection.check_permissions(self._path)
            self._hold_lock()
            return
        # The latest results are in the log. They go to the file that they belong to, not to one put in its place.
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        replaced = _identity(self._path) is not None
        raise StoreUnavailable(Fault("opening", "its files changed") if replaced else Fault("missing", "no such file"))

    def scan_if_due(self) -> None:
        """Damage may lie in pages that no write reads."""
        if time.monotonic() >= self._scan_due:
            self._scan()

    def note(self, fault: Fault) -> None:
        self._damaged = self._damaged or fault.kind == "damaged"
        self._scanned = self._scanned and fault.kind in ("full", "read_only")

    def is_worth_trying(self) -> bool:
        now, state = time.monotonic(), _state(self._path)
        if state != self._state:
            self._state, self._changed_at = state, now
        unchanged_damage = self._damaged and self._changed_at < self._tried_at and now < self._scan_due
        return not unchanged_damage and now - self._changed_at >= SETTLE_SECONDS

    def close(self, store: Store) -> None:
        """The last connection to close writes the log into the database, unless it is a read-only one."""
        last = None
        if self._damaged:
            with suppress(sqlite3.Error):
                last = connect_sqlite(self._path, "ro", timeout=1)
                last.execute("PRAGMA schema_version")
        store.engine.dispose()
        for connection in filter(None, (self._connection, last)):
            connection.close()
        self._connection = None

    def _scan(self) -> None:
        started = time.monotonic()
        try:
            inspection.check_for_damage(self._path)
        finally:
            self._scan_due = started + max(SETTLE_SECONDS, (time.monotonic() - started) / SCAN_SHARE)
        self._scanned, self._damaged = True, False

    def _hold_lock(self, patience: float = 0) -> None:
        """SQLite's own lock, on an empty file, works on every system and ends with the process."""
        if self._lock:
            if _identity(self._lock_path) == self._locked:
                return
            self._lock.close()  # A lock on a file that has been removed keeps nobody out.
            self._lock = None
        with inspection.classified(self._path):
            lock = connect_sqlite(self._lock_path, "rwc", timeout=patience)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                lock.close()
                if is_busy(error):
                    raise StoreUnavailable(Fault("in_use", f"{self._lock_path.name} is locked")) from error
                raise
        self._lock, self._locked = lock, _identity(self._lock_path)

    def _identities(self) -> object:
        return [_identity(each) for each in (self._path, *inspection.log_files(self._path))]


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def _state(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
