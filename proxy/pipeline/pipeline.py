"""Takes every call through reading, checking and recording, and keeps results through a fault of the store."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Self

from proxy.catalogue.catalogue import Catalogue
from proxy.judging.queue import JudgeQueue
from proxy.judging.results import JudgeResult
from proxy.local_model.model import unloaded_model
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.backlog import Backlog
from proxy.pipeline.batch_recording import BatchRecorder
from proxy.pipeline.calls import AnyCall, CheckedCall, Incoming, UncheckedCall
from proxy.pipeline.checking import Checker
from proxy.pipeline.events import Listener
from proxy.pipeline.guarding import GuardPolicy
from proxy.pipeline.housekeeping import Housekeeper
from proxy.pipeline.judge_results import record_judge_result
from proxy.pipeline.marking import Marker
from proxy.pipeline.reading import Reader
from proxy.pipeline.recorder import Recorder
from proxy.pipeline.reordering import ReorderBuffer
from proxy.pipeline.roles import SeenRoles
from proxy.pipeline.slices import Slices
from proxy.pipeline.tagging import Tagging
from proxy.pipeline.variant_watch import VariantWatch
from proxy.settings import Settings
from proxy.shadow.candidate import configured_candidate
from proxy.store.codecs import ThreadCache
from proxy.store.database import Store, Transaction
from proxy.store.engines import database_url
from proxy.store.errors import StoreUnavailable
from proxy.store.faults import Fault
from proxy.store.migrations.upgrade import upgrade
from proxy.store.repository import ConversationRepository
from proxy.store.supervisor import Supervisor

if TYPE_CHECKING:
    from proxy.pipeline.shadowing import Shadowing

OUTAGE_SECONDS = 15 * 60  # How long a result waits for the store.


class Pipeline:
    def __init__(
        self,
        settings: Settings,
        publish: Callable[[MetricBatch], None],
        clock: Callable[[], float] = time.time,
        *,
        supervised: bool = False,
        only_replies: bool = False,
    ):
        """Raises `InputError` if the packs, the judges or the store are not usable.

        A server's pipeline is `supervised`: it has its SQLite file to itself, and starts even if its store has a fault.
        """
        model = unloaded_model(settings)
        self.catalogue = Catalogue(settings.pack, settings.role, model)
        self._settings = settings
        reader = Reader(self.catalogue, settings.skip_patterns, only_replies=only_replies)
        self.checker = Checker(reader, Tagging(model, patient=only_replies))
        self._log = self.checker.log
        self.check = self.checker.check  # A server shares this among processes.
        self.store = Store(database_url(settings), publish, clock)
        self._thread_cache = ThreadCache()
        self._judging = JudgeQueue(settings, self.store, self.record_judge_result)
        self._shadowing = None if only_replies else self._open_shadowing()
        self._supervisor = Supervisor(self.store) if supervised else None
        if self._supervisor:
            self._supervisor.start()
        else:
            upgrade(self.store)
        self._unstored: list[AnyCall] = []  # Checked, but refused by the store. Later traffic waits in the backlog.
        self.backlog = Backlog()
        self.guard_policy = GuardPolicy(settings.guard, self.checker, self.store)
        self._housekeeper = Housekeeper(settings, self.store, self.catalogue, self._recorder)
        self.variant_watch = VariantWatch(self.store)
        self.marker = Marker(self.store, self._recorder)
        self._reordering = ReorderBuffer(patient=self.store.shared)
        self.roles = SeenRoles(self.catalogue, self.store, log_quotes=settings.store_text)
        self.slices = Slices()
        self.listeners: list[Listener] = []
        self._batches = BatchRecorder(
            self._recorder, self.checker, self._reordering, self.roles, self._judging, self._shadowing
        )
        if model:
            model.load_for_server()

    def _open_shadowing(self) -> "Shadowing | None":
        if (candidate := configured_candidate(self._settings)) is None:
            return None
        from proxy.pipeline.shadowing import Shadowing  # The HTTP client is memory that only shadowing needs.

        return Shadowing(self._settings, candidate, self.store, self.checker, self._judging)

    def __enter__(self) -> Self:
        self._judging.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._reordering.patient = False
        self.process([])
        if self._shadowing:
            self._shadowing.close()
        self._judging.stop()
        if self._supervisor:
            self._supervisor.stop()
        self.store.engine.dispose()

    @property
    def guarding(self) -> bool:
        modes = (self._settings.guard, *(rulebook.role.guard for rulebook in self.catalogue.rulebooks.values()))
        return any(mode not in (None, "observe") for mode in modes)

    @property
    def postponed(self) -> int:
        return sum(call.generations for call in (*self._reordering.calls, *self._unstored)) + self.backlog.calls

    def process(self, captures: Sequence[Incoming]) -> None:
        """Count each generation exactly once, as a checked reply or as unmonitored."""
        if self.catalogue.local_model:
            self.checker.tagging.begin_batch(guarding=self.guarding)
        if self._supervisor:
            self._supervisor.check_files()
        self._adopt_readings()
        if not (self._unstored or self.backlog.calls):
            return self._save(self._check(captures))
        if not self.backlog.add(captures):
            self._count_unmonitored(self._check(captures), "store_error")
        if self._unstored or self._reordering.crowded:
            return self._save([])
        self._reordering.note_outage(self.store.clock())
        return self._save(self._check(self.backlog.take()))

    def run_maintenance(self) -> None:
        if self._shadowing:
            self._shadowing.advance()
        if self.backlog.calls and not self.store.fault:
            return  # A break would seem idle while its next replies are still in the backlog.
        try:
            self._housekeeper.do_what_is_due()
            self.marker.apply_old_marks()
            self.variant_watch.do_what_is_due()
        except StoreUnavailable:
            pass  # The supervisor has logged it.
        except Exception as error:
            self._log.failure("Housekeeping failed.", error)

    def _adopt_readings(self) -> None:
        while (personas := self._judging.personas) and personas.finished:
            reading = personas.finished.popleft()
            self.catalogue.adopt_reading(reading.role_id, reading.quotes)

    def _check(self, captures: Sequence[Incoming]) -> list[AnyCall]:
        self._sync_identities()
        if captures:
            self.roles.sync_edits()
        checked = self.check(captures)
        if self._shadowing:
            self._shadowing.draw(captures, checked)
        items = [item for calls in checked for item in calls]
        for call in (item for item in items if isinstance(item, CheckedCall)):
            self.roles.add(call.context.rulebook, call.model, call.context.layout)
        self._sync_identities()
        return items

    def _sync_identities(self) -> None:
        try:
            self.roles.sync_identities()
        except Exception as error:
            self._log.failure("The ids of drafted roles could not be stored.", error)

    def _save(self, items: list[AnyCall]) -> None:
        items, self._unstored = [*self._reordering.calls, *self._unstored, *items], []
        if items:
            self._reordering.keep(self._store(items), self.store.clock())
            self._judging.wake()

    def _store(self, items: Sequence[AnyCall]) -> list[CheckedCall]:
        """Return the calls that wait for another replica."""
        try:
            return self.store.write(partial(self._batches.record, items), exclusive=False)
        except StoreUnavailable as error:
            self._hold_during_fault(error.fault, items)
        except Exception as error:
            if len(items) > 1:  # One bad call must not cost the others.
                return [call for item in items for call in self._store([item])]
            self._log.failure("A reply was relayed, but its results could not be stored.", error)
            self._count_unmonitored(items, "monitor_error")
        return []

    def _hold_during_fault(self, fault: Fault, items: Sequence[AnyCall]) -> None:
        """Results wait for a database server, which usually recovers, but not for a file that needs repair."""
        now = self.store.clock()
        self._reordering.note_outage(now)
        patience = OUTAGE_SECONDS if self.store.shared or fault.kind in ("opening", "locked") else -math.inf
        self._unstored += [item for item in items if now - item.info.started_at < patience]
        self._count_unmonitored([item for item in items if now - item.info.started_at >= patience], "store_error")

    def _count_unmonitored(self, items: Sequence[AnyCall], reason: str) -> None:
        lost = MetricBatch()
        for item in items:
            lost.count(
                live.UNMONITORED, item.reason if isinstance(item, UncheckedCall) else reason, amount=item.generations
            )
        if lost:
            self.store.publish(lost)
        if lost and reason == "store_error":
            self._log.warn(reason, f"Replies were relayed, but their results are lost. {self.store.fault or ''}")

    def record_judge_result(self, transaction: Transaction, judge_result: JudgeResult) -> frozenset[str]:
        recorder = self._recorder(transaction)
        violated = record_judge_result(recorder, judge_result)
        recorder.close()
        return violated

    def _recorder(self, transaction: Transaction) -> Recorder:
        repository = ConversationRepository(
            transaction.connection,
            concurrent=transaction.concurrent,
            store_text=self._settings.store_text,
            thread_cache=self._thread_cache,
        )
        return Recorder(transaction, repository, self.listeners)
