"""Every answer that a run has paid for. A run resumes by playing again from the start, with these in place of calls."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue

from monitors.exchange import Finish, Generation, Usage
from monitors.turns import Alternative
from proxy.evaluation.journal import Journal, JournalEntry
from proxy.evaluation.replay.participants import Purpose

JOURNAL_FILE = "calls.jsonl"


class Guarded(BaseModel):
    """What the guard did about a reply."""

    model_config = ConfigDict(frozen=True)

    reminded: bool = False
    discarded: tuple[Alternative, ...] = ()
    guard_failures: int = 0  # In any conversation, since the last reply that was recorded.


class Entry(Guarded, JournalEntry):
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


def open_journal(folder: Path) -> Journal[Entry]:
    return Journal(folder / JOURNAL_FILE, Entry)
