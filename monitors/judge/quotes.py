"""Finds a judge's quotation in the reply, allowing for how models copy."""

import re
import unicodedata
from functools import lru_cache

from monitors.findings import Span

_IGNORED = frozenset("\"'`‘’‚“”„«»‹›「」『』〝〞〟*\\")
# An ellipsis, a new line, or the gap between two quotations.
_OMISSION = re.compile(r"[\[(（](?:…+|\.{3}|中略)[\])）]|[…‥⋯]+|\.{3,}|・{3,}|\n|[」』”\"][ 、,/]{0,3}[「『“\"]")
_STOPS = ".,。、"


def fold(text: str) -> str:
    """Drop what copying may change: white space, quotation marks, emphasis, case and width."""
    return "".join(map(_fold_character, text))


def locate(quote: str, reply: str) -> Span | None:
    """Where the reply says `quote`. The parts around an omission must all be there, in order."""
    quote = quote.strip()
    if quote and (start := reply.find(quote)) >= 0:
        return start, start + len(quote)
    parts = [part for piece in _OMISSION.split(quote) if (part := fold(piece).strip(_STOPS))]
    if not parts:
        return None
    folded = [_fold_character(character) for character in reply]
    origins = [index for index, piece in enumerate(folded) for _ in piece]
    span = _in_order(parts, "".join(folded))
    return (origins[span[0]], origins[span[1] - 1] + 1) if span else None


def _in_order(parts: list[str], text: str) -> Span | None:
    end = 0
    for part in parts:
        if (found := text.find(part, end)) < 0:
            return None
        end = found + len(part)
    start = end
    for part in reversed(parts):  # Back again, for the tightest span that ends there.
        start = text.rfind(part, 0, start)
    return start, end


@lru_cache(maxsize=8192)  # The reply is folded again for each rule.
def _fold_character(character: str) -> str:
    plain = unicodedata.normalize("NFKD", character).casefold()
    return "".join(part for part in plain if not part.isspace() and part not in _IGNORED)
