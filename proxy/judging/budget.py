"""The day's budget. It is kept in the stored totals, so a restart does not refill it and replicas share it."""

from dataclasses import dataclass

from sqlalchemy import Connection

from proxy.metrics import judge as metrics
from proxy.metrics.batch import Metric, MetricBatch
from proxy.settings import Settings
from proxy.store import totals
from proxy.store.database import Transaction
from proxy.store.engines import lock_budget
from proxy.store.totals import DAY

# Calls with these outcomes cost nothing. If they counted, an outage would use up the day's budget.
OUTAGES = frozenset({"unreachable", "rate_limited", "out_of_credit", "misconfigured"})

# Stored, but not exported, since it also falls. What a crash leaves reserved may have been billed, and stays.
_RESERVED = Metric("rolewatch_judge_reserved", "counter", "Set aside for calls of unknown cost.", ("unit",))


@dataclass(frozen=True, slots=True)
class Budget:
    max_calls: int
    max_cost: float
    calls: float
    cost: float
    reserved_calls: float = 0
    reserved_cost: float = 0

    def left(self, promised: int = 0) -> float:
        """The share left once `promised` more calls are made, those under way included, at today's mean cost."""
        calls = self.calls + max(promised, self.reserved_calls)
        cost = self.cost + max(promised * self.cost / self.calls if self.calls else 0, self.reserved_cost)
        return max(0, 1 - max(calls / self.max_calls, cost / self.max_cost))

    def left_for(self, calls: int, promised: int) -> float:
        """As `left`, but nothing unless a further `calls` can all be made."""
        return self.left(promised) if self.left(promised + calls - 1) else 0


@dataclass(frozen=True, slots=True)
class Reservation:
    at: float
    cost: float


def todays_budget(connection: Connection, settings: Settings, now: float) -> Budget:
    midnight = now - now % DAY  # UTC
    calls, reserved = (totals.since(connection, metric, midnight) for metric in (metrics.CALLS, _RESERVED))
    return Budget(
        settings.judge_daily_calls,
        settings.judge_daily_cost,
        calls=sum(total.value for total in calls if total.labels["outcome"] not in OUTAGES),
        cost=sum(total.value for total in totals.since(connection, metrics.COST, midnight)),
        reserved_calls=sum(total.value for total in reserved if total.labels["unit"] == "calls"),
        reserved_cost=sum(total.value for total in reserved if total.labels["unit"] == "cost"),
    )


def reserve(transaction: Transaction, settings: Settings, cost: float) -> Reservation | None:
    """Set aside one call and its cost, unless that would pass a cap."""
    lock_budget(transaction.connection)
    budget = todays_budget(transaction.connection, settings, transaction.now)
    if cost and budget.calls:  # After a restart, or in another replica, this is all that is known of earlier calls.
        cost = max(cost, budget.cost / budget.calls)
    if budget.calls + budget.reserved_calls + 1 > budget.max_calls:
        return None
    if round(budget.cost + budget.reserved_cost + cost, 9) > budget.max_cost:
        return None
    _change(transaction.connection, transaction.now, 1, cost)
    return Reservation(transaction.now, cost)


def release(connection: Connection, reservation: Reservation, unreported_cost: float) -> None:
    """In the transaction that counts the call. `unreported_cost` stays reserved."""
    lock_budget(connection)
    _change(connection, reservation.at, -1, unreported_cost - reservation.cost)


def _change(connection: Connection, at: float, calls: int, cost: float) -> None:
    metric_batch = MetricBatch()
    metric_batch.count(_RESERVED, "calls", amount=calls)
    metric_batch.count(_RESERVED, "cost", amount=cost)
    totals.add(connection, metric_batch, at)
