"""JSON Lines, read into types."""

from collections.abc import Iterator
from pathlib import Path

from rolepacks.errors import InputError
from rolepacks.files import Model, parse_json, read_text, validate


def read_lines(path: Path, model: type[Model]) -> Iterator[tuple[str, Model]]:
    """Each record, after its place for use in messages. Blank lines are skipped."""
    text = read_text(path)
    if text.lstrip().startswith("["):
        raise InputError(f"{path}: holds a JSON array, not JSON Lines. Write one object a line.")
    # Not splitlines(): it also splits at U+2028 and others, which JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            place = f"{path}: line {number}"
            yield place, validate(model, parse_json(line, place), place)
