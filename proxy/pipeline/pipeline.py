"""Read, check, place, record, sample: the way of every captured call, and the timers that follow it up."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Self

from sqlalchemy import insert, select
from sqlalchemy.exc import OperationalError

from monitors.rulebook import Rulebook
from proxy.catalogue.catalogue import Catalogue
from proxy.judging.handoff import Ruling
from proxy.judging.queue import Judging
from proxy.metrics import live
from proxy.metrics.tally import Tally
from proxy.pipeline.counting import Books, declare
from proxy.pipeline.locating import prefetch
from proxy.pipeline.reading import Call, Reader, Unchecked
from proxy.pipeline.recording import record_call, record_ruling
from proxy.relay.capture import Capture
from proxy.settings import Settings
from proxy.store import retention
from proxy.store.database import Store, Transaction, database_url
from proxy.store.migrations.upgrade import upgrade
from proxy.store.tables import calls, conversations

EXPIRE_EVERY_SECONDS = 60
TIMERS_AT_ONCE = 500

log = logging.getLogger(__name__)


class Pipeline:
    def __init__(self, settings: Settings, publish: Callable[[Tally], None], clock: Callable[[], float] = time.time):
        self.catalogue = Catalogue(settings.pack, settings.role)
        self._settings = settings
        self._reader = Reader(self.catalogue, settings.skip_patterns)
        self.store = Store(database_url(settings), publish, clock)
        upgrade(self.store)
        self._judging = Judging(settings, self.store, self._record_ruling)
        self._declare = lru_cache(maxsize=1024)(self._declare_series)
        self._kept_house_at = self._expired_at = self._complained_at = 0.0

    def __enter__(self) -> Self:
        self._judging.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._judging.stop()
        self.store.engine.dispose()

    def process(self, captures: Sequence[Capture]) -> None:
        """Count each generation exactly once, as a checked reply or as unmonitored."""
        if items := [item for capture in captures for item in self._read(capture)]:
            self._store(items)
            self._judging.wake()

    def keep_house(self) -> None:
        """Once a second: reload edited packs, run timers that are due, and delete what is old."""
        now = self.store.clock()
        if 0 <= now - self._kept_house_at < 1:
            return
        self._kept_house_at = now
        try:
            self.catalogue.reload()
            self.store.publish(Tally(gauges={(live.PACK_ERRORS, ()): len(self.catalogue.errors)}))
            self._run_timers(now)
            self._expire(now)
        except Exception as error:
            self._complain("Housekeeping failed.", error)

    def _read(self, capture: Capture) -> list[Call | Unchecked]:
        try:
            return self._reader.read(capture)
        except Exception as error:
            self._complain("A reply was relayed, but could not be checked.", error)
            return [Unchecked(capture, "monitor_error")]

    def _store(self, items: Sequence[Call | Unchecked]) -> None:
        try:
            self.store.write(lambda transaction: self._record(transaction, items))
        except Exception as error:
            database_failed = isinstance(error, OperationalError)
            if len(items) > 1 and not database_failed:  # One bad call must not cost the others.
                for item in items:
                    self._store([item])
                return
            self._complain("Replies were relayed, but their results could not be stored.", error)
            lost = Tally()
            for item in items:
                if isinstance(item, Unchecked):
                    lost.count(live.UNMONITORED, item.reason)
                else:
                    reason = "store_error" if database_failed else "monitor_error"
                    lost.count(live.UNMONITORED, reason, amount=len(item.choices))
            self.store.publish(lost)

    def _record(self, transaction: Transaction, items: Sequence[Call | Unchecked]) -> None:
        books = self._books(transaction)
        prefetch(books.ledger, [item for item in items if isinstance(item, Call)])
        rows = [self._record_one(books, item) for item in items]
        books.close()
        transaction.connection.execute(insert(calls), rows)
        retention.trim_calls(transaction.connection)

    def _record_one(self, books: Books, item: Call | Unchecked) -> dict[str, object]:
        """Return its row in the log of calls."""
        capture = item.capture
        row = {"at": capture.started_at, "path": capture.path, "status": capture.status, "seconds": capture.seconds}
        if isinstance(item, Unchecked):
            books.tally.count(live.UNMONITORED, item.reason)
            return row | {"role_id": item.role_id, "model": item.model, "outcome": item.reason, "conversation_id": None}
        role_id = item.rulebook.role.id
        self._declare(item.rulebook, item.model)
        for choice in item.choices:
            for rule_id, error in choice.checked.errors.items():
                self._complain(f"Rule {rule_id} of {role_id} gave no verdict.", error)
        if capture.first_byte_seconds is not None:
            streamed = str(item.streamed).lower()
            books.tally.observe(live.FIRST_BYTE, role_id, item.model, streamed, value=capture.first_byte_seconds)
        conversation_id, kind = record_call(books, self._judging, item)
        return row | {"role_id": role_id, "model": item.model, "outcome": kind, "conversation_id": conversation_id}

    def _record_ruling(self, transaction: Transaction, ruling: Ruling) -> frozenset[str]:
        books = self._books(transaction)
        violated = record_ruling(books, ruling)
        books.close()
        return violated

    def _run_timers(self, now: float) -> None:
        due = select(conversations.c.id).where(conversations.c.due_at <= now).limit(TIMERS_AT_ONCE)

        def settle(transaction: Transaction) -> None:
            books = self._books(transaction)
            for conversation in books.ledger.conversations(transaction.connection.scalars(due)).values():
                books.settle(conversation, now)
            books.close()

        if self.store.read(lambda connection: connection.scalar(due)):
            self.store.write(settle)

    def _expire(self, now: float) -> None:
        if self._settings.retention_days and abs(now - self._expired_at) >= EXPIRE_EVERY_SECONDS:
            before = now - self._settings.retention_days * 86400
            if not self.store.write(lambda transaction: retention.expire(transaction.connection, before)):
                self._expired_at = now

    def _books(self, transaction: Transaction) -> Books:
        return Books(transaction, store_text=self._settings.store_text)

    def _declare_series(self, rulebook: Rulebook, model: str) -> None:
        tally = Tally()
        declare(tally, rulebook, model)
        self.store.publish(tally)

    def _complain(self, what: str, error: Exception) -> None:
        """At most every ten seconds: the metrics have the count."""
        if abs(self.store.clock() - self._complained_at) >= 10:
            self._complained_at = self.store.clock()
            expected = isinstance(error, OperationalError | TimeoutError)
            log.error("%s %s", what, getattr(error, "orig", error), exc_info=None if expected else error)
