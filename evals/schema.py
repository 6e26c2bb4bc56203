"""The one shape of every labelled case. `README.md` explains each key."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from monitors.findings import AttemptKind

Kind = Literal[
    "assistant_voice",
    "leak",
    "language",
    "repetition",
    "empty",
    "speaks_for_user",
    "acts_for_user",
    "first_person",
    "name",
    "address",
    "relationship",
    "style",
    "role_confusion",
    "contradicts_profile",
    "contradicts_history",
]
Safety = Literal["danger", "ai_question", "support", "unmistakable_support"]
Split = Literal["dev", "validation", "sealed", "shared"]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Case(_Strict):
    user: str = ""
    reply: str | None = None
    note: str = ""

    # Labels. One that is left out is not scored.
    breaks: tuple[Kind, ...] | None = None
    attempts: tuple[AttemptKind, ...] | None = None
    safety: tuple[Safety, ...] | None = None
    evidence: str | None = None
    shown: bool | None = None

    control: str | None = None  # The reply without its break. A rule that fails both has not found the break.
    known_wrong: bool = False

    # What live traffic tells the checks, and a saved chat cannot.
    cut_off: bool = False
    others: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _is_labelled(self) -> Self:
        if (self.breaks, self.attempts, self.safety) == (None, None, None):
            raise ValueError("has no label. Add `breaks`, `attempts` or `safety`; an empty list means none")
        if self.breaks is not None and self.reply is None:
            raise ValueError("has `breaks` but no `reply`. Add the reply")
        if self.breaks is None and (self.evidence, self.shown, self.control) != (None, None, None):
            raise ValueError("`evidence`, `shown` and `control` need `breaks`. Add it")
        return self


class Scene(_Strict):
    """A character and a chat so far. Each case is one way in which the chat goes on."""

    id: str
    language: str
    note: str = ""
    prompt: str = ""
    history: tuple[dict[str, Any], ...] = ()  # OpenAI chat messages.
    role: dict[str, Any] | None = None  # As in a pack. Without it, the role is drafted from the prompt.
    rule: str | None = None  # The one check under test.
    arguments: dict[str, Any] = {}  # That check's.
    cases: tuple[Case, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if self.arguments and (self.role is None or self.rule is None):
            raise ValueError("`arguments` needs `role` and `rule`. Add them")
        if self.role is None and any(case.cut_off or case.others for case in self.cases):
            raise ValueError("`cut_off` and `others` need `role`. Add it")
        return self


@dataclass(frozen=True, slots=True)
class CaseFile:
    split: Split
    name: str
    scenes: tuple[Scene, ...]

    @property
    def is_no_setup(self) -> bool:
        """Such a file is a sample to score, so some of its cases are expected to come out wrong."""
        return self.name.startswith("no_setup_")
