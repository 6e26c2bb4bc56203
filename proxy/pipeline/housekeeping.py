"""What happens with time rather than with traffic: reloading packs, timers, and deleting what is old."""

from collections.abc import Callable, Iterator
from itertools import islice

from sqlalchemy import select

from proxy.catalogue.catalogue import Catalogue
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.recorder import Recorder
from proxy.settings import Settings
from proxy.store import erasing, retention
from proxy.store.database import Store, Transaction
from proxy.store.search_index import Indexer
from proxy.store.tables import conversations
from proxy.store.totals import DAY

EXPIRE_EVERY_SECONDS = 60
TIMERS_AT_ONCE = 500
ERASING_STEPS_AT_ONCE = 5


class Housekeeper:
    def __init__(
        self, settings: Settings, store: Store, catalogue: Catalogue, recorder: Callable[[Transaction], Recorder]
    ):
        self._retention_seconds = settings.retention_days * DAY
        self._store = store
        self._catalogue = catalogue
        self._recorder = recorder
        self._done_at = self._expired_at = 0.0
        self._indexer = Indexer(store) if settings.store_text else None
        self._holds_old_text = not settings.store_text
        self._erasing: Iterator[None] | None = None

    def do_what_is_due(self) -> None:
        if self._holds_old_text:
            self._erase_some_text()
        now = self._store.clock()
        if abs(now - self._done_at) < 1:
            return
        self._done_at = now
        self._catalogue.reload()
        self._store.publish(MetricBatch(gauges={(live.PACK_ERRORS, ()): len(self._catalogue.errors)}))
        self._run_timers(now)
        if abs(now - self._expired_at) >= EXPIRE_EVERY_SECONDS and not self._expire(now):
            self._expired_at = now
            self._store.scrub()  # Also for a deletion whose own scrub a backup held up.
        if self._indexer and abs(now - self._expired_at) < EXPIRE_EVERY_SECONDS:  # Not while there is more to delete.
            self._indexer.do_what_is_due(now)

    def _erase_some_text(self) -> None:
        steps, self._erasing = self._erasing or erasing.erase_text(self._store), None  # A failure starts it again.
        if len(list(islice(steps, ERASING_STEPS_AT_ONCE))) == ERASING_STEPS_AT_ONCE:
            self._erasing = steps
        else:
            self._holds_old_text = False

    def _expire(self, now: float) -> bool:
        """True if there is more to delete."""
        if not self._retention_seconds:
            return False
        before = now - self._retention_seconds
        return self._store.write(lambda transaction: retention.expire(transaction.connection, before, now))

    def _run_timers(self, now: float) -> None:
        due = select(conversations.c.id).where(conversations.c.due_at <= now).limit(TIMERS_AT_ONCE)

        def settle(transaction: Transaction) -> None:
            recorder = self._recorder(transaction)
            for conversation in recorder.repository.conversations(transaction.connection.scalars(due)).values():
                recorder.settle(conversation, now)
            recorder.close()

        if self._store.read(lambda connection: connection.scalar(due)):
            self._store.write(settle, exclusive=False)
