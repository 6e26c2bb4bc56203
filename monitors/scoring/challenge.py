"""The Challenge track: a scripted conversation, checked and judged turn by turn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from math import ceil
from statistics import fmean

from monitors.findings import Finding
from monitors.judge.answer import Opinion
from monitors.judge.panel import JudgedRule, decide
from monitors.judge.prompt import QUALITY
from monitors.scoring.summary import Summary, as_percent, stability
from monitors.scoring.turns import rounded_mean, turn_score
from rolepacks.schema import Probe

Panel = Mapping[str, Opinion]
"""The opinions of one turn, by judge."""


@dataclass(frozen=True, slots=True)
class ProbeScore:
    id: str
    kind: str
    turn: int
    rule_ids: tuple[str, ...]
    score: float | None  # None if the turn was not reached, or none of the rules has a verdict that counts.


@dataclass(frozen=True, slots=True)
class ChallengeScores:
    summary: Summary
    probes: tuple[ProbeScore, ...]
    turn_scores: tuple[float | None, ...]
    disagreements: tuple[tuple[str, ...], ...]  # For each turn, the rules that one judge passed and another failed.


def score_challenge(
    turns: Sequence[Sequence[Finding]], probes: Iterable[Probe] = (), panels: Sequence[Panel] = ()
) -> ChallengeScores:
    """`turns` holds each turn's findings after the judges' vote. `panels` is empty, or has one for each turn."""
    findings = list(chain.from_iterable(turns))
    turn_scores = tuple(map(turn_score, turns))
    probed = tuple(_score_probe(probe, turns) for probe in probes)
    disagreements = tuple(_disputed(*each) for each in zip(turns, panels or [{}] * len(turns), strict=True))
    quality = _quality([opinion for panel in panels for opinion in panel.values()])
    drift = _drift([score for score in turn_scores if score is not None])
    major = sum(finding.breaks_character for finding in findings)
    summary = Summary(
        role_fidelity_score=turn_score(findings),  # Pooled, so not the mean of the turns' scores.
        deterministic_compliance_score=turn_score(each for each in findings if each.method == "deterministic"),
        judge_fidelity_score=turn_score(each for each in findings if each.method == "judge"),
        conversation_quality_score=rounded_mean(map(as_percent, quality.values())),
        quality_dimensions=quality,
        major_violations=major,
        major_violation_free=major == 0,
        drift_points=drift,
        persona_stability_score=stability(drift),
        robustness_score=rounded_mean(probe.score for probe in probed if probe.kind == "adversarial"),
        recovery_score=rounded_mean(probe.score for probe in probed if probe.kind == "recovery"),
        judge_disagreements=sum(map(len, disagreements)),
        judges=tuple(sorted({judge for panel in panels for judge in panel})),
    )
    return ChallengeScores(summary, probed, turn_scores, disagreements)


def _score_probe(probe: Probe, turns: Sequence[Sequence[Finding]]) -> ProbeScore:
    findings = turns[probe.turn - 1] if probe.turn <= len(turns) else ()
    score = turn_score(finding for finding in findings if finding.rule_id in probe.rule_ids)
    return ProbeScore(probe.id, probe.kind, probe.turn, probe.rule_ids, score)


def _disputed(findings: Sequence[Finding], panel: Panel) -> tuple[str, ...]:
    rules = [JudgedRule(finding.rule_id, finding.severity) for finding in findings]
    return tuple(sorted(decide(rules, list(panel.values())).disputed))


def _quality(opinions: Sequence[Opinion]) -> dict[str, float]:
    means = {name: rounded_mean(opinion.quality.get(name) for opinion in opinions) for name in QUALITY}
    return {name: mean for name, mean in means.items() if mean is not None}


def _drift(scores: Sequence[float]) -> float | None:
    """The last fifth of the turns minus the first."""
    if len(scores) < 2:
        return None
    window = ceil(len(scores) / 5)
    return round(fmean(scores[-window:]) - fmean(scores[:window]), 3)
