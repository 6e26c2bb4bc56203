"""Compares two models that answered the same requests, allowing for replies that cluster in conversations."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Literal, NamedTuple

from monitors.findings import Finding
from monitors.judge.intervals import clopper_pearson
from rolepacks.schema import Method, Severity

Verdict = Literal["better", "worse", "unclear"]

# A little over 1.96, so that four conversations which agree, as one set in eight does by chance, are not enough.
_STANDARD_ERRORS = 2.0
_OPPOSITE: dict[Verdict, Verdict] = {"better": "worse", "worse": "better", "unclear": "unclear"}


class PairedRule(NamedTuple):
    """A rule on which both replies of a pair have a verdict."""

    id: str
    method: Method
    severity: Severity
    real_failed: bool
    candidate_failed: bool


class Pairs(NamedTuple):
    """Pairs of one cluster that came out alike."""

    cluster: Hashable
    rules: tuple[PairedRule, ...]
    number: int


class _Tally(NamedTuple):
    cluster: Hashable
    pairs: int
    real: float  # Violations.
    candidate: float


@dataclass(frozen=True, slots=True)
class Difference:
    """The candidate's rate of violations less the real model's, with its 95% interval."""

    verdict: Verdict
    difference: float
    low: float
    high: float
    pairs: int
    clusters: int
    real_rate: float
    candidate_rate: float

    def reversed(self) -> "Difference":
        """The real model against the candidate."""
        verdict = _OPPOSITE[self.verdict]
        return replace(self, verdict=verdict, difference=-self.difference, low=-self.high, high=-self.low)


@dataclass(frozen=True, slots=True)
class RuleDifference:
    rule_id: str
    method: Method
    severity: Severity
    result: Difference


def verdict_of(low: float, high: float) -> Verdict:
    """What the interval of a rise in the rate of violations shows."""
    return "worse" if low > 0 else "better" if high < 0 else "unclear"


def paired_rules(real: Iterable[Finding], candidate: Iterable[Finding]) -> tuple[PairedRule, ...]:
    theirs = {(each.rule_id, each.rule_version): each for each in candidate}
    return tuple(
        PairedRule(each.rule_id, each.method, each.severity, each.failed, other.failed)
        for each in real
        if (other := theirs.get((each.rule_id, each.rule_version)))
    )


def major_difference(groups: Sequence[Pairs]) -> Difference | None:
    """In the share of replies with a major violation. None if no pair has a major rule."""
    tallies, weight = _major_tallies(groups)
    return _difference(tallies, _STANDARD_ERRORS, weight) if tallies else None


def candidate_major_rate(groups: Sequence[Pairs]) -> tuple[float, float, float] | None:
    """With its 95% interval, for the number of independent replies that the clustered ones are worth."""
    if not (clusters := _by_cluster(_major_tallies(groups)[0])):
        return None
    pairs = sum(each.pairs for each in clusters)
    rate = _share(sum(each.candidate for each in clusters), pairs)
    spread = sum((each.candidate - rate * each.pairs) ** 2 for each in clusters)
    worth = pairs**2 / sum(each.pairs**2 for each in clusters)  # If a conversation's replies were all alike.
    if spread and 0 < rate < 1:
        worth = min(pairs, max(1, rate * (1 - rate) * pairs**2 / spread * (1 - 1 / len(clusters))))
    return rate, *clopper_pearson(rate * worth, worth)


def rule_differences(groups: Sequence[Pairs]) -> list[RuleDifference]:
    """The worst first. The intervals are widened so that all of them hold together."""
    by_rule: defaultdict[tuple[str, Method, Severity], list[_Tally]] = defaultdict(list)
    for cluster, rules, number in groups:
        for rule in rules:
            tally = _Tally(cluster, number, number * rule.real_failed, number * rule.candidate_failed)
            by_rule[rule.id, rule.method, rule.severity].append(tally)
    contested = sum(any(each.real != each.candidate for each in tallies) for tallies in by_rule.values())
    errors = max(_STANDARD_ERRORS, NormalDist().inv_cdf(1 - 0.025 / max(1, contested)))
    results = (RuleDifference(*rule, _difference(tallies, errors)) for rule, tallies in by_rule.items())
    return sorted(results, key=lambda each: (-each.result.difference, each.rule_id))


def _major_tallies(groups: Sequence[Pairs]) -> tuple[list[_Tally], float]:
    """A judged pair stands for the pairs that were not judged, in what only its judge found. Also gives its weight."""
    majors = [each._replace(rules=tuple(rule for rule in each.rules if rule.severity == "major")) for each in groups]
    majors = [each for each in majors if each.rules]
    judged = sum(each.number for each in majors if any(rule.method == "judge" for rule in each.rules))
    weight = sum(each.number for each in majors) / judged if judged else 1

    def worth(failed: set[Method]) -> float:
        return 1 if "deterministic" in failed else weight if failed else 0

    tallies = [
        _Tally(
            cluster,
            number,
            number * worth({rule.method for rule in rules if rule.real_failed}),
            number * worth({rule.method for rule in rules if rule.candidate_failed}),
        )
        for cluster, rules, number in majors
    ]
    return tallies, weight


def _by_cluster(tallies: Iterable[_Tally]) -> list[_Tally]:
    pairs: Counter[Hashable] = Counter()
    real: defaultdict[Hashable, float] = defaultdict(float)
    candidate: defaultdict[Hashable, float] = defaultdict(float)
    for each in tallies:
        pairs[each.cluster] += each.pairs
        real[each.cluster] += each.real
        candidate[each.cluster] += each.candidate
    return [_Tally(cluster, number, real[cluster], candidate[cluster]) for cluster, number in pairs.items()]


def _difference(tallies: Iterable[_Tally], errors: float, weight: float = 1) -> Difference:
    clusters = _by_cluster(tallies)
    pairs = sum(each.pairs for each in clusters)
    real, candidate = sum(each.real for each in clusters), sum(each.candidate for each in clusters)
    # As if two more pairs had differed, or models that have never differed yet would be known to be equal.
    low, high = _interval(clusters, errors, allowance=2 * weight * pairs / len(clusters))
    difference = _clamp((candidate - real) / pairs)
    return Difference(
        verdict_of(low, high),
        difference,
        low,
        high,
        pairs,
        len(clusters),
        _share(real, pairs),
        _share(candidate, pairs),
    )


def _interval(clusters: Sequence[_Tally], errors: float, allowance: float) -> tuple[float, float]:
    """Every d that McNemar's test for clustered pairs does not reject.

    With r = a cluster's excess of violations − d × its pairs, those are the d with (Σr)² ≤ errors² × (Σr² + allowance).
    """
    sizes, excesses = [each.pairs for each in clusters], [each.candidate - each.real for each in clusters]

    def form(first: Sequence[float], second: Sequence[float]) -> float:
        return sum(first) * sum(second) - errors**2 * sum(x * y for x, y in zip(first, second, strict=True))

    a, b, c = form(sizes, sizes), form(sizes, excesses), form(excesses, excesses) - errors**2 * allowance
    if a <= 0:  # Too few clusters, or one that outweighs the rest.
        return -1.0, 1.0
    reach = math.sqrt(max(0, b * b - a * c))
    return _clamp((b - reach) / a), _clamp((b + reach) / a)


def _clamp(difference: float) -> float:
    return max(-1.0, min(1.0, difference))


def _share(violations: float, pairs: int) -> float:
    """Weights can take an estimate past 1."""
    return min(1.0, violations / pairs)
