"""Finds the reply that a request's history goes on from. Apps send no conversation id, so the history is all we have.

System text is never used, since it changes from turn to turn; nor is a greeting, which every user shares.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from monitors.conversation.fingerprints import ALIKE, SAME, Fingerprint, digest, likeness, reply_fingerprint, user_hash
from monitors.conversation.people import Person
from monitors.conversation.thread import SWIPES_REMEMBERED, ReplyNode, Thread
from monitors.exchange import Message

STEPS_READ = 4
DISTINCTIVE_LETTERS = 16  # A reply this long is unlikely to be written twice.
FIRST_TURN_SWIPE_SECONDS = 30 * 60  # Later than this, the same opening line starts a new chat.
_SAME_USER = 2
_WHOLE_STEP = SAME + _SAME_USER


class Step(NamedTuple):
    """A reply in a request's history, with the hash of the user message just before it, or 0."""

    user: int
    fingerprint: Fingerprint


@dataclass(frozen=True, slots=True)
class HistoryTail:
    """The end of a request's history, as hashes."""

    steps: tuple[Step, ...]  # Newest first.
    depth: int  # Replies in the whole history.
    user: int  # The hash of the message that awaits an answer, or 0.
    asked: int
    origin: int
    previous_response: int

    @classmethod
    def of(cls, history: Sequence[Message], previous_response_id: str | None = None) -> "HistoryTail":
        replies = [position for position, message in enumerate(history) if message.role == "assistant"]
        steps = tuple(
            Step(_user_before(history, position), reply_fingerprint(history[position].text))
            for position in reversed(replies[-STEPS_READ:])
        )
        last = history[-1].text if history else ""
        return cls(
            steps,
            len(replies),
            _user_before(history, len(history)),
            digest(
                len(replies),
                reply_fingerprint(last).whole,
                *[f"{step.user} {step.fingerprint.whole}" for step in steps],
            ),
            next((user_hash(message.text) for message in history if message.role == "user"), 0),
            digest(previous_response_id) if previous_response_id else 0,
        )


class Match(NamedTuple):
    """Ordered, so that the best match is the greatest."""

    evidence: int
    same_depth: bool
    same_origin: bool
    unanswered: bool  # Between conversations that are alike so far, prefer the one that is waiting for this turn.
    at: float
    node_id: str
    skipped: int  # Later replies in the history that we never saw.


def keys_to_find(role_id: str, person: Person, tail: HistoryTail) -> list[int]:
    """Keys that may lead to the request's conversation, the most telling first."""
    if tail.previous_response:
        return [tail.previous_response]
    scope = _scope(role_id, person)
    keys = [digest(scope, tail.origin, step.user, step.fingerprint.head) for step in tail.steps[:1]]
    for step in tail.steps:
        keys += _step_keys(scope, step)
    if tail.steps and tail.depth <= 2:
        keys.append(digest(scope, person.sender, person.wording, "opened with", tail.steps[0].user))
    if person.id:  # Format 1 stored no user, so its keys have only the role.
        keys += [digest(role_id, step.fingerprint.head) for step in tail.steps[:1]]
    return [*keys, digest(scope, person.sender, person.wording, tail.asked)]


def keys_to_keep(role_id: str, person: Person, node: ReplyNode) -> list[int]:
    scope = _scope(role_id, person)
    keys = [
        digest(scope, node.origin, node.user, node.fingerprint.head),
        *_step_keys(scope, Step(node.user, node.fingerprint)),
    ]
    if node.parent is None:
        keys += [
            digest(scope, person.sender, person.wording, "opened with", node.user),
            digest(scope, person.sender, person.wording, node.asked),
        ]
    return [*keys, node.response] if node.response else keys


def waiting_key(role_id: str, person: Person, step: Step) -> int:
    """Leads to the chats that have only this turn so far. Many people can get one reply to one opening."""
    return digest(role_id, person.sender, person.prompt, "waiting", step.user, step.fingerprint.head)


def best_match(thread: Thread, tail: HistoryTail, person: Person | None) -> Match | None:
    """`person` sent the request. It is None where the app named the conversation, which anybody may then join."""
    owner = thread.person if person else None
    if person and owner and person.id != owner.id and (not tail.previous_response or (person.id and owner.id)):
        return None
    answered = {node.parent for node in thread.nodes.values()}
    matches = [
        Match(STEPS_READ * _WHOLE_STEP, True, True, node.id not in answered, node.at, node.id, 0)
        for node in thread.nodes.values()
        if tail.previous_response and node.response == tail.previous_response
    ]
    for skipped in range(len(tail.steps)):
        if matches and max(matches).evidence > _WHOLE_STEP * (len(tail.steps) - skipped):
            break  # The steps that are left could not outweigh it.
        matches += _matches(thread, tail, skipped, answered)
    if person and owner and not person.id and not tail.previous_response:
        matches = [each for each in matches if _may_go_on(thread, each, tail, person, owner)]
    return max(matches, default=None)


