"""One judge as the queue uses it: paced, within the budget, and with every call stored and counted."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sqlalchemy.exc import OperationalError

from monitors.exchange import Usage
from monitors.judge.answer import BadAnswer, Opinion
from monitors.judge.case import Case
from monitors.judge.persona import Persona, Quoted
from monitors.judge.question import Response, SomeQuestion, messages_of
from proxy.judging.ask import MAX_ANSWER_TOKENS, Answer, ask, fitted, judge_client, until_it_fits
from proxy.judging.budget import OUTAGES, Reservation, release, reserve
from proxy.judging.counting import count_call
from proxy.models.completion import Completion
from proxy.models.context import estimate_tokens, text_of
from proxy.models.costs import amount_to_reserve
from proxy.models.errors import ModelError, TooLong
from proxy.models.pacing import NotSent, Pacer
from proxy.models.target import Target
from proxy.settings import Settings
from proxy.store import judge_calls, judge_jobs
from proxy.store.database import Store, Transaction
from proxy.store.judge_calls import JudgeCall
from proxy.store.judge_jobs import Job

Result = TypeVar("Result")
log = logging.getLogger(__name__)

STORE_PAUSE = 5.0
_QUIET_SECONDS = 300
_REFUSALS_FOR_DOWN = 5  # In a row. A content filter refuses some replies; a wrong setting refuses all.


class OverBudget(Exception):
    """The call would pass one of the day's caps."""


