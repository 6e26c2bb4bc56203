"""The runs in a data folder, for the pages and the metrics."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, JsonValue

from proxy.reports import REPORT_FILE
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.reports.report import Report

ORIGIN_FILE = "origin.json"  # Beside the copy of a report whose run lives elsewhere.
_MANIFEST_FILE = "run.json"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class FinishedRun:
    """A run that came to an end and wrote its report, which may say that it is incomplete."""

    name: str  # Its folder's.
    finished_at: float
    report: "Report"


@dataclass(frozen=True, slots=True)
class _Played:
    models: dict[str, JsonValue]
    suites: dict[str, JsonValue]


class Start(BaseModel, defer_build=True):
    """What a run's manifest and an origin file both hold."""

    configuration: _Played
    folder: str = ""  # Where the run lives, if that is elsewhere.


@dataclass(frozen=True, slots=True)
class StartedRun:
    """A run with no report: it is under way, or was killed."""

    name: str
    started_at: float
    folder: str
    models: tuple[str, ...]
    suites: tuple[str, ...]


_Version = tuple[Path, int, int]
# By data folder. Each look replaces a folder's entry whole, which forgets deleted runs and is safe between threads.
_seen: dict[Path, dict[_Version, FinishedRun | None]] = {}


def finished_runs(data_dir: Path) -> list[FinishedRun]:
    """Newest first. A report is read again only once it has changed, and one that cannot be read is left out."""
    known = _seen.get(data_dir, {})
    found: dict[_Version, FinishedRun | None] = {}
    for file in data_dir.glob(f"runs/*/{REPORT_FILE}"):
        try:
            status = file.stat()
        except OSError:  # Deleted meanwhile.
            continue
        version = (file, status.st_mtime_ns, status.st_size)
        found[version] = known[version] if version in known else _read(file, status.st_mtime)
    _seen[data_dir] = found
    return sorted(filter(None, found.values()), key=lambda run: (run.finished_at, run.name), reverse=True)


def started_runs(data_dir: Path) -> list[StartedRun]:
    """Newest first."""
    found = []
    for file in (each for name in (_MANIFEST_FILE, ORIGIN_FILE) for each in data_dir.glob(f"runs/*/{name}")):
        with suppress(OSError):  # Deleted meanwhile.
            if not file.with_name(REPORT_FILE).exists() and (start := read_start(file)):
                folder, played = start.folder or str(file.parent), start.configuration
                at = file.stat().st_mtime
                found.append(StartedRun(file.parent.name, at, folder, tuple(played.models), tuple(played.suites)))
    return sorted(found, key=lambda run: (run.started_at, run.name), reverse=True)


def read_start(file: Path) -> Start | None:
    try:
        return Start.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        return None


def _read(file: Path, modified_at: float) -> FinishedRun | None:
    from proxy.reports.report import read_report  # Scoring is memory that a proxy with no runs does not need.

    try:
        report = read_report(file)
    except InputError as error:
        log.warning("A replay's report is left out. %s", error)
        return None
    return FinishedRun(file.parent.name, report.finished_at.timestamp() if report.finished_at else modified_at, report)
