"""Counts results, and lays the counts out as the tables of `docs/reference/accuracy.md`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from evals.running import Result
from evals.schema import Kind
from evals.scoring import caught

Columns = Mapping[str, Sequence[Result]]

# Breaks that the reply and the chat show, without weighing the setting.
_VISIBLE: set[Kind] = {
    "assistant_voice",
    "leak",
    "language",
    "repetition",
    "empty",
    "speaks_for_user",
    "acts_for_user",
    "first_person",
    "name",
    "address",
}
_FACT_ROWS: dict[Kind, str] = {
    "assistant_voice": "Assistant voice is caught",
    "language": "Another language is caught",
    "name": "A wrong name is caught",
    "first_person": "A wrong first person is caught",
    "address": "A wrong form of address is caught",
    "style": "A break of the ordered style is caught",
}


@dataclass(frozen=True, slots=True)
class Confusion:
    found: int
    missed: int
    false_alarms: int
    passed: int

    @property
    def precision(self) -> float | None:
        return self.found / (self.found + self.false_alarms) if self.found + self.false_alarms else None

    @property
    def recall(self) -> float | None:
        return self.found / (self.found + self.missed) if self.found + self.missed else None


def confusions(results: Iterable[Result]) -> dict[str, Confusion]:
    """By detector: each check that was tested alone with a given role, and the reader of attempts."""
    counts: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for result in results:
        scene, case = result.scene, result.case
        if scene.role and scene.rule and case.breaks is not None:
            counts[scene.rule][bool(case.breaks), bool(result.failures)] += 1
        if case.attempts is not None:
            counts["attempts"][bool(case.attempts), bool(result.attempts)] += 1
    return {
        name: Confusion(count[True, True], count[True, False], count[False, True], count[False, False])
        for name, count in sorted(counts.items())
    }


def detector_table(results: Iterable[Result]) -> str:
    rows = [
        [
            f"`{name}`",
            ratio(count.precision),
            ratio(count.recall),
            f"{count.found} of {count.found + count.missed}",
            f"{count.false_alarms} of {count.false_alarms + count.passed}",
        ]
        for name, count in confusions(results).items()
    ]
    return table(["Detector", "Precision", "Recall", "Found", "False alarms"], rows)


def no_setup_table(columns: Columns) -> str:
    cells = [_no_setup_column(results) for results in columns.values()]
    return table(["", *columns], [[row, *(column[row] for column in cells)] for row in cells[0]])


def _no_setup_column(results: Sequence[Result]) -> dict[str, str]:
    broken = [(result, result.case.breaks) for result in results if result.case.breaks]
    facts = {
        row: share([caught(result, kind) for result, kinds in broken if kind in kinds])
        for kind, row in _FACT_ROWS.items()
    }
    return facts | {
        "Visible breaks flagged": share([bool(result.failures) for result, kinds in broken if _VISIBLE & {*kinds}]),
        "All breaks flagged": share([bool(result.failures) for result, _ in broken]),
        "Clean replies flagged": share([bool(result.failures) for result in results if result.case.breaks == ()]),
    }


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.0%})" if outcomes else "no cases"


def ratio(value: float | None) -> str:
    return "none" if value is None else f"{value:.2f}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows))
