"""Decides a break's outcome again, after a finding in it was marked wrong or the mark was taken back.

A break is `dismissed` while all of its violations are marked wrong. Otherwise it has the outcome that it had before
the first mark; if it was open then, the replies since decide.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from monitors.conversation import outcomes
from monitors.conversation.breaks import GIVE_UP_AFTER_IDLE_SECONDS, GIVE_UP_AFTER_REPLIES, Break, Conduct
from monitors.conversation.fingerprints import reply_fingerprint
from monitors.conversation.outcomes import BreakEnded, BreakStarted
from monitors.conversation.thread import ReplyNode, Thread
from proxy.store import windows
from proxy.store.corrections import Correction, Corrections, UnmarkedBreak
from proxy.store.repository import StoredReply
from proxy.store.windows import BreakRow, Surroundings


@dataclass(frozen=True, slots=True)
class Revision:
    change: BreakStarted | BreakEnded  # The first stands for a break that is open.
    events: Sequence[outcomes.Event] = ()  # What has happened since to one that was opened again.


def revise(connection: Connection, corrections: Corrections, thread: Thread, reply: StoredReply) -> Revision | None:
    """Brings the thread in line too. None if the reply is in no break. The store must hold the reply as it is now."""
    around = windows.surroundings(connection, reply)
    begun = [each for each in around.replies if each.id in around.breaks and each.turn <= reply.turn]
    if not begun:
        return None
    start, row = begun[-1], around.breaks[begun[-1].id]
    correction = corrections.of(start)
    members = _members(around, start, row, correction.unmarked)
    if reply.turn > members[-1].turn:
        return None
    before = _remember(correction, row, members)
    conducts = [Conduct.of(each.findings) for each in members]
    dismissed = frozenset(rule for conduct in conducts for rule in conduct.dismissed)
    correction.unmarked = before if dismissed else None
    episode = Break(start.id, row.turn, start.model, before.rules)
    if node := thread.nodes.get(start.id):
        node.revised = True
    if not any(conduct.broke for conduct in conducts):
        ended = BreakEnded(replace(episode, dismissed=dismissed), "dismissed", before.last_turn)
    elif before.outcome:
        ended = BreakEnded(episode, before.outcome, before.last_turn)
    elif any(each.id == start.id for each in thread.branch(thread.head)):
        return Revision(BreakStarted(episode), outcomes.reopen(thread, start.id))
    elif around.kept and (found := _stored_ending(around, start)):
        ended = found
    else:  # It was swiped away while open.
        for each in _nodes(thread, members):
            each.ending = None
        return Revision(BreakStarted(episode))
    outcomes.note_ending(_nodes(thread, members), ended.ending, ended.turn)
    if around.kept and not node and _is_last_forgotten(connection, thread, start):
        thread.forgotten_ending = ended.ending
    return Revision(ended)


def _members(
    around: Surroundings, start: StoredReply, row: BreakRow, before: UnmarkedBreak | None
) -> list[StoredReply]:
    """Its replies, as far as it has ever reached, and short of the next break."""
    last = max(row.ended_turn or start.turn + GIVE_UP_AFTER_REPLIES, before.last_turn if before else 0)
    members = [start]
    for each in around.after(start):
        if each.turn > last or each.id in around.breaks:
            break
        members.append(each)
    return members


def _remember(correction: Correction, row: BreakRow, members: Sequence[StoredReply]) -> UnmarkedBreak:
    last = members[-1]
    if row.outcome:
        idle = row.outcome == "unrecovered" and last.turn - row.turn < GIVE_UP_AFTER_REPLIES
        correction.endings.setdefault(row.outcome, max(row.at, last.at + idle * GIVE_UP_AFTER_IDLE_SECONDS))
    before = correction.unmarked or UnmarkedBreak(row.rules, row.outcome, row.ended_turn or last.turn)
    return before if before.outcome else replace(before, last_turn=last.turn)


def _stored_ending(around: Surroundings, start: StoredReply) -> BreakEnded | None:
    """For a break that the thread no longer holds, a thread is made of the stored replies."""
    nodes = {each.id: _node(each, each.id in around.breaks) for each in (start, *around.after(start))}
    thread = Thread(list(nodes)[-1], nodes)
    events = (*outcomes.reopen(thread, start.id), *outcomes.settle(thread, math.inf))
    return next((each for each in events if isinstance(each, BreakEnded) and each.episode.id == start.id), None)


def _node(reply: StoredReply, began: bool) -> ReplyNode:
    place = reply.id, reply.parent_id, reply.turn, reply.at, reply.model
    return ReplyNode(*place, reply_fingerprint(""), 0, 0, 0, 0, conduct=Conduct.of(reply.findings), began=began)


def _nodes(thread: Thread, replies: Sequence[StoredReply]) -> list[ReplyNode]:
    return [thread.nodes[reply.id] for reply in replies if reply.id in thread.nodes]


def _is_last_forgotten(connection: Connection, thread: Thread, start: StoredReply) -> bool:
    oldest = thread.branch(thread.head)[0]
    return not windows.any_break_ended(connection, start.conversation_id, start.turn + 1, oldest.turn - 1)
