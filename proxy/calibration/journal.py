"""A judge's answers, kept as they come, so that a stopped run pays for none of them again."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pydantic import BaseModel, ValidationError

from monitors.calibration.identify import Item, Probabilities
from proxy.models.target import Target
from rolepacks.files import blaming
from rolepacks.text import as_id


class _Entry(BaseModel):
    question: str
    probabilities: Probabilities | None  # None if the answer could not be read.
    answer: str  # For a person to inspect.


class Journal:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path = path
        self.answers: dict[str, Probabilities | None] = {}  # Those of earlier runs, by question.
        self._file = file
        file.seek(0)
        line = b"\n"
        for line in file:
            with suppress(ValidationError):  # A line that a crash cut short is asked again.
                entry = _Entry.model_validate_json(line)
                self.answers[entry.question] = entry.probabilities
        if not line.endswith(b"\n"):
            file.write(b"\n")

    def add(self, question: str, probabilities: Probabilities | None, answer: str) -> None:
        entry = _Entry(question=question, probabilities=probabilities, answer=answer)
        with blaming(self.path):
            self._file.write(entry.model_dump_json().encode() + b"\n")
            self._file.flush()


@contextmanager
def open_journal(folder: Path, judge: Target) -> Iterator[Journal]:
    """Whatever could change a judge's answers leads to another file."""
    setup = _digest(judge.name, judge.url, judge.endpoint.dialect, judge.endpoint.request)
    path = folder / f"{as_id(judge.name)[:40]}-{setup[:12]}.jsonl"
    with blaming(path):
        folder.mkdir(parents=True, exist_ok=True)
        file = path.open("a+b")
    with file:
        yield Journal(path, file)


def question_id(item: Item, sample: int) -> str:
    """By content, so that it outlasts a renamed file, a new order or another --limit."""
    return _digest(item.prompt, item.options, sample)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()
