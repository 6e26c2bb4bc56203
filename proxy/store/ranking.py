"""Roles, worst first, from the hourly totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection

from proxy.metrics import judge, live
from proxy.store import activity
from proxy.store.tables import conversations


@dataclass(frozen=True, slots=True)
class RoleRates:
    id: str
    replies: int
    judged: int
    breaks: int
    major_violations: int  # Those of mechanical rules, which see every reply.

    @property
    def break_rate(self) -> float | None:
        """Breaks for each reply."""
        return self.breaks / self.replies if self.replies else None

    @property
    def major_violation_rate(self) -> float | None:
        return self.major_violations / self.replies if self.replies else None


def worst_first(connection: Connection, since: float, others: Iterable[str] = ()) -> list[RoleRates]:
    """The roles of stored conversations, and `others`. Those with no reply from the hour of `since` come last."""
    replies, breaks = (_by_role(activity.sums(connection, metric, since)) for metric in (live.REPLIES, live.BREAKS))
    majors = _by_role(activity.sums(connection, live.VIOLATIONS, since, ("major", "deterministic")))
    judged = _by_role(activity.sums(connection, judge.REPLIES, since, ("judged",)))
    ids = {*replies, *others, *activity.distinct(connection, conversations.c.role_id)}
    rates = (RoleRates(role, replies[role], judged[role], breaks[role], majors[role]) for role in ids)
    return sorted(rates, key=_rank)


def _by_role(sums: Counter[activity.Labels]) -> Counter[str]:
    found = Counter[str]()
    for (role, *_), count in sums.items():
        found[role] += count
    return found


def _rank(role: RoleRates) -> tuple[float, float, int, str]:
    return -(role.break_rate or 0), -(role.major_violation_rate or 0), -role.replies, role.id
