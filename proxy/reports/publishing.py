"""Makes a run that lives elsewhere known in the data folder, where the pages and the metrics look for runs."""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from proxy.reports.finished import ORIGIN_FILE, read_start
from proxy.reports.report import Report, write_report
from rolepacks.errors import InputError
from rolepacks.files import blaming

log = logging.getLogger(__name__)


def announce(folder: Path, data_dir: Path, models: Iterable[str], suites: Iterable[str]) -> None:
    """Call this before the run starts, so that it is listed even if it is killed before it has a report."""
    with _sparing_the_run(data_dir):
        if copy := _place_of_the_copy(folder.resolve(), data_dir):
            played = {"models": dict.fromkeys(models), "suites": dict.fromkeys(suites)}
            origin = json.dumps({"folder": _shown(folder.resolve()), "configuration": played})
            copy.mkdir(parents=True, exist_ok=True)
            (copy / ORIGIN_FILE).write_text(origin, encoding="utf-8")


def publish(report: Report, folder: Path, data_dir: Path) -> None:
    """Copy the report of a run that was announced, whether it finished or not."""
    with _sparing_the_run(data_dir):
        if copy := _place_of_the_copy(folder.resolve(), data_dir):
            write_report(report, copy)


def _place_of_the_copy(folder: Path, data_dir: Path) -> Path | None:
    """It has the folder's name, unless another run has that. None if the run lives in the data folder."""
    namesake = data_dir / "runs" / folder.name
    if namesake.resolve() == folder:
        return None
    apart = namesake.with_name(f"{folder.name}-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]}")
    start = read_start(namesake / ORIGIN_FILE)
    is_ours = start.folder == _shown(folder) if start else not (namesake.exists() or apart.exists())
    return namesake if is_ours else apart


def _shown(folder: Path) -> str:
    """A folder's name need not be valid UTF-8."""
    return str(folder).encode(errors="backslashreplace").decode()


@contextmanager
def _sparing_the_run(data_dir: Path) -> Iterator[None]:
    """The run's own folder holds all of it, so a data folder that cannot be written fails nothing."""
    try:
        with blaming(data_dir):
            yield
    except InputError as error:
        log.warning("This run will not be listed in the pages. %s", error)
