"""Puts one question to one judge, shortened as far as the judge's context needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from monitors.judge.answer import BadAnswer
from monitors.judge.question import Question, Response, SomeQuestion, forms_of, messages_of, response_to, schema_of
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
    reading: Response | BadAnswer  # A bad answer was paid for too.
    limit_raised: bool = False  # Thinking used up our token limit, and a new call would have a higher one.


def judge_client(target: Target) -> ModelClient:
    return ModelClient(target, MAX_ANSWER_TOKENS, judging=True)


async def ask(judge: ModelClient, question: Question) -> Answer:
    """One call. Raises `ModelError` when no answer came."""
    limit = judge.max_tokens or 0
    completion = await judge.complete(messages_of(question), schema=schema_of(question))
    try:
        return Answer(completion, response_to(question, completion.generation))
    except BadAnswer as error:
        may_raise = 0 < limit < _MAX_THINKING_TOKENS and not judge.target.states_output_limit
        if may_raise and error.fault == "cut_off" and _spent_on_thinking(completion) > limit / 2:
            judge.max_tokens = _MAX_THINKING_TOKENS
            return Answer(completion, error, limit_raised=True)
        return Answer(completion, error)


async def ask_with_room(judge: ModelClient, question: Question) -> Answer:
    """As `ask`, and once more if the judge needed more tokens to think."""
    answer = await ask(judge, question)
    return await ask(judge, question) if answer.limit_raised else answer


def fitted(judge: ModelClient, question: SomeQuestion) -> SomeQuestion:
    """The fullest form of the question that is known to fit, or else the shortest."""
    limit = judge.context.limit
    for form in forms_of(question):
        if estimate_tokens(text_of(messages_of(form))) <= limit:
            break
    return form


async def until_it_fits(
    judge: ModelClient, question: SomeQuestion, attempt: Callable[[SomeQuestion], Awaitable[Result]]
) -> Result:
    """Raises `TooLong` if even the shortest form of the question is."""
    form = fitted(judge, question)
    while True:
        try:
            return await attempt(form)
        except TooLong:
            too_long, form = form, fitted(judge, question)
            if form == too_long:
                raise


def _spent_on_thinking(completion: Completion) -> int:
    text = completion.generation.text
    visible = 0 if text.lstrip().startswith("<think>") else 2 * estimate_tokens(text)
    return completion.usage.output_tokens - visible if completion.usage else 0
