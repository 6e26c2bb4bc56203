"""Runs one job, whoever delivers it, and keeps faults from ending the thread."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from monitors.judge.case import Case
from monitors.judge.panel import decide
from proxy.judging.budget import OUTAGES
from proxy.judging.counting import Sampled, count_sample
from proxy.judging.judge import Judge
from proxy.judging.results import JudgeResult, Record
from proxy.metrics import judge as metrics
from proxy.models.pacing import backoff
from proxy.settings import Settings
from proxy.store import judge_calls, judge_jobs, shadows
from proxy.store.database import Store, Transaction
from proxy.store.judge_calls import JudgeCall
from proxy.store.judge_jobs import Job

log = logging.getLogger(__name__)

PATIENCE = 30.0  # How long one judge's opinion waits for a judge that is down.
LOOK_EVERY = 2.0
FAULT_PAUSE = 5.0
OWNER_WAIT_SECONDS = 60.0  # How long a job is passed on, to reach the replica that has its text.
MAX_TIMEOUTS = 3  # For one judge and job, since each may be billed. A call that is given up early counts for less.


async def logging_errors(step: Callable[[], None]) -> None:
    try:
        step()
    except Exception as error:  # An exception would end the thread for good, though the store may recover.
        log.error("The judge queue cannot be read: %s", getattr(error, "orig", error))
        await asyncio.sleep(FAULT_PAUSE)


@dataclass(frozen=True, slots=True)
class JobRunner:
    settings: Settings
    store: Store
    record: Record
    judges: Sequence[Judge]
    cases: dict[str, Case]  # By job id: those that may not be stored.

    @property
    def slots(self) -> int:
        """One job more than can be sent, so that a judge's pacer sees when there is work waiting."""
        return self.settings.judge_concurrency + 1

    async def judge_job(self, job_id: str) -> float | None:
        """Ask the judges that have not answered, then end the job or return when to bring it again.

        A job may be delivered twice, or after it has gone: its result is still recorded at most once.
        """
        try:
            return await self._judge(job_id)
        except Exception:  # One job's fault must not stop the rest. Its row stays, with the answers that it has.
            log.exception("A judge job failed, and will be tried again.")
            return self.store.clock() + FAULT_PAUSE

    async def _judge(self, job_id: str) -> float | None:
        job = self.store.read(lambda connection: judge_jobs.get(connection, job_id))
        if job is None:
            return None
        earlier = self.store.read(lambda connection: judge_calls.find(connection, job.conversation_id, job_id=job.id))
        case = job.case or self.cases.get(job.id)
        if case is None and self.store.shared and self.store.clock() < job.at + OWNER_WAIT_SECONDS:
            return self.store.clock()
        outcomes = await self._ask(job, case, earlier) if case else {"case_lost"}
        obstacle = min(outcomes & {"budget", "case_lost", "judge_unavailable"}, default=None)
        failed = not outcomes.isdisjoint({*OUTAGES, "timeout"})
        due_at = self.store.write(lambda transaction: self._settle(transaction, job, obstacle, failed), exclusive=False)
        if due_at is None:
            self.cases.pop(job.id, None)
        return due_at

    async def _ask(self, job: Job, case: Case, earlier: Sequence[JudgeCall]) -> set[str]:
        """The calls' outcomes. Once one judge has answered, another is waited for only until it counts as silent.

        Its call stays open: an answer shows how slow it is, and later jobs wait that long.
        """
        judges = {judge.ask_once(job, case): judge for judge in self._unanswered_judges(earlier)}
        pending, outcomes = set(judges), {call.outcome for call in earlier if call.opinion}
        while pending:
            done, pending = await asyncio.wait(pending, timeout=LOOK_EVERY)
            outcomes |= {task.result() for task in done}
            if pending and "answered" in outcomes and all(judges[task].pacer.is_silent for task in pending):
                for task in pending:
                    judges[task].pacer.reject_waiting("it is silent")
                return {"judge_unavailable"}
        return outcomes

    def _unanswered_judges(self, calls: Sequence[JudgeCall]) -> list[Judge]:
        def has_answered(judge: Judge) -> bool:
            own = [call for call in calls if call.judge == judge.name and call.outcome != "too_long"]
            timeouts = sum(call.seconds for call in own) / self.settings.judge_timeout_seconds
            return round(timeouts) >= MAX_TIMEOUTS or any(call.outcome != "timeout" for call in own)

        return [judge for judge in self.judges if not has_answered(judge)]

    def _settle(self, transaction: Transaction, job: Job, obstacle: str | None, failed: bool) -> float | None:
        connection, now = transaction.connection, transaction.now
        calls = judge_calls.find(connection, job.conversation_id, job_id=job.id)
        unanswered = self._unanswered_judges(calls)
        closes_at = min([job.closes_at, *(call.at + PATIENCE for call in calls if call.opinion)])
        if not unanswered or obstacle or now >= closes_at:
            self._end(transaction, job, calls, (obstacle or "judge_unavailable") if unanswered else "judge_error")
            return None
        failures = job.failures + failed
        reopens_in = min(judge.pacer.opens_at for judge in unanswered) - asyncio.get_running_loop().time()
        due_at = min(closes_at, now + max(reopens_in, backoff(failures) if failed else 0.5))
        stays = judge_jobs.postpone(connection, job.id, due_at=due_at, closes_at=closes_at, failures=failures)
        return due_at if stays else None

    def _end(self, transaction: Transaction, job: Job, calls: Sequence[JudgeCall], why_not: str) -> None:
        if not judge_jobs.remove(transaction.connection, job.id):
            return
        opinions = list({call.judge: call.opinion for call in calls if call.opinion}.values())
        decision = decide(job.rules, opinions)
        status = "judged" if decision.findings else why_not
        reply = Sampled(job.role_id, job.model, job.suspect, 1 / job.probability)
        store_text = self.settings.store_text
        if shadows.add_verdicts(transaction.connection, job.reply_id, status, decision.findings, store_text=store_text):
            return  # A candidate's reply is in no conversation and no sample.
        asked = tuple(rule.id for rule in job.rules)
        judge_result = JudgeResult(
            job.reply_id, job.conversation_id, status, decision.findings, decision.attempts, reply, asked
        )
        violated = self.record(transaction, judge_result)
        metric_batch = transaction.metric_batch
        metric_batch.count(metrics.REPLIES, job.role_id, job.model, status)
        versions = {rule.id: rule.version for rule in job.rules}
        count_sample(metric_batch, reply, versions, {f.rule_id for f in decision.findings}, violated)
        if len(opinions) > 1:
            metric_batch.count(metrics.PANELS, "split" if decision.disputed else "agreed")
