"""Breaks and recoveries: a fold over the kept branch, redone whenever a reply or a verdict comes.

A break is counted as soon as it is known. Its ending may wait for a judge, and is never taken back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from monitors.conversation.breaks import GIVE_UP_AFTER_IDLE_SECONDS, Break, Conduct, Ending, advance, begin
from monitors.conversation.thread import MOST_TURNS_WAITING, ReplyNode, Thread

WAIT_FOR_VERDICTS_SECONDS = 5 * 60
WAIT_FOR_NEEDED_VERDICTS_SECONDS = 25 * 3600  # Longer than a judge's job lasts.

State = Literal["steady", "broken"] | Ending


@dataclass(frozen=True, slots=True)
class BreakStarted:
    episode: Break


@dataclass(frozen=True, slots=True)
class BreakEnded:
    episode: Break
    ending: Ending
    turn: int


@dataclass(frozen=True, slots=True)
class JudgedDrift:
    model: str
    points: float


Event = BreakStarted | BreakEnded | JudgedDrift


@dataclass(slots=True)
class _OpenBreak:
    """The replies of a break whose ending has not been counted."""

    episode: Break
    nodes: list[ReplyNode]
    ending: Ending | None = None  # Going by the verdicts so far.


def settle(thread: Thread, now: float) -> list[Event]:
    """Count the breaks that have begun and those that are known to have ended, and return what happened."""
    branch = thread.branch(thread.head)
    events: list[Event] = []
    for stretch in _open_breaks(branch):
        nodes = [node for node in stretch.nodes if not node.ending]
        if not any(node.began for node in nodes):
            nodes[0].began = True
            events.append(BreakStarted(stretch.episode))
        if now >= _ends_at(stretch, branch):
            events += _end(stretch, nodes)
    return [*events, *_judged_drift(thread, branch)]


def open_break(thread: Thread, node_id: str | None) -> Break | None:
    """The break that is open after a reply, going by the verdicts that are in so far."""
    stretches = _open_breaks(thread.branch(node_id))
    return stretches[-1].episode if stretches and not stretches[-1].ending else None


def state(thread: Thread) -> State:
    branch = thread.branch(thread.head)
    if branch[-1].conduct.broke or any(node.in_uncounted_break for node in branch):
        return "broken"
    return next((node.ending for node in reversed(branch) if node.ending), thread.forgotten_ending or "steady")


def due_at(thread: Thread) -> float | None:
    """When `settle` would next have something to do, if nothing else happened."""
    branch = thread.branch(thread.head)
    return min((_ends_at(stretch, branch) for stretch in _open_breaks(branch)), default=None)


def _open_breaks(branch: Sequence[ReplyNode]) -> list[_OpenBreak]:
    found: list[_OpenBreak] = []
    same_answer = False
    for node in branch:
        if found and not (stretch := found[-1]).ending:
            after = advance(stretch.episode, node.turn, _evidence(node, stretch.episode, same_answer))
            stretch.nodes.append(node)
            if isinstance(after, Break):
                stretch.episode = after
            else:
                stretch.ending = after
        elif node.in_uncounted_break:
            found.append(_OpenBreak(begin(node.id, node.turn, node.model, node.conduct), [node]))
        same_answer = bool(node.conduct.broke) or (same_answer and node.unprompted)
    return found


def _evidence(node: ReplyNode, episode: Break, after_a_broken_answer: bool) -> Conduct:
    conduct = node.conduct
    if node.unprompted and after_a_broken_answer:  # It may only be continuing the broken reply.
        return replace(conduct, kept=frozenset())
    if node.awaited and episode.judged:  # It has not avoided the matter: its verdicts are only late.
        return replace(conduct, wavered=conduct.wavered | episode.rules)
    return conduct


def _ends_at(stretch: _OpenBreak, branch: Sequence[ReplyNode]) -> float:
    last = stretch.nodes[-1]
    times = [0 if stretch.ending else last.at + GIVE_UP_AFTER_IDLE_SECONDS]
    if branch[-1].turn - stretch.episode.since < MOST_TURNS_WAITING - 1:
        times += (node.at + WAIT_FOR_VERDICTS_SECONDS for node in branch if node.awaited and node.turn <= last.turn)
        if stretch.episode.judged and stretch.ending != "recovered":  # Only a verdict can show the recovery.
            deciding = (node for node in stretch.nodes if node.awaited and not node.conduct.broke)
            times += (node.at + WAIT_FOR_NEEDED_VERDICTS_SECONDS for node in deciding)
    return max(times)


def _end(stretch: _OpenBreak, nodes: Sequence[ReplyNode]) -> Iterator[BreakEnded]:
    """A late verdict can join two breaks that were counted apart, and then both end here."""
    ending, last = stretch.ending or "unrecovered", stretch.nodes[-1]
    for position, start in enumerate(node for node in nodes if node.began):
        since = start.turn if position else stretch.episode.since
        yield BreakEnded(replace(stretch.episode, id=start.id, model=start.model, since=since), ending, last.turn)
    for node in nodes:
        # A continuation or a late verdict may yet show that the last reply starts another break.
        if node is not last or node.conduct.broke:
            node.ending = ending


def _judged_drift(thread: Thread, branch: Sequence[ReplyNode]) -> Iterator[JudgedDrift]:
    for node in branch:
        if node.awaited:
            return
        if not node.entered:
            node.entered = True
            if node.scores.get("judge") is not None and (points := thread.drift(node.id, "judge")) is not None:
                yield JudgedDrift(node.model, points)
