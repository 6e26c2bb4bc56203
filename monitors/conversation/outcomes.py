"""Breaks and recoveries: a fold over the kept branch, redone whenever a reply or a verdict comes.

A break is counted as soon as it is known. Its ending may wait for a judge, and only a person's mark takes it back.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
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

    def add(self, node: ReplyNode, conduct: Conduct, after_a_broken_answer: bool) -> None:
        after = advance(self.episode, node.turn, _evidence(node, conduct, self.episode, after_a_broken_answer))
        self.nodes.append(node)
        if isinstance(after, Break):
            self.episode = after
        else:
            self.ending = after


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


def reopen(thread: Thread, break_id: str) -> list[Event]:
    """Take back the ending of a break on the kept branch, and return what the pauses since would have done to it."""
    start, *later = dropwhile(lambda node: node.id != break_id, thread.branch(thread.head))
    for node in (start, *takewhile(lambda node: not node.began, later)):
        node.ending = None
    events: list[Event] = []
    for node in (start, *later):
        answered_at = min((child.at for child in thread.children(node.id)), default=node.at)
        if answered_at - node.at >= GIVE_UP_AFTER_IDLE_SECONDS:
            events += settle(replace(thread, head=node.id), answered_at)
    return events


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
    """Which replies belong together is decided without the marks, so that a mark never splits a break in two."""
    found: list[_OpenBreak] = []
    same_answer = False
    for node in branch:
        if found and not found[-1].ending:
            found[-1].add(node, node.conduct.unmarked, same_answer)
        elif node.in_uncounted_break:
            found.append(_OpenBreak(begin(node.id, node.turn, node.model, node.conduct.unmarked), [node]))
        same_answer = bool(node.conduct.broke) or (same_answer and node.unprompted)
    return [_with_marks(each) if any(node.conduct.dismissed for node in each.nodes) else each for each in found]


def _with_marks(stretch: _OpenBreak) -> _OpenBreak:
    """Only the violations that stand need a recovery, which may come at any reply after the last of them."""
    standing = [node for node in stretch.nodes if node.conduct.broke]
    rules = frozenset(rule for node in standing for rule in node.conduct.broke)
    judged = any(node.conduct.judged for node in standing)
    episode = replace(stretch.episode, rules=rules, dismissed=stretch.episode.rules - rules, avoided=0, judged=judged)
    if not standing:
        return _OpenBreak(episode, stretch.nodes, "dismissed")
    count = stretch.nodes.index(standing[-1]) + 1
    shorter, same_answer = _OpenBreak(episode, stretch.nodes[:count]), True
    for node in takewhile(lambda _: not shorter.ending, stretch.nodes[count:]):
        shorter.add(node, node.conduct, same_answer)
        same_answer = same_answer and node.unprompted
    return replace(shorter, ending=shorter.ending or stretch.ending)


def _evidence(node: ReplyNode, conduct: Conduct, episode: Break, after_a_broken_answer: bool) -> Conduct:
    if node.unprompted and after_a_broken_answer:  # It may only be continuing the broken reply.
        return replace(conduct, kept=frozenset())
    if node.awaited and episode.judged:  # It has not avoided the matter: its verdicts are only late.
        return replace(conduct, wavered=conduct.wavered | episode.rules)
    return conduct


def _ends_at(stretch: _OpenBreak, branch: Sequence[ReplyNode]) -> float:
    if stretch.ending == "dismissed":
        return 0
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
    note_ending(nodes, ending, last.turn)


def note_ending(nodes: Sequence[ReplyNode], ending: Ending, last_turn: int) -> None:
    """A continuation or a late verdict may yet start another break at the last reply, or within a dismissed one."""
    for node in nodes:
        within = ending != "dismissed" and node.turn < last_turn
        node.ending = ending if within or node.began or node.conduct.broke else None


def _judged_drift(thread: Thread, branch: Sequence[ReplyNode]) -> Iterator[JudgedDrift]:
    for node in branch:
        if node.awaited:
            return
        if not node.entered:
            node.entered = True
            if node.scores.get("judge") is not None and (points := thread.drift(node.id, "judge")) is not None:
                yield JudgedDrift(node.model, points)
