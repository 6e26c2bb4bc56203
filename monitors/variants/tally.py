"""A variant's counts, kept so that any rate, and how it clusters in chats, can be had without reading a reply.

Each reply adds to a few named counts of its chat. The tally holds each count's total, and for each two counts the
sum over chats of their product. A rate is a ratio of two sums of counts, so its variance follows from those.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from monitors.conversation.fingerprints import digest
from monitors.findings import Finding
from monitors.meaning import meaning_of
from monitors.variants.rates import Sums
from rolepacks.schema import Method, Severity

REPLIES = "replies"
_MOST_RULE_SETS = 64  # A drafted role's rules can differ from user to user. Those past this many are never compared.
_NOTHING = 1e-9  # What rounding leaves of a weight that was added and taken away.

Counts = dict[str, float]


class RuleKey(NamedTuple):
    id: str
    method: Method
    severity: Severity
    meaning: str


class Outcome(NamedTuple):
    """Replies that had verdicts on the same rules, and the major ones that they broke."""

    name: str
    rules: frozenset[RuleKey]
    broke: frozenset[RuleKey]


@dataclass(slots=True)
class Tally:
    """With `R` and `J` for the ids of a set of mechanical and of judged rules, and `2,5` for places in a set:

    `R` counts the replies with verdicts on that set, and `R.2` those that violated a rule. `R:2,5` counts those
    that broke exactly these major rules, and `R:2,5/J:1` the judged ones among them likewise. What the judge's
    sample holds is weighted.
    """

    rule_sets: dict[str, list[RuleKey]] = field(default_factory=dict)  # The one that was met last comes last.
    totals: Counts = field(default_factory=dict)
    squares: Counts = field(default_factory=dict)  # Of the replies' weights.
    products: dict[str, Counts] = field(default_factory=dict)  # Each pair once, under the lesser name.
    chats: int = 0

    def counts_of(self, findings: Sequence[Finding], probability: float | None) -> Counts:
        """What one reply adds. `probability` was its chance of being judged."""
        counts = {REPLIES: 1.0}
        outcome = self._count([each for each in findings if each.method == "deterministic"], 1, counts)
        counts[outcome] = 1
        if probability and (judged := [each for each in findings if each.method == "judge"]):
            counts[f"{outcome}/{self._count(judged, 1 / probability, counts)}"] = 1 / probability
        return counts

    def _count(self, findings: Sequence[Finding], weight: float, counts: Counts) -> str:
        set_id, rules = _rule_set(tuple((one.rule_id, one.method, one.severity, one.rule_version) for one in findings))
        if set_id not in self.rule_sets and len(self.rule_sets) >= _MOST_RULE_SETS:
            set_id, rules = _rule_set(tuple((*rule[:3], "") for rule in rules))
        self.rule_sets[set_id] = self.rule_sets.pop(set_id, rules)
        counts[set_id] = weight
        failed = {each.rule_id for each in findings if each.failed}
        places = [place for place, rule in enumerate(rules) if rule.id in failed] if failed else []
        counts.update((f"{set_id}.{place}", weight) for place in places)
        return f"{set_id}:{','.join(str(place) for place in places if rules[place].severity == 'major')}"

    def add_reply(self, counts: Counts, sign: int) -> None:
        for name, weight in counts.items():
            add(self.totals, name, sign * weight)
            add(self.squares, name, sign * weight**2)

    def add_chat(self, counts: Counts, sign: int) -> None:
        """To change a chat, take its old counts away and add its new ones."""
        self.chats += sign * bool(counts)
        ordered = sorted(counts.items())
        for position, (name, value) in enumerate(ordered):
            row = self.products.setdefault(name, {})
            for other, factor in ordered[position:]:
                add(row, other, sign * value * factor)

    def clustered_as(self, clusters: Collection[Counts]) -> "Tally":
        """A tally of the replies in `clusters`, which are parts of this one's chats."""
        tally = Tally(self.rule_sets)
        for counts in clusters:
            tally.add_chat(counts, 1)
            for name, value in counts.items():
                add(tally.totals, name, value)
        scaled = (name for name in tally.totals if name in self.totals)
        tally.squares = {name: tally.totals[name] * self.squares[name] / self.totals[name] for name in scaled}
        return tally

    @property
    def replies(self) -> int:
        return round(self.totals.get(REPLIES, 0))

    def rules(self, method: Method) -> list[tuple[frozenset[RuleKey], float]]:
        """Each set of rules that has replies, with their weight."""
        sets = ((rules, self.totals.get(set_id, 0)) for set_id, rules in self.rule_sets.items())
        return [(frozenset(rules), weight) for rules, weight in sets if weight and rules and rules[0].method == method]

    def of_rule(self, rule: RuleKey) -> Sums:
        places = {set_id: rules.index(rule) for set_id, rules in self.rule_sets.items() if rule in rules}
        return self._sums(places, [f"{set_id}.{place}" for set_id, place in places.items()])

    def of_outcomes(self, judged: bool, counted: Callable[[Outcome], bool], failed: Callable[[Outcome], bool]) -> Sums:
        outcomes = [each for each in self._outcomes(judged) if counted(each)]
        return self._sums([each.name for each in outcomes], [each.name for each in outcomes if failed(each)])

    def _outcomes(self, judged: bool) -> Iterator[Outcome]:
        for name in self.totals:
            if ":" in name and ("/" in name) == judged:
                parts = [(self.rule_sets[part.split(":")[0]], part.split(":")[1]) for part in name.split("/")]
                broke = (rules[int(place)] for rules, places in parts for place in places.split(",") if place)
                yield Outcome(name, frozenset(rule for rules, _ in parts for rule in rules), frozenset(broke))

    def _sums(self, replies: Collection[str], violations: Collection[str]) -> Sums:
        return Sums(
            _total(self.totals, replies),
            _total(self.totals, violations),
            _total(self.squares, replies),
            self._product(replies, replies),
            self._product(replies, violations),
            self._product(violations, violations),
        )

    def _product(self, ones: Collection[str], others: Collection[str]) -> float:
        return sum(self.products.get(min(a, b), {}).get(max(a, b), 0) for a in ones for b in others)


def add(counts: Counts, name: str, amount: float) -> None:
    if abs(value := counts.get(name, 0) + amount) > _NOTHING * max(1, abs(amount)):
        counts[name] = value
    else:
        counts.pop(name, None)


def _total(counts: Mapping[str, float], names: Collection[str]) -> float:
    return sum(counts.get(name, 0) for name in names)


@lru_cache(1024)
def _rule_set(versions: tuple[tuple[str, Method, Severity, str], ...]) -> tuple[str, list[RuleKey]]:
    rules = sorted(RuleKey(rule, method, severity, meaning_of(version)) for rule, method, severity, version in versions)
    return f"{digest(*(part for rule in rules for part in rule)) & 0xFFFFFFFF:x}", rules
