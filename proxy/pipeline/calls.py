"""A captured call, once it has been read."""

from dataclasses import dataclass

from monitors.conversation.kinds import NotAReply
from monitors.conversation.layout import Layout
from monitors.conversation.placing import Position
from monitors.exchange import Request
from monitors.findings import AttemptKind
from monitors.reply import Reply
from monitors.rulebook import Checked, Rulebook
from proxy.relay.capture import Capture

_NOT_YET = Checked((), {})


@dataclass(frozen=True, slots=True)
class Asking:
    """What a request asks for, and of whom."""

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
class Choice:
    reply: Reply  # Its text includes `lead_in`.
    lead_in: str
    checked: Checked = _NOT_YET  # Filled in by `checking`, as a call's `attempts` are.
    discarded: bool = False  # The guard held it back for good.

    @property
    def breaks_character(self) -> bool:
        return any(finding.breaks_character for finding in self.checked.findings)


@dataclass(frozen=True, slots=True)
class Call:
    """A request for the character's reply, and the replies that came, in order."""

    capture: Capture
    asking: Asking
    model: str
    response_id: str | None  # Only where a later request may name it in place of the history.
    choices: tuple[Choice, ...]
    attempts: tuple[AttemptKind, ...] = ()

    @property
    def kept(self) -> Choice:
        """The reply that the app shows, until a later request says otherwise."""
        return next((choice for choice in self.choices if not choice.discarded), self.choices[-1])

    @property
    def ended_at(self) -> float:
        return self.capture.started_at + self.capture.seconds


@dataclass(frozen=True, slots=True)
class Unchecked:
    capture: Capture
    reason: str
    role_id: str | None = None
    model: str | None = None
    generations: int = 1


Item = Call | Unchecked
