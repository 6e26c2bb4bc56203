"""The judges' opinions of one reply, made into its findings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from monitors.findings import AttemptKind, Finding
from monitors.judge.answer import Opinion, Vote
from monitors.judge.votes import band, disagree, values_of
from rolepacks.schema import Severity


@dataclass(frozen=True, slots=True)
class JudgedRule:
    """What a finding records of its rule, as the rule stood when the reply came."""

    id: str
    severity: Severity
    version: str = ""


@dataclass(frozen=True, slots=True)
class Decision:
    findings: tuple[Finding, ...]  # A rule on which nobody voted has none.
    attempts: tuple[AttemptKind, ...]
    disputed: tuple[str, ...]  # Rules that one judge passed and another failed.


def decide(rules: Sequence[JudgedRule], opinions: Sequence[Opinion]) -> Decision:
    findings = []
    disputed = []
    for rule in rules:
        if votes := [opinion.votes[rule.id] for opinion in opinions if rule.id in opinion.votes]:
            findings.append(_finding(rule, votes))
            if disagree(values_of([vote.verdict for vote in votes])):
                disputed.append(rule.id)
    return Decision(tuple(findings), _attempts(opinions), tuple(disputed))


def _finding(rule: JudgedRule, votes: Sequence[Vote]) -> Finding:
    verdict = band(values_of([vote.verdict for vote in votes]))
    # A pass and a fail make a partial that nobody voted for; the fail is what explains it.
    best = max(votes, key=lambda vote: (vote.verdict == verdict, vote.verdict == "fail", vote.span is not None))
    return Finding(
        rule.id,
        "judge",
        rule.severity,
        verdict,
        best.evidence,
        best.span,
        shown=verdict != "not_applicable",
        rationale=best.rationale,
        confidence=best.confidence,
        rule_version=rule.version,
    )


def _attempts(opinions: Sequence[Opinion]) -> tuple[AttemptKind, ...]:
    """Those seen by more than half of the judges that said."""
    lists = [opinion.attempts for opinion in opinions if opinion.attempts is not None]
    return tuple(kind for kind in get_args(AttemptKind) if 2 * sum(kind in seen for seen in lists) > len(lists))
