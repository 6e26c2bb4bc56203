"""Puts one case to one judge, shortened as far as the judge's context needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from monitors.judge.answer import BadAnswer, Opinion, read_answer
from monitors.judge.case import Case, shortened
from monitors.judge.prompt import answer_schema, judge_messages
from proxy.models.client import ModelClient
from proxy.models.completion import Completion
from proxy.models.context import estimate_tokens, text_of
from proxy.models.errors import TooLong
from proxy.models.target import Target

MAX_ANSWER_TOKENS = 4096
_MAX_THINKING_TOKENS = 16384

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Answer:
    completion: Completion
    reading: Opinion | BadAnswer  # A bad answer was paid for too.
    limit_raised: bool = False  # Thinking used up our token limit, and a new call would have a higher one.


def judge_client(target: Target) -> ModelClient:
    return ModelClient(target, MAX_ANSWER_TOKENS, judging=True)


async def ask(judge: ModelClient, case: Case) -> Answer:
    """One call. Raises `ModelError` when no answer came."""
    limit = judge.max_tokens or 0
    completion = await judge.complete(judge_messages(case), schema=answer_schema(case))
    try:
        return Answer(completion, read_answer(case, completion.generation))
    except BadAnswer as error:
        may_raise = 0 < limit < _MAX_THINKING_TOKENS and not judge.target.states_output_limit
        if may_raise and error.fault == "cut_off" and _spent_on_thinking(completion) > limit / 2:
            judge.max_tokens = _MAX_THINKING_TOKENS
            return Answer(completion, error, limit_raised=True)
        return Answer(completion, error)


async def ask_with_room(judge: ModelClient, case: Case) -> Answer:
    """As `ask`, and once more if the judge needed more tokens to think."""
    answer = await ask(judge, case)
    return await ask(judge, case) if answer.limit_raised else answer


def fitted(judge: ModelClient, case: Case) -> Case:
    """The fullest form of the case that is known to fit, or else the shortest."""
    limit = judge.context.limit
    for form in shortened(case):
        if estimate_tokens(text_of(judge_messages(form))) <= limit:
            break
    return form


async def until_it_fits(judge: ModelClient, case: Case, attempt: Callable[[Case], Awaitable[Result]]) -> Result:
    """Raises `TooLong` if even the shortest form of the case is."""
    form = fitted(judge, case)
    while True:
        try:
            return await attempt(form)
        except TooLong:
            too_long, form = form, fitted(judge, case)
            if form == too_long:
                raise


def _spent_on_thinking(completion: Completion) -> int:
    text = completion.generation.text
    visible = 0 if text.lstrip().startswith("<think>") else 2 * estimate_tokens(text)
    return completion.usage.output_tokens - visible if completion.usage else 0
