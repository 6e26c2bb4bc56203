"""A call as it passes through the pipeline."""

from dataclasses import dataclass
from typing import Literal

from monitors.conversation.kinds import NotAReply
from monitors.conversation.layout import Layout
from monitors.conversation.turn_matching import Position
from monitors.exchange import Exchange, Request, Usage
from monitors.findings import AttemptKind
from monitors.reply import Reply
from monitors.rulebook import CheckResult, Rulebook
from proxy.relay.capture import CallInfo, Capture

LocalModelOutcome = Literal["read", "behind", "unavailable"]

_NOT_YET = CheckResult((), {})


@dataclass(slots=True)
class SavedCall(CallInfo):
    """A call that a resumed replay takes from its journal, so there are no bytes to parse."""

    exchange: Exchange


@dataclass(frozen=True, slots=True)
class RequestContext:
    """What a request asks for, and of which role."""

    request: Request
    layout: Layout
    rulebook: Rulebook
    user_name: str | None
    conversation: str | None  # As the app names it.
    user: str | None  # The app's id for the person.
    position: Position
    keys: list[int]  # Those that may lead to its conversation, unless the app names that.
    skip: NotAReply | None


@dataclass(frozen=True, slots=True)
class CheckedReply:
    reply: Reply  # Its text includes `lead_in`.
    lead_in: str  # The prefill, or the start of the reply that this one continues.
    checked: CheckResult = _NOT_YET  # Filled in by `checking`, as a call's `attempts` are.
    discarded: bool = False  # The guard did not pass it on.
    local_model: LocalModelOutcome | None = None  # None while it is off.
    response_id: str = ""  # Each of the guard's tries has its own.

    @property
    def breaks_character(self) -> bool:
        return any(finding.breaks_character for finding in self.checked.findings)


@dataclass(frozen=True, slots=True)
class CheckedCall:
    """A request for the character's reply, and the replies that came, in order."""

    info: CallInfo
    context: RequestContext
    model: str
    response_id: str | None  # Only where a later request may name it in place of the history.
    choices: tuple[CheckedReply, ...]
    attempts: tuple[AttemptKind, ...] = ()
    usages: tuple[Usage | None, ...] = ()  # Of each try. None is unknown.
    shadow: Capture | None = None  # The request for the candidate, if it was drawn.
    item_id: str = ""  # What a later request may send in place of the reply's text.

    @property
    def kept(self) -> CheckedReply:
        """The reply that the app shows, until a later request says otherwise."""
        return next((choice for choice in self.choices if not choice.discarded), self.choices[-1])

    @property
    def generations(self) -> int:
        return len(self.choices)

    @property
    def ended_at(self) -> float:
        return self.info.ended_at


@dataclass(frozen=True, slots=True)
class UncheckedCall:
    info: CallInfo
    reason: str
    role_id: str | None = None
    model: str | None = None
    generations: int = 1


Incoming = Capture | SavedCall
AnyCall = CheckedCall | UncheckedCall
