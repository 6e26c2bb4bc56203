"""Whether one variant breaks character more often than another: asked once, or again after every reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log, sqrt
from statistics import NormalDist
from typing import Literal

from monitors.scoring.pairs import Verdict, verdict_of
from monitors.variants.rates import TAIL, Interval, Sums, difference, either
from monitors.variants.tally import RuleKey, Tally
from rolepacks.schema import Method, Severity

Basis = Literal["all", "mechanical"]
NotCompared = Literal["edited", "only_in_a", "only_in_b"]

FALSE_ALARMS = 0.05
_TUNED_FOR = 5  # Effective replies. The sequential test is at its sharpest at some ten times as many.


@dataclass(frozen=True, slots=True)
class Change:
    a: Interval
    b: Interval

    @property
    def difference(self) -> Interval:
        return difference(self.a, self.b)

    @property
    def verdict(self) -> Verdict:
        _, low, high = self.difference
        return verdict_of(low, high)


@dataclass(frozen=True, slots=True)
class RuleChange:
    rule_id: str
    method: Method
    severity: Severity
    change: Change | None
    not_compared: NotCompared | None = None


@dataclass(frozen=True, slots=True)
class Comparison:
    """`b` against `a`."""

    major: Change | None  # Of the replies that break a major rule. None if the two have no such rule in common.
    basis: Basis  # Which of the major rules that is about.
    rules: list[RuleChange]

    @property
    def verdict(self) -> Verdict:
        return self.major.verdict if self.major else "unclear"


def major_rate(tally: Tally) -> Interval:
    """The share of replies that break a major rule, whichever rules the role had at the time."""
    rate = tally.of_outcomes(False, lambda each: True, lambda each: bool(each.broke)).interval()
    judged = tally.of_outcomes(
        True, lambda each: all(rule.method == "judge" for rule in each.broke), lambda each: bool(each.broke)
    )
    return either(rate, judged.interval()) if judged.replies else rate


def compare(a: Tally, b: Tally) -> Comparison:
    changes = dict(_major_changes(_major_parts(a, b), TAIL))
    basis = _deciding(changes)
    return Comparison(changes.get(basis), basis, _by_rule(a, b))


def major_change(a: Tally, b: Tally) -> Change | None:
    """A comparison's `major` alone."""
    changes = dict(_major_changes(_major_parts(a, b), TAIL))
    return changes.get(_deciding(changes))


def has_become_worse(a: Tally, b: Tally) -> bool:
    """A sequential test: if `b` is no worse, the chance that this is ever true is at most `FALSE_ALARMS`."""
    parts = _major_parts(a, b)
    if not any(map(_has_risen, parts.values())):
        return False
    ours, theirs = (one.effective_size(other) for one, other in _both_ways(next(iter(parts.values()))))
    if not (ours and theirs):
        return False
    # Robbins's normal mixture, one-sided, as in Howard and others (2021). Each of the two bases has half the risk.
    ratio = ours * theirs / (ours + theirs) / _TUNED_FOR
    z = sqrt(2 * (1 + 1 / ratio) * log(1 + sqrt(1 + ratio) / FALSE_ALARMS))
    changes = dict(_major_changes(parts, max(1e-12, NormalDist().cdf(-z))))
    return changes[_deciding(changes)].verdict == "worse"


def _has_risen(pair: tuple[Sums, Sums]) -> bool:
    """By a standard error and a half. The test needs three or more, so this spares most looks its exact intervals."""
    variance = sum(one.rate * (1 - one.rate) / max(1, one.effective_size(other)) for one, other in _both_ways(pair))
    return pair[1].rate - pair[0].rate > 1.5 * sqrt(variance)


def _both_ways(pair: tuple[Sums, Sums]) -> tuple[tuple[Sums, Sums], tuple[Sums, Sums]]:
    return pair, (pair[1], pair[0])


def _change(pair: tuple[Sums, Sums], tail: float) -> Change:
    return Change(*(one.interval(tail, other) for one, other in _both_ways(pair)))


