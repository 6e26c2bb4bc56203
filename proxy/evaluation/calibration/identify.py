"""Asks each judge who is speaking."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from monitors.calibration.identify import Guess, Identification, Item, Probabilities, pool, read_probabilities, score
from monitors.exchange import Message
from proxy.evaluation.calibration import bundled
from proxy.evaluation.calibration.asking import PacedJudge, together
from proxy.evaluation.calibration.journal import SpeakerAnswer, open_journal, question_id
from proxy.evaluation.calibration.personaeval import read_items
from proxy.evaluation.journal import Journal
from proxy.models.client import ModelClient
from proxy.models.errors import ModelError, UpstreamError
from proxy.models.target import Target
from proxy.settings import Settings
from rolepacks.errors import InputError


@dataclass(frozen=True, slots=True)
class ItemSelection:
    """The items to ask, read anew for each judge."""

    read: Callable[[], Iterable[Item]]
    chosen: frozenset[int]

    def __iter__(self) -> Iterator[Item]:
        positions = range(max(self.chosen) + 1)
        return (item for position, item in zip(positions, self.read(), strict=False) if position in self.chosen)


def choose_items(path: Path | None, limit: int | None) -> ItemSelection:
    """Reads every row first, so that a bad one costs no call. The draw is fixed: a larger limit only adds items."""
    read: Callable[[], Iterable[Item]] = partial(read_items, path) if path else bundled.items
    positions = [position for position, _ in enumerate(read())]
    if not positions:
        raise InputError(f"{path}: has a header, but no rows. Is the file cut short?")
    random.Random(0).shuffle(positions)
    return ItemSelection(read, frozenset(positions[:limit]))


async def run_identify(
    selection: ItemSelection, samples: int, judges: Sequence[Target], settings: Settings, advance: Callable[[], None]
) -> tuple[list[Identification], list[str]]:
    """Each judge's scores, and notes for the user. Raises `UpstreamError` if a judge answers nothing."""
    notes: list[str] = []

    async def run_judge(judge: Target) -> Identification:
        journal = open_journal(settings.data_dir / "identify", judge)
        async with ModelClient(judge, judging=True) as client:
            paced = PacedJudge(client, settings)
            run = _JudgeRun(paced, journal, samples, advance)
            await paced.work_through(selection, run.ask_one)
        if not run.answers:
            raise UpstreamError(
                "\n".join([f"{judge.name} took no question, so it has no score.", *run.problems.values()])
            )
        result = score(judge.name, run.guesses)
        notes.extend(run.problems.values())
        if result.unanswered == result.items:
            notes.append(
                f"{judge.name} gave no readable answer, so its score of 0 shows only that it breaks the format. "
                f"Its answers are in {journal.path}. If they are cut off, raise the token limit in its `request`."
            )
        elif result.unanswered:
            notes.append(f"{judge.name} left {result.unanswered} unanswered. What it said is in {journal.path}.")
        if run.reused:
            notes.append(f"{run.reused} answers were reused from {journal.path}. Delete it to ask again.")
        return result

    return await together(map(run_judge, judges)), notes


class _JudgeRun:
    def __init__(
        self, paced: PacedJudge, journal: Journal[SpeakerAnswer], samples: int, advance: Callable[[], None]
    ) -> None:
        self.guesses: list[Guess | None] = []
        self.problems: dict[str, str] = {}  # The first message of each kind.
        self.answers = 0  # Readable or not.
        self.reused = 0
        self._paced = paced
        self._journal = journal
        self._earlier = {entry.key: entry.probabilities for entry in journal.entries}
        self._samples = samples
        self._advance = advance

    async def ask_one(self, item: Item) -> None:
        answers = []
        for sample in range(self._samples):
            answers.append(await self._answer(item, question_id(item, sample)))
            self._advance()
        self.guesses.append(pool(answers, item.answer))

    async def _answer(self, item: Item, question: str) -> Probabilities | None:
        if question in self._earlier:
            self.answers += 1
            self.reused += 1
            return self._earlier[question]
        completion = await self._paced.ask(lambda client: client.complete([Message("user", item.prompt)]))
        if isinstance(completion, ModelError):
            self.problems.setdefault(completion.outcome, str(completion))
            return None
        self.answers += 1
        probabilities = read_probabilities(item.options, completion.generation)
        self._journal.add(
            SpeakerAnswer(question=question, probabilities=probabilities, answer=completion.generation.text)
        )
        return probabilities
