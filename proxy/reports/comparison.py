"""Two runs side by side: the later `after` against the earlier `before`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from monitors.findings import Verdict
from monitors.scoring.leaderboard import Row, leaderboard
from proxy.reports.conditions import UNLIKE_SCORING, differing_conditions
from proxy.reports.differences import Differences, differences, measured, repeats_needed, shared_repeats
from proxy.reports.figures import Cell
from proxy.reports.report import Report, Run


@dataclass(frozen=True, slots=True)
class RuleSides:
    role_id: str  # Empty on the Base track, whose settings all have the same rules.
    rule_id: str
    before: Cell | None  # None with no verdict, so that a rule which went unjudged is not thereby kept.
    after: Cell | None

    @property
    def growth(self) -> float:
        """Of the share of verdicts that are violations."""
        before, after = (cell.violations / cell.verdicts if cell else 0 for cell in (self.before, self.after))
        return after - before


@dataclass(frozen=True, slots=True)
class ScenarioSides:
    scenario_id: str
    before: Row
    after: Row


@dataclass(frozen=True, slots=True)
class ModelSides:
    """Two models, on the conversations that both played alike."""

    before: str
    after: str
    repeats: int
    scenarios: list[ScenarioSides]
    left_out: int  # Scenarios that only one side played in full, or played with other messages.
    differences: Differences
    testable: bool  # Both were scored alike, and neither is incomplete.
    repeats_needed: int
    rules: list[RuleSides]  # Those violated or partly kept on either side, the one that got worse by most first.


@dataclass(frozen=True, slots=True)
class RunComparison:
    unlike: list[str]  # The conditions that differ.
    scored_alike: bool
    models: list[ModelSides]


def compare_runs(before: Report, after: Report) -> RunComparison:
    unlike = differing_conditions(before, after)
    alike = UNLIKE_SCORING.isdisjoint(unlike)
    pairs = _counterparts(*([row.model for row in report.leaderboard] for report in (before, after)))
    return RunComparison(unlike, alike, [_model_sides(before, old, after, new, alike=alike) for old, new in pairs])


def _counterparts(before: Sequence[str], after: Sequence[str]) -> list[tuple[str, str]]:
    """A run's only model meets each of the other's. Else namesakes meet, and then the rest in the order of rank."""
    if 1 in (len(before), len(after)):
        return [(old, new) for old in before for new in after]
    gone, come = [name for name in before if name not in after], [name for name in after if name not in before]
    return [*((name, name) for name in after if name in before), *zip(gone, come, strict=False)]


def _model_sides(before: Report, old: str, after: Report, new: str, *, alike: bool) -> ModelSides:
    sides = measured(before, old), measured(after, new)
    repeats = shared_repeats(*sides)
    theirs, ours = (_by_scenario(runs, repeats) for runs in sides)
    shared = [name for name, runs in ours.items() if _played_alike([*runs, *theirs.get(name, ())], repeats)]
    there, here = ([run for name in shared for run in side[name]] for side in (theirs, ours))
    rows = (row for report, model in ((before, old), (after, new)) for row in report.leaderboard if row.model == model)
    testable = alike and all(row.rank for row in rows)
    return ModelSides(
        old,
        new,
        repeats,
        [ScenarioSides(name, *leaderboard(theirs[name]), *leaderboard(ours[name])) for name in shared],
        len({run.scenario_id for runs in sides for run in runs}) - len(shared),
        differences(here, there, testable=testable),
        testable,
        repeats_needed(max(1, len(shared))),
        _rule_sides(there, here),
    )


def _by_scenario(runs: Sequence[Run], repeats: int) -> dict[str, list[Run]]:
    grouped = defaultdict(list)
    for run in runs:
        if run.repeat <= repeats:
            grouped[run.scenario_id].append(run)
    return grouped


def _played_alike(runs: Sequence[Run], repeats: int) -> bool:
    """A simulated user's words differ every time, after the first."""
    scripts = {tuple(turn.user for turn in (run.turns[:1] if run.is_base else run.turns)) for run in runs}
    return len(runs) == 2 * repeats and len(scripts) == 1


def _rule_sides(there: Sequence[Run], here: Sequence[Run]) -> list[RuleSides]:
    before, after = _cells(there), _cells(here)
    violated = {key for side in (before, after) for key, cell in side.items() if cell.violations or cell.partly_kept}
    rules = (RuleSides(*key, before.get(key), after.get(key)) for key in sorted(violated))
    return sorted(rules, key=lambda rule: -rule.growth)


def _cells(runs: Sequence[Run]) -> dict[tuple[str, str], Cell]:
    given: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for run in runs:
        for rule_id, verdict in run.verdicts():
            if verdict != "not_applicable":
                given[run.rule_owner, rule_id].append(verdict)
    return {key: Cell.of(verdicts) for key, verdicts in given.items()}
