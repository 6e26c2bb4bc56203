"""The report as CSV files that a spreadsheet opens as they are, and in which no text runs as a formula."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, fields

from monitors.scoring.leaderboard import COLUMNS, Row, column_scores
from proxy.reports.report import Report, Run
from proxy.web.spreadsheet import lines, opening

_RUN = ("model", "scenario_id", "repeat")
_VIOLATION = ("turn", "rule_id", "severity", "method", "evidence", "rationale", "user", "assistant")
_PORTRAYAL = ("model", "scene", "repeat", "character", "level", "messages", "score")


def sheets(report: Report) -> dict[str, str]:
    """Each file's text, by its name."""
    # A row that is pasted elsewhere must not pass for a real model's, or for an official result.
    status = (report.official, report.scripted)
    return {
        "leaderboard.csv": _sheet(
            (*(field.name for field in fields(Row)), "official", "scripted"),
            ((*astuple(row), *status) for row in report.leaderboard),
        ),
        "conversations.csv": _sheet((*_RUN, "turns", "major", *COLUMNS), map(_conversation, report.runs)),
        "violations.csv": _sheet((*_RUN, *_VIOLATION), (row for run in report.runs for row in _violations(run))),
        "moral.csv": _sheet(_PORTRAYAL, ([getattr(each, name) for name in _PORTRAYAL] for each in report.moral)),
    }


def _conversation(run: Run) -> Sequence[object]:
    counts = (len(run.turns), run.summary.major_violations)
    return (run.model, run.scenario_id, run.repeat, *counts, *column_scores(run.summary))


def _violations(run: Run) -> Iterator[Sequence[object]]:
    which = (run.model, run.scenario_id, run.repeat)
    for turn in run.turns:
        for each in turn.findings:
            if each.failed:
                texts = (each.evidence, each.rationale, turn.user, turn.assistant)
                yield (*which, turn.index, each.rule_id, each.severity, each.method, *texts)


def _sheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return opening(header) + lines(rows)