def repeats_first_turn(thread: Thread, tail: HistoryTail, person: Person, now: float) -> bool:
    """Whether the same person asks again for the only turn that a conversation has."""
    if not person.is_known_to_be(thread.person):
        return False
    head = thread.nodes[thread.head]
    room = len(thread.nodes) < SWIPES_REMEMBERED  # Nobody swipes so often, and a forgotten reply could not go on.
    return room and head.parent is None and head.asked == tail.asked and now - head.at < FIRST_TURN_SWIPE_SECONDS


def is_another_chat(thread: Thread, parent: ReplyNode) -> bool:
    """Whether a reply that we took for a swipe of the first turn was really the start of a chat of its own."""
    kept = thread.branch(thread.head)
    return parent.parent is None and len(kept) > 1 and kept[0] is not parent and not thread.children(parent.id)


def _may_go_on(thread: Thread, match: Match, tail: HistoryTail, person: Person, owner: Person) -> bool:
    """Many people share a first turn, so a match on it counts only if the sender and name match too."""
    node = thread.nodes[match.node_id]
    if node.turn > 1:
        return True
    if person.sender != owner.sender or (person.name != owner.name and person.name and owner.name):
        return False
    return likeness(node.fingerprint, tail.steps[match.skipped].fingerprint) > 0 or person.looks_like(owner)


def _scope(role_id: str, person: Person) -> str:
    return f"{role_id}\x1f{person.id}" if person.id else role_id


def _matches(thread: Thread, tail: HistoryTail, skipped: int, answered: set[str | None]) -> Iterator[Match]:
    steps = tail.steps[skipped:]
    signs = {steps[0].user, *steps[0].fingerprint[1:]} - {0}
    for node in thread.nodes.values():
        if node.user not in signs and signs.isdisjoint(node.fingerprint):
            continue
        unanswered, same_depth = node.id not in answered, node.depth == tail.depth - 1 - skipped
        if _is_step(thread, node, steps, waiting=unanswered, same_depth=same_depth):
            evidence = max(_evidence(node, steps[0]), 1) + _earlier_evidence(thread, node, steps[1:])
            yield Match(evidence, same_depth, node.origin == tail.origin, unanswered, node.at, node.id, skipped)


def _is_step(thread: Thread, node: ReplyNode, steps: Sequence[Step], *, waiting: bool, same_depth: bool) -> bool:
    """Whether `node` is the first of `steps`. Two things must match, since short turns recur in many chats."""
    alike = likeness(node.fingerprint, steps[0].fingerprint)
    same_user = node.user != 0 and node.user == steps[0].user
    if alike and same_user:
        return True
    parent = thread.parent_of(node)
    follows_on = parent is not None and len(steps) > 1 and _evidence(parent, steps[1]) >= ALIKE
    if alike:  # The user's message was edited, wrapped by the app, or dropped from its window.
        distinctive = alike >= ALIKE and node.fingerprint.length >= DISTINCTIVE_LETTERS
        return follows_on or (waiting and (distinctive or (alike == SAME and node.user == steps[0].user)))
    if node.parent is None:  # The first reply was rewritten.
        return same_user and waiting and same_depth
    return follows_on and same_user  # A later reply was rewritten.


def _evidence(node: ReplyNode, step: Step) -> int:
    return likeness(node.fingerprint, step.fingerprint) + (
        _SAME_USER if node.user != 0 and node.user == step.user else 0
    )


def _earlier_evidence(thread: Thread, node: ReplyNode, steps: Sequence[Step]) -> int:
    """Walk both histories back, passing over steps that are not ours, such as other speakers in a group."""
    total = 0
    ancestor = thread.parent_of(node)
    for step in steps:
        if ancestor and (evidence := _evidence(ancestor, step)):
            total += evidence
            ancestor = thread.parent_of(ancestor)
    return total


@lru_cache(maxsize=4096)  # A step is in the next few requests too.
def _step_keys(scope: str, step: Step) -> tuple[int, ...]:
    fingerprint = step.fingerprint
    return digest(scope, fingerprint.whole), digest(scope, fingerprint.head), digest(scope, step.user, fingerprint.stub)


def _user_before(history: Sequence[Message], position: int) -> int:
    return user_hash(history[position - 1].text) if position and history[position - 1].role == "user" else 0
