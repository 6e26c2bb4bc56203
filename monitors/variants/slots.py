"""Finds the places in a prompt that the app fills, from how their content has changed over the latest replies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeVar

from monitors.variants.history import END, PEOPLE_COUNTED, SETTLED, START, History, Run, Slot, gaps

_BRIEF = 2  # Replies. Nobody edits a persona again and again after so few.
_LASTING = 8  # Replies, after which a sentence has shown that it stays.
_MANY = 5  # Contents of one place, however slowly they come.
_OTHER_ENTRIES = 3

Held = TypeVar("Held")
Filling = frozenset[int]
Seen = Sequence[tuple[Run, Filling]]


@dataclass(frozen=True, slots=True)
class Filled:
    slot: Slot
    sentences: frozenset[int]  # The app's, though some version counts them as its own.
    transient: frozenset[int]


def filled_places(history: History, latest: Run) -> Iterator[Filled]:
    own = history.prompt_of(latest)
    prompts = [(run, keys) for run in history.runs if _are_related(own, keys := history.prompt_of(run))]
    in_cores = {key for version in history.versions for key in version.core}
    common = in_cores.intersection(own, *(keys for _, keys in prompts))
    by_run = [(run, {after: frozenset(stretch) for after, stretch, _ in gaps(keys, common)}) for run, keys in prompts]
    following = dict(pairwise([START, *(key for key in own if key in common), END]))
    for after in {after for _, stretches in by_run for after in stretches}:
        seen = [(run, stretches.get(after, frozenset())) for run, stretches in by_run]
        if found := _judge(history, seen, in_cores, after, following[after]):
            yield found


def _are_related(ours: Sequence[int], theirs: Sequence[int]) -> bool:
    """An app may send a wholly different prompt as the same role, as for idle talk. That shows nothing of this one."""
    return not set(ours).isdisjoint(theirs) or len(ours) == len(theirs) == 1


def _judge(history: History, seen: Seen, in_cores: set[int], after: int, before: int) -> Filled | None:
    suspects = in_cores.intersection(key for _, filling in seen for key in filling)
    personal = _differs_by_person(history, seen)
    slow = len({filling & in_cores for _, filling in seen}) >= _MANY and not suspects & history.orders
    drawn = _one_of_several(history, seen)
    is_drawn = drawn and (len({filling for _, filling in seen}) >= _MANY or history.slot_at(after, before))
    if not (personal or slow or is_drawn or _changes_by_the_turn(seen) or _is_a_burst(seen)):
        return None
    transient = _transient(seen) | drawn
    filled = {
        key
        for key in suspects
        if key in transient or not _has_stayed(history, key, personal=personal, by_replies=not (personal or slow))
    }
    return Filled(Slot(after, before, personal), frozenset(filled), transient)


def _stays_by_chat(seen: Seen) -> Iterator[list[tuple[Filling, int]]]:
    """For each chat, what the place held in turn, and for how many replies."""
    chats = defaultdict(list)
    for run, filling in seen:
        chats[run.chat].append((filling, run.replies))
    return map(_joined, chats.values())


def _joined(stays: Iterable[tuple[Held, int]]) -> list[tuple[Held, int]]:
    return [(held, sum(replies for _, replies in same)) for held, same in groupby(stays, lambda each: each[0])]


def _changes_by_the_turn(seen: Seen) -> bool:
    for stays in _stays_by_chat(seen):
        fillings = {filling for filling, _ in stays}
        if sum(replies <= _BRIEF for _, replies in stays[:-1]) < 2:
            continue
        # Two wordings that take turns are two prompts, drawn for each request.
        if len(fillings) > 2 or (len(stays) > 3 and min(fillings, key=len) < max(fillings, key=len)):
            return True
    return False


def _is_a_burst(seen: Seen) -> bool:
    replies: dict[Filling, int] = defaultdict(int)
    for run, filling in seen:
        replies[filling] += run.replies
    return sum(count <= _BRIEF for count in replies.values()) >= 4


def _differs_by_person(history: History, seen: Seen) -> bool:
    by_filling = defaultdict(list)
    for run, filling in seen:
        by_filling[filling].append(run)
    private = {each: runs for each, runs in by_filling.items() if each and len({run.person for run in runs}) == 1}
    people = len({runs[0].person for runs in private.values()})
    differing = frozenset().union(*private) - frozenset.intersection(*private) if private else frozenset()
    if people >= 2 and differing & history.personal and not differing & history.orders:
        return True
    # One person who tries each edit in a new chat looks like several, but has one chat at a time, and stays a while.
    runs = sorted((run for each in private.values() for run in each), key=lambda run: run.first)
    in_turn = all(one.last < other.first for one, other in pairwise(runs)) and all(
        run.person == run.chat for run in runs
    )
    return people >= (_MANY if in_turn and differing & history.orders else 4 if in_turn else 3)


def _transient(seen: Seen) -> frozenset[int]:
    """The sentences that have left a chat and come back to it, or were in it only briefly."""
    found = set()
    for stays in _stays_by_chat(seen):
        for key in {key for filling, _ in stays for key in filling}:
            spans = _joined((key in filling, replies) for filling, replies in stays)
            if any(replies <= _BRIEF for _, replies in spans[1:-1]):
                found.add(key)
    return frozenset(found)


def _one_of_several(history: History, seen: Seen) -> frozenset[int]:
    """The sentences of an entry that the app draws in place of others, and has now drawn again.

    By chance the first few chats may all get one entry, which then looks like the persona's. But a sentence that is
    written into a persona stands beside the app's entries, and does not replace them.
    """
    fillings = [filling for filling, _ in _joined((filling, 1) for _, filling in seen)]
    found = set[int]()
    for entry in {each for each in fillings if fillings.count(each) > 1}:
        others = set(fillings) - {entry}
        is_common = 2 * sum(filling == entry for _, filling in seen) > len(seen) + 1 or any(
            version.replies >= SETTLED for version in history.versions if not entry.isdisjoint(version.core)
        )
        replaces = all(each and each.isdisjoint(entry) for each in others)
        if replaces and not is_common and sum(not each <= history.orders for each in others) >= _OTHER_ENTRIES:
            found |= entry
    return frozenset(found)


def _has_stayed(history: History, key: int, *, personal: bool, by_replies: bool) -> bool:
    """Whether a sentence beside a slot is the persona's, and differs among the prompts only because it was edited."""
    versions = [version for version in history.versions if key in version.core]
    people = len({person for version in versions for person in version.people})
    replies = sum(version.replies for version in versions)
    if key in history.orders:
        return people > 1 or (replies > _BRIEF and not personal)
    lasted = by_replies and key not in history.personal and replies >= _LASTING
    return people >= PEOPLE_COUNTED or lasted
