"""Which headers cross the relay, in each direction."""

import re
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from urllib.parse import unquote

from proxy.relay.errors import Headers

KEY_HEADERS = (b"authorization", b"x-api-key", b"api-key", b"x-goog-api-key")

_SENDER_HEADERS = (*KEY_HEADERS, b"user-agent", b"origin", b"x-forwarded-for", b"x-real-ip")
_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection "
    b"te trailer transfer-encoding upgrade".split()
)
# Our own server has already answered `Expect`.
_NOT_FORWARDED = _HOP_BY_HOP | {b"host", b"expect", b"accept-encoding"}
# aiohttp's parser lets through what uvicorn would refuse to write, halfway into a response.
_LEGAL_NAME = re.compile(rb"[\w!#$%&'*+.^`|~-]+")
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0a-\x1f\x7f]")
_STREAM_TYPES = (b"text/event-stream", b"application/x-ndjson")


def to_upstream(headers: Headers, via: bytes) -> Headers:
    dropped = _NOT_FORWARDED | _named_by_connection(headers)
    kept = [pair for pair in headers if pair[0] not in dropped and not pair[0].startswith(b"x-rolewatch-")]
    # A compressor holds tokens back until it has a block's worth, and we could not read br or zstd.
    return [*kept, (b"accept-encoding", b"identity"), (b"via", via)]


def to_client(raw: Iterable[tuple[bytes, bytes]], status: int) -> Headers:
    headers = [(name.lower(), value) for name, value in raw]
    found = dict(headers)
    dropped = _HOP_BY_HOP | _named_by_connection(headers)
    if status in (204, 304) or b"transfer-encoding" in found:
        dropped |= {b"content-length"}  # It does not describe the bytes that follow.
    kept = [
        (name, value)
        for name, value in headers
        if name not in dropped and _LEGAL_NAME.fullmatch(name) and not _CONTROL_BYTE.search(value)
    ]
    if found.get(b"content-type", b"").lower().startswith(_STREAM_TYPES) and b"x-accel-buffering" not in found:
        kept.append((b"x-accel-buffering", b"no"))  # Or an nginx in front of us delivers the stream in one piece.
    return kept


def as_text(value: bytes) -> str:
    """Browsers and Node write header values as Latin-1; most other clients write UTF-8."""
    try:
        return value.decode()
    except UnicodeDecodeError:
        return value.decode("latin-1")


def as_name(value: bytes) -> str | None:
    """A role, a user or a conversation. Clients that allow only ASCII in a header percent-encode it."""
    return unquote(as_text(value)).strip() or None


def sender_of(asked: Mapping[bytes, bytes]) -> int:
    """Tells clients apart. It is stored, so it is too short to identify a key."""
    signs = b"\n".join([asked.get(name, b"") for name in _SENDER_HEADERS])
    return int.from_bytes(blake2b(signs, digest_size=3).digest())


def _named_by_connection(headers: Headers) -> set[bytes]:
    return {token.strip() for name, value in headers if name == b"connection" for token in value.lower().split(b",")}
