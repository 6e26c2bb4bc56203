"""One leaderboard from the reports of several runs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from monitors.scoring.board import Board
from monitors.scoring.leaderboard import Row, leaderboard, rank
from monitors.scoring.moral import Portrayal, moral_leaderboard
from monitors.scoring.statistics import compare
from proxy.reports.conditions import differing_conditions
from proxy.reports.report import Report, Run


def combine(reports: Mapping[Path, Report]) -> Board:
    """Say where the runs differ in what was played or how, and then make no statistical claim."""
    names = Counter(model for report in reports.values() for model in _models(report))
    rows: list[Row] = []
    runs: list[Run] = []
    portrayals: list[Portrayal] = []
    incomplete: set[str] = set()
    for path, report in reports.items():
        label = {model: f"{model} ({path})" if names[model] > 1 else model for model in _models(report)}
        own = report.leaderboard or leaderboard(report.runs)
        rows += [replace(row, model=label[row.model]) for row in own]
        runs += [replace(run, model=label[run.model]) for run in report.runs if run.summary.measured]
        portrayals += [replace(each, model=label[each.model]) for each in report.moral]
        incomplete |= {label[row.model] for row in own or report.moral_leaderboard if row.rank is None}
    differences = list(_differences(reports))
    statistics = None if differences else compare([run for run in runs if run.model not in incomplete])
    notes = (*differences, *(note for path, report in reports.items() for note in _cautions(path, report)))
    return Board(rank(rows, incomplete), moral_leaderboard(portrayals, incomplete), statistics, notes)


def _models(report: Report) -> set[str]:
    parts = (report.leaderboard, report.runs, report.moral, report.moral_leaderboard)
    return {each.model for part in parts for each in part}


def _differences(reports: Mapping[Path, Report]) -> Iterator[str]:
    (first, expected), *others = reports.items()
    for path, report in others:
        if differing := differing_conditions(expected, report):
            yield f"Not like for like: {first} and {path} differ in {', '.join(differing)}. No pair was tested."


def _cautions(path: Path, report: Report) -> Iterator[str]:
    if report.scripted:
        yield f"{path}: the model was scripted, so its scores describe no real model."
    if report.runs and not any(run.summary.judges for run in report.runs):
        yield f"{path}: no judge was used, so only the mechanical rules count."
    if not report.official:
        yield f"{path}: not an official result. {' '.join(report.blockers)}".rstrip()
    if report.suites and not report.comparable:
        yield f"{path}: not comparable with the published table."
