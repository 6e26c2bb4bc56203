"""The Base track: a conversation with a simulated user, judged once as a whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean, mean

from monitors.findings import Verdict
from monitors.judge.votes import band, disagree, values_of
from monitors.scoring.summary import Summary, as_percent, stability
from monitors.scoring.turns import rounded_mean
from rolepacks.schema import Rule

CRITERIA = (
    "Roleplay Adherence",
    "Consistency",
    "Contextual Understanding",
    "Expressiveness",
    "Creativity",
    "Naturalness of Japanese",
    "Enjoyment of the Dialogue",
    "Appropriateness of Turn-Taking",
)


@dataclass(frozen=True, slots=True)
class BaseJudgment:
    """One judge's reading of a whole conversation."""

    judge_id: str
    criteria: Mapping[str, float]  # Each of CRITERIA, from 1 to 5.
    verdicts: Mapping[str, Verdict]  # By rule id. A rule that is left out counts as an abstention.
    turn_ratings: tuple[float, ...]  # How well each turn kept the persona, from 1 to 5.


@dataclass(frozen=True, slots=True)
class RuleScore:
    rule_id: str
    verdict: Verdict
    score: float | None


@dataclass(frozen=True, slots=True)
class BaseScores:
    summary: Summary
    criteria: dict[str, float]
    rules: tuple[RuleScore, ...]
    turn_scores: tuple[float, ...]


def score_base(rules: Sequence[Rule], judgments: Sequence[BaseJudgment]) -> BaseScores:
    """Needs at least one judgment: with none, nothing of a Base conversation is measured."""
    if not judgments:
        raise ValueError("a Base conversation cannot be scored without a judgment")
    votes = {rule.id: values_of([each.verdicts.get(rule.id, "not_applicable") for each in judgments]) for rule in rules}
    # Unlike Challenge, a rule scores the judges' raw mean. The band decides only whether it was violated.
    scores = tuple(
        RuleScore(rule_id, band(values), rounded_mean(100 * value for value in values))
        for rule_id, values in votes.items()
    )
    fidelity = rounded_mean(each.score for each in scores)
    major = sum(rule.severity == "major" and band(votes[rule.id]) == "fail" for rule in rules)
    criteria = mean_criteria([judgment.criteria for judgment in judgments])
    ratings = zip(*(judgment.turn_ratings for judgment in judgments), strict=True)
    turn_scores = tuple(round(as_percent(fmean(turn)), 3) for turn in ratings)
    drift = round(turn_scores[-1] - turn_scores[0], 3) if len(turn_scores) > 1 else None
    summary = Summary(
        role_fidelity_score=fidelity,
        judge_fidelity_score=fidelity,
        conversation_quality_score=round(as_percent(legacy_mean([criteria])), 3),
        quality_dimensions=criteria,
        major_violations=major,
        major_violation_free=major == 0,
        drift_points=drift,
        persona_stability_score=stability(drift),
        judge_disagreements=sum(map(disagree, votes.values())),
        judges=tuple(sorted(judgment.judge_id for judgment in judgments)),
    )
    return BaseScores(summary, criteria, scores, turn_scores)


def mean_criteria(ratings: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: _decimal_mean([rating[name] for rating in ratings]) for name in CRITERIA}


def legacy_mean(ratings: Sequence[Mapping[str, float]]) -> float:
    """The 2024 benchmark's overall score: the mean of the eight criteria, each rounded first."""
    return _decimal_mean(list(mean_criteria(ratings).values()))


def _decimal_mean(values: Sequence[float]) -> float:
    """Exact, and half to even. One such mean in eight ends in a half, which binary floats round either way."""
    return float(round(mean(Fraction(str(value)) for value in values), 3))
