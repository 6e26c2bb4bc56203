"""From the relay's copy of a call to an `Exchange`, whatever its dialect and however it ended."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from monitors.exchange import Exchange, Request, Response
from proxy.dialects import anthropic, chat, completions, fields, responses
from proxy.dialects.base import Dialect, Unreadable
from proxy.dialects.decoding import decode, parse_json
from proxy.dialects.fields import Json
from proxy.dialects.registry import dialect_for
from proxy.dialects.sse import parse_events
from proxy.relay.capture import Capture


class _Reader(Protocol):
    """What each dialect's module offers."""

    @property
    def LAST_EVENTS(self) -> tuple[str, ...]: ...
    def read_request(self, body: Json) -> Request: ...
    def read_body(self, body: Json) -> Response: ...
    def read_stream(self, events: Sequence[Json], *, ended: bool) -> Response: ...


_READERS: Mapping[Dialect, _Reader] = {
    chat.DIALECT: chat,
    completions.DIALECT: completions,
    responses.DIALECT: responses,
    anthropic.DIALECT: anthropic,
}
_OPENS_OBJECT = re.compile(r"\s*\{")


def read(capture: Capture) -> Exchange:
    """Raises `Unreadable` if there is no reply to check. Otherwise the response has at least one generation."""
    dialect, body = _request_body(capture)
    try:
        return Exchange(_READERS[dialect].read_request(body), _read_reply(dialect, capture))
    except Unreadable as error:
        error.model = fields.text(body.get("model"))
        raise


def read_request(capture: Capture) -> Request:
    dialect, body = _request_body(capture)
    return _READERS[dialect].read_request(body)


def read_response(dialect: Dialect, body: object) -> Response:
    """Read a whole, parsed response. Raises `Unreadable`, also for an error that came with status 200."""
    whole = _object(body)
    fields.raise_if_error(whole)
    return _with_a_generation(_READERS[dialect].read_body(whole))


def _request_body(capture: Capture) -> tuple[Dialect, Json]:
    dialect = dialect_for(capture.path)
    if dialect is None:
        raise Unreadable("unsupported", "the path is not a generation")
    if capture.too_large:
        raise Unreadable("too_large", "the call was too large to copy")
    if capture.ending == "client_left" and not capture.request:
        raise Unreadable("aborted", "the client left while sending its request")
    return dialect, _object(parse_json(decode(capture.request, capture.request_encoding)))


def _read_reply(dialect: Dialect, capture: Capture) -> Response:
    if capture.ending == "unreachable" or capture.status >= 300:
        raise Unreadable("upstream_error", "the upstream did not answer with a success")
    source = decode(capture.response, capture.response_encoding)
    # The body itself says what it is. Servers mislabel streams, and SDKs read them all the same.
    if not _OPENS_OBJECT.match(source):
        return _read_stream(_READERS[dialect], source, capture)
    if capture.ending == "upstream_died":
        raise _cut_short(capture)
    try:
        body = parse_json(source)
    except Unreadable:
        if capture.ending == "client_left":
            raise _cut_short(capture) from None
        raise
    return read_response(dialect, body)


def _read_stream(reader: _Reader, source: str, capture: Capture) -> Response:
    events, ended = _json_events(source, reader.LAST_EVENTS)
    if not ended and capture.ending == "upstream_died":
        raise _cut_short(capture)
    if not events and capture.ending == "complete":
        raise Unreadable("unreadable", "the response is neither JSON nor a stream of events")
    response = reader.read_stream(events, ended=ended)
    if not ended and all(one.finish == "interrupted" and not one.text for one in response.generations):
        raise _cut_short(capture)
    return _with_a_generation(response)


def _json_events(source: str, last_events: tuple[str, ...]) -> tuple[list[Json], bool]:
    """The events up to the stream's proper end, and whether it got there."""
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
