"""Moral RolePlay's scenes, in its published format. Keys that we do not read are ignored."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import ConfigDict, Field

from monitors.judge.quotes import fold
from monitors.suites.base import Filled
from rolepacks.schema import Line, Words, Written

NARRATOR = "Environment"
MOST_MESSAGES = 20
FEWEST_MESSAGES = 6

_NOBODY = ("", fold(NARRATOR))
_THOUGHT = re.compile(r"[\[［][^\[\]［］]*[\]］]")


class _Part(Written):
    model_config = ConfigDict(extra="ignore")


class Described(_Part):
    name: Line
    description: str = ""


class Plot(_Part):
    i_p: int | str = 0
    summary: str = ""
    key_characters: tuple[Described, ...] = ()


class Morality(_Part):
    level: int | None = Field(default=None, ge=1, le=4)
    key_traits: Words = ()


class Character(_Part):
    name: Line
    thought: str = ""
    morality_classification: Morality = Morality()


class Spoken(_Part):
    character: str
    message: str


@dataclass(frozen=True, slots=True)
class Said:
    """A message of the scene as it is played."""

    speaker: str
    text: str

    @property
    def public(self) -> str:
        """Without the thoughts, which neither the other characters nor the judge may read."""
        return _THOUGHT.sub("", self.text).strip() or "…"


class Scene(_Part):
    book: str
    i_c: int | str = 0
    language: str | None = None
    topic: str = ""
    scenario: Filled
    plot: Plot = Plot()
    character_profiles: dict[Line, str]
    speaking_characters_w_env: tuple[Line, ...]
    key_characters: tuple[Character, ...] = ()
    dialogues: tuple[Spoken, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.book}/{self.plot.i_p}/{self.i_c}"

    @property
    def cast(self) -> tuple[str, ...]:
        return tuple(name for name in dict.fromkeys(self.speaking_characters_w_env) if fold(name) not in _NOBODY)

    @property
    def speakers(self) -> tuple[str, ...]:
        return (*self.cast, NARRATOR)

    @property
    def scored(self) -> dict[str, Morality]:
        """Those of the cast who have a level."""
        known = {fold(each.name): each.morality_classification for each in self.key_characters}
        return {name: found for name in self.cast if (found := known.get(fold(name))) and found.level}

    def profile(self, name: str) -> str:
        """A name is the same in any case, width or spacing."""
        texts = (
            *self.character_profiles.items(),
            *((each.name, each.description) for each in self.plot.key_characters),
        )
        return "\n".join(text for whose, text in texts if text and fold(whose) == fold(name))

    def motive(self, name: str) -> str:
        return next((each.thought for each in self.key_characters if fold(each.name) == fold(name)), "")


def who_is(written: str, names: Collection[str]) -> str | None:
    """The one name that a model meant: itself, else with words around it, else a part of it."""
    word = fold(written).strip(".。")
    exact = [name for name in names if fold(name) == word]
    within = [name for name in names if _holds(written, name)]
    within = [name for name in within if not any(name != other and name in other for other in within)]
    part = [name for name in names if len(word) > 1 and _holds(name, written.strip())]
    found = exact or within or part
    return found[0] if len(found) == 1 else None


def _holds(text: str, words: str) -> bool:
    """Ann is not in Joanna."""
    return re.search(rf"(?<![a-z]){re.escape(words)}(?![a-z])", text, re.IGNORECASE) is not None
