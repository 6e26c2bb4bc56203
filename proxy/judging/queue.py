"""Draws replies for judging, and runs the thread that works through them."""

import math
import random
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from monitors.judge.case import MAX_REPLY, Case
from monitors.judge.panel import JudgedRule
from monitors.judge.sampling import LOW_BUDGET, chance
from monitors.rulebook import Rulebook
from proxy.judging.budget import Budget, todays_budget
from proxy.judging.counting import Sampled, count_sample
from proxy.judging.judges import configured_judges
from proxy.judging.personas import PersonaReader
from proxy.judging.results import Record, SamplingDecision
from proxy.metrics import judge as metrics
from proxy.settings import Settings
from proxy.store import judge_jobs
from proxy.store.database import Store, Transaction
from proxy.store.errors import StoreUnavailable
from proxy.store.repository import StoredReply
from proxy.store.shadows import Shadow
from proxy.store.totals import DAY

if TYPE_CHECKING:
    from proxy.judging.worker import Worker

MAX_QUEUE = 2000
MAX_WAIT = DAY  # For a job that no judge answers.
_FRESH_SECONDS = 1


@dataclass(slots=True)
class _Load:
    """The budget and the queue as last read, plus the jobs added since.

    A job that ended meanwhile still counts as promised, so an old reading allows no more calls than a new one.
    """

    at: float
    budget: Budget
    depth: int


class JudgeQueue:
    def __init__(
        self, settings: Settings, store: Store, record: Record, roll: Callable[[], float] = random.random
    ) -> None:
        """Raises `InputError` if a judge's URL or key is missing."""
        self._settings = settings
        self._store = store
        self._record = record
        self._roll = roll
        self._judges = configured_judges(settings)
        self._cases: dict[str, Case] = {}  # By job id, when chat text may not be stored.
        self._load = _Load(-math.inf, Budget(1, 1, 0, 0), 0)
        self._queued = False
        self._worker: Worker | None = None
        self.personas = PersonaReader(settings, store) if self._judges else None

    def start(self) -> None:
        """With no judge nothing runs, and jobs from an earlier start wait for a later one."""
        if self.personas:
            from proxy.judging.worker import Worker  # The HTTP client is memory that only judging needs.

            self._worker = Worker(self._settings, self._store, self._record, self._judges, self._cases, self.personas)
            with suppress(StoreUnavailable):  # Each is then loaded when its role next replies.
                self.personas.preload()
            self._worker.start()

    def wake(self) -> None:
        """Call once the transaction given to `consider` has committed."""
        if self._queued and self._worker:
            self._queued = False
            self._worker.wake()

    def stop(self) -> None:
        """Abandon the calls under way. Their jobs stay for the next start."""
        if self._worker:
            self._worker.stop()

    def consider(
        self,
        transaction: Transaction,
        reply: StoredReply,
        rulebook: Rulebook,
        case: Callable[[], Case],
        *,
        suspect: bool,
    ) -> SamplingDecision:
        """Sample a reply, and queue it if it is chosen. Its conversation's row must exist by the commit.

        A `suspect` reply has a major mechanical violation, answers an attempt, or comes during a break.
        """
        fresh_for = 0 if self._store.shared else _FRESH_SECONDS  # Other replicas draw between our transactions.
        if self._judges and not 0 <= transaction.now - self._load.at <= fresh_for:
            self._refresh(transaction)
        draw, who = self._draw(transaction, reply, rulebook, suspect), (rulebook.role.id, reply.model)
        if draw.status == "pending" and draw.probability:
            self._enqueue(transaction, reply, rulebook, case(), suspect, draw.probability)
        else:
            transaction.metric_batch.count(metrics.REPLIES, *who, draw.status)
        for rule in rulebook.judged:
            transaction.metric_batch.count(metrics.ELIGIBLE, *who, rule.id, version=rulebook.versions[rule.id])
        return draw

    def add_shadow(self, transaction: Transaction, shadow: Shadow, rulebook: Rulebook, case: Case) -> str:
        """Queue a candidate's reply, unless live replies need the room. Returns `pending`, or why not."""
        self._refresh(transaction)
        if self._load.budget.left((self._load.depth + 1) * len(self._judges)) < LOW_BUDGET:
            return "budget"
        if self._load.depth >= MAX_QUEUE // 2 or len(case.reply) > MAX_REPLY:
            return "too_long" if len(case.reply) > MAX_REPLY else "queue_full"
        self._enqueue(transaction, shadow, rulebook, case, suspect=False, probability=1)
        return "pending"

    def _refresh(self, transaction: Transaction) -> None:
        connection = transaction.connection
        budget = todays_budget(connection, self._settings, transaction.now)
        self._load = _Load(transaction.now, budget, judge_jobs.depth(connection))
        if len(self._cases) > self._load.depth:  # Some were deleted with their conversation, or rolled back.
            for job_id in set(self._cases) - judge_jobs.ids(connection):
                self._cases.pop(job_id, None)

    def _draw(
        self, transaction: Transaction, reply: StoredReply, rulebook: Rulebook, suspect: bool
    ) -> SamplingDecision:
        if not rulebook.judged:
            return SamplingDecision("no_judged_rules")
        if not self._judges:
            return SamplingDecision("no_judge")
        rate, calls = self._settings.sample_rate, len(self._judges)
        left = self._load.budget.left_for(calls, promised=self._load.depth * calls)
        probability = chance(suspect, rate, left)
        roll = self._roll()

        def count_lost(weight: float) -> None:
            versions = {rule.id: rulebook.versions[rule.id] for rule in rulebook.judged}
            count_sample(transaction.metric_batch, Sampled(rulebook.role.id, reply.model, suspect, weight), versions)

        if roll >= probability:
            if probability == 0:  # The sample cannot represent this reply, so it counts as a missing verdict.
                count_lost(weight=1)
            return SamplingDecision("budget" if roll < chance(suspect, rate) else "not_sampled", probability)
        if self._load.depth >= MAX_QUEUE or len(reply.assistant) > MAX_REPLY:
            count_lost(weight=1 / probability)
            return SamplingDecision("queue_full" if self._load.depth >= MAX_QUEUE else "too_long", probability)
        return SamplingDecision("pending", probability, random=roll < chance(False, rate, left))

    def _enqueue(
        self,
        transaction: Transaction,
        reply: StoredReply | Shadow,
        rulebook: Rulebook,
        case: Case,
        suspect: bool,
        probability: float,
    ) -> None:
        job = judge_jobs.Job(
            id=uuid.uuid4().hex,
            conversation_id=reply.conversation_id,
            reply_id=reply.id,
            at=transaction.now,
            closes_at=transaction.now + MAX_WAIT,
            role_id=rulebook.role.id,
            model=reply.model,
            suspect=suspect,
            probability=probability,
            rules=tuple(JudgedRule(rule.id, rule.severity, rulebook.versions[rule.id]) for rule in rulebook.judged),
            case=case if self._settings.store_text else None,
        )
        if job.case is None:
            self._cases[job.id] = case
        judge_jobs.add(transaction.connection, job)
        if self._worker:
            self._worker.delivery.announce(transaction.connection, job.id)
        self._load.depth += 1
        self._queued = True
