"""Tests each new variant against the one before as its replies come, and says once if it is worse."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, update

from monitors.variants.comparing import Change, RuleChange, compare, has_become_worse, major_change
from proxy.metrics import variants as metrics
from proxy.metrics.batch import MetricBatch
from proxy.store import variants
from proxy.store.database import Store, Transaction
from proxy.store.tables import variants as table
from proxy.store.variants import Variant

LOOK_EVERY_SECONDS = 1
EXPORT_EVERY_SECONDS = 15  # Another replica may have found one.
_AT_ONCE = 20
_WORTH_COMPARING = 10  # Replies. A variant with fewer was likely a mistake, such as a half-made edit.


@dataclass(frozen=True, slots=True)
class BecameWorse:
    previous: Variant
    variant: Variant
    change: Change
    rules: list[RuleChange]


@dataclass(frozen=True, slots=True)
class _Look:
    variant: Variant
    previous: Variant | None
    is_worse: bool = False
    news: BecameWorse | None = None


class VariantWatch:
    def __init__(self, store: Store) -> None:
        self.listeners: list[Callable[[BecameWorse], None]] = []
        self._store = store
        self._looked_at = self._exported_at = 0.0
        self._exported: set[tuple[str, str]] = set()

    def do_what_is_due(self) -> None:
        now = self._store.clock()
        if abs(now - self._looked_at) < LOOK_EVERY_SECONDS:
            return
        self._looked_at = now
        if looks := self._store.read(_look_at_what_changed):
            self._store.write(partial(self._record, looks), exclusive=False)
        is_news = any(look.is_worse != look.variant.is_worse for look in looks)
        if is_news or abs(now - self._exported_at) >= EXPORT_EVERY_SECONDS:
            self._exported_at = now
            self._export(now)

    def _record(self, looks: list[_Look], transaction: Transaction) -> None:
        for look in sorted(looks, key=lambda look: look.variant.key):
            own = update(table).filter_by(key=look.variant.key)
            result = {"previous": look.previous.key if look.previous else 0, "is_worse": look.is_worse}
            transaction.connection.execute(own.values(changed=table.c.tally != look.variant.stored_tally, **result))
            first = own.where(table.c.told_at.is_(None)).values(told_at=transaction.now)
            if look.news and transaction.connection.execute(first).rowcount:  # One replica tells, and only once.
                transaction.afterwards += (partial(listener, look.news) for listener in self.listeners)

    def _export(self, now: float) -> None:
        found = self._store.read(partial(variants.regressions, now=now))
        worse = {(each.variant.role_id, each.variant.model): each.change.difference.value for each in reversed(found)}
        batch = MetricBatch()
        for who in (*(self._exported - worse.keys()), *worse):  # Zeros first: labels past the limit share a series.
            batch.set(metrics.WORSE, *who, value=who in worse)
            batch.set(metrics.WORSE_BY, *who, value=worse.get(who, 0))
        self._exported = set(worse)
        if batch:
            self._store.publish(batch)


def _look_at_what_changed(connection: Connection) -> list[_Look]:
    changed = variants.where(connection, table.c.changed == True, order=table.c.last_at, limit=_AT_ONCE)  # noqa: E712
    return [_look(connection, variant) for variant in changed]


def _look(connection: Connection, variant: Variant) -> _Look:
    # The one before is chosen once. Trying several in turn would raise the chance of a false alarm.
    previous = variants.by_key(connection, variant.previous) or _one_before(connection, variant)
    if previous is None:
        return _Look(variant, None)
    tallies = variants.tallies(connection, previous, variant)
    if variant.is_worse and (change := major_change(*tallies)) and change.verdict == "worse":
        return _Look(variant, previous, is_worse=True)
    if has_become_worse(*tallies) and (found := compare(*tallies)).major:
        return _Look(variant, previous, True, BecameWorse(previous, variant, found.major, found.rules))
    return _Look(variant, previous)


def _one_before(connection: Connection, variant: Variant) -> Variant | None:
    """The variant that was in use last when this one began."""

    def fit(other: Variant) -> tuple[bool, float, bool, int]:
        used_at = min(other.last_at, variant.first_at)
        return other.replies >= _WORTH_COMPARING, used_at, other.model == variant.model, other.replies

    earlier = (each for each in variants.of_role(connection, variant.role_id) if each.first_at < variant.first_at)
    return max(earlier, key=fit, default=None)
