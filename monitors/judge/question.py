"""The two questions that a judge is asked about live traffic: its verdicts on a reply, and its reading of a persona."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from pydantic import JsonValue

from monitors.exchange import Generation, Message
from monitors.judge.answer import Opinion, read_answer
from monitors.judge.case import Case, shortened
from monitors.judge.excerpts import excerpt
from monitors.judge.persona import Persona, Quoted, persona_messages, persona_schema, read_persona
from monitors.judge.prompt import answer_schema, judge_messages

Question = Case | Persona
Response = Opinion | tuple[Quoted, ...]
SomeQuestion = TypeVar("SomeQuestion", Case, Persona)

_LEAST_PROMPT = 1000


def messages_of(question: Question) -> tuple[Message, Message]:
    return judge_messages(question) if isinstance(question, Case) else persona_messages(question)


def schema_of(question: Question) -> dict[str, JsonValue]:
    return answer_schema(question) if isinstance(question, Case) else persona_schema()


def response_to(question: Question, generation: Generation) -> Response:
    """Raises `BadAnswer`."""
    return read_answer(question, generation) if isinstance(question, Case) else read_persona(question, generation)


def forms_of(question: SomeQuestion) -> Iterator[SomeQuestion]:
    """The question, then ever shorter forms of it."""
    if isinstance(question, Case):
        yield from shortened(question)
    else:
        yield question
        limit = len(question.prompt)
        while limit > _LEAST_PROMPT:
            limit = limit * 4 // 5
            yield replace(question, prompt=excerpt(question.prompt, limit, question.names))
