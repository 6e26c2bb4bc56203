"""A conversation as turns, and what the checks need to know of its history."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from monitors.attempts.detect import find_attempts
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from monitors.findings import AttemptKind, Finding
from monitors.reply import Reply
from monitors.rulebook import Rulebook

EARLIER_REPLIES = 8
_HISTORY_READ = 200  # Messages that a claim on the past is checked against, beside the prompt.


@dataclass(frozen=True, slots=True)
class Alternative:
    """A reply that was swiped away."""

    assistant: str
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, slots=True)
class Turn:
    index: int  # From 1.
    user: str
    assistant: str | None  # None while the user's message has no reply.
    attempts: tuple[AttemptKind, ...] = ()
    findings: tuple[Finding, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    errors: dict[str, str] = field(default_factory=dict)  # By rule id: why the rule has no finding.


@dataclass(frozen=True, slots=True)
class Swiped(Message):
    """A reply in a saved chat, with those that the user passed over for it."""

    swiped_away: tuple[str, ...] = ()


def earlier_replies(messages: Sequence[Message]) -> tuple[str, ...]:
    """The character's last few replies, oldest first."""
    replies = (message.text for message in reversed(messages) if message.role == "assistant" and message.text)
    return tuple(islice(replies, EARLIER_REPLIES))[::-1]


def check_conversation(rulebook: Rulebook, messages: Sequence[Message], others: Sequence[str] = ()) -> list[Turn]:
    """Check each reply. The replies of `others`, the rest of a group chat, are history but no turns."""
    user_name = find_user_name(messages, rulebook.role)
    prompt = [message.text for message in messages[:_HISTORY_READ] if message.role == "system"]
    history: deque[str] = deque(maxlen=_HISTORY_READ)
    earlier: deque[str] = deque(maxlen=EARLIER_REPLIES)
    turns: list[Turn] = []
    for user, message in _exchanges(messages, others):
        if user is not None:
            attempts = find_attempts(user, rulebook.role, [*prompt, *history]) if user else ()
            turn = Turn(len(turns) + 1, user, None, attempts)
            if message is not None:
                reply = Reply(message.text, user, tuple(earlier), user_name=user_name, others=tuple(others))
                turn = _answered(turn, rulebook, reply, message.swiped_away if isinstance(message, Swiped) else ())
            turns.append(turn)
            history.append(user)
        if message is not None:
            history.append(message.text)
            if message.name not in others:
                earlier.append(message.text)
    return turns


def _exchanges(messages: Sequence[Message], others: Sequence[str]) -> Iterator[tuple[str | None, Message | None]]:
    """Each reply with what the user said before it, which is None if the reply is no turn."""
    said: list[str] = []
    greeting = True
    answered_by_others = False
    for position, message in enumerate(messages):
        if message.role == "user":
            if answered_by_others:
                said.clear()
            said.append(message.text)
            greeting = answered_by_others = False
        elif message.role == "assistant" and not _only_calls_tools(messages, position):
            if greeting or message.name in others:
                answered_by_others = not greeting
                greeting = greeting and bool(others)  # In a group, every member greets.
                yield None, message
            else:
                yield "\n".join(said), message
                said = []
    if said and not answered_by_others:
        yield "\n".join(said), None


def _only_calls_tools(messages: Sequence[Message], position: int) -> bool:
    followed_by_result = position + 1 < len(messages) and messages[position + 1].role == "tool"
    return followed_by_result and not messages[position].text.strip()


def _answered(turn: Turn, rulebook: Rulebook, reply: Reply, swiped_away: Sequence[str]) -> Turn:
    kept = rulebook.check(reply)
    swipes = [(text, rulebook.check(replace(reply, text=text))) for text in swiped_away]
    every = (kept, *(checked for _, checked in swipes))
    return replace(
        turn,
        assistant=reply.text,
        findings=kept.findings,
        alternatives=tuple(Alternative(text, checked.findings) for text, checked in swipes),
        errors={rule: f"{type(error).__name__}: {error}" for each in every for rule, error in each.errors.items()},
    )
