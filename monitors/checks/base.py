"""What a check is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from monitors.findings import Span
from monitors.observers.observation import PATTERNS, Observation, Observed
from monitors.reply import Reply
from rolepacks.schema import Role, Severity, Strict

_MOST_QUOTED = 120

Arguments = TypeVar("Arguments", bound=Strict)


class NoArguments(Strict):
    pass


@dataclass(frozen=True, slots=True)
class Outcome:
    failed: bool
    span: Span | None = None  # None for something left unsaid.
    shown: bool = True
    reason: str = ""  # For a failure that its quote does not explain. It holds no chat text.
    observer: str = PATTERNS


KEPT = Outcome(failed=False)
NOT_SHOWN = Outcome(failed=False, shown=False)


def broken(span: Span | None, reason: str = "") -> Outcome:
    return Outcome(failed=True, span=span, reason=reason)


def broken_by(observation: Observation[Any], reason: str = "") -> Outcome:
    return Outcome(failed=True, span=observation.span, reason=reason, observer=observation.observer)


def broken_by_excerpt(observation: Observation[Any], text: str, reason: str = "") -> Outcome:
    """For an observation whose span may be too long to quote whole."""
    return broken_by(replace(observation, span=observation.span and excerpt(text, *observation.span)), reason)


def excerpt(text: str, start: int, end: int) -> Span:
    """Trim a range of `text` to what is worth quoting."""
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + min(len(words.strip()), _MOST_QUOTED)


Check = Callable[[Reply, Observed], Outcome]
"""`Observed` is a `Speech`, which is all that a check of a reply's form needs to ask for."""


@dataclass(frozen=True, slots=True)
class DefaultRule:
    """The rule that a check adds to roles with default rules. Its id is the check's type."""

    severity: Severity
    describe: Callable[[Role], str | None]  # None when the role's profile does not support the rule.


@dataclass(frozen=True, slots=True)
class CheckType(Generic[Arguments]):
    name: str
    arguments: type[Arguments]
    # Runs once for a role. Raises ValueError, with the fix, when the profile lacks what the check needs.
    build: Callable[[Role, Arguments], Check]
    default: DefaultRule | None = None
