"""Takes a batch from its submission to its answers in the journal, from whatever point an earlier start reached."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from proxy.evaluation.journal import Journal
from proxy.evaluation.replay.batch_files import Batch, batch_file, forget_batch, read_batches, save_batch
from proxy.evaluation.replay.calls import Unanswered
from proxy.evaluation.replay.journal import Entry, Question
from proxy.models.batches.api import BatchApi, Bodies, Ended, Result
from proxy.models.client import read_completion
from proxy.models.errors import ModelError, NotConnected, Refused, TooLarge, TooLong, Unreachable
from proxy.models.failures import failure
from proxy.models.retrying import TRIES_IN_AN_OUTAGE, retrying_after

LISTING_SECONDS = 15  # For a request that was still on its way when its answer was lost, or we were killed.
_UNKNOWN = "It is not known whether a batch was accepted."

Answers = dict[str, Entry | ModelError]  # By item.

log = logging.getLogger(__name__)


class Oversized(Exception):
    """The provider ran none of the batch, and may take a smaller one."""

    def __init__(self, cause: ModelError) -> None:
        self.cause = cause


class Batches:
    """`Unanswered` from here means that the model must not be asked again in this start."""

    def __init__(self, folder: Path, journal: Journal[Entry], count: Callable[[Entry], None]) -> None:
        self._folder, self._journal, self._count = folder, journal, count
        saved = read_batches(folder)
        self.left_open = [batch for batch in saved if batch.items]
        self._known_ids = {batch.id for batch in saved if batch.id}

    async def run(self, api: BatchApi, questions: Mapping[str, Question], bodies: Bodies) -> Answers:
        """Raises `Unanswered` and `Oversized`."""
        try:
            batch = await self._submit(api, questions, bodies)
        except TooLong as error:
            raise Oversized(error) from None
        except ModelError as error:
            if type(error) is Refused:  # Gemini checks the items at once, and it may be their schema that it refuses.
                return dict.fromkeys(questions, error)
            raise Unanswered(f"A batch could not be submitted. {error}") from None
        log.info("Submitted %d request(s) to %s as batch %s. Waiting for it.", len(bodies), api.target.name, batch.id)
        return await self._collect(api, batch)

    async def resume(self, api: BatchApi, batch: Batch) -> None:
        """Collect what an earlier start left open. Raises `Unanswered`."""
        log.info("Collecting the %d request(s) that were submitted to %s earlier.", len(batch.items), api.target.name)
        if not batch.id:
            await self._look_up(api, batch)
        with suppress(Oversized):
            await self._collect(api, batch)

    async def _submit(self, api: BatchApi, questions: Mapping[str, Question], bodies: Bodies) -> Batch:
        name = f"rolewatch-{secrets.token_hex(8)}"
        label = await api.prepare(name, bodies)
        batch = Batch(name=name, submitted_at=time.time(), label=label, items=dict(questions))
        try:
            await retrying_after(NotConnected, TRIES_IN_AN_OUTAGE)(self._create, api, batch, bodies)
        except ModelError as error:
            if not _may_have_been_accepted(error):
                raise
            log.warning("A batch's submission was not confirmed. %s", error)
            await self._look_up(api, batch)
        return batch

    async def _create(self, api: BatchApi, batch: Batch, bodies: Bodies) -> None:
        """A refused batch is forgotten at once, so that a stop in the pause before the next try leaves no doubt."""
        save_batch(self._folder, batch)
        try:
            self._accepted(batch, await api.create(batch.label, bodies))
        except ModelError as error:
            if not _may_have_been_accepted(error):
                forget_batch(self._folder, batch)
            raise

    async def _look_up(self, api: BatchApi, batch: Batch) -> None:
        """Learn the batch's id, or raise `Unanswered`. A list may lag, so a batch that it lacks may still exist."""
        log.info("Looking among the batches of %s for one whose submission was not confirmed.", api.target.name)
        others = set(self._known_ids)
        for pause in (0, LISTING_SECONDS):
            await asyncio.sleep(pause)
            try:
                found = await api.find(batch.label, batch.items, others)
            except ModelError as error:
                raise self._leave_open(f"{_UNKNOWN} {error}", batch) from None
            if found:
                self._accepted(batch, found)
                return
        raise self._leave_open(f"{_UNKNOWN} The provider of {api.target.name} does not list it.", batch)

    def _accepted(self, batch: Batch, batch_id: str) -> None:
        batch.id = batch_id
        self._known_ids.add(batch_id)
        save_batch(self._folder, batch)

    async def _collect(self, api: BatchApi, batch: Batch) -> Answers:
        assert batch.id
        try:
            ended = await api.wait(batch.id)
        except ModelError as error:
            raise self._leave_open(f"A batch could not be collected. {error}", batch) from None
        answers = {item: self._answer(api, batch, item, ended) for item in batch.items}
        self._journal.flush()
        save_batch(self._folder, batch.model_copy(update={"items": {}}))
        if failed := [each for each in answers.values() if isinstance(each, ModelError)]:
            log.warning("%d of %d request(s) in batch %s failed. %s", len(failed), len(answers), batch.id, failed[0])
            if ended.too_large and len(failed) == len(answers):
                raise Oversized(failed[0])
        return answers

    def _answer(self, api: BatchApi, batch: Batch, item: str, ended: Ended) -> Entry | ModelError:
        question = batch.items[item]
        for entry in self._journal.answers(question.key):
            if entry.batch == batch.name:  # We were killed while saving this batch.
                return entry
        result = ended.results.get(item) or Result(None, {"error": ended.error or {"message": ended.state}})
        if result.status is None:
            said = failure(api.target, 500, {}, result.body).detail
            return Unreachable(f"{api.target.name} left a request of its batch unanswered.", said)
        try:
            completion = read_completion(api.target, result.status, {}, result.body)
        except ModelError as error:
            return error
        entry = question.answered(replace(completion, seconds=time.time() - batch.submitted_at), batch=batch.name)
        self._journal.add(entry)
        self._count(entry)
        return entry

    def _leave_open(self, cause: str, batch: Batch) -> Unanswered:
        """The path goes only to the log, since a report may be shared."""
        log.error(
            "Batch %s stays open, and is not submitted again. To give it up, and perhaps pay twice, delete %s.",
            batch.id or batch.label,
            batch_file(self._folder, batch),
        )
        return Unanswered(cause)


def _may_have_been_accepted(error: ModelError) -> bool:
    return isinstance(error, Unreachable | TooLarge) and not isinstance(error, NotConnected)
