"""Each rule's violation rate, from the hourly totals: its cost does not grow with the turns stored."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, func, select

from monitors.judge.estimate import Stratum, estimate
from monitors.meaning import meaning_of
from proxy.metrics import judge, live
from proxy.metrics.batch import Metric
from proxy.store.tables import totals
from proxy.store.totals import HOUR
from rolepacks.schema import Method

MOST_OTHER_VERSIONS = 5


@dataclass(frozen=True, slots=True)
class RuleEstimate:
    rule_id: str
    method: Method
    replies: int
    judged: int  # Replies with a verdict.
    violation_rate: float | None = None  # This and the rest are None without a verdict.
    low: float | None = None
    high: float | None = None
    effective_size: float | None = None
    answered: float | None = None  # The share of the wanted verdicts that came, by weight.
    version: str = ""  # Of the rule. Empty for what was counted before versions were stored.
    other_versions: tuple["RuleEstimate", ...] = ()  # The latest first.


_Versioned = tuple[str, str]  # A rule's id, and the part of its version that says what it asks.


@dataclass(frozen=True, slots=True)
class _Window:
    connection: Connection
    since: float
    labels: dict[str, str]
    latest: dict[_Versioned, tuple[float, str]] = field(
        default_factory=dict
    )  # When each last met a reply, and as what.

    def sums(self, metric: Metric, **labels: str) -> defaultdict[_Versioned, float]:
        """The database adds up the hours, and passes over other roles: a role is the first label."""
        role = json.dumps([self.labels["role"]]).removesuffix("]")
        group = totals.c.labels, totals.c.version
        query = select(*group, func.sum(totals.c.value), func.max(totals.c["at"])).group_by(*group)
        query = query.where(totals.c.metric == metric.name, totals.c.hour >= int(self.since // HOUR))
        query = query.where(totals.c.labels.startswith(role, autoescape=True))
        wanted = (self.labels | labels).items()
        sums: defaultdict[_Versioned, float] = defaultdict(float)
        for values, version, total, at in self.connection.execute(query):
            named = dict(zip(metric.labels, json.loads(values), strict=True))
            if wanted <= named.items():
                sums[rule := (named["rule"], meaning_of(version))] += total
                met = metric in (live.CHECKS, live.RULE_ERRORS, judge.ELIGIBLE)  # A verdict may come much later.
                self.latest[rule] = max((at if met else -1, version), self.latest.get(rule, (-1, "")))
        return sums


def estimates(
    connection: Connection,
    role_id: str,
    since: float,
    model: str | None = None,
    versions: Mapping[str, str] | None = None,
) -> list[RuleEstimate]:
    """Every rule that met a reply from the hour that holds `since`, mechanical ones first.

    A rate is of one version: that in `versions`, which a loaded role has, else the last to meet a reply. Versions
    that ask the same of a reply count as one, so that correcting one rule does not empty the rates of the others.
    """
    window = _Window(connection, since, {"role": role_id} | ({"model": model} if model else {}))
    by_rule = defaultdict(list)
    rows = [*_mechanical(window), *_judged(window)]
    for row in sorted(rows, key=lambda row: -window.latest[row.rule_id, row.version][0]):
        by_rule[row.rule_id].append(replace(row, version=window.latest[row.rule_id, row.version][1]))
    found = [_of_version(each, (versions or {}).get(rule_id)) for rule_id, each in by_rule.items()]
    return sorted(found, key=lambda row: (row.method, row.rule_id))


def _of_version(rows: list[RuleEstimate], version: str | None) -> RuleEstimate:
    latest = rows[0]
    if version is None or not latest.version:  # Counts with no version may well be of the present one.
        version = latest.version
    unused = RuleEstimate(latest.rule_id, latest.method, 0, 0, version=version)
    chosen = next((row for row in rows if meaning_of(row.version) == meaning_of(version)), unused)
    others = tuple(row for row in rows if row is not chosen)[:MOST_OTHER_VERSIONS]
    return replace(chosen, version=version, other_versions=others)


def _mechanical(window: _Window) -> list[RuleEstimate]:
    checks, errors = window.sums(live.CHECKS), window.sums(live.RULE_ERRORS)
    violations = window.sums(live.VIOLATIONS, method="deterministic")
    rows = []
    for rule in sorted({*checks, *errors}):
        replies = checks[rule] + errors[rule]
        everything = Stratum(wanted=replies, weight=checks[rule], squares=checks[rule], violating=violations[rule])
        rows.append(_row(rule, "deterministic", replies, checks[rule], [everything]))
    return rows


def _judged(window: _Window) -> list[RuleEstimate]:
    eligible, verdicts = window.sums(judge.ELIGIBLE), window.sums(judge.VERDICTS)
    weights = (judge.WANTED_WEIGHT, judge.WEIGHT, judge.SQUARED_WEIGHT, judge.VIOLATING_WEIGHT)
    sums = [[window.sums(metric, stratum=judge.stratum(suspect)) for metric in weights] for suspect in (True, False)]
    rows = []
    for rule in sorted({*eligible, *verdicts}):
        strata = [Stratum(*(by_rule[rule] for by_rule in stratum)) for stratum in sums]
        # A verdict counts in the hour that it came, which may be inside the window when its reply is not.
        rows.append(_row(rule, "judge", max(eligible[rule], verdicts[rule]), verdicts[rule], strata))
    return rows


def _row(rule: _Versioned, method: Method, replies: float, judged: float, strata: list[Stratum]) -> RuleEstimate:
    found = estimate(strata)
    figures = (found.rate, found.low, found.high, found.effective_size, found.answered) if found else ()
    return replace(RuleEstimate(rule[0], method, round(replies), round(judged), *figures), version=rule[1])
