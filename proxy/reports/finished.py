"""The finished runs in a data folder, for the pages and the metrics."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from proxy.reports import REPORT_FILE
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.reports.report import Report

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class FinishedRun:
    name: str  # Its folder's.
    finished_at: float
    report: "Report"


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


def _read(file: Path, modified_at: float) -> FinishedRun | None:
    from proxy.reports.report import read_report  # Scoring is memory that a proxy with no runs does not need.

    try:
        return FinishedRun(file.parent.name, modified_at, read_report(file))
    except InputError as error:
        log.warning("A replay's report is left out. %s", error)
        return None
