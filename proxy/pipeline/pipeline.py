"""Read, check, place, record, sample: the way of every captured call."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Self

from sqlalchemy import insert
from sqlalchemy.exc import OperationalError

from monitors.rulebook import Rulebook
from proxy.alerts.messages import Alert
from proxy.catalogue.catalogue import Catalogue
from proxy.judging.handoff import Ruling
from proxy.judging.queue import Judging
from proxy.metrics import live
from proxy.metrics.tally import Tally
from proxy.pipeline.backlog import Backlog
from proxy.pipeline.calls import Call, Item, Unchecked
from proxy.pipeline.checking import check_replies, read_and_check
from proxy.pipeline.counting import Books
from proxy.pipeline.guarding import Adviser
from proxy.pipeline.housekeeping import Housekeeper
from proxy.pipeline.locating import claim, find, prefetch, resumes_a_cut_reply
from proxy.pipeline.reading import Reader, as_continuation
from proxy.pipeline.recording import Recording
from proxy.pipeline.roles import SeenRoles
from proxy.pipeline.rulings import record_ruling
from proxy.pipeline.stragglers import Stragglers
from proxy.relay.capture import Capture
from proxy.relay.log import FaultLog
from proxy.settings import Settings, reveal
from proxy.store import retention
from proxy.store.codecs import SpareThreads
from proxy.store.database import Store, Transaction
from proxy.store.engines import database_url
from proxy.store.faults import Fault, StoreUnavailable
from proxy.store.ledger import Ledger
from proxy.store.migrations.upgrade import upgrade
from proxy.store.supervisor import Supervisor
from proxy.store.tables import calls

OUTAGE_SECONDS = 15 * 60  # How long a result waits for the store.


class Pipeline:
    def __init__(
        self,
        settings: Settings,
        publish: Callable[[Tally], None],
        clock: Callable[[], float] = time.time,
        *,
        supervised: bool = False,
    ):
        """Raises `InputError` if the packs, the judges or the store are not usable.

        A server's pipeline is `supervised`: it has its SQLite file to itself, and starts even if its store has a fault.
        """
        self.catalogue = Catalogue(settings.pack, settings.role)
        self._settings = settings
        self._reader = Reader(self.catalogue, settings.skip_patterns)
        self.store = Store(database_url(settings), publish, clock)
        self._spares = SpareThreads()
        self._judging = Judging(settings, self.store, self.record_ruling)
        self._supervisor = Supervisor(self.store) if supervised else None
        if self._supervisor:
            self._supervisor.start()
        else:
            upgrade(self.store)
        self._unstored: list[Item] = []  # Checked, but refused by the store. Later traffic waits in the backlog.
        self.backlog = Backlog()
        self.adviser = Adviser(settings.guard, self._reader, self.store)
        self._housekeeper = Housekeeper(settings, self.store, self.catalogue, self._books)
        self._stragglers = Stragglers(patient=self.store.shared)
        self.roles = SeenRoles(self.catalogue, self.store, log_quotes=settings.store_text)
        self._log = FaultLog()
        self.listeners: list[Callable[[Alert], None]] = []  # Told of each break and recovery, once it is stored.
        self._webhook = None
        if url := reveal(settings.webhook_url):
            from proxy.alerts.webhook import Webhook  # An HTTP client is memory that only alerts need.

            self._webhook = Webhook(url, settings, publish, clock)
            self.listeners.append(self._webhook.send)

    def __enter__(self) -> Self:
        self._judging.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stragglers.patient = False
        self.process([])
        self._judging.stop()
        if self._webhook:
            self._webhook.stop()
        if self._supervisor:
            self._supervisor.stop()
        self.store.engine.dispose()

    @property
    def guarding(self) -> bool:
        modes = (self._settings.guard, *(rulebook.role.guard for rulebook in self.catalogue.rulebooks.values()))
        return any(mode not in (None, "observe") for mode in modes)

    @property
    def postponed(self) -> int:
        return sum(map(_size, [*self._stragglers.calls, *self._unstored])) + self.backlog.calls

    def rulebook(self, role_id: str) -> Rulebook | None:
        return self.roles.find(role_id)

    def process(self, captures: Sequence[Capture]) -> None:
        """Count each generation exactly once, as a checked reply or as unmonitored."""
        if self._supervisor:
            self._supervisor.check_files()
        if not (self._unstored or self.backlog.calls):
            return self._save(self._check(captures))
        if not self.backlog.add(captures):
            self._lose(self._check(captures), "store_error")
        if self._unstored or self._stragglers.crowded:
            return self._save([])
        self._stragglers.note_outage(self.store.clock())
        return self._save(self._check(self.backlog.take()))

    def keep_house(self) -> None:
        if self.backlog.calls and not self.store.fault:
            return  # A break would seem idle while its next replies are still in the backlog.
        try:
            self._housekeeper.do_what_is_due()
        except StoreUnavailable:
            pass  # The supervisor has logged it.
        except Exception as error:
            self._complain("Housekeeping failed.", error)

    def _check(self, captures: Sequence[Capture]) -> list[Item]:
        self._sync_identities()
        items = read_and_check(captures, self._reader, self._complain)
        for call in (item for item in items if isinstance(item, Call)):
            self.roles.add(call.asking.rulebook, call.model)
        self._sync_identities()
        return items

    def _sync_identities(self) -> None:
        try:
            self.roles.sync_identities()
        except Exception as error:
            self._complain("The ids of drafted roles could not be stored.", error)

    def _save(self, items: list[Item]) -> None:
        items, self._unstored = [*self._stragglers.calls, *self._unstored, *items], []
        if items:
            self._stragglers.keep(self._store(items), self.store.clock())
            self._judging.wake()

    def _store(self, items: Sequence[Item]) -> list[Call]:
        """Return the calls that wait for another replica."""
        try:
            return self.store.write(lambda transaction: self._record(transaction, items))
        except StoreUnavailable as error:
            self._keep_through(error.fault, items)
        except Exception as error:
            if len(items) > 1:  # One bad call must not cost the others.
                return [call for item in items for call in self._store([item])]
            self._complain("A reply was relayed, but its results could not be stored.", error)
            self._lose(items, "monitor_error")
        return []

    def _keep_through(self, fault: Fault, items: Sequence[Item]) -> None:
        """A database server mostly comes back by itself, so results wait for it. A file needs a person."""
        now = self.store.clock()
        self._stragglers.note_outage(now)
        patience = OUTAGE_SECONDS if self.store.shared or fault.kind in ("opening", "locked") else -math.inf
        self._unstored += [item for item in items if now - item.capture.started_at < patience]
        self._lose([item for item in items if now - item.capture.started_at >= patience], "store_error")

    def _lose(self, items: Sequence[Item], reason: str) -> None:
        lost = Tally()
        for item in items:
            lost.count(live.UNMONITORED, item.reason if isinstance(item, Unchecked) else reason, amount=_size(item))
        if lost:
            self.store.publish(lost)
        if lost and reason == "store_error":
            self._log.warn(reason, f"Replies were relayed, but their results are lost. {self.store.fault or ''}")

    def _record(self, transaction: Transaction, items: Sequence[Item]) -> list[Call]:
        books = self._books(transaction)
        prefetch(books.ledger, [item.asking for item in items if isinstance(item, Call)])
        rows, waiting = [], []
        for item in items:
            if isinstance(item, Unchecked):
                books.tally.count(live.UNMONITORED, item.reason, amount=item.generations)
                rows.append(_logged(item.capture, item.role_id, item.model, item.reason))
            elif row := self._record_call(books, item):
                rows.append(row)
            else:
                waiting.append(item)
        books.close()
        if rows:
            transaction.connection.execute(insert(calls), rows)
            retention.trim_calls(transaction.connection)
        return waiting

    def _record_call(self, books: Books, call: Call) -> dict[str, object] | None:
        found, placement = find(books.ledger, call.asking, call.ended_at)
        if self._stragglers.should_wait(call, placement, books.transaction.now):
            return None
        if not call.kept.lead_in and resumes_a_cut_reply(books.ledger, call.asking, placement):
            call = check_replies(as_continuation(call))
        conversation = claim(books.ledger, call.asking, found, placement, call.ended_at)
        kind = Recording(books, self._judging, call, conversation, placement).record()
        if (seconds := call.capture.first_byte_seconds) is not None:
            streamed = str(call.asking.request.streamed).lower()
            books.tally.observe(live.FIRST_BYTE, conversation.role_id, call.model, streamed, value=seconds)
        return _logged(call.capture, conversation.role_id, call.model, kind, conversation.id)

    def record_ruling(self, transaction: Transaction, ruling: Ruling) -> frozenset[str]:
        books = self._books(transaction)
        violated = record_ruling(books, ruling)
        books.close()
        return violated

    def _books(self, transaction: Transaction) -> Books:
        ledger = Ledger(transaction.connection, store_text=self._settings.store_text, spares=self._spares)
        return Books(transaction, ledger, self.listeners)

    def _complain(self, what: str, error: Exception) -> None:
        if isinstance(error, OperationalError | TimeoutError):
            self._log.warn(what, f"{what} {getattr(error, 'orig', error)}")
        else:
            self._log.warn(what, what, error=error)


def _size(item: Item) -> int:
    """In generations."""
    return item.generations if isinstance(item, Unchecked) else len(item.choices)


def _logged(
    capture: Capture, role_id: str | None, model: str | None, outcome: str, conversation_id: str | None = None
) -> dict[str, object]:
    """A row for the log of calls."""
    row = {"at": capture.started_at, "path": capture.path, "status": capture.status, "seconds": capture.seconds}
    return row | {"role_id": role_id, "model": model, "outcome": outcome, "conversation_id": conversation_id}
