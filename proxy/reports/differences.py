"""One model's scores against another's on the same conversations, for the gate and for comparing two runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from monitors.scoring.comparison import Pair
from monitors.scoring.statistics import can_differ, compare
from proxy.reports.report import Report, Run

RUN, BASELINE = "run", "baseline"  # The two sides of a difference, since their models may have one name.


@dataclass(frozen=True, slots=True)
class Differences:
    pairs: tuple[Pair, ...]  # "run" minus "baseline".
    scores: dict[str, float]  # By metric.
    baseline_scores: dict[str, float]


def differences(here: Sequence[Run], there: Sequence[Run], *, testable: bool = True) -> Differences:
    repeats = shared_repeats(here, there)
    sides = ((RUN, here), (BASELINE, there))
    results = [replace(run, model=side) for side, runs in sides for run in runs if run.repeat <= repeats]
    statistics = compare(results, fixed_scenarios=True)
    pairs, standings = (statistics.pairs, statistics.standings) if statistics else ((), ())
    if repeats == 1 or not testable:  # Without repeats, nothing shows how far a model differs from itself.
        pairs = tuple(replace(pair, outcome="indeterminate", better=None) for pair in pairs)
    scores = {each.model: {metric: found.value for metric, found in each.estimates.items()} for each in standings}
    return Differences(pairs, scores.get(RUN, {}), scores.get(BASELINE, {}))


def shared_repeats(*sides: Sequence[Run]) -> int:
    return min(max((run.repeat for run in runs), default=1) for runs in sides)


def repeats_needed(scenarios: int) -> int:
    """The fewest with which any difference could be shown to be more than chance."""
    return next(count for count in (2, 3, 4) if can_differ(scenarios, count))


def measured(report: Report, model: str) -> list[Run]:
    return [run for run in report.runs if run.model == model and run.summary.measured]
