"""Ollama's own chat API."""

from collections.abc import Sequence

from monitors.exchange import Generation, Message, Request, Response
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json

LISTING = Listing("messages", "text")
LAST_EVENTS = ()  # See `has_ended`.


def read_request(body: Json) -> Request:
    if not body.get("messages"):
        raise Unreadable("probe", "the request only loads or unloads the model")
    if not isinstance(body["messages"], list):
        raise Unreadable("unreadable", "the request has no list of messages")
    messages = (
        Message(fields.speaker(each), _with_calls(fields.content_text(each.get("content")), [each]))
        for each in fields.mappings(body["messages"])
    )
    return request_with(tuple(messages), body)


def request_with(messages: tuple[Message, ...], body: Json) -> Request:
    return Request(
        model=fields.text(body.get("model")),
        messages=messages,
        streamed=body.get("stream") is not False,
        max_tokens=fields.count(fields.mapping(body.get("options")).get("num_predict")),
        user=fields.user(body),
        prompt_version=fields.prompt_version(body),
    )


def read_body(body: Json) -> Response:
    return read_stream([body], ended=True)


def read_stream(events: Sequence[Json], *, ended: bool) -> Response:
    """Text is in a `message`, or from `/api/generate` in `response`."""
    messages = [fields.mapping(event.get("message")) or {"content": event.get("response")} for event in events]
    if not any("message" in event or "response" in event for event in events):
        return Response(())
    last = events[-1]
    raw_finish = fields.text(last.get("done_reason")) or None
    finish = fields.finish(raw_finish, interrupted=not ended)
    calls_tools = any(message.get("tool_calls") for message in messages)
    said = _with_calls(fields.joined(message.get("content") for message in messages), messages)
    return Response(
        generations=(
            Generation(said, "tool" if calls_tools and finish == "stop" else finish, raw_finish, calls_tools),
        ),
        model=fields.first_text(events, "model"),
        usage=fields.usage(last.get("prompt_eval_count"), last.get("eval_count")),
    )


def has_ended(events: Sequence[Json]) -> bool:
    return bool(events) and events[-1].get("done") is not False


def _with_calls(said: str, messages: Sequence[Json]) -> str:
    """Each call comes whole, also in a stream."""
    calls = (call for message in messages for call in fields.mappings(message.get("tool_calls")))
    functions = (fields.mapping(call.get("function")) for call in calls)
    return fields.with_calls(said, ((function.get("name"), function.get("arguments")) for function in functions))
