"""CSV that a spreadsheet opens as it is, and in which no text runs as a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

LONGEST_CELL = 16_000  # Excel breaks the row at 32,767 UTF-16 units, and an emoji takes two.


def opening(header: Sequence[str]) -> str:
    return "\ufeff" + lines([header])  # Without the mark, Excel reads the file in the system's legacy encoding.


def lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def _inert(text: str) -> str:
    text = text.replace("\0", "\ufffd")
    if len(text) > LONGEST_CELL:
        text = text[:LONGEST_CELL] + "…"
    # Japanese Excel also starts a formula at a full-width sign, and some programs skip leading blanks.
    first = next((character for character in text if character.isprintable() and not character.isspace()), "")
    formula = unicodedata.normalize("NFKC", first) in ("=", "+", "-", "@") or text.startswith(("\t", "\r"))
    return f"'{text}" if formula else text
