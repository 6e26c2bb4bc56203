"""OpenAI's chat completions."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from monitors.exchange import Generation, Message, Request, Response
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json

LISTING = Listing("messages", "text")
LAST_EVENTS = ()  # Only `[DONE]` ends a stream.

_PARALLEL_CALLS = 128  # How far back a piece may find its call.


def read_request(body: Json) -> Request:
    if not isinstance(body.get("messages"), list):
        raise Unreadable("unreadable", "the request has no list of messages")
    return Request(
        model=fields.text(body.get("model")),
        messages=tuple(map(_message, fields.mappings(body["messages"]))),
        streamed=body.get("stream") is True,
        max_tokens=fields.count(body.get("max_completion_tokens")) or fields.count(body.get("max_tokens")),
        user=fields.user(body),
        prompt_version=fields.prompt_version(body),
    )


def read_body(body: Json) -> Response:
    choices = fields.mappings(body.get("choices"))
    if not all(map(_is_whole, choices)):
        raise Unreadable("unreadable", "a choice has no message")
    drafts = [_Draft() for _ in choices]
    for draft, choice in zip(drafts, choices, strict=True):
        draft.add(choice, choice.get("message"))
    return _response([body], drafts, ended=True)


def read_stream(events: Sequence[Json], *, ended: bool) -> Response:
    drafts: defaultdict[int, _Draft] = defaultdict(_Draft)
    for event in events:
        for choice in fields.mappings(event.get("choices")):
            drafts[fields.count(choice.get("index")) or 0].add(choice, choice.get("delta"))
    return _response(events, [drafts[index] for index in sorted(drafts)], ended=ended)


@dataclass(slots=True)
class _ToolCall:
    index: int | None
    name: object
    arguments: list[object]  # In pieces, when streamed.


@dataclass(slots=True)
class _Draft:
    """One choice, as far as it has come."""

    content: list[object] = field(default_factory=list)
    refusal: list[object] = field(default_factory=list)
    transcript: list[object] = field(default_factory=list)
    calls: list[_ToolCall] = field(default_factory=list)
    calls_tools: bool = False
    raw_finish: str | None = None

    def add(self, choice: Json, message: object) -> None:
        if reason := choice.get("finish_reason"):
            # The first reason stands, unless an error follows it.
            self.raw_finish = "error" if reason == "error" else self.raw_finish or fields.text(reason) or None
        if not isinstance(message, dict):
            self.content.append(choice.get("text"))  # As in /completions.
            return
        self.content += fields.text_parts(message.get("content"))
        if "refusal" in message:
            self.refusal.append(message["refusal"])
        if "audio" in message:
            self.transcript.append(fields.mapping(message["audio"]).get("transcript"))
        if message.get("tool_calls") or message.get("function_call"):
            self.calls_tools = True
            _add_calls(self.calls, message)

    def generation(self, *, ended: bool) -> Generation:
        finish = fields.finish(self.raw_finish, interrupted=not ended)
        refusal = fields.joined(self.refusal)
        said = fields.joined(self.content) or fields.joined(self.transcript)
        if refusal and finish in ("stop", "unknown"):
            finish = "refusal"
        return Generation(_with_calls(said + refusal, self.calls), finish, self.raw_finish, self.calls_tools)


def _add_calls(calls: list[_ToolCall], message: Json) -> None:
    """A piece with a new name opens a call, since some servers give every call the index 0, or none."""
    for piece in fields.mappings(message.get("tool_calls")) or [{"function": message.get("function_call")}]:
        index, function = fields.count(piece.get("index")), fields.mapping(piece.get("function"))
        name, arguments = function.get("name"), function.get("arguments")
        call = next((each for each in reversed(calls[-_PARALLEL_CALLS:]) if each.index == index), None)
        if call is None or (name and (name != call.name or piece.get("id"))):
            calls.append(call := _ToolCall(index, name, []))
        call.arguments.append(json.dumps(arguments, ensure_ascii=False) if isinstance(arguments, dict) else arguments)


def _with_calls(said: str, calls: list[_ToolCall]) -> str:
    return fields.with_calls(said, ((call.name, fields.joined(call.arguments)) for call in calls)) if calls else said


def _is_whole(choice: Json) -> bool:
    if isinstance(choice.get("message"), dict) or isinstance(choice.get("text"), str):
        return True
    return fields.finish(fields.text(choice.get("finish_reason"))) == "filter"  # Gemini then sends no message.


def _message(message: Json) -> Message:
    role, content = message.get("role"), message.get("content")
    if len(message) == 2 and role in ("user", "assistant") and type(content) is str:  # Most of a long history.
        return Message(role, fields.text(content))
    said = fields.content_text(message.get("content")) or fields.text(message.get("refusal"))
    if message.get("tool_calls") or message.get("function_call"):
        calls: list[_ToolCall] = []
        _add_calls(calls, message)
        said = _with_calls(said, calls)
    return Message(fields.speaker(message), said, fields.text(message.get("name")) or None)


def _response(chunks: Sequence[Json], drafts: Sequence[_Draft], *, ended: bool) -> Response:
    return Response(
        generations=tuple(draft.generation(ended=ended) for draft in drafts),
        model=fields.first_text(chunks, "model"),
        id=fields.first_text(chunks, "id") or None,
        usage=fields.openai_usage(fields.last_mapping(chunks, "usage"), "prompt_tokens", "completion_tokens"),
    )
