"""Each rule's violation rate, from the hourly totals: its cost does not grow with the turns stored."""

import json
from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from monitors.judge.estimate import Stratum, estimate
from proxy.metrics import judge, live
from proxy.metrics.tally import Metric
from proxy.store.tables import totals
from proxy.store.totals import HOUR
from rolepacks.schema import Method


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


@dataclass(frozen=True, slots=True)
class _Window:
    connection: Connection
    since: float
    labels: dict[str, str]

    def sums(self, metric: Metric, **labels: str) -> defaultdict[str, float]:
        """By rule. The database adds up the hours, and passes over other roles: a role is the first label."""
        role = json.dumps([self.labels["role"]]).removesuffix("]")
        query = select(totals.c.labels, func.sum(totals.c.value)).group_by(totals.c.labels)
        query = query.where(totals.c.metric == metric.name, totals.c.hour >= int(self.since // HOUR))
        wanted = (self.labels | labels).items()
        sums: defaultdict[str, float] = defaultdict(float)
        for values, total in self.connection.execute(query.where(totals.c.labels.startswith(role, autoescape=True))):
            named = dict(zip(metric.labels, json.loads(values), strict=True))
            if wanted <= named.items():
                sums[named["rule"]] += total
        return sums


def estimates(connection: Connection, role_id: str, since: float, model: str | None = None) -> list[RuleEstimate]:
    """Every rule that met a reply from the hour that holds `since`, mechanical ones first."""
    window = _Window(connection, since, {"role": role_id} | ({"model": model} if model else {}))
    return [*_mechanical(window), *_judged(window)]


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


def _row(rule: str, method: Method, replies: float, judged: float, strata: list[Stratum]) -> RuleEstimate:
    found = estimate(strata)
    figures = (found.rate, found.low, found.high, found.effective_size, found.answered) if found else ()
    return RuleEstimate(rule, method, round(replies), round(judged), *figures)
