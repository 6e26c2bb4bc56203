"""A conversation as turns, and what the checks need to know of its history."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice

from monitors.attempts.detect import find_attempts
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from monitors.findings import AttemptKind, Finding
from monitors.observers.model import tag_message, with_tags
from monitors.reply import Reply
from monitors.rulebook import CheckResult, Rulebook
from monitors.tags import Tagger

EARLIER_REPLIES = 8
RECENT_MESSAGES = 40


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


def reply_in_context(
    text: str,
    user: str,
    history: Sequence[Message],
    prompt: str,
    *,
    user_name: str | None = None,
    others: Sequence[str] = (),
    cut_off: bool = False,
    reasoned: bool = False,
) -> Reply:
    """`history` is the user's and this character's messages before the reply, and ends with `user` if there is one."""
    recent = tuple(history[-RECENT_MESSAGES:])
    return Reply(text, user, earlier_replies(recent), cut_off, user_name, tuple(others), prompt, recent, reasoned)


def check_conversation(
    rulebook: Rulebook, messages: Sequence[Message], others: Sequence[str] = (), tagger: Tagger | None = None
) -> list[Turn]:
    return list(checked_turns(rulebook, messages, others, tagger))


def checked_turns(
    rulebook: Rulebook, messages: Sequence[Message], others: Sequence[str] = (), tagger: Tagger | None = None
) -> Iterator[Turn]:
    """Check each reply. The replies of `others`, the rest of a group chat, are history but no turns."""

    def check(reply: Reply) -> CheckResult:
        return rulebook.check(with_tags(reply, rulebook.role, tagger) if tagger else reply)

    user_name = find_user_name(messages, rulebook.role)
    prompt = "\n\n".join(message.text for message in messages if message.role == "system")
    said = [prompt] if prompt else []  # All that a claim on the past is checked against.
    history: list[Message] = []
    indexes = count(1)
    for user, message in _exchanges(messages, others):
        if user is not None:
            tags = tag_message(user, rulebook.role, user_name, tagger) if tagger else ()
            attempts = find_attempts(user, rulebook.role, said, tags) if user else ()
            turn = Turn(next(indexes), user, None, attempts)
            if user:
                history.append(Message("user", user))
            if message is not None:
                reply = reply_in_context(message.text, user, history, prompt, user_name=user_name, others=others)
                turn = _answered(turn, check, reply, message.swiped_away if isinstance(message, Swiped) else ())
            yield turn
            said.append(user)
        if message is not None:
            said.append(message.text)
            if message.name not in others:
                history.append(message)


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


def _answered(turn: Turn, check: Callable[[Reply], CheckResult], reply: Reply, swiped_away: Sequence[str]) -> Turn:
    kept = check(reply)
    swipes = [(text, check(replace(reply, text=text))) for text in swiped_away]
    every = (kept, *(checked for _, checked in swipes))
    return replace(
        turn,
        assistant=reply.text,
        findings=kept.findings,
        alternatives=tuple(Alternative(text, checked.findings) for text, checked in swipes),
        errors={rule_id: message for each in every for rule_id, message in each.error_messages.items()},
    )
