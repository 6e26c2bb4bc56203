"""What a reply says, apart from whether its role allows it.

To add a kind of observation, define a `Kind` in a new module of this folder; a check then reads `speech.of(KIND)`.
To add a way of reading, such as a model, pass an `Observer` to `Rulebook`; no check changes.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Generic, Literal, Protocol, TypeVar

from monitors.findings import Span
from monitors.reply import Reply
from monitors.speech.segments import Speech
from rolepacks.schema import Role

Value = TypeVar("Value")

Stance = Literal[
    "asserted",  # The character says it.
    "accepted",  # The user said it, and the character agrees.
    "rejected",  # The user said it, and the character objects.
    "denied",  # The character says that it is not so.
    "mentioned",  # The words occur, and claim nothing.
]

PATTERNS = "patterns"
LOCAL_MODEL = "local_model"


@dataclass(frozen=True, slots=True)
class Observation(Generic[Value]):
    """One thing that a reply says, such as "gives the name 志乃, asserted"."""

    kind: "Kind[Value]"
    value: Value
    span: Span | None  # The words that say it.
    stance: Stance = "asserted"
    confidence: float = 1.0  # From 0 to 1. Each kind says what less than 1 means.
    observer: str = PATTERNS


@dataclass(frozen=True, eq=False, slots=True)
class Kind(Generic[Value]):
    """A question to ask of every reply, and how patterns answer it."""

    name: str
    by_patterns: Callable[["Observed"], Iterable[Observation[Value]]] = field(repr=False)


class Observer(Hashable, Protocol):
    @property
    def version(self) -> str:
        """Its name and whatever else changes its answers. It is part of each finding's version."""

    def observe(self, kind: Kind[Value], speech: "Observed") -> Iterable[Observation[Value]]:
        """Yield nothing for a kind that this observer does not know."""


@dataclass(frozen=True)
class PatternObserver:
    version = f"{PATTERNS} 2"  # Raise it in a release that changes what the patterns or the checks find.

    def observe(self, kind: Kind[Value], speech: "Observed") -> Iterable[Observation[Value]]:
        return kind.by_patterns(speech)


DEFAULT_OBSERVERS: tuple[Observer, ...] = (PatternObserver(),)


@dataclass(frozen=True, slots=True, kw_only=True)
class Observed(Speech):
    """A reply's speech with its observations. An observer may use the role to tell who is who, but not to judge."""

    reply: Reply
    role: Role
    observers: tuple[Observer, ...] = DEFAULT_OBSERVERS
    _found: dict[Kind[Any], tuple[Observation[Any], ...]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def of(self, kind: Kind[Value]) -> tuple[Observation[Value], ...]:
        """Ask every observer, the first time that a check wants this kind."""
        if kind not in self._found:
            self._found[kind] = tuple(each for observer in self.observers for each in observer.observe(kind, self))
        return self._found[kind]


_SPEECH_FIELDS = tuple(each.name for each in fields(Speech) if each.init)


def observe(speech: Speech, reply: Reply, role: Role, observers: tuple[Observer, ...] = DEFAULT_OBSERVERS) -> Observed:
    parts = {name: getattr(speech, name) for name in _SPEECH_FIELDS}
    return Observed(**parts, reply=reply, role=role, observers=observers)
