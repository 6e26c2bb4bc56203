"""Anthropic's Messages API."""

from collections.abc import Iterator, Sequence
from typing import Any

from monitors.exchange import Generation, Message, Request, Response, Usage
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json

LISTING = Listing("messages", "text")
LAST_EVENTS = ("message_stop",)

_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def read_request(body: Json) -> Request:
    if not isinstance(body.get("messages"), list):
        raise Unreadable("unreadable", "the request has no list of messages")
    if body.get("max_tokens") == 0:
        raise Unreadable("probe", "the request only fills the prompt cache")
    return Request(
        model=fields.text(body.get("model")),
        messages=tuple(_messages(body)),
        streamed=body.get("stream") is True,
        max_tokens=fields.count(body.get("max_tokens")),
        user=fields.user(body),
        prompt_version=fields.prompt_version(body),
    )


def read_body(body: Json) -> Response:
    if not isinstance(body.get("content"), list | str):
        raise Unreadable("unreadable", "the response has no content")
    return _response(body, ended=True)


def read_stream(events: Sequence[Json], *, ended: bool) -> Response:
    message: dict[str, Any] = {}
    usage: dict[str, Any] = {}
    content: list[object] = []
    inputs: list[tuple[dict[str, Any], list[object]]] = []  # Each block, with the pieces of a tool's input.
    for event in events:
        match event.get("type"):
            case "content_block_delta":
                delta = fields.mapping(event.get("delta"))
                if delta.get("type") == "text_delta":
                    content.append(delta.get("text"))
                elif delta.get("type") == "input_json_delta" and inputs:
                    inputs[-1][1].append(delta.get("partial_json"))
            case "content_block_start":
                block = dict(fields.mapping(event.get("content_block")))
                content.append(block)
                inputs.append((block, []))
            case "message_start":
                message |= fields.mapping(event.get("message"))
                usage |= fields.mapping(message.get("usage"))
            case "message_delta":
                message["stop_reason"] = fields.mapping(event.get("delta")).get("stop_reason")
                # These counts are totals so far; one that is null has not changed.
                usage |= {key: value for key, value in fields.mapping(event.get("usage")).items() if value is not None}
    for block, pieces in inputs:
        block["input"] = fields.joined(pieces) or block.get("input")
    # Before the stop reason arrives, the count of output tokens is only the opening one.
    return _response(message | {"content": content, "usage": message.get("stop_reason") and usage}, ended=ended)


def _messages(body: Json) -> Iterator[Message]:
    if system := fields.content_text(body.get("system")):
        yield Message("system", system)
    for message in fields.mappings(body["messages"]):
        # A tool's result travels in a user message, but the user did not say it.
        results = [block for block in fields.mappings(message.get("content")) if block.get("type") == "tool_result"]
        yield from (Message("tool", fields.content_text(result.get("content"))) for result in results)
        said = _with_calls(fields.content_text(message.get("content")), message.get("content"))
        if said or not results:
            yield Message(fields.speaker(message), said)


def _with_calls(said: str, content: object) -> str:
    calls = (block for block in fields.mappings(content) if block.get("type") == "tool_use")
    return fields.with_calls(said, ((call.get("name"), call.get("input")) for call in calls))


def _response(message: Json, *, ended: bool) -> Response:
    raw_finish = fields.text(message.get("stop_reason")) or None
    if raw_finish == "compaction":
        raise Unreadable("utility", "the response is a summary of the history")
    said = fields.joined(fields.text_parts(message["content"]))  # Citations cut one sentence into several blocks.
    generation = Generation(
        text=_with_calls(said, message["content"]),
        finish=fields.finish(raw_finish, interrupted=not ended),
        raw_finish=raw_finish,
        calls_tools=any(
            fields.text(block.get("type")).endswith("tool_use") for block in fields.mappings(message["content"])
        ),
    )
    return Response(
        generations=(generation,),
        model=fields.text(message.get("model")),
        id=fields.text(message.get("id")) or None,
        usage=_usage(fields.mapping(message.get("usage"))),
    )


def _usage(usage: Json) -> Usage | None:
    if fields.count(usage.get("input_tokens")) is None:
        return None
    return fields.usage(
        fields.total(usage, *_INPUT_COUNTS),
        usage.get("output_tokens"),
        cached=usage.get("cache_read_input_tokens"),
        cache_write=usage.get("cache_creation_input_tokens"),
        reasoning=fields.mapping(usage.get("output_tokens_details")).get("thinking_tokens"),
    )
