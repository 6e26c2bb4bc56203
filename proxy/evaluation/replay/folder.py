"""A run's folder: one run at a time, and only ever one configuration."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, JsonValue

from proxy.evaluation.replay.batch_files import uncollected
from proxy.evaluation.replay.journal import JOURNAL_FILE
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.played import SUITES_FILE, suites_as_json
from proxy.reports import REPORT_FILE
from rolepacks.errors import InputError
from rolepacks.files import blaming, parse_json, read_text, validate

MANIFEST_FILE = "run.json"
_LOCK_FILE = "run.lock"
_ELSEWHERE = "Give --out another folder"


class _Manifest(BaseModel):
    fingerprint: str
    configuration: dict[str, JsonValue]


def new_folder(data_dir: Path) -> Path:
    return data_dir / "runs" / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


@contextmanager
def claimed(folder: Path, plan: Plan) -> Iterator[None]:
    """Hold the folder for this plan, or raise `InputError`."""
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        refuse_another_run(folder, plan)
        manifest = _Manifest(fingerprint=plan.fingerprint, configuration=plan.configuration())
        _write(folder / MANIFEST_FILE, manifest.model_dump_json(indent=1))
        _write(folder / SUITES_FILE, suites_as_json(plan.suites))
        yield


def refuse_another_run(folder: Path, plan: Plan) -> None:
    """A run that got no answer and has no batch open, as with a mistyped URL, leaves its folder free."""
    file, journal = folder / MANIFEST_FILE, folder / JOURNAL_FILE
    with blaming(folder):
        started = (journal.exists() and journal.stat().st_size > 0) or bool(uncollected(folder))
        if not file.exists() and (started or (folder / REPORT_FILE).exists()):
            raise InputError(f"{folder}: holds results, but no {MANIFEST_FILE} to say of what. {_ELSEWHERE}.")
    if started:
        saved = validate(_Manifest, parse_json(read_text(file), str(file)), str(file))
        if differences := list(_differences(saved.configuration, plan.configuration())):
            listed = "".join(f"\n  {difference}" for difference in differences)
            again = (
                f" To judge its conversations again, also give --from {folder}." if _only_scoring(differences) else ""
            )
            raise InputError(
                f"{folder}: holds a run of another configuration.{listed}\n{_ELSEWHERE}, or change these back.{again}"
            )


def _write(file: Path, text: str) -> None:
    """In one step, so that a run killed meanwhile leaves the old file whole."""
    draft = file.with_name(f"{file.name}.tmp")
    with blaming(draft):
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(file)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with its process however that ends."""
    try:
        lock = sqlite3.connect(folder / _LOCK_FILE, timeout=0.2, isolation_level=None)
    except sqlite3.Error as error:
        raise InputError(f"{folder}: cannot be written to. {_ELSEWHERE}.") from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"{folder}: another replay is running there. {_ELSEWHERE}, or wait.") from error
            raise InputError(f"{folder / _LOCK_FILE}: {error}. {_ELSEWHERE}.") from error
        yield


def _only_scoring(differences: list[str]) -> bool:
    return all(each.startswith(("judges:", "suites:", "local_model:", "rolewatch:")) for each in differences)


def _differences(saved: dict[str, JsonValue], given: dict[str, JsonValue], place: str = "") -> Iterator[str]:
    for name in saved | given:
        before, now = saved.get(name), given.get(name)
        if name not in given or name not in saved:
            yield f"{place}{name}: {'only there' if name in saved else 'only here'}"
        elif isinstance(before, dict) and isinstance(now, dict):
            yield from _differences(before, now, f"{place}{name}: ")
        elif json.dumps(before, sort_keys=True) != json.dumps(now, sort_keys=True):
            yield f"{place}{name}: {before} there, {now} here"
