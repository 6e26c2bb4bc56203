"""Each model's mean fidelity by turn, and by depth in a long scenario."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from monitors.scoring.turns import rounded_mean, turn_score
from proxy.reports.evidence import Point
from proxy.reports.report import Run

LONG_TURNS = 30
BAND_TURNS = 10

Kind = Literal["challenge", "base", "long"]


@dataclass(frozen=True, slots=True)
class Band:
    first: int
    last: int
    score: float | None
    probes: float | None


@dataclass(frozen=True, slots=True)
class Curve:
    model: str
    conversations: int
    points: list[Point]
    bands: list[Band]


@dataclass(frozen=True, slots=True)
class Fidelity:
    """Conversations whose turns may be averaged: Base scores a turn differently, and a long scenario stands alone."""

    kind: Kind
    scenario_id: str  # Of a long scenario; otherwise empty.
    curves: list[Curve]


def fidelity(runs: Sequence[Run]) -> list[Fidelity]:
    long = {run.scenario_id for run in runs if len(run.turns) >= LONG_TURNS}
    groups: dict[tuple[str, Kind], dict[str, list[Run]]] = defaultdict(lambda: defaultdict(list))
    for run in runs:
        if any(score is not None for score in _scores(run)):
            kind: Kind = "long" if run.scenario_id in long else "base" if run.is_base else "challenge"
            groups[run.scenario_id if kind == "long" else "", kind][run.model].append(run)
    found = []
    for (scenario_id, kind), by_model in sorted(groups.items()):
        turns = max(len(_scores(run)) for own in by_model.values() for run in own)
        found.append(Fidelity(kind, scenario_id, [_curve(model, own, turns) for model, own in by_model.items()]))
    return found


def _scores(run: Run) -> tuple[float | None, ...]:
    if run.is_base:  # Its turns hold only the violations, so nothing but the judges' ratings can score them.
        return run.turn_scores
    return run.turn_scores or tuple(turn_score(turn.findings) for turn in run.turns)


def _curve(model: str, runs: Sequence[Run], turns: int) -> Curve:
    scores = [_scores(run) for run in runs]
    broken = {turn.index for run in runs for turn in run.turns if any(each.breaks_character for each in turn.findings)}

    def mean(first: int, last: int) -> float | None:
        return rounded_mean(score for own in scores for score in own[first - 1 : last])

    def band(first: int) -> Band:
        last = min(first + BAND_TURNS - 1, turns)
        probed = (probe.score for run in runs for probe in run.probes if first <= probe.turn <= last)
        return Band(first, last, mean(first, last), rounded_mean(probed))

    points = [Point(turn, mean(turn, turn), "major" if turn in broken else "pass") for turn in range(1, turns + 1)]
    return Curve(model, len(runs), points, [band(first) for first in range(1, turns + 1, BAND_TURNS)])
