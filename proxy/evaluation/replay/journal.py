"""Every answer that a run has paid for. A run resumes by playing again from the start, with these in place of calls."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue

from monitors.exchange import Finish, Generation, Usage
from monitors.turns import Alternative
from proxy.evaluation.journal import Journal, JournalEntry
from proxy.evaluation.replay.participants import Purpose
from proxy.models.completion import Completion

JOURNAL_FILE = "calls.jsonl"


class Guarded(BaseModel):
    """What the guard did about a reply."""

    model_config = ConfigDict(frozen=True)

    reminded: bool = False
    discarded: tuple[Alternative, ...] = ()
    guard_failures: int = 0  # In any conversation, since the last reply that was recorded.


class Question(JournalEntry):
    """What is known of a call before its answer."""

    conversation: str
    tested: str
    scenario: str
    repeat: int
    step: int
    purpose: Purpose
    model: str
    request: dict[str, JsonValue]
    prompt_size: int  # In bytes.
    shortened: bool = False  # The judge was shown less than the whole case.

    def answered(self, completion: Completion, guarded: Guarded | None = None, batch: str | None = None) -> "Entry":
        generation = completion.generation
        return Entry(
            **dict(self),
            **dict(guarded or Guarded()),
            finish=generation.finish,
            raw_finish=generation.raw_finish,
            usage=completion.usage,
            seconds=round(completion.seconds, 3),
            text=generation.text,
            batch=batch,
        )


class Entry(Guarded, Question):
    finish: Finish
    raw_finish: str | None
    usage: Usage | None
    seconds: float
    text: str
    batch: str | None = None  # Our name for the batch that it came in.
    copied_from: str | None = None  # Its key in the earlier run that paid for it. Another key means another prompt.

    @property
    def generation(self) -> Generation:
        return Generation(self.text, self.finish, self.raw_finish)


def open_journal(folder: Path) -> Journal[Entry]:
    return Journal(folder / JOURNAL_FILE, Entry)
