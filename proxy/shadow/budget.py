"""The candidate's daily budget. It is in the stored totals, so a restart does not refill it and replicas share it."""

from collections import defaultdict

from sqlalchemy import Connection

from proxy.metrics.batch import Metric, MetricBatch
from proxy.settings import Settings
from proxy.store import totals
from proxy.store.database import Transaction
from proxy.store.engines import lock_budget
from proxy.store.totals import DAY

# Stored, but not exported, since it also falls. A call is charged before it is made, so a crash cannot hide one.
_SPENT = Metric("rolewatch_shadow_spent", "counter", "Charged to the candidate's budget.", ("unit",))


def charge(transaction: Transaction, settings: Settings, cost: float) -> float | None:
    """Charge one call, at no less than the day's mean cost. Returns the charge, or None if it would pass a cap."""
    lock_budget(transaction.connection)
    spent: defaultdict[str, float] = defaultdict(float)
    for total in totals.since(transaction.connection, _SPENT, transaction.now - transaction.now % DAY):
        spent[total.labels["unit"]] += total.value
    cost = max(cost, spent["cost"] / spent["calls"]) if cost and spent["calls"] else cost
    if spent["calls"] >= settings.shadow_daily_calls or spent["cost"] + cost > settings.shadow_daily_cost:
        return None
    adjust(transaction.connection, transaction.now, 1, cost)
    return cost


def adjust(connection: Connection, charged_at: float, calls: int, cost: float) -> None:
    lock_budget(connection)
    change = MetricBatch()
    for unit, amount in (("calls", calls), ("cost", cost)):
        change.count(_SPENT, unit, amount=amount)
    totals.add(connection, change, charged_at)
