"""Gemini's own API. Its JSON is Protobuf's, so a key may be in snake case, and a list of one may be that one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from monitors.exchange import Generation, Message, Request, Response, Usage
from proxy.dialects import fields
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.fields import Json, Speaker

LISTING = Listing("contents", "")
LAST_EVENTS = ()  # See `has_ended`.


def read_request(body: Json) -> Request:
    """The caller adds `model` and `stream`, which are in the path."""
    if not isinstance(body.get("contents"), list | dict):
        raise Unreadable("unreadable", "the request has no list of contents")
    options = fields.mapping(body.get("generationConfig") or body.get("generation_config"))
    media = options.get("responseModalities") or options.get("response_modalities")
    if isinstance(media, list) and media and not any(fields.text(each).upper() == "TEXT" for each in media):
        raise Unreadable("unsupported", "the request asks only for speech or an image")
    return Request(
        model=fields.text(body.get("model")),
        messages=tuple(_messages(body)),
        streamed=body.get("stream") is True,
        max_tokens=fields.count(options.get("maxOutputTokens") or options.get("max_output_tokens")),
    )


def read_body(body: Json) -> Response:
    return read_stream([body], ended=True)


def read_stream(events: Sequence[Json], *, ended: bool) -> Response:
    generations = tuple(_generation(pieces, ended=ended) for _, pieces in sorted(_candidates(events).items()))
    if not generations and (reason := _block_reason(events)):
        generations = (Generation("", "filter", reason),)
    return Response(
        generations=generations,
        model=fields.first_text(events, "modelVersion"),
        id=fields.first_text(events, "responseId") or None,
        usage=_usage(fields.last_mapping(events, "usageMetadata")) if ended else None,  # Until then it only grows.
    )


def has_ended(events: Sequence[Json]) -> bool:
    """No event marks the end of a stream, and the counts of tokens may follow the last candidate's reason."""
    finished = [bool(fields.first_text(pieces, "finishReason")) for pieces in _candidates(events).values()]
    return all(finished) if finished else bool(_block_reason(events))


def listed(value: object) -> list[Json]:
    return [value] if isinstance(value, dict) else fields.mappings(value)


def is_tool_result(part: Json) -> bool:
    return "functionResponse" in part or "function_response" in part


def _messages(body: Json) -> Iterator[Message]:
    instruction = body.get("systemInstruction") or body.get("system_instruction")
    if system := fields.text(instruction) or _said(listed(fields.mapping(instruction).get("parts")), "\n"):
        yield Message("system", system)
    for speaker, parts in _turns(listed(body["contents"])):
        # A tool's result travels in a user's turn, but the user did not say it.
        results = [Message("tool", "") for part in parts if is_tool_result(part)]
        yield from results
        if (said := _said(parts, "" if speaker == "assistant" else "\n")) or not results:
            yield Message(speaker, said)


def _turns(contents: Sequence[Json]) -> Iterator[tuple[Speaker, list[Json]]]:
    """Google's SDK keeps each piece of a streamed reply as a content of its own."""
    for speaker, run in groupby(contents, fields.speaker):
        turns = [listed(content.get("parts")) for content in run]
        if speaker == "assistant":
            turns = [[part for parts in turns for part in parts]]
        yield from ((speaker, parts) for parts in turns)


def _said(parts: Sequence[Json], separator: str) -> str:
    words = fields.joined((part.get("text") for part in parts if not part.get("thought")), separator)
    return fields.with_calls(words, ((call.get("name"), call.get("args")) for call in _calls(parts)))


def _calls(parts: Sequence[Json]) -> list[Json]:
    return fields.mappings([part.get("functionCall") or part.get("function_call") for part in parts])


def _candidates(events: Sequence[Json]) -> dict[int, list[Json]]:
    pieces: defaultdict[int, list[Json]] = defaultdict(list)
    for event in events:
        for position, candidate in enumerate(fields.mappings(event.get("candidates"))):
            pieces[fields.count(candidate.get("index", position)) or 0].append(candidate)
    return pieces


def _generation(pieces: Sequence[Json], *, ended: bool) -> Generation:
    parts = [part for piece in pieces for part in listed(fields.mapping(piece.get("content")).get("parts"))]
    raw_finish = fields.first_text(reversed(pieces), "finishReason") or None
    finish, calls_tools = fields.finish(raw_finish, interrupted=not ended), bool(_calls(parts))
    if finish == "unknown" and raw_finish not in (None, "FINISH_REASON_UNSPECIFIED"):
        finish = "interrupted"  # Every reason but STOP says why the model was stopped.
    elif finish == "stop" and calls_tools:
        finish = "tool"
    return Generation(_said(parts, ""), finish, raw_finish, calls_tools)


def _block_reason(events: Sequence[Json]) -> str:
    return fields.text(fields.last_mapping(events, "promptFeedback").get("blockReason"))


def _usage(usage: Json) -> Usage | None:
    """A count of 0 is left out. Thinking is billed as output, but is not among the candidates' tokens."""
    if fields.count(usage.get("promptTokenCount")) is None:
        return None
    return fields.usage(
        fields.total(usage, "promptTokenCount", "toolUsePromptTokenCount"),
        fields.total(usage, "candidatesTokenCount", "thoughtsTokenCount"),
        cached=usage.get("cachedContentTokenCount"),
        reasoning=usage.get("thoughtsTokenCount"),
    )
