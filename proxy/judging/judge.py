"""One judge as the queue uses it: paced, and with every call's end made into a record."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from monitors.judge.answer import BadAnswer
from monitors.judge.case import Case
from monitors.judge.prompt import judge_messages
from proxy.judging.ask import Answer, ask
from proxy.judging.budget import OUTAGES
from proxy.judging.gate import Gate
from proxy.judging.repeating import Repeater
from proxy.models.client import ModelClient
from proxy.models.errors import ModelError, TimedOut
from proxy.settings import Settings
from proxy.store.judge_calls import JudgeCall
from proxy.store.judge_jobs import Job

log = logging.getLogger(__name__)
_QUIET_SECONDS = 300


class Judge:
    def __init__(self, client: ModelClient, settings: Settings, clock: Callable[[], float]) -> None:
        self.name = client.target.name
        self.gate = Gate(60 / settings.judge_calls_per_minute if settings.judge_calls_per_minute else 0)
        self._client = client
        self._clock = clock
        self._repeater = Repeater(lambda: self.gate.admits_repeat(clock()))
        self._may_quote = settings.store_text
        self._quiet_until: dict[str, float] = {}

    async def call(self, job: Job, case: Case, patience: asyncio.Timeout) -> tuple[JudgeCall, list[str]]:
        """Ask, unless `patience` runs out first. The caller has found the gate open.

        Returns the call, and the outcomes of any spare copies of it that were sent.
        """
        started, spare = self._clock(), list[str]()
        self.gate.enter(started)
        try:
            async with patience:
                result: Answer | ModelError = await self._repeater.first_answer(lambda: ask(self._client, case), spare)
        except ModelError as error:
            result = error
        except TimeoutError:
            result = TimedOut(f"{self.name} had not answered long after another judge did.")
        finally:
            self.gate.leave()
        now = self._clock()
        prompt = "\n\n".join(message.text for message in judge_messages(case))
        call = JudgeCall(job.conversation_id, job.reply_id, job.id, self.name, now, "answered", now - started, prompt)
        call = self._failed(call, result) if isinstance(result, ModelError) else _answered(call, result)
        if isinstance(result, ModelError) and (isinstance(result, TimedOut) or result.outcome in OUTAGES):
            self.gate.failed(started, now, result.retry_after)
        else:
            self.gate.answered()
        self._warn(call)
        return call, spare

    def _failed(self, call: JudgeCall, error: ModelError) -> JudgeCall:
        return replace(call, outcome=error.outcome, problem=str(error) if self._may_quote else error.summary)

    def _warn(self, call: JudgeCall) -> None:
        if call.problem and call.at >= self._quiet_until.get(call.outcome, 0):
            self._quiet_until[call.outcome] = call.at + _QUIET_SECONDS
            log.warning("Judge %s gave no verdict: %s", self.name, call.problem)


def _answered(call: JudgeCall, answer: Answer) -> JudgeCall:
    completion = answer.completion
    call = replace(call, answer=completion.generation.text, cost=completion.cost)
    if usage := completion.usage:
        call = replace(call, input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)
    if isinstance(answer.reading, BadAnswer):
        return replace(call, outcome=answer.reading.fault, problem=f"{answer.reading}.")
    return replace(call, opinion=answer.reading)
