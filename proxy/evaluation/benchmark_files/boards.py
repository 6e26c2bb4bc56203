"""Finds what the paths given to `proxy leaderboard` hold, and makes one leaderboard of it."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel

from monitors.scoring.board import Board
from monitors.scoring.leaderboard import Row, rank
from proxy.evaluation.benchmark_files.evaluations import read_evaluations
from proxy.evaluation.benchmark_files.runs import combine
from proxy.reports import REPORT_FILE
from proxy.reports.report import Report
from rolepacks.errors import InputError
from rolepacks.files import blaming, parse_json, read_text, validate


class _Table(BaseModel):
    """A published leaderboard."""

    rows: list[Row]


def read_board(paths: Sequence[Path]) -> Board:
    files = list({file.resolve(): file for path in paths for file in _files(path)}.values())
    evaluations = [file for file in files if file.suffix.lower() == ".jsonl"]
    if evaluations == files:
        return read_evaluations(files)
    if evaluations:
        raise InputError(f"{evaluations[0]}: 2024 evaluations cannot be ranked with runs. Give them on their own.")
    reports = {}
    for file in files:
        data = parse_json(read_text(file), str(file))
        if len(files) == 1 and isinstance(data, dict) and "rows" in data:
            return _published(file, data)
        reports[file.parent if file.name == REPORT_FILE else file] = validate(Report, data, str(file))
    return combine(reports)


def _published(file: Path, data: object) -> Board:
    rows = validate(_Table, data, str(file)).rows
    if any(row.eligible is None and row.legacy_mean is None for row in rows):
        raise InputError(f"{file}: rows: each needs `eligible` or `legacy_mean` to be ranked by.")
    return Board(rank(rows))


def _files(path: Path) -> list[Path]:
    with blaming(path):
        if not path.is_dir():
            return [path]
        if (path / REPORT_FILE).exists():
            return [path / REPORT_FILE]
        # macOS leaves a binary `._name` beside each file that it archives.
        if found := sorted(path.glob(f"*/{REPORT_FILE}")) or sorted(path.glob("[!.]*.[jJ][sS][oO][nN][lL]")):
            return found
    raise InputError(f"{path}: holds no {REPORT_FILE} and no .jsonl evaluations. Give a folder from `proxy replay`.")
