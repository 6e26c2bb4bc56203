"""OpenAI's Responses API."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from monitors.exchange import Generation, Message, Request, Response
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json

LISTING = Listing("input", "input_text")
LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")

_DELTAS = ("response.output_text.delta", "response.refusal.delta")


def read_request(body: Json) -> Request:
    if body.get("background"):
        raise Unreadable("unsupported", "a background response is fetched by later calls")
    if fields.mapping(body.get("prompt_cache_options")).get("prewarm"):
        raise Unreadable("probe", "the request only fills the prompt cache")
    if any(item.get("type") == "compaction_trigger" for item in fields.mappings(body.get("input"))[-1:]):
        raise Unreadable("utility", "the request asks for a summary of the history")
    conversation = body.get("conversation")
    messages: list[Message] = []
    references = []
    for each in _input(body):
        if isinstance(each, Message):
            messages.append(each)
        else:
            references.append((len(messages), each))
    return Request(
        model=fields.text(body.get("model")),
        messages=tuple(messages),
        streamed=body.get("stream") is True,
        max_tokens=fields.count(body.get("max_output_tokens")),
        previous_response_id=fields.text(body.get("previous_response_id")) or None,
        conversation_id=fields.text(fields.mapping(conversation).get("id", conversation)) or None,
        user=fields.user(body),
        prompt_version=fields.prompt_version(body),
        references=tuple(references),
    )


def read_body(body: Json) -> Response:
    fields.raise_if_error(body)
    if body.get("status") == "failed":
        raise Unreadable("upstream_error", "the response failed")
    if body.get("status") in ("queued", "in_progress") or not isinstance(body.get("output"), list):
        raise Unreadable("unreadable", "the response has no finished output")
    items = fields.mappings(body["output"])
    return _response(body, items, _generation(body, items))


def read_stream(events: Sequence[Json], *, ended: bool) -> Response:
    snapshots = [event["response"] for event in events if isinstance(event.get("response"), dict)]
    latest = snapshots[-1] if snapshots else {}
    if latest.get("status") == "failed" or any(event.get("type") == "response.failed" for event in events):
        raise Unreadable("upstream_error", "the response failed")
    if ended and latest.get("output"):
        return read_body(latest)
    # The stream was cut, or its server does not repeat the output at the end.
    items = _items_so_far(events)
    generation = _generation(latest, items)
    return _response(latest, items, generation if ended else replace(generation, finish="interrupted", raw_finish=None))


def is_reference(item: Json) -> bool:
    """Whether an input item only names one that the upstream keeps. Its type may be left out."""
    return item.get("type") == "item_reference" or item.keys() == {"id"}


def _input(body: Json) -> Iterator[Message | str]:
    """Each message in order, or its id where only that was sent."""
    if instructions := fields.content_text(body.get("instructions")):
        yield Message("system", instructions)
    if isinstance(body.get("input"), str):
        yield Message("user", fields.text(body["input"]))
    for item in fields.mappings(body.get("input")):
        if "role" in item and "content" in item:  # A list of further tools has a role too.
            yield Message(fields.speaker(item), fields.content_text(item.get("content")))
        elif is_reference(item):
            yield fields.text(item.get("id"))
        elif spoken := _with_calls("", [item]):
            yield Message("assistant", spoken)
        elif fields.text(item.get("type")).endswith("_call_output"):
            yield Message("tool", fields.content_text(item.get("output")))


def _items_so_far(events: Iterable[Json]) -> list[Json]:
    pieces: defaultdict[int, list[object]] = defaultdict(list)
    arguments: defaultdict[int, list[object]] = defaultdict(list)
    items: dict[int, Json] = {}
    for event in events:
        index = fields.count(event.get("output_index")) or 0
        if event.get("type") in _DELTAS:
            pieces[index].append(event.get("delta"))
        elif event.get("type") == "response.function_call_arguments.delta":
            arguments[index].append(event.get("delta"))
        elif isinstance(event.get("item"), dict):
            items[index] = event["item"]
    items |= {
        index: {**items.get(index, {}), "arguments": fields.joined(deltas)} for index, deltas in arguments.items()
    }
    items |= {
        index: {"type": "message", "id": items.get(index, {}).get("id"), "content": fields.joined(deltas)}
        for index, deltas in pieces.items()
    }
    return [items[index] for index in sorted(items)]


def _generation(response: Json, items: Sequence[Json]) -> Generation:
    contents = [item.get("content") for item in items if item.get("type") == "message"]
    said = "\n".join(filter(None, (fields.joined(fields.text_parts(content)) for content in contents)))
    calls = [fields.text(item.get("type")).endswith(("_call", "_approval_request")) for item in items]
    cut_short_by = fields.mapping(response.get("incomplete_details")).get("reason")
    raw_finish = fields.text(cut_short_by) or fields.text(response.get("status")) or None
    finish = fields.finish(raw_finish)
    if finish == "unknown" and cut_short_by:
        finish = "interrupted"
    elif finish == "stop" and calls and calls[-1]:
        finish = "tool"
    elif finish == "stop" and any(part.get("refusal") for content in contents for part in fields.mappings(content)):
        finish = "refusal"
    return Generation(_with_calls(said, items), finish, raw_finish, calls_tools=any(calls))


def _with_calls(said: str, items: Iterable[Json]) -> str:
    calls = (item for item in items if item.get("type") == "function_call")
    return fields.with_calls(said, ((call.get("name"), call.get("arguments")) for call in calls))


def _response(response: Json, items: Sequence[Json], generation: Generation) -> Response:
    messages = [item for item in items if item.get("type") == "message"]
    return Response(
        generations=(generation,),
        model=fields.text(response.get("model")),
        id=fields.text(response.get("id")) or None,
        usage=fields.openai_usage(fields.mapping(response.get("usage")), "input_tokens", "output_tokens"),
        item_id=fields.text(messages[-1].get("id")) if messages else "",
    )
