"""What the local model finds in a text. `evals/training/text/README.md` defines each label."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from monitors.findings import Span

Part = Literal["user", "reply", "prompt"]
TIE_LABELS = ("me", "you", "us")


class Tag(NamedTuple):
    label: str
    text: str
    span: Span
    sentence: Span  # The sentence that holds it.
    score: float


@dataclass(frozen=True, slots=True)
class Passage:
    part: Part
    text: str
    context: str = ""  # The message that a reply answers.
    names: tuple[str, ...] = ()  # The character's.
    user_names: tuple[str, ...] = ()


class Tagger(Protocol):
    def __call__(self, passage: Passage, /) -> Sequence[Tag]: ...
