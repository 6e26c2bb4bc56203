"""Judges one job, whoever delivers it, and keeps faults from ending the thread."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy.exc import OperationalError

from monitors.judge.case import Case
from monitors.judge.panel import decide
from proxy.judging.budget import OUTAGES, todays_budget
from proxy.judging.counting import Sampled, count_call, count_sample
from proxy.judging.gate import backoff
from proxy.judging.handoff import Record, Ruling
from proxy.judging.judge import Judge
from proxy.metrics import judge as metrics
from proxy.settings import Settings
from proxy.store import judge_calls, judge_jobs
from proxy.store.database import Store, Transaction
from proxy.store.judge_calls import JudgeCall
from proxy.store.judge_jobs import Job

log = logging.getLogger(__name__)

PATIENCE = 30.0  # How long one judge's opinion waits for a judge that is down...
PATIENCE_IN_CALL = 45.0  # ...and for one that is still thinking.
FAULT_PAUSE = 5.0
OWNER_PATIENCE = 60.0  # How long a job whose case is in another replica's memory goes round to find it.
MAX_TIMEOUTS = 3  # For one judge and job, since each may be billed.
STORE_PAUSE = 5.0


async def contained(step: Callable[[], None]) -> None:
    try:
        step()
    except Exception as error:  # The store may come back; this thread would not.
        log.error("The judge queue cannot be read: %s", getattr(error, "orig", error))
        await asyncio.sleep(FAULT_PAUSE)


@dataclass(frozen=True, slots=True)
class Bench:
    settings: Settings
    store: Store
    record: Record
    judges: Sequence[Judge]
    cases: dict[str, Case]  # By job id: those that may not be stored.

    async def judge_job(self, job_id: str) -> float | None:
        """Ask the judges that have not answered, then end the job or return when to bring it again.

        A job may be delivered twice, or after it has gone: its ruling is still recorded at most once.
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
        budget = self.store.read(lambda connection: todays_budget(connection, self.settings, self.store.clock()))
        case = job.case or self.cases.get(job.id)
        if case is None and self.store.shared and self.store.clock() < job.at + OWNER_PATIENCE:
            return self.store.clock()
        obstacle = "case_lost" if case is None else None if budget.left() else "budget"
        calls = await self._ask(job, case, earlier) if case and not obstacle else []
        failed = any(call.outcome in OUTAGES or call.outcome == "timeout" for call in calls)
        due_at = self.store.write(lambda transaction: self._settle(transaction, job, obstacle, failed))
        if due_at is None:
            self.cases.pop(job.id, None)
        return due_at

    def _unheard(self, calls: Sequence[JudgeCall]) -> list[Judge]:
        def heard(judge: Judge) -> bool:
            outcomes = [call.outcome for call in calls if call.judge == judge.name]
            return len(outcomes) >= MAX_TIMEOUTS or any(outcome != "timeout" for outcome in outcomes)

        return [judge for judge in self.judges if not heard(judge)]

    async def _ask(self, job: Job, case: Case, earlier: Sequence[JudgeCall]) -> list[JudgeCall]:
        waiting: set[asyncio.Timeout] = set()
        limit = PATIENCE_IN_CALL if any(call.opinion for call in earlier) else None

        async def hear(judge: Judge) -> JudgeCall | None:
            if not judge.gate.is_open(self.store.clock()):
                return None
            waiting.add(patience := asyncio.timeout(limit))
            try:
                call, spare = await judge.call(job, case, patience)
            finally:
                waiting.remove(patience)
            for other in waiting:
                if call.opinion and other.when() is None:
                    other.reschedule(asyncio.get_running_loop().time() + PATIENCE_IN_CALL)
            await self._insist(lambda transaction: self._keep(transaction, call, spare))
            return call

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(hear(judge)) for judge in self._unheard(earlier)]
        return [call for task in tasks if (call := task.result())]

    async def _insist(self, work: Callable[[Transaction], None]) -> None:
        """An answer that a full disk made us drop would be bought again and again, with none of it on the budget."""
        while True:
            try:
                return self.store.write(work)
            except OperationalError as error:
                log.warning("A judge's answer waits, as the store cannot be written: %s", error.orig)
                await asyncio.sleep(STORE_PAUSE)

    def _keep(self, transaction: Transaction, call: JudgeCall, spare: Sequence[str]) -> None:
        count_call(transaction.tally, call, spare)
        if call.outcome not in OUTAGES and judge_jobs.exists(transaction.connection, call.job_id):
            judge_calls.add(transaction.connection, call if self.settings.store_text else call.without_text())

    def _settle(self, transaction: Transaction, job: Job, obstacle: str | None, failed: bool) -> float | None:
        connection, now = transaction.connection, transaction.now
        calls = judge_calls.find(connection, job.conversation_id, job_id=job.id)
        unheard = self._unheard(calls)
        closes_at = min([job.closes_at, *(call.at + PATIENCE for call in calls if call.opinion)])
        if not unheard or obstacle or now >= closes_at:
            self._end(transaction, job, calls, (obstacle or "judge_unavailable") if unheard else "judge_error")
            return None
        failures = job.failures + failed
        pause = backoff(failures) if failed else 0.5
        due_at = min(closes_at, max(now + pause, min(judge.gate.opens_at for judge in unheard)))
        stays = judge_jobs.postpone(connection, job.id, due_at=due_at, closes_at=closes_at, failures=failures)
        return due_at if stays else None

    def _end(self, transaction: Transaction, job: Job, calls: Sequence[JudgeCall], why_not: str) -> None:
        if not judge_jobs.remove(transaction.connection, job.id):
            return
        opinions = list({call.judge: call.opinion for call in calls if call.opinion}.values())
        decision = decide(job.rules, opinions)
        status = "judged" if decision.findings else why_not
        ruling = Ruling(job.reply_id, job.conversation_id, status, decision.findings, decision.attempts)
        violated = self.record(transaction, ruling)
        tally = transaction.tally
        tally.count(metrics.REPLIES, job.role_id, job.model, status)
        reply = Sampled(job.role_id, job.model, job.suspect, 1 / job.probability)
        count_sample(tally, reply, [rule.id for rule in job.rules], {f.rule_id for f in decision.findings}, violated)
        if len(opinions) > 1:
            tally.count(metrics.PANELS, "split" if decision.disputed else "agreed")
