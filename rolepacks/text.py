"""Small repairs to text that came from a file or a prompt."""

import difflib
import re
import unicodedata
from collections.abc import Collection

MAX_ID_LENGTH = 100

# Normalising sorts each run of combining marks, in quadratic time. No language has a run this long.
_UP_TO_A_RUN_OF_MARKS = re.compile(r".*?\W{100}|.+", re.DOTALL)


def whole(text: str) -> str:
    """Join the halves of each escaped emoji, and replace a half that stands alone, which nothing could store."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def composed(text: str) -> str:
    """macOS, and text pasted from a PDF, may spell ガ as カ and a mark; models never do."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _UP_TO_A_RUN_OF_MARKS.findall(text))


def one_line(text: str) -> str:
    """A name with no control characters, and plain single spaces."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", composed(text)).split())


def as_id(name: str) -> str:
    """Make an id that is safe in a URL path, a label and a file name. Empty if `name` has no letter or digit."""
    return re.sub(r"[^\w.]+", "-", composed(name)).strip("-.")[:MAX_ID_LENGTH]


def closest(word: str, known: Collection[str]) -> str | None:
    close = difflib.get_close_matches(word[:MAX_ID_LENGTH].lower(), known, n=1)
    return close[0] if close else None


def hint(word: str, known: Collection[str]) -> str:
    """The way out of an unknown word. It repeats nothing of the word, which could be a key."""
    if close := closest(word, known):
        return f"Did you mean {close!r}?"
    return f"Use one of: {', '.join(sorted(known))}." if known else "Remove it."
