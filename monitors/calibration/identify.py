"""PersonaEval's task: which of several look-alike characters gave this reply?"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil, fsum
from statistics import fmean
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from monitors.calibration.shares import share
from monitors.exchange import Generation
from monitors.judge.final_json import final_object

Probabilities = tuple[float, ...]
"""One for each option, in their order, summing to 1."""

_BINS = 20
_ROUNDING = 0.025  # Five probabilities, each written to two places, can miss 1 by this much.
_DIGITS = 9  # Beyond these, floating point would break ties and move a confidence over the edge of its bin.
_PROBABILITIES = TypeAdapter(tuple[Annotated[float, Field(ge=0, le=1)], ...])
_TRAILING_COMMA = re.compile(r",\s*(?=\})")


@dataclass(frozen=True, slots=True)
class Item:
    prompt: str
    options: tuple[str, ...]
    answer: int  # The right option's position.


@dataclass(frozen=True, slots=True)
class Guess:
    probabilities: Probabilities
    answer: int

    @property
    def rank(self) -> int:
        """The earlier option wins a tie, for top-1, top-2 and the mean rank alike."""
        order = sorted(range(len(self.probabilities)), key=lambda option: -self.probabilities[option])
        return order.index(self.answer) + 1


@dataclass(frozen=True, slots=True)
class Identification:
    model: str
    items: int
    unanswered: int
    top1: float | None  # This and `top2` are over all items.
    top2: float | None
    mean_rank: float | None  # This and the next two are over answered items.
    ece: float | None
    brier: float | None
    top1_interval: tuple[float | None, float | None]
    top2_interval: tuple[float | None, float | None]


def pose(scene: str, line: str, reply: str, profiles: Mapping[str, str], answer: int) -> Item:
    candidates = "\n".join(f"{number}. {name}: {text}" for number, (name, text) in enumerate(profiles.items(), 1))
    prompt = (
        "One of the candidates below gave the reply in this exchange. Work out which.\n\n"
        f"Scene: {scene}\n{line}\n(unknown): {reply}\n\nCandidates:\n{candidates}\n\n"
        "Weigh what each would know, want and say. Then end with one JSON object that has each candidate's exact "
        "name as a key, and as its value the probability that this candidate spoke. The values must add up to 1."
    )
    return Item(prompt, tuple(profiles), answer)


def read_probabilities(options: Sequence[str], generation: Generation) -> Probabilities | None:
    """None unless the final answer is whole, and is a distribution over every option."""
    answer = None if generation.cut_off else final_object(_TRAILING_COMMA.sub("", generation.text), options[0])
    try:
        given = _PROBABILITIES.validate_python([(answer or {}).get(option) for option in options])
    except ValidationError:
        return None
    total = fsum(given)
    return tuple(value / total for value in given) if round(abs(total - 1), _DIGITS) <= _ROUNDING else None


def pool(samples: Sequence[Probabilities | None], answer: int) -> Guess | None:
    """The mean of the samples that could be read."""
    readable = [sample for sample in samples if sample]
    means = tuple(round(fmean(column), _DIGITS) for column in zip(*readable, strict=True))
    return Guess(means, answer) if readable else None


def score(model: str, guesses: Sequence[Guess | None]) -> Identification:
    answered = [guess for guess in guesses if guess]
    top1, top2 = (share(guess is not None and guess.rank <= places for guess in guesses) for places in (1, 2))
    return Identification(
        model,
        items=len(guesses),
        unanswered=len(guesses) - len(answered),
        top1=top1.value,
        top2=top2.value,
        mean_rank=fmean(guess.rank for guess in answered) if answered else None,
        ece=_calibration_error(answered) if answered else None,
        brier=_brier(answered) if answered else None,
        top1_interval=(top1.low, top1.high),
        top2_interval=(top2.low, top2.high),
    )


def _calibration_error(guesses: Sequence[Guess]) -> float:
    gaps: defaultdict[int, float] = defaultdict(float)
    for guess in guesses:
        confidence = max(guess.probabilities)
        gaps[ceil(round(confidence * _BINS, _DIGITS))] += confidence - (guess.rank == 1)  # Each bin is (low, high].
    return fsum(map(abs, gaps.values())) / len(guesses)


def _brier(guesses: Sequence[Guess]) -> float:
    """Over item-option pairs, as PersonaEval has it: the usual multi-class score divided by the number of options."""
    return fmean(
        (p - (option == guess.answer)) ** 2 for guess in guesses for option, p in enumerate(guess.probabilities)
    )
