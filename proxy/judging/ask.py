"""Puts one case to one judge. No queue, store or retry is involved."""

from dataclasses import dataclass

from monitors.judge.answer import BadAnswer, Opinion, read_answer
from monitors.judge.case import Case
from monitors.judge.prompt import answer_schema, judge_messages
from proxy.models.client import Completion, ModelClient


@dataclass(frozen=True, slots=True)
class Answer:
    completion: Completion
    reading: Opinion | BadAnswer  # A bad answer was paid for too.


async def ask(judge: ModelClient, case: Case) -> Answer:
    """Raises `ModelError` when no answer came."""
    completion = await judge.complete(judge_messages(case), schema=answer_schema(case))
    try:
        return Answer(completion, read_answer(case, completion.generation))
    except BadAnswer as error:
        return Answer(completion, error)
