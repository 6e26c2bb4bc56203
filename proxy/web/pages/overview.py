"""The overview's figures, all from the hourly totals."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from sqlalchemy import Connection

from proxy.metrics import guard, judge, live
from proxy.settings import Settings
from proxy.store import activity, conversations
from proxy.store.conversations import ConversationSummary
from proxy.store.filters import Page
from proxy.store.judge_estimates import RuleEstimate, estimates
from proxy.store.totals import HOUR
from proxy.store.variants import Regression, regressions

ROLES_IN_FULL = 6
BROKEN_SHOWN = 5

Trend = list[tuple[float, float | None]]
"""Each step's start, and its value: None where there was no reply to measure."""


class Period(IntEnum):
    """In hours."""

    DAY = 24
    WEEK = 7 * 24
    MONTH = 30 * 24


_STEP_HOURS = {Period.DAY: 1, Period.WEEK: 6, Period.MONTH: 24}


@dataclass(slots=True)
class RoleFigures:
    models: Counter[str] = field(default_factory=Counter)  # Replies checked, by model.
    judging: Counter[str] = field(default_factory=Counter)  # Replies `judged`, and the others by why not.
    breaks: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    attempts: Counter[str] = field(default_factory=Counter)  # By outcome.
    interventions: dict[str, Counter[str]] = field(default_factory=dict)  # By the guard's mode, then by outcome.
    discarded: int = 0
    rules: list[RuleEstimate] = field(default_factory=list)  # This and the trends only for the busiest roles.
    replies_trend: Trend = field(default_factory=list)
    violations_trend: Trend = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Overview:
    roles: dict[str, RoleFigures]  # The busiest first.
    checked: int
    judged: int
    unchecked: Counter[str]  # By reason.
    broken: Page[ConversationSummary]
    previews: dict[str, activity.Preview]
    any_traffic: bool  # In any period.
    local_model: Counter[str]  # Replies, by whether it read them.
    regressions: list[Regression]


def patterns_alone(settings: Settings) -> bool:
    return not (settings.local_model or settings.judge_model or settings.judges)


def overview(
    connection: Connection, now: float, period: Period, versions: Mapping[str, Mapping[str, str]] | None = None
) -> Overview:
    """`versions` are those of the loaded roles' rules."""
    since = now - period * HOUR
    roles = _roles(connection, since)
    busiest = dict(list(roles.items())[:ROLES_IN_FULL])
    for role_id, figures in busiest.items():
        figures.rules = estimates(connection, role_id, since, versions=(versions or {}).get(role_id))
    _add_trends(connection, busiest, since, period)
    unchecked = Counter({why: calls for (why,), calls in activity.sums(connection, live.UNMONITORED, since).items()})
    broken = conversations.page(connection, limit=BROKEN_SHOWN, state="broken")
    return Overview(
        roles,
        sum(figures.models.total() for figures in roles.values()),
        sum(figures.judging["judged"] for figures in roles.values()),
        unchecked,
        broken,
        activity.previews(connection, [each.id for each in broken.items]),
        bool(roles or activity.recent_calls(connection, 1)),
        Counter({outcome: count for (outcome,), count in activity.sums(connection, live.LOCAL_MODEL, since).items()}),
        regressions(connection, now, ROLES_IN_FULL),
    )


def _roles(connection: Connection, since: float) -> dict[str, RoleFigures]:
    roles: defaultdict[str, RoleFigures] = defaultdict(RoleFigures)
    for (role, model), count in activity.sums(connection, live.REPLIES, since).items():
        roles[role].models[model] += count
    for (role, _, status), count in activity.sums(connection, judge.REPLIES, since).items():
        roles[role].judging[status] += count
    for (role, _), count in activity.sums(connection, live.BREAKS, since).items():
        roles[role].breaks += count
    for (role, _, ending), count in activity.sums(connection, live.RECOVERIES, since).items():
        roles[role].endings[ending] += count
    for (role, _, _, outcome), count in activity.sums(connection, live.ATTEMPTS, since).items():
        roles[role].attempts[outcome] += count
    for (role, _, mode, outcome), count in sorted(activity.sums(connection, guard.INTERVENTIONS, since).items()):
        roles[role].interventions.setdefault(mode, Counter())[outcome] += count
    for (role, _), count in activity.sums(connection, guard.DISCARDED, since).items():
        roles[role].discarded += count
    for figures in roles.values():
        figures.judging["pending"] = max(0, figures.models.total() - figures.judging.total())
    busiest = sorted(roles.items(), key=lambda item: (-item[1].models.total(), item[0]))
    return {role: figures for role, figures in busiest if figures.models}


def _add_trends(connection: Connection, roles: dict[str, RoleFigures], since: float, period: Period) -> None:
    hours = _STEP_HOURS[period]
    start = (since // HOUR + 1) * HOUR  # So that the last step ends with the present hour.
    replies: defaultdict[str, Counter[int]] = defaultdict(Counter)
    violations: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for (role, _), steps in activity.series(connection, live.REPLIES, start, hours).items():
        replies[role].update(steps)
    for (role, *_, method), steps in activity.series(connection, live.VIOLATIONS, start, hours).items():
        if method == "deterministic":  # The judge's sample favours suspect replies, so its raw count is no rate.
            violations[role].update(steps)
    for role, figures in roles.items():
        for step in range(period // hours):
            at, checked = start + step * hours * HOUR, replies[role][step]
            figures.replies_trend.append((at, checked or None))
            figures.violations_trend.append((at, 100 * violations[role][step] / checked if checked else None))
