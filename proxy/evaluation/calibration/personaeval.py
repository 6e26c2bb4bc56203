"""Reads a PersonaEval CSV a row at a time."""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from monitors.calibration.identify import Item
from rolepacks.errors import InputError
from rolepacks.files import blaming

MAX_FIELD = 10_000_000  # Characters. It is what stops an unclosed quote from taking in the rest of the file.
_NEEDED = ("prompt", "option1", "option2", "gt")
_OPTIONS = ("option1", "option2", "option3", "option4", "option5")
_DELIMITERS = ",;\t"


def read_items(path: Path) -> Iterator[Item]:
    csv.field_size_limit(MAX_FIELD)
    number = 1  # As a spreadsheet counts rows.
    # Newlines are translated, so that a file saved on Windows asks the same prompts.
    with blaming(path), path.open(encoding="utf-8-sig") as file:
        delimiter = max(_DELIMITERS, key=file.readline(MAX_FIELD).count)
        file.seek(0)
        rows = csv.reader(file, delimiter=delimiter, strict=True)
        try:
            header = _header(path, next(rows, []))
            for number, row in enumerate(rows, start=2):
                if any(cell.strip() for cell in row):
                    yield _item(f"{path}: row {number}", header, row)
        except csv.Error as error:
            raise InputError(f"{path}: after row {number}: not valid CSV: {error}. Is the file cut short?") from None


def _header(path: Path, row: list[str]) -> list[str]:
    header = [name.strip().lower() for name in row]
    if missing := [name for name in _NEEDED if name not in header]:
        advice = "A PersonaEval CSV starts with a row that names prompt, option1 to option4, and gt."
        raise InputError(f"{path}: row 1: has no column {', '.join(missing)}. {advice}")
    if doubled := [name for name in (*_NEEDED, *_OPTIONS) if header.count(name) > 1]:
        raise InputError(f"{path}: row 1: has the column {doubled[0]} twice. Remove one.")
    return header


def _item(place: str, header: list[str], row: list[str]) -> Item:
    if any(cell.strip() for cell in islice(row, len(header), None)):
        raise InputError(f"{place}: has more cells than the header. Put a prompt that holds commas in double quotes.")
    cells = dict(zip(header, row, strict=False))
    # An answer has one key for a name, so a name that is listed twice is one option.
    options = tuple(dict.fromkeys(option for name in _OPTIONS if (option := cells.get(name, "").strip())))
    prompt, truth = cells.get("prompt", ""), cells.get("gt", "").strip()
    if not prompt.strip():
        raise InputError(f"{place}: prompt: is empty. Fill it in, or remove the row.")
    if len(options) < 2:
        raise InputError(f"{place}: has fewer than two options. Fill them in, or remove the row.")
    if truth not in options:
        raise InputError(f"{place}: gt: {truth[:60]!r} is none of the options. It must be the right option's text.")
    return Item(prompt, options, options.index(truth))
