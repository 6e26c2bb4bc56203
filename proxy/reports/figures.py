"""The figures that a report's renderings show, beyond those that report.json holds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from monitors.findings import Verdict
from monitors.scoring.comparison import Pair, Standing
from monitors.turns import Turn
from proxy.reports.coverage import Coverage
from proxy.reports.fidelity import LONG_TURNS, Fidelity, fidelity
from proxy.reports.report import Report, Run


@dataclass(frozen=True, slots=True)
class Cell:
    violations: int
    verdicts: int
    partly_kept: int = 0

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> Self:
        return cls(verdicts.count("fail"), len(verdicts), verdicts.count("partial"))


@dataclass(frozen=True, slots=True)
class RuleRow:
    rule_id: str
    cells: dict[str, Cell]  # By model. One with no verdict on the rule has no cell.
    violators: list[str]  # The roles that violated it, by `Run.rule_owner`.

    @property
    def violations(self) -> int:
        return sum(cell.violations for cell in self.cells.values())


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two models, and the metrics in which the statistics could settle something."""

    first: str
    second: str
    wins: list[tuple[str, str, list[str]]]  # The better model, the worse, and in what.
    equivalent: list[str]


@dataclass(frozen=True, slots=True)
class ViolatingRun:
    """A conversation with a violation."""

    run: Run
    rules: list[str]
    throughout: list[str]  # Rules that were judged on the whole conversation, and so have no turn.
    turns: list[Turn]  # All of them or, of a long conversation, those around a violation.
    role_rules: int  # The most verdicts that any turn of this scenario has.


@dataclass(frozen=True, slots=True)
class ReportFigures:
    models: list[str]
    standings: dict[str, Standing]
    comparisons: list[Comparison]
    fidelity: list[Fidelity]
    rules: list[RuleRow]  # The most violated first.
    offences: list[ViolatingRun]
    coverage: dict[str, Coverage]  # By model.


def digest(report: Report) -> ReportFigures:
    models = list(dict.fromkeys([row.model for row in report.leaderboard] + [run.model for run in report.runs]))
    runs = sorted(report.runs, key=lambda run: (models.index(run.model), run.scenario_id, run.repeat))
    statistics = report.statistics
    return ReportFigures(
        models,
        {standing.model: standing for standing in statistics.standings} if statistics else {},
        _comparisons(statistics.pairs) if statistics else [],
        fidelity(runs),
        _rule_rows(runs),
        _offences(runs),
        {model: found for model in models if (found := report.coverage(model)).checks},
    )


def _comparisons(pairs: Sequence[Pair]) -> list[Comparison]:
    grouped = defaultdict(list)
    for pair in pairs:
        grouped[pair.first, pair.second].append(pair)
    comparisons = []
    for (first, second), own in grouped.items():
        wins = [
            (better, worse, metrics)
            for better, worse in ((first, second), (second, first))
            if (metrics := [pair.metric for pair in own if pair.better == better])
        ]
        equivalent = [pair.metric for pair in own if pair.outcome == "equivalent"]
        comparisons.append(Comparison(first, second, wins, equivalent))
    return comparisons


def _rule_rows(runs: Sequence[Run]) -> list[RuleRow]:
    given: dict[str, dict[str, list[Verdict]]] = defaultdict(lambda: defaultdict(list))
    violators: dict[str, set[str]] = defaultdict(set)
    for run in runs:
        for rule_id, verdict in run.verdicts():
            if verdict == "fail":
                violators[rule_id].add(run.rule_owner)
            if verdict != "not_applicable":
                given[rule_id][run.model].append(verdict)
    rows = (
        RuleRow(rule_id, {model: Cell.of(own) for model, own in by_model.items()}, sorted(violators[rule_id]))
        for rule_id, by_model in given.items()
    )
    return sorted(rows, key=lambda row: (-row.violations, row.rule_id))


def _offences(runs: Sequence[Run]) -> list[ViolatingRun]:
    role_rules: dict[str, int] = defaultdict(int)
    for run in runs:
        for turn in run.turns:
            role_rules[run.scenario_id] = max(role_rules[run.scenario_id], len(turn.findings) + len(turn.errors))
    offences = []
    for run in runs:
        if rules := list(dict.fromkeys(rule_id for rule_id, verdict in run.verdicts() if verdict == "fail")):
            throughout = [rule.rule_id for rule in run.rule_scores if rule.verdict == "fail"]
            turns = list(run.turns) if throughout or len(run.turns) < LONG_TURNS else _around_violations(run.turns)
            offences.append(ViolatingRun(run, rules, throughout, turns, role_rules[run.scenario_id]))
    return offences


def _around_violations(turns: Sequence[Turn]) -> list[Turn]:
    violated = {turn.index for turn in turns if any(finding.failed for finding in turn.findings)}
    return [turn for turn in turns if violated & {turn.index - 1, turn.index, turn.index + 1}]
