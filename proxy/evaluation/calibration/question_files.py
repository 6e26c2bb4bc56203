"""A judge's questions and answers as files in the format of OpenAI's Batch API, for a model that we do not call."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, JsonValue

from monitors.exchange import Generation
from monitors.judge.answer import BadAnswer
from monitors.judge.question import Question, Response, messages_of, response_to, schema_of
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read_response
from proxy.dialects.registry import Dialect
from proxy.evaluation.benchmark_files.lines import read_lines
from proxy.models.context import text_of
from proxy.models.requests import build_body
from proxy.models.target import Target
from proxy.settings import Endpoint
from rolepacks.errors import InputError
from rolepacks.files import blaming


class _Line(BaseModel):
    custom_id: str
    answer: JsonValue = None  # The model's text, or the object in it.
    response: dict[str, Any] | None = None  # As OpenAI's Batch API gives it.
    error: JsonValue = None


def custom_id(question: Question) -> str:
    """A hash, so that it tells nothing of the right answer, and fits no question of another release."""
    return hashlib.blake2b(text_of(messages_of(question)).encode(), digest_size=8).hexdigest()


def write_requests(path: Path, questions: Iterable[Question], model: str) -> int:
    """Return how many there are. They are in the order of their ids, which is no order of their own."""
    target = Target(model, Endpoint(model=model), "")
    by_id = {custom_id(question): question for question in questions}
    with blaming(path), path.open("x", encoding="utf-8", newline="\n") as file:
        for key, question in sorted(by_id.items()):
            body = build_body(target, messages_of(question), schema_of(question), {})
            line = {"custom_id": key, "method": "POST", "url": "/v1/chat/completions", "body": body}
            file.write(json.dumps(line, ensure_ascii=False) + "\n")
    return len(by_id)


def read_answers(path: Path, questions: Sequence[Question]) -> list[Response | BadAnswer]:
    """The answer to each question. One that the file lacks is a bad one."""
    given: dict[str, Generation | None] = {}
    for place, line in read_lines(path, _Line):
        if not line.model_fields_set - {"custom_id"}:
            raise InputError(f"{place}: answer: missing. Give the model's text as `answer`, or a batch's `response`.")
        generation = _generation(line)
        if generation and given.get(line.custom_id) not in (None, generation):
            raise InputError(f"{place}: custom_id: an earlier line answers the same request differently. Keep one.")
        given[line.custom_id] = generation or given.get(line.custom_id)
    if given.keys().isdisjoint(map(custom_id, questions)):
        raise InputError(f"{path}: custom_id: no line answers one of this release's requests. Write them again.")
    return [_response(question, given) for question in questions]


def _generation(line: _Line) -> Generation | None:
    if line.answer is not None:
        return Generation(line.answer if isinstance(line.answer, str) else json.dumps(line.answer, ensure_ascii=False))
    try:
        return read_response(Dialect.CHAT, (line.response or {}).get("body")).generations[0]
    except Unreadable:
        return None


def _response(question: Question, given: Mapping[str, Generation | None]) -> Response | BadAnswer:
    try:
        if (generation := given.get(custom_id(question))) is None:
            raise BadAnswer(
                "unreadable", "the file has no answer to a request. Give --limit as you did for the requests"
            )
        return response_to(question, generation)
    except BadAnswer as error:
        return error
