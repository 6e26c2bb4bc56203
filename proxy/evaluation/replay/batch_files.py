"""A run's record of its batches. Each is written before it is submitted, so that none is ever submitted twice."""

import os
from pathlib import Path

from pydantic import BaseModel

from proxy.evaluation.replay.journal import Question
from rolepacks.files import blaming, parse_json, read_text, validate

_FOLDER = "batches"


class Batch(BaseModel):
    name: str  # Ours, and its file's.
    submitted_at: float
    label: str  # By which the provider's list shows it.
    id: str | None = None  # The provider's. None until the batch is known to have been accepted.
    items: dict[str, Question]  # By the id that their answers bear. Emptied once those are in the journal.


def batch_file(folder: Path, batch: Batch) -> Path:
    return folder / _FOLDER / f"{batch.name}.json"


def read_batches(folder: Path) -> list[Batch]:
    with blaming(folder):
        files = sorted((folder / _FOLDER).glob("rolewatch-*.json"))
    batches = (validate(Batch, parse_json(read_text(file), str(file)), str(file)) for file in files)
    return [batch.model_copy(update={"name": file.stem}) for file, batch in zip(files, batches, strict=True)]


def uncollected(folder: Path) -> list[Question]:
    return [question for batch in read_batches(folder) for question in batch.items.values()]


def save_batch(folder: Path, batch: Batch) -> None:
    """It is on the disk when this returns, since a batch may take a day, in which the power may fail."""
    file = batch_file(folder, batch)
    draft = file.with_suffix(".tmp")
    with blaming(file):
        file.parent.mkdir(exist_ok=True)
        with draft.open("wb") as output:
            output.write(batch.model_dump_json().encode() + b"\n")
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)


def forget_batch(folder: Path, batch: Batch) -> None:
    with blaming(file := batch_file(folder, batch)):
        file.unlink(missing_ok=True)
