"""The journal of a judge's answers to the speaker test."""

import hashlib
import json
from pathlib import Path

from pydantic import Field

from monitors.calibration.identify import Item, Probabilities
from proxy.evaluation.journal import Journal, JournalEntry
from proxy.models.target import Target
from rolepacks.files import blaming
from rolepacks.text import as_id


class SpeakerAnswer(JournalEntry):
    key: str = Field(alias="question")
    probabilities: Probabilities | None  # None if the answer could not be read.
    answer: str  # For a person to inspect.


def open_journal(folder: Path, judge: Target) -> Journal[SpeakerAnswer]:
    """Whatever could change a judge's answers leads to another file."""
    setup = _digest(judge.name, judge.url, judge.endpoint.dialect, judge.endpoint.request)
    path = folder / f"{as_id(judge.name)[:40]}-{setup[:12]}.jsonl"
    with blaming(path):  # A folder that cannot be written must fail before any call is paid for.
        folder.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
    return Journal(path, SpeakerAnswer, skip_damaged=True)


def question_id(item: Item, sample: int) -> str:
    """By content, so that it outlasts a renamed file, a new order or another --limit."""
    return _digest(item.prompt, item.options, sample)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()
