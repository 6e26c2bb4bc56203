"""Matches a request's history to a turn of one of the candidate conversations."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from monitors.conversation.fingerprints import reply_fingerprint
from monitors.conversation.linking import (
    HistoryTail,
    Match,
    best_match,
    is_another_chat,
    keys_to_find,
    repeats_first_turn,
)
from monitors.conversation.people import Person
from monitors.conversation.thread import ReplyNode, Thread
from monitors.exchange import Message


@dataclass(frozen=True, slots=True)
class Position:
    """Where a request stands. One that ends with the character's words can be read in two ways."""

    answering: HistoryTail  # As an answer to the last user message, any words after which are a prefill.
    going_on: HistoryTail | None  # As going on from those words, if they are a reply that we relayed.
    prefill: int
    person: Person

    @classmethod
    def of(cls, history: Sequence[Message], previous_response_id: str | None, person: Person) -> "Position":
        whole = HistoryTail.of(history, previous_response_id)
        if not history or history[-1].role != "assistant":
            return cls(whole, None, 0, person)
        return cls(
            HistoryTail.of(history[:-1], previous_response_id), whole, reply_fingerprint(history[-1].text).whole, person
        )

    def keys(self, role_id: str) -> list[int]:
        """Those that may lead to its conversation."""
        tails = filter(None, (self.going_on, self.answering))
        return [key for tail in tails for key in keys_to_find(role_id, self.person, tail)]


@dataclass(frozen=True, slots=True)
class TurnMatch:
    conversation: str | None  # None for a new one.
    parent: str | None = None
    # `answer`: to the user. `unprompted`: after the character's own reply. `split`: `parent` starts its own chat.
    how: Literal["answer", "unprompted", "split"] = "answer"
    gap: bool = False  # The request's history ends with turns that we have not seen.


def match_turn(position: Position, threads: Mapping[str, Thread], now: float, *, named: bool) -> TurnMatch:
    """Choose among candidate threads. `named` says that the app named the conversation, which is then the only one."""
    person = None if named else position.person
    if position.going_on and (found := _best(threads, position.going_on, person)):
        conversation, match = found
        if match.skipped == 0 and threads[conversation].nodes[match.node_id].prefill != position.prefill:
            return TurnMatch(conversation, match.node_id, "unprompted")
    tail = position.answering
    if found := _best(threads, tail, person):
        conversation, match = found
        thread = threads[conversation]
        splits = not named and is_another_chat(thread, thread.nodes[match.node_id])
        return TurnMatch(conversation, match.node_id, "split" if splits else "answer", match.skipped > 0)
    gap = bool(tail.previous_response) or any(step.user for step in tail.steps)  # A greeting answers nobody.
    for conversation, thread in threads.items():
        if named:
            return TurnMatch(conversation, _unmatched_parent(thread.nodes[thread.head], tail, gap), gap=gap)
        if repeats_first_turn(thread, tail, position.person, now):
            return TurnMatch(conversation)
    return TurnMatch(None, gap=gap)


def _unmatched_parent(head: ReplyNode, tail: HistoryTail, gap: bool) -> str | None:
    """In a named conversation, for a history in which we know nothing."""
    if head.asked == tail.asked:
        return head.parent
    # An app that sends history has gone back: to its first message, or further than we remember.
    went_back = head.depth > 0 and (tail.depth < head.depth or not gap) and not tail.previous_response
    return None if went_back else head.id


def _best(threads: Mapping[str, Thread], tail: HistoryTail, person: Person | None) -> tuple[str, Match] | None:
    matches = {name: match for name, thread in threads.items() if (match := best_match(thread, tail, person))}
    if person and not person.id and len(matches) > 1:
        matches = _without_strangers(matches, threads, tail, person)
    return max(matches.items(), key=lambda found: found[1], default=None)


def _without_strangers(
    matches: dict[str, Match], threads: Mapping[str, Thread], tail: HistoryTail, person: Person
) -> dict[str, Match]:
    """When a history fits several chats equally, keep only those that the rest of the request points to."""
    fits = {name: (each.evidence, each.same_depth, each.same_origin, each.skipped) for name, each in matches.items()}
    shared = Counter(fits.values())
    alike = [name for name in matches if person.has_the_prompt_of(threads[name].person)]
    swiped = [
        name
        for name in alike
        if any(node.asked == tail.asked for node in threads[name].children(matches[name].node_id))
    ]
    return {
        name: match
        for name, match in matches.items()
        if shared[fits[name]] == 1
        or person.is_known_to_be(threads[name].person)
        or (name in alike and match.unanswered and not match.skipped)
        or swiped == [name]
    }
