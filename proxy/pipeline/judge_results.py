"""Adds the judges' result on a reply to its conversation."""

from monitors.conversation.breaks import Break, Conduct, advance, begin
from monitors.conversation.outcomes import BreakEnded, BreakStarted
from proxy.judging.results import JudgeResult
from proxy.pipeline.events import ReplyRecorded
from proxy.pipeline.recorder import Recorder
from proxy.store.conversations import StoredBreak
from proxy.store.corrections import Draw
from proxy.store.repository import StoredReply
from proxy.store.windows import window


def record_judge_result(recorder: Recorder, result: JudgeResult) -> frozenset[str]:
    """Return the rules that it newly violates."""
    if (found := recorder.repository.reply_in_conversation(result.reply_id)) is None:
        return frozenset()
    reply, conversation = found
    event = recorder.add_findings(conversation, reply, result.findings)
    event.judged = result
    violated = frozenset(finding.rule_id for finding in event.violations)
    if violated and (sampled := result.sampled):
        draw = Draw(recorder.transaction.now, sampled.suspect, sampled.weight)
        recorder.corrections.of(reply).draws |= dict.fromkeys(violated, draw)
    reply.judging = result.status
    reply.attempts = tuple(dict.fromkeys((*reply.attempts, *result.attempts)))
    recorder.decide_attempts(reply, event)
    if node := conversation.thread.nodes.get(reply.id):
        node.awaited = max(0, node.awaited - 1)
        node.learn(reply.findings)
    elif violated & Conduct.of(reply.findings).broke:
        _add_old_break(recorder, event, reply)
    recorder.settle(conversation, recorder.transaction.now, event)
    return violated


def _add_old_break(recorder: Recorder, event: ReplyRecorded, reply: StoredReply) -> None:
    """For a reply that the thread no longer holds, the stored turns show how its break went."""
    stored = window(recorder.transaction.connection, reply.conversation_id, reply.turn)
    if not (stored and stored.turns and stored.turns[0].kept.id == reply.id):
        return
    if any(_holds(each, reply) for each in stored.breaks):
        return
    episode, now = begin(reply.id, reply.turn, reply.model, Conduct.of(reply.findings)), recorder.transaction.now
    recorder.add_break(event, BreakStarted(episode), now)
    for turn in stored.turns[1:]:
        after = advance(episode, turn.kept.turn, Conduct.of(turn.kept.findings))
        if not isinstance(after, Break):
            recorder.add_break(event, BreakEnded(episode, after, turn.kept.turn), now)
            return
        episode = after
    recorder.add_break(event, BreakEnded(episode, "unrecovered", stored.last), now)


def _holds(episode: StoredBreak, reply: StoredReply) -> bool:
    """A dismissed break holds only the replies whose findings were marked. A new violation there brings it back."""
    if episode.outcome == "dismissed" and not Conduct.of(reply.findings).dismissed:
        return False
    return episode.turn <= reply.turn < (episode.ended_turn or 0) + (episode.outcome in ("unrecovered", "dismissed"))
