"""From captured bytes to JSON, within bounds."""

import json
import re
import zlib

from proxy.dialects.base import Unreadable
from proxy.relay.limits import MAX_COPY_BYTES

# Each object or array costs about 100 bytes once parsed, however few it took to write.
MAX_CONTAINERS = 1_000_000

_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32
_BARE_DEFLATE = -zlib.MAX_WBITS
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


def decode(body: bytes, content_encoding: str) -> str:
    """Undo a Content-Encoding. A body that was cut short gives what it holds so far."""
    for coding in reversed(content_encoding.lower().replace(",", " ").split()):
        if coding in ("gzip", "x-gzip", "deflate"):
            body = _inflate(body)
        elif coding != "identity":
            raise Unreadable("unreadable", "the body's encoding is neither gzip nor deflate")
    if len(body) > MAX_CONTAINERS and body.count(b"{") + body.count(b"[") > MAX_CONTAINERS:
        raise Unreadable("too_large", "the body holds too many objects")
    return body.decode("utf-8-sig", "replace")


def parse_json(source: str) -> object:
    try:
        return _DECODER.decode(source)
    except (ValueError, RecursionError):
        raise Unreadable("unreadable", "the body is not JSON, or is nested too deeply") from None


def parse_objects(source: str, *, whole: bool) -> list[object]:
    """The objects in JSON Lines or in one array. Unless `source` is `whole`, a last one that was cut is dropped."""
    found: list[object] = []
    at = 0
    while (gap := _BETWEEN_OBJECTS.match(source, at)) and gap.end() < len(source):
        try:
            value, at = _DECODER.raw_decode(source, gap.end())
        except (ValueError, RecursionError):
            if whole:
                raise Unreadable("unreadable", "the body is not a series of JSON objects") from None
            break
        found.append(value)
    return found


def _inflate(body: bytes) -> bytes:
    # `deflate` should have a zlib header, but some servers leave it out.
    for window in (_GZIP_OR_ZLIB, _BARE_DEFLATE):
        try:
            return _inflate_members(body, window)
        except zlib.error:
            continue
    raise Unreadable("unreadable", "the body is not compressed as its header says")


def _inflate_members(body: bytes, window: int) -> bytes:
    """A stream may be compressed event by event. Small blocks keep the cost of many members linear."""
    plain = bytearray()
    inflater = zlib.decompressobj(window)
    for start in range(0, len(body), 4096):
        block = body[start : start + 4096]
        while block:
            if inflater.eof:
                inflater = zlib.decompressobj(window)
            plain += inflater.decompress(block, MAX_COPY_BYTES + 1 - len(plain))
            if len(plain) > MAX_COPY_BYTES:
                raise Unreadable("too_large", "the body is too large once decompressed")
            block = inflater.unused_data
    return bytes(plain)
