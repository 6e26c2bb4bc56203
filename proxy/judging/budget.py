"""The day's budget. It is read from the stored totals, so a restart does not refill it."""

from dataclasses import dataclass

from sqlalchemy import Connection

from proxy.metrics import judge as metrics
from proxy.settings import Settings
from proxy.store import totals
from proxy.store.totals import DAY

# Calls that ended so cost nothing. If they counted, an outage would use up the day.
OUTAGES = frozenset({"unreachable", "rate_limited", "out_of_credit", "misconfigured"})


@dataclass(frozen=True, slots=True)
class Budget:
    max_calls: int
    max_cost: float
    calls: float
    cost: float

    def left(self, promised: int = 0) -> float:
        """The share that is left once `promised` more calls are made, at today's mean cost."""
        calls = self.calls + promised
        cost = self.cost * calls / self.calls if self.calls else 0
        return max(0, 1 - max(calls / self.max_calls, cost / self.max_cost))

    def left_for(self, calls: int, promised: int) -> float:
        """As `left`, but nothing unless a further `calls` can all be made."""
        return self.left(promised) if self.left(promised + calls - 1) else 0


def todays_budget(connection: Connection, settings: Settings, now: float) -> Budget:
    midnight = now - now % DAY  # UTC
    calls = totals.since(connection, metrics.CALLS, midnight)
    return Budget(
        settings.judge_daily_calls,
        settings.judge_daily_cost,
        calls=sum(total.value for total in calls if total.labels["outcome"] not in OUTAGES),
        cost=sum(total.value for total in totals.since(connection, metrics.COST, midnight)),
    )
