"""JSON Lines, read into types."""

from collections.abc import Iterator
from pathlib import Path

from rolepacks.errors import InputError
from rolepacks.files import Model, filled_lines, open_text, parse_json, validate


def read_lines(path: Path, model: type[Model]) -> Iterator[tuple[str, Model]]:
    """Each record, after its place for use in messages. Blank lines are skipped."""
    with open_text(path) as file:
        for position, (number, line) in enumerate(filled_lines(file, path)):
            if position == 0 and line.startswith("["):
                raise InputError(f"{path}: holds a JSON array, not JSON Lines. Write one object a line.")
            place = f"{path}: line {number}"
            yield place, validate(model, parse_json(line, place), place)
