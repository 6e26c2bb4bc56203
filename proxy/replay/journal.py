"""Every answer that a run has paid for. A run resumes by playing again from the start, with these in place of calls."""

from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from monitors.exchange import Finish, Generation, Usage
from monitors.turns import Alternative
from proxy.replay.cast import Purpose
from rolepacks.errors import InputError
from rolepacks.files import blaming

JOURNAL_FILE = "calls.jsonl"


class Guarded(BaseModel):
    """What the guard did about a reply."""

    model_config = ConfigDict(frozen=True)

    reminded: bool = False
    discarded: tuple[Alternative, ...] = ()
    guard_failures: int = 0  # In any conversation, since the last reply that was recorded.


class Entry(Guarded):
    key: str  # Of the conversation, the step, who was asked and the messages, so that it answers nothing else.
    conversation: str
    tested: str
    scenario: str
    repeat: int
    step: int
    purpose: Purpose
    model: str
    request: dict[str, JsonValue]
    finish: Finish
    raw_finish: str | None
    usage: Usage | None
    prompt_size: int  # In bytes.
    seconds: float
    text: str
    shortened: bool = False  # The judge was shown less than the whole case.

    @property
    def generation(self) -> Generation:
        return Generation(self.text, self.finish, self.raw_finish)


class Journal:
    def __init__(self, folder: Path) -> None:
        """Reads only. A last line that a killed run left torn is ignored, and the next entry replaces it."""
        self._file = folder / JOURNAL_FILE
        self._by_key: defaultdict[str, list[Entry]] = defaultdict(list)
        self.entries: list[Entry] = []
        with blaming(self._file):
            *lines, torn = (self._file.read_bytes() if self._file.exists() else b"").split(b"\n")
        self._torn_bytes = len(torn)
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip():
                    self._remember(Entry.model_validate_json(line))
            except ValidationError:
                fix = "Delete that line, and its call is made again."
                raise InputError(f"{self._file}: line {number}: damaged. {fix}") from None

    def answers(self, key: str) -> list[Entry]:
        return self._by_key.get(key, [])

    def add(self, entry: Entry) -> None:
        """In the system's hands on return, so that our own death cannot lose it."""
        with blaming(self._file), self._file.open("ab") as file:
            if self._torn_bytes:
                file.truncate(file.tell() - self._torn_bytes)
                self._torn_bytes = 0
            file.write(entry.model_dump_json().encode() + b"\n")
        self._remember(entry)

    def _remember(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._by_key[entry.key].append(entry)
