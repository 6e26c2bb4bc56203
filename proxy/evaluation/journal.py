"""Answers that were paid for, saved as they come, so that a stopped command buys none of them again."""

import os
from collections import defaultdict
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from rolepacks.errors import InputError
from rolepacks.files import blaming


class JournalEntry(BaseModel):
    key: str  # Of all that was asked, so that it answers nothing else.


Entry = TypeVar("Entry", bound=JournalEntry)


class Journal(Generic[Entry]):
    def __init__(self, path: Path, model: type[Entry], *, skip_damaged: bool = False) -> None:
        """Reads only. A last line that a crash left unfinished is ignored, and the next entry replaces it."""
        self.path = path
        self.entries: list[Entry] = []
        self._by_key: defaultdict[str, list[Entry]] = defaultdict(list)
        with blaming(path):
            *lines, unfinished = (path.read_bytes() if path.exists() else b"").split(b"\n")
        self._unfinished_bytes = len(unfinished)
        for number, line in enumerate(lines, start=1):
            try:
                self._remember(model.model_validate_json(line))
            except ValidationError:
                if line.strip() and not skip_damaged:
                    fix = "Delete that line, and its call is made again."
                    raise InputError(f"{path}: line {number}: damaged. {fix}") from None

    def answers(self, key: str) -> list[Entry]:
        return self._by_key.get(key, [])

    def add(self, entry: Entry) -> None:
        """The system has the line when this returns, so a crash of ours cannot lose it."""
        with blaming(self.path), self.path.open("ab") as file:
            if self._unfinished_bytes:
                file.truncate(file.tell() - self._unfinished_bytes)
                self._unfinished_bytes = 0
            file.write(entry.model_dump_json(by_alias=True).encode() + b"\n")
        self._remember(entry)

    def flush(self) -> None:
        """The disk has every line when this returns, so not even a power cut can lose one."""
        with blaming(self.path), self.path.open("ab") as file:
            os.fsync(file.fileno())

    def _remember(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._by_key[entry.key].append(entry)
