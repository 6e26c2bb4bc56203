"""Checks the store. One that exists is brought up to date, as `serve` would; no SQLite file is created."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from proxy.doctor.diagnosis import Diagnosis, Status
from proxy.settings import Settings
from proxy.store.database import Store
from proxy.store.engines import database_url
from proxy.store.migrations.upgrade import upgrade
from rolepacks.errors import InputError


def check_store(settings: Settings) -> Diagnosis:
    try:
        url = database_url(settings)
        if url.get_backend_name() == "sqlite":
            return Diagnosis("Store", *_examine_file(url, Path(url.database or "")))
        _open(url)
    except InputError as error:
        return Diagnosis("Store", "bad_setting", str(error))
    return Diagnosis("Store", "ok", "the database answers, and its tables are up to date.")


def _examine_file(url: URL, path: Path) -> tuple[Status, str]:
    try:
        if not path.exists():
            tempfile.TemporaryFile(dir=next((folder for folder in path.parents if folder.exists()), path)).close()
            return "ok", f"{path} can be created."
        # Not through `Store`, which waits for a lock as long as it is held.
        with closing(sqlite3.connect(path, timeout=2, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute("PRAGMA user_version = 0")  # A write, which the rollback takes back.
            database.execute("ROLLBACK")
    except OSError as error:
        return "bad_setting", f"{path}: {error.strerror}. Choose another --data-dir."
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return "warning", f"{path} is locked, so results would wait. Close the program that has it open."
        return "bad_setting", f"{path}: {error}. Restore it, or choose another --data-dir."
    _open(url)
    return "ok", f"{path} is up to date, and can be written."


def _open(url: URL) -> None:
    store = Store(url)
    try:
        upgrade(store)
    finally:
        store.engine.dispose()
