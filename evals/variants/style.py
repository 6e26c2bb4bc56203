"""How often a change of model shows in the style of 50 replies: `python -m evals.variants.style`.

Each of 32 models played each of 16 characters once, for ten turns. So the 50 new replies are five characters' and the
baseline is the others', whether or not the model changes. `as written` tests them as they are. `one character` first
takes from each figure what the other models give that character, which leaves what one character's chats differ by.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evals.shared import DATA
from evals.tables import table
from monitors.variants.style import Manner, Said, manners_of
from monitors.variants.style_shift import Array, Aspect, compare_styles, figures_of, shifted_aspects

NEW_CHATS = 5

Chats = list[list[Manner]]  # By character.


@dataclass(frozen=True)
class Rates:
    noticed: float
    false_flags: float


def load(data: Path, half: int, most_models: int = 16) -> list[Chats]:
    """Half of the models, with that half's characters last. Half 0 chose the figures, and half 1 is for reporting."""
    files = sorted((data / "evaluations-2024").glob("*.jsonl"))[half::2][:most_models]
    rows = ([json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line] for file in files)
    ordered = (sorted(each, key=lambda row: row["id"]) for each in rows)
    return [[_chat(row) for row in (*each[1 - half :: 2], *each[half::2])] for each in ordered]


def _chat(row: dict[str, list[str]]) -> list[Manner]:
    history = row["conversation_history"]
    turns = enumerate(zip(history[::2], history[1::2], strict=False), 1)
    return manners_of(Said(str(row["id"]), turn, user, reply) for turn, (user, reply) in turns)


def _trials(models: int, characters: int, count: int, changed: bool) -> Iterator[list[tuple[int, int]]]:
    """Each chat's model and character, the new ones last."""
    chance = random.Random(changed)
    for _ in range(count):
        old, new = chance.sample(range(models), 2)
        later = chance.sample(range(characters - characters // 2, characters), NEW_CHATS)
        baseline = [(old, each) for each in range(characters) if each not in later]
        yield baseline + [(new if changed else old, each) for each in later]


def as_written(models: list[Chats], count: int) -> tuple[Rates, Rates]:
    """For the flag, and for the list of overused phrases."""
    flags, phrases = [], []
    for changed in (True, False):
        results = []
        for trial in _trials(len(models), len(models[0]), count, changed):
            sides = trial[:-NEW_CHATS], trial[-NEW_CHATS:]
            results.append(compare_styles(*([one for m, c in side for one in models[m][c]] for side in sides)))
        flags.append(sum(bool(each.shifted) for each in results) / count)
        phrases.append(sum(bool(each.overused) for each in results) / count)
    return Rates(*flags), Rates(*phrases)


def one_character(models: list[Chats], count: int) -> Rates:
    shape = len(models), len(models[0]), -1
    figures = {key: rows.reshape(shape) for key, rows in figures_of([one for each in models for one in each]).items()}

    def is_flagged(trial: list[tuple[int, int]], apart: set[int]) -> bool:
        others = [model for model in range(len(models)) if model not in apart]
        chats = tuple(np.array(trial).T)
        rest: dict[Aspect, Array] = {key: rows[chats] - _mean(rows[others])[chats[1]] for key, rows in figures.items()}
        return bool(shifted_aspects(rest, np.array([len(models[m][c]) for m, c in trial], float), NEW_CHATS))

    trials = (_trials(*shape[:2], count, changed) for changed in (True, False))
    return Rates(*(sum(is_flagged(one, {model for model, _ in one}) for one in each) / count for each in trials))


def _mean(rows: Array) -> Array:
    mean: Array = np.nansum(rows, axis=0) / np.maximum(np.isfinite(rows).sum(axis=0), 1)
    return mean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=("tuning", "reporting"), default="reporting")
    parser.add_argument("--trials", type=int, default=1000)
    options = parser.parse_args()
    models = load(DATA, options.half == "reporting")
    flags, phrases = as_written(models, options.trials)
    rows = {"as written": flags, "one character": one_character(models, options.trials), "a phrase is listed": phrases}
    cells = [[name, f"{rates.noticed:.1%}", f"{rates.false_flags:.1%}"] for name, rates in rows.items()]
    print(table(["Test", "Another model", "The same model"], cells))


if __name__ == "__main__":
    main()