def _deciding(changes: dict[Basis, Change]) -> Basis:
    """A small judged sample widens the interval of the whole, and must not hide what every reply was checked for."""
    whole, mechanical = changes.get("all"), changes.get("mechanical")
    if whole and mechanical and whole.verdict == "unclear" and mechanical.verdict != "unclear":
        return "mechanical" if whole.difference.value * mechanical.difference.value > 0 else "all"
    return "all" if whole or not mechanical else "mechanical"


def _major_changes(parts: dict[Method, tuple[Sums, Sums]], tail: float) -> Iterator[tuple[Basis, Change]]:
    mechanical, judged = (_change(parts[each], tail) if each in parts else None for each in ("deterministic", "judge"))
    if mechanical:
        yield "mechanical", mechanical
    if judged and mechanical:
        yield "all", Change(either(mechanical.a, judged.a), either(mechanical.b, judged.b))
    elif judged:
        yield "all", judged


def _major_parts(a: Tally, b: Tally) -> dict[Method, tuple[Sums, Sums]]:
    """Mechanical breaks among all replies, and judged breaks among the rest, under the rules that both had."""
    mechanical, judged = (_common_major_rules(a, b, method) for method in ("deterministic", "judge"))

    def sums(tally: Tally, method: Method) -> Sums:
        wanted, apart = (judged, mechanical) if method == "judge" else (mechanical, frozenset[RuleKey]())
        return tally.of_outcomes(
            method == "judge",
            lambda each: wanted <= each.rules and not apart & each.broke,
            lambda each: bool(wanted & each.broke),
        )

    methods: dict[Method, frozenset[RuleKey]] = {"deterministic": mechanical, "judge": judged}
    pairs = {method: (sums(a, method), sums(b, method)) for method, rules in methods.items() if rules}
    return {method: pair for method, pair in pairs.items() if pair[0].replies and pair[1].replies}


def _common_major_rules(a: Tally, b: Tally, method: Method) -> frozenset[RuleKey]:
    """A role may be edited while a variant is in use. Of the sets that both had, take the one that tells most."""
    ours, theirs = a.rules(method), b.rules(method)
    shared = {
        frozenset(rule for rule in one & other if rule.severity == "major" and rule.meaning)
        for one, _ in ours
        for other, _ in theirs
    }

    def worth(rules: frozenset[RuleKey]) -> tuple[float, list[RuleKey]]:
        replies = min(sum(weight for each, weight in side if rules <= each) for side in (ours, theirs))
        return len(rules) ** 2 * replies, sorted(rules)

    return max(shared, key=worth, default=frozenset())


def _by_rule(a: Tally, b: Tally) -> list[RuleChange]:
    ours, theirs = _latest_first(a), _latest_first(b)
    shared = {rule.id: rule for rule in reversed(theirs) if rule.meaning and rule in ours}
    pairs = {rule_id: (a.of_rule(rule), b.of_rule(rule)) for rule_id, rule in shared.items()}
    # Bonferroni's correction, over the rules that could show a change at all.
    tail = min(TAIL, FALSE_ALARMS / max(1, sum(any(side.violations for side in pair) for pair in pairs.values())))
    rows = []
    for rule in ({rule.id: rule for rule in reversed((*theirs, *ours))} | shared).values():
        if rule.id in pairs:
            rows.append(RuleChange(*rule[:3], _change(pairs[rule.id], tail)))
            continue
        in_a, in_b = (any(each.id == rule.id for each in side) for side in (ours, theirs))
        rows.append(RuleChange(*rule[:3], None, "edited" if in_a and in_b else "only_in_a" if in_a else "only_in_b"))
    return sorted(rows, key=_worst_first)


def _latest_first(tally: Tally) -> list[RuleKey]:
    sets = (rules for set_id, rules in reversed(tally.rule_sets.items()) if set_id in tally.totals)
    return list(dict.fromkeys(rule for rules in sets for rule in rules))


def _worst_first(row: RuleChange) -> tuple[bool, bool, float, str]:
    change = row.change
    is_unclear = not change or change.verdict == "unclear"
    return not change, is_unclear, -abs(change.difference.value) if change else 0, row.rule_id
