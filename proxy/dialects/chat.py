"""OpenAI's chat completions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from monitors.exchange import Generation, Message, Request, Response
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json

LISTING = Listing("messages", "text")
LAST_EVENTS = ()  # Only `[DONE]` ends a stream.


def read_request(body: Json) -> Request:
    if not isinstance(body.get("messages"), list):
        raise Unreadable("unreadable", "the request has no list of messages")
    return Request(
        model=fields.text(body.get("model")),
        messages=tuple(map(_message, fields.mappings(body["messages"]))),
        streamed=body.get("stream") is True,
        max_tokens=fields.count(body.get("max_completion_tokens")) or fields.count(body.get("max_tokens")),
        user=fields.user(body),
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
class _Draft:
    """One choice, as far as it has come."""

    content: list[object] = field(default_factory=list)
    refusal: list[object] = field(default_factory=list)
    transcript: list[object] = field(default_factory=list)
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

    def generation(self, *, ended: bool) -> Generation:
        finish = fields.finish(self.raw_finish, interrupted=not ended)
        refusal = fields.joined(self.refusal)
        said = fields.joined(self.content) or fields.joined(self.transcript)
        if refusal and finish in ("stop", "unknown"):
            finish = "refusal"
        return Generation(said + refusal, finish, self.raw_finish, self.calls_tools)


def _is_whole(choice: Json) -> bool:
    if isinstance(choice.get("message"), dict) or isinstance(choice.get("text"), str):
        return True
    return fields.finish(fields.text(choice.get("finish_reason"))) == "filter"  # Gemini then sends no message.


def _message(message: Json) -> Message:
    role, content = message.get("role"), message.get("content")
    if len(message) == 2 and role in ("user", "assistant") and type(content) is str:  # Most of a long history.
        return Message(role, fields.text(content))
    said = fields.content_text(message.get("content")) or fields.text(message.get("refusal"))
    return Message(fields.speaker(message), said, fields.text(message.get("name")) or None)


def _response(chunks: Sequence[Json], drafts: Sequence[_Draft], *, ended: bool) -> Response:
    usage = fields.mapping(next((chunk["usage"] for chunk in reversed(chunks) if chunk.get("usage")), None))
    return Response(
        generations=tuple(draft.generation(ended=ended) for draft in drafts),
        model=fields.first_text(chunks, "model"),
        id=fields.first_text(chunks, "id") or None,
        usage=fields.usage(usage.get("prompt_tokens"), usage.get("completion_tokens")),
    )