class Judge:
    def __init__(self, target: Target, settings: Settings, store: Store, under_way: set[asyncio.Event]) -> None:
        """`under_way` is shared by all judges. It has an event for each call, which is set when the call is counted."""
        self.name = target.name
        self.client = judge_client(target)
        limits = settings.judge_concurrency, settings.judge_timeout_seconds, settings.judge_calls_per_minute
        self.pacer = Pacer(target.name, *limits, slow_start=True)
        self._settings = settings
        self._store = store
        self._under_way = under_way
        self._tasks: dict[str, asyncio.Task[str]] = {}  # By job id.
        self._recent_costs: deque[float] = deque(maxlen=20)
        self._refusals = 0
        self._quiet_until: dict[str, float] = {}

    @property
    def is_up(self) -> bool:
        fell_silent = self.pacer.answers and self.pacer.is_silent  # Before its first answer, it may be merely slow.
        return not (self.pacer.failures or fell_silent) and self._refusals < _REFUSALS_FOR_DOWN

    def ask_once(self, job: Job, case: Case) -> asyncio.Task[str]:
        """Ask, and store what came of it. The task gives the last call's outcome, or `budget`, or `not_sent`.

        It goes on if nobody waits for it, so that a job which is delivered again sends no copy.
        """
        if job.id not in self._tasks:
            task = self._tasks[job.id] = asyncio.create_task(self._ask_once(job, case))
            task.add_done_callback(lambda _: self._tasks.pop(job.id))
        return self._tasks[job.id]

    async def close(self) -> None:
        """Abandon the calls under way."""
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        await self.client.__aexit__()

    async def read(self, persona: Persona) -> tuple[Quoted, ...] | str:
        """The judge's reading of a persona, or the word for why it gave none."""
        response = await self._ask(persona, None)
        assert not isinstance(response, Opinion)
        return response

    async def _ask_once(self, job: Job, case: Case) -> str:
        response = await self._ask(case, job)
        return response if isinstance(response, str) else "answered"

    async def _ask(self, question: SomeQuestion, job: Job | None) -> Response | str:
        if self.pacer.is_down:
            return "not_sent"
        try:
            async with self.pacer.slot():
                answer = await until_it_fits(self.client, question, attempt := partial(self._call, job, question))
                answer = await until_it_fits(self.client, question, attempt) if answer.limit_raised else answer
        except NotSent:
            return "not_sent"
        except OverBudget:
            self._warn(job, "budget", "one more call could pass judge_daily_calls or judge_daily_cost.")
            return "budget"
        except ModelError as error:
            if self.pacer.failures:  # The jobs that wait for this judge may have another to go to.
                self.pacer.reject_waiting(error.summary)
            return error.outcome
        return answer.reading.fault if isinstance(answer.reading, BadAnswer) else answer.reading

    async def _call(self, job: Job | None, whole: SomeQuestion, form: SomeQuestion) -> Answer:
        """A call with no job is counted, but not stored."""
        prompt = text_of(messages_of(form))
        reservation = await self._reserve(job, prompt)
        self._under_way.add(counted := asyncio.Event())
        try:
            started = self._store.clock()
            try:
                result: Answer | ModelError = await self.pacer.watch(ask(self.client, form))
            except ModelError as error:
                result = error
            now, ids = self._store.clock(), (job.conversation_id, job.reply_id, job.id) if job else ("", "", "")
            call = self._ended(JudgeCall(*ids, self.name, now, "", now - started, prompt), result)
            if isinstance(result, TooLong) and fitted(self.client, whole) == form:
                call = replace(call, outcome="refused")  # There is no shorter form to ask with.
            self._refusals = self._refusals + 1 if call.outcome == "refused" else 0
            if call.cost:
                self._recent_costs.append(call.cost)
            if call.problem:
                self._warn(job, call.outcome, call.problem)
            usage = paid.usage if (paid := _paid_for(result)) else None
            await self._write(lambda transaction: self._keep(transaction, call, usage, reservation))
        finally:
            self._under_way.remove(counted)
            counted.set()
        if isinstance(result, ModelError):
            raise result
        return result

    async def _reserve(self, job: Job | None, prompt: str) -> Reservation:
        """If the budget is fully reserved, wait for calls under way, since most cost less than they reserved."""
        target, cap = self.client.target, self._settings.judge_daily_cost
        max_tokens = target.output_limit(self.client.max_tokens) or MAX_ANSWER_TOKENS

        def attempt(transaction: Transaction) -> Reservation | None:
            if job and not judge_jobs.exists(transaction.connection, job.id):
                raise NotSent("its job ended while it waited")
            cost = amount_to_reserve(target, prompt, max_tokens, cap, self._recent_costs, alone=not self._under_way)
            return reserve(transaction, self._settings, cost)

        while (reservation := await self._write(attempt)) is None:
            if not self._under_way:
                raise OverBudget
            await next(iter(self._under_way)).wait()
        return reservation

    def _ended(self, call: JudgeCall, result: Answer | ModelError) -> JudgeCall:
        if completion := _paid_for(result):
            call = _paid(call, completion)
        if isinstance(result, ModelError):
            problem = str(result) if self._settings.store_text else result.summary
            return replace(call, outcome=result.outcome, problem=problem)
        if isinstance(result.reading, BadAnswer):
            return replace(call, outcome=result.reading.fault, problem=f"{result.reading}.")
        return replace(
            call, outcome="answered", opinion=result.reading if isinstance(result.reading, Opinion) else None
        )

    def _keep(self, transaction: Transaction, call: JudgeCall, usage: Usage | None, reservation: Reservation) -> None:
        count_call(transaction.metric_batch, call, usage)
        unreported = reservation.cost if call.outcome == "timeout" else 0
        if call.answer and call.cost is None:
            unreported = self.client.target.cost(Usage(estimate_tokens(call.prompt), estimate_tokens(call.answer))) or 0
        release(transaction.connection, reservation, unreported)
        if call.outcome not in OUTAGES and judge_jobs.exists(transaction.connection, call.job_id):
            judge_calls.add(transaction.connection, call if self._settings.store_text else call.without_text())

    async def _write(self, work: Callable[[Transaction], Result]) -> Result:
        """Retry until it is stored. An answer that was dropped would have to be paid for again."""
        while True:
            try:
                return self._store.write(work, exclusive=False)
            except OperationalError as error:
                log.warning("Judging waits, as the store cannot be written: %s", error.orig)
                await asyncio.sleep(STORE_PAUSE)

    def _warn(self, job: Job | None, outcome: str, problem: str) -> None:
        if (now := self._store.clock()) >= self._quiet_until.get(outcome, 0):
            self._quiet_until[outcome] = now + _QUIET_SECONDS
            log.warning("Judge %s gave no %s: %s", self.name, "verdict" if job else "reading of a prompt", problem)


def _paid_for(result: Answer | ModelError) -> Completion | None:
    return result.completion if isinstance(result, Answer) else result.paid if isinstance(result, TooLong) else None


def _paid(call: JudgeCall, completion: Completion) -> JudgeCall:
    call = replace(call, answer=completion.generation.text, cost=completion.cost)
    usage = completion.usage
    return replace(call, input_tokens=usage.input_tokens, output_tokens=usage.output_tokens) if usage else call
