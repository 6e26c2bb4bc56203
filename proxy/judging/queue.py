"""Draws replies for judging, and runs the thread that works through them."""

import math
import random
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from monitors.judge.case import MAX_REPLY, Case, build_case
from monitors.judge.panel import JudgedRule
from monitors.judge.sampling import chance
from proxy.judging.budget import Budget, todays_budget
from proxy.judging.counting import Sampled, count_sample
from proxy.judging.handoff import Candidate, Draw, Record
from proxy.judging.judges import configured_judges
from proxy.metrics import judge as metrics
from proxy.settings import Settings
from proxy.store import judge_jobs
from proxy.store.database import Store, Transaction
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


class Judging:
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

    def start(self) -> None:
        """With no judge nothing runs, and jobs from an earlier start wait for a later one."""
        if self._judges:
            from proxy.judging.worker import Worker  # The HTTP client is memory that only judging needs.

            self._worker = Worker(self._settings, self._store, self._record, self._judges, self._cases)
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

    def consider(self, transaction: Transaction, candidate: Candidate) -> Draw:
        """Draw for a reply, and queue it if it is drawn. Its conversation's row must exist by the commit."""
        fresh_for = 0 if self._store.shared else _FRESH_SECONDS  # Other replicas draw between our transactions.
        if self._judges and not 0 <= transaction.now - self._load.at <= fresh_for:
            self._refresh(transaction)
        draw, who = self._draw(transaction, candidate), (candidate.rulebook.role.id, candidate.model)
        if draw.status != "pending":
            transaction.tally.count(metrics.REPLIES, *who, draw.status)
        for rule in candidate.rulebook.judged:
            transaction.tally.count(metrics.ELIGIBLE, *who, rule.id, version=candidate.rulebook.versions[rule.id])
        return draw

    def _refresh(self, transaction: Transaction) -> None:
        connection = transaction.connection
        budget = todays_budget(connection, self._settings, transaction.now)
        self._load = _Load(transaction.now, budget, judge_jobs.depth(connection))
        if len(self._cases) > self._load.depth:  # Some were deleted with their conversation, or rolled back.
            for job_id in set(self._cases) - judge_jobs.ids(connection):
                self._cases.pop(job_id, None)

    def _draw(self, transaction: Transaction, candidate: Candidate) -> Draw:
        if not candidate.rulebook.judged:
            return Draw("no_judged_rules")
        if not self._judges:
            return Draw("no_judge")
        rate, calls = self._settings.sample_rate, len(self._judges)
        left = self._load.budget.left_for(calls, promised=self._load.depth * calls)
        probability = chance(candidate.suspect, rate, left)
        roll = self._roll()
        if roll >= probability:
            if probability == 0:  # No drawn reply stands for this one, so it is a lost verdict of its own.
                _count_lost(transaction, candidate, weight=1)
            return Draw("budget" if roll < chance(candidate.suspect, rate) else "not_sampled", probability)
        if self._load.depth >= MAX_QUEUE or len(candidate.reply.text) > MAX_REPLY:
            _count_lost(transaction, candidate, weight=1 / probability)
            return Draw("queue_full" if self._load.depth >= MAX_QUEUE else "too_long", probability)
        self._enqueue(transaction, candidate, probability)
        return Draw("pending", probability, random=roll < chance(False, rate, left))

    def _enqueue(self, transaction: Transaction, candidate: Candidate, probability: float) -> None:
        rulebook = candidate.rulebook
        case = build_case(
            rulebook.role,
            rulebook.judged,
            candidate.reply,
            candidate.history,
            prompt=candidate.prompt,
            partial=candidate.partial,
            model=candidate.model,
        )
        job = judge_jobs.Job(
            id=uuid.uuid4().hex,
            conversation_id=candidate.conversation_id,
            reply_id=candidate.reply_id,
            at=transaction.now,
            closes_at=transaction.now + MAX_WAIT,
            role_id=rulebook.role.id,
            model=candidate.model,
            suspect=candidate.suspect,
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


def _count_lost(transaction: Transaction, candidate: Candidate, weight: float) -> None:
    reply = Sampled(candidate.rulebook.role.id, candidate.model, candidate.suspect, weight)
    rulebook = candidate.rulebook
    count_sample(transaction.tally, reply, {rule.id: rulebook.versions[rule.id] for rule in rulebook.judged})
