"""Hashes that recognise a turn again, after the app has trimmed, cut or decorated it."""

import re
import unicodedata
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

_EDGE = 20  # Two replies that share this many letters at one end count as the same.
_STUB = 4  # The few letters that are left of a reply that was interrupted at once.
_READ = 400  # Of a longer text, only this much of each end is read.

_REASONING_END = re.compile(r"</(?:think(?:ing)?|thoughts|reasoning)>", re.IGNORECASE)
_SPEAKER = re.compile(r"\A\s*[^\s:\[<*「\"][^\n:\[<*「\"。、,.!?]{0,29}:\s")
_DECORATION = re.compile(r"\[[^\[\]\n]{0,80}\]|<[^<>\n]{0,200}>|```[^`]*```|[\W_]")


class Fingerprint(NamedTuple):
    length: int
    whole: int
    head: int
    tail: int
    stub: int


SAME, ALIKE, SAME_START = 4, 3, 1


def digest(*parts: object) -> int:
    """63 bits, which fit every database's integer."""
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest()) >> 1


def reply_fingerprint(text: str) -> Fingerprint:
    spoken = _REASONING_END.split(text)[-1] if "</" in text else text
    return _fingerprint(spoken if len(spoken) <= 2 * _READ else spoken[:_READ] + spoken[-_READ:])


def user_hash(text: str) -> int:
    """Of the first line alone: some apps append context to the newest message, and drop it from history."""
    return _line_hash(line) if (line := text.lstrip()[:_READ].partition("\n")[0]) else 0


def likeness(sent: Fingerprint, resent: Fingerprint) -> int:
    if sent.whole == resent.whole:
        return SAME
    if min(sent.length, resent.length) >= _EDGE:
        return ALIKE if sent.head == resent.head or sent.tail == resent.tail else 0
    return SAME_START if sent.stub == resent.stub else 0


@lru_cache(maxsize=2048)  # Each request resends the turns of the one before.
def _fingerprint(text: str) -> Fingerprint:
    letters = _letters(text)
    return Fingerprint(len(letters), *map(digest, (letters, letters[:_EDGE], letters[-_EDGE:], letters[:_STUB])))


@lru_cache(maxsize=2048)
def _line_hash(line: str) -> int:
    return digest(_letters(line))


def _letters(text: str) -> str:
    plain = _SPEAKER.sub("", unicodedata.normalize("NFKC", text))
    return _DECORATION.sub("", plain).casefold() or text.strip()
