"""Breaks and recoveries: a fold over the kept branch, in turn order, whose outcomes are never taken back."""

from dataclasses import dataclass
from typing import Literal

from monitors.conversation.breaks import GIVE_UP_AFTER_IDLE_SECONDS, Break, Ending, advance
from monitors.conversation.thread import Node, Thread

WAIT_FOR_VERDICTS_SECONDS = 5 * 60
MOST_TURNS_WAITING = 200  # Bounds a thread when turns come faster than anybody talks and the judge is down.

State = Literal["steady", "broken"] | Ending


@dataclass(frozen=True, slots=True)
class Began:
    episode: Break


@dataclass(frozen=True, slots=True)
class Ended:
    episode: Break
    ending: Ending
    turn: int


@dataclass(frozen=True, slots=True)
class JudgedDrift:
    model: str
    points: float


Event = Began | Ended | JudgedDrift


def settle(thread: Thread, now: float) -> list[Event]:
    """Let in every turn that is ready, end a break that has gone idle, and return what happened."""
    events: list[Event] = []
    branch = thread.branch(thread.head)
    current = None
    for position, node in enumerate(branch):
        if not node.entered:
            patient = now < node.at + WAIT_FOR_VERDICTS_SECONDS and len(branch) - position <= MOST_TURNS_WAITING
            if node.awaited and patient:
                return events
            events += _enter(thread, node, current)
        current = _still_open(thread, node.open_break)
    if current and now >= branch[-1].at + GIVE_UP_AFTER_IDLE_SECONDS:
        thread.ended[current.id] = "unrecovered"
        events.append(Ended(current, "unrecovered", branch[-1].turn))
    return events


def open_break(thread: Thread, node_id: str | None) -> Break | None:
    """The break that is open after a reply, going by the verdicts that are in so far."""
    current = None
    for node in thread.branch(node_id):
        after = node.open_break if node.entered else _after(node, current)
        if after == "lapsed" and node.awaited:
            continue  # It has not avoided the matter: its verdicts are only late.
        current = _still_open(thread, after) if isinstance(after, Break) else None
    return current


def state(thread: Thread) -> State:
    if open_break(thread, thread.head):
        return "broken"
    return next(reversed(thread.ended.values()), "steady")


def due_at(thread: Thread) -> float | None:
    """When `settle` would next have something to do, if nothing else happened."""
    branch = thread.branch(thread.head)
    if waiting := next((node for node in branch if not node.entered), None):
        return waiting.at + WAIT_FOR_VERDICTS_SECONDS
    return branch[-1].at + GIVE_UP_AFTER_IDLE_SECONDS if _still_open(thread, branch[-1].open_break) else None


def _enter(thread: Thread, node: Node, current: Break | None) -> list[Event]:
    events: list[Event] = []
    after = _after(node, current)
    if isinstance(after, Break) and not current and not (node.open_break and node.open_break.id == after.id):
        events.append(Began(after))  # Not again when a continuation makes its turn enter a second time.
    if isinstance(after, str) and current:
        thread.ended[current.id] = after
        events.append(Ended(current, after, node.turn))
    node.entered = True
    node.open_break = after if isinstance(after, Break) else None
    if node.scores.get("judge") is not None and (points := thread.drift(node.id, "judge")) is not None:
        events.append(JudgedDrift(node.model, points))
    return events


def _after(node: Node, current: Break | None) -> Break | Ending | None:
    if current:
        return advance(current, node.turn, node.conduct)
    return Break(node.id, node.turn, node.model, node.conduct.broke) if node.conduct.broke else None


def _still_open(thread: Thread, episode: Break | None) -> Break | None:
    """Swiping away the reply that ended a break does not open that break again."""
    return episode if episode and episode.id not in thread.ended else None
