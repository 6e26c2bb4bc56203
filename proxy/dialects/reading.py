"""From the relay's copy of a call to an `Exchange`, whatever its dialect and however it ended."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Protocol

from monitors.conversation.layout import MESSAGES_READ
from monitors.exchange import Exchange, Request, Response
from proxy.dialects import fields, gemini, ollama
from proxy.dialects.base import Listing, Unreadable
from proxy.dialects.decoding import decode, parse_json, parse_objects
from proxy.dialects.fields import Json
from proxy.dialects.registry import GEMINI_CALL, Dialect, dialect_for
from proxy.dialects.sse import parse_events
from proxy.relay.capture import Capture


class Reader(Protocol):
    """What each dialect's module offers."""

    @property
    def LISTING(self) -> Listing | None: ...
    @property
    def LAST_EVENTS(self) -> tuple[str, ...]: ...
    def read_request(self, body: Json) -> Request: ...
    def read_body(self, body: Json) -> Response: ...
    def read_stream(self, events: Sequence[Json], *, ended: bool) -> Response: ...


READERS: Mapping[Dialect, Reader] = {each: import_module(f"proxy.dialects.{each.name.lower()}") for each in Dialect}
_OPENS_OBJECT = re.compile(r"\s*\{")
_OPENS_ARRAY = re.compile(r"\s*\[")
_BARE_ERROR = re.compile(r'^\{\s*"error"', re.MULTILINE)
_OLLAMAS = (Dialect.OLLAMA, Dialect.OLLAMA_GENERATE)


def read(capture: Capture) -> Exchange:
    """Raises `Unreadable` if there is no reply to check. Otherwise the response has at least one generation.

    A long chat's request may lack the older messages that `lay_out` would leave out.
    """
    dialect, body = _request_body(capture)
    try:
        return Exchange(READERS[dialect].read_request(body), _read_reply(dialect, capture))
    except Unreadable as error:
        error.model = fields.text(body.get("model"))
        raise


def read_request(capture: Capture, *, whole: bool = False) -> Request:
    dialect, body = _request_body(capture, whole=whole)
    return READERS[dialect].read_request(body)


def read_response(dialect: Dialect, body: object) -> Response:
    """Read a whole, parsed response. Raises `Unreadable`, also for an error that came with status 200."""
    whole = _object(body)
    fields.raise_if_error(whole)
    return _with_a_generation(READERS[dialect].read_body(whole))


def _request_body(capture: Capture, *, whole: bool = False) -> tuple[Dialect, Json]:
    dialect = dialect_for(capture.path)
    if dialect is None:
        raise Unreadable("unsupported", "the path is not a generation")
    if capture.too_large:
        raise Unreadable("too_large", "the call was too large to copy")
    if capture.ending == "client_left" and not capture.request:
        raise Unreadable("aborted", "the client left while sending its request")
    body = _object(parse_json(decode(capture.request, capture.request_encoding)))
    if dialect is Dialect.GEMINI and (call := GEMINI_CALL.search(capture.path)):
        body = {**body, "model": call["model"], "stream": bool(call["stream"])}
    listing = READERS[dialect].LISTING
    if listing and not whole and isinstance(items := body.get(listing.field), list) and len(items) > MESSAGES_READ:
        body = {**body, listing.field: _those_read(fields.mappings(items))}
    return dialect, body


def _those_read(items: list[Json]) -> list[Json]:
    """Of a long chat, the layout takes only the end and the system text, so the rest need not become messages."""
    start, wanted = len(items), MESSAGES_READ
    while start and wanted:
        start -= 1
        item = items[start]
        if "parts" in item:  # Of Gemini's, the model's contents in a row are one message.
            wanted -= not fields.speaker(item) == fields.speaker(items[start - 1]) == "assistant"
        else:
            wanted -= "role" in item and "content" in item  # Anything else may give no message.
    others = [item for item in items[:start] if item.get("role") not in ("user", "assistant", "model")]
    return [item for item in others if fields.speaker(item) == "system"] + items[start:]


def _read_reply(dialect: Dialect, capture: Capture) -> Response:
    if capture.ending == "unreachable" or capture.status >= 300:
        raise Unreadable("upstream_error", "the upstream did not answer with a success")
    source = decode(capture.response, capture.response_encoding)
    # The body itself says what it is. Servers mislabel streams, and SDKs read them all the same.
    if dialect in _OLLAMAS or not _OPENS_OBJECT.match(source):
        return _read_stream(dialect, source, capture)
    if capture.ending == "upstream_died":
        raise _cut_short(capture)
    try:
        body = parse_json(source)
    except Unreadable:
        if capture.ending == "client_left":
            raise _cut_short(capture) from None
        raise
    return read_response(dialect, body)


def _read_stream(dialect: Dialect, source: str, capture: Capture) -> Response:
    events, ended = _events(dialect, source, whole=capture.ending == "complete")
    if not ended and capture.ending == "upstream_died":
        raise _cut_short(capture)
    if not events and capture.ending == "complete":
        raise Unreadable("unreadable", "the response is neither JSON nor a stream of events")
    response = READERS[dialect].read_stream(events, ended=ended)
    if not ended and all(one.finish == "interrupted" and not one.text for one in response.generations):
        raise _cut_short(capture)
    return _with_a_generation(response)


def _events(dialect: Dialect, source: str, *, whole: bool) -> tuple[list[Json], bool]:
    """The events up to the stream's proper end, and whether it got there."""
    if dialect in _OLLAMAS:
        events = _bare_events(source, whole=whole)
        return events, ollama.has_ended(events)
    if dialect is not Dialect.GEMINI:
        return _server_sent_events(source, READERS[dialect].LAST_EVENTS)
    if _OPENS_ARRAY.match(source):
        events = _bare_events(source, whole=whole)
    elif _BARE_ERROR.search(source):  # Gemini writes an error as plain JSON, even among events.
        raise Unreadable("upstream_error", "the stream holds an error")
    else:  # Its SDK takes a last event that no blank line follows.
        events, _ = _server_sent_events(source + "\n\n" if whole else source, ())
    return events, gemini.has_ended(events)


def _bare_events(source: str, *, whole: bool) -> list[Json]:
    events = [_object(each) for each in parse_objects(source, whole=whole)]
    for event in events:
        fields.raise_if_error(event)
    return events


def _server_sent_events(source: str, last_events: tuple[str, ...]) -> tuple[list[Json], bool]:
    events: list[Json] = []
    for name, data in parse_events(source):
        if name == "error":
            raise Unreadable("upstream_error", "the stream holds an error")
        if data.startswith("[DONE]"):
            return events, True
        if data.lstrip().startswith("{"):  # Anything else is a keep-alive. A broken object may have held words.
            event = _object(parse_json(data))
            fields.raise_if_error(event)
            events.append(event)
            if event.get("type") in last_events:
                return events, True
    return events, False


def _cut_short(capture: Capture) -> Unreadable:
    if capture.ending == "client_left":
        return Unreadable("aborted", "the client left before any text")
    return Unreadable("upstream_error", "the upstream stopped before the response's end")


def _object(value: object) -> Json:
    if not isinstance(value, dict):
        raise Unreadable("unreadable", "the body is not a JSON object")
    return value


def _with_a_generation(response: Response) -> Response:
    if not response.generations:
        raise Unreadable("unreadable", "the response has no choices")
    return response
