"""Changes conversations within one transaction, and describes each change in an event."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from monitors.conversation import outcomes
from monitors.conversation.breaks import Conduct
from monitors.conversation.outcomes import BreakEnded, BreakStarted
from monitors.findings import Finding
from proxy.pipeline import miscounts
from proxy.pipeline.counting import count_event
from proxy.pipeline.events import Drift, Listener, ReplyRecorded
from proxy.pipeline.revising import revise
from proxy.store import marks, windows
from proxy.store.corrections import Corrections
from proxy.store.database import Transaction
from proxy.store.repository import Conversation, ConversationRepository, StoredReply
from proxy.store.totals import HOUR


class Recorder:
    def __init__(self, transaction: Transaction, repository: ConversationRepository, listeners: Sequence[Listener]):
        self.transaction = transaction
        self.repository = repository
        self.corrections = Corrections(transaction)
        self._listeners = listeners
        self._events: list[ReplyRecorded] = []
        self._marked: dict[str, tuple[str, StoredReply]] = {}  # Replies whose totals need correcting, with their role.
        self._to_revise: list[StoredReply] = []  # Until `settle` has decided their breaks again.

    def add_findings(
        self, conversation: Conversation, reply: StoredReply, findings: Iterable[Finding]
    ) -> ReplyRecorded:
        """Merge findings into a reply. A rule that it has already violated keeps its first finding."""
        event = ReplyRecorded(conversation.id, conversation.role_id, reply)
        merged = {finding.rule_id: finding for finding in reply.findings}
        revived = []
        for finding in findings:
            if (earlier := merged.get(finding.rule_id)) is None or earlier.verdict != "fail":
                merged[finding.rule_id] = finding
                if finding.failed:
                    event.violations.append(finding)
                    self.repository.note_violation(reply, finding.rule_id)
            elif earlier.dismissed and _is_another_fault(earlier, finding):
                revived.append(replace(finding, rule_version=earlier.rule_version))  # The version that was counted.
        reply.findings = list(merged.values())
        if event.violations and self._is_another_hour(reply.at):
            counted = {each.rule_id: self.transaction.now for each in event.violations}
            self.corrections.of(reply).violations_at |= counted
        if any(finding.dismissed for finding in reply.findings):
            self._marked[reply.id] = conversation.role_id, reply
            if Conduct.of(reply.findings).dismissed and any(each.breaks_character for each in event.violations):
                self._to_revise.append(reply)
        for finding in revived:
            marks.remove(self.transaction.connection, reply.id, finding.rule_id)
            self.change_violation(conversation, reply, finding)
        self.repository.put(conversation, reply)
        self._events.append(event)
        return event

    def change_violation(self, conversation: Conversation, reply: StoredReply, finding: Finding) -> None:
        """Replace a violation with its dismissed form, or the other way round. Call `settle` afterwards."""
        reply.findings = [finding if each.rule_id == finding.rule_id else each for each in reply.findings]
        self.repository.put(conversation, reply)
        self.repository.save(self.transaction.now)
        marks.recount(self.transaction.connection, conversation.role_id, reply, finding)
        self._marked[reply.id] = conversation.role_id, reply
        if node := conversation.thread.nodes.get(reply.id):
            node.learn(reply.findings)
        if finding.severity == "major":
            self._to_revise.append(reply)

    def decide_attempts(self, reply: StoredReply, event: ReplyRecorded) -> None:
        """Call once the reply's verdicts are in."""
        if reply.counts_attempts:
            found = miscounts.unmarked(reply) if reply.id in self._marked else reply
            event.attempt_outcome = miscounts.attempt_outcome(found)
            if reply.attempts and event.attempt_outcome == "broken" and self._is_another_hour(reply.at):
                self.corrections.of(reply).attempts_at = self.transaction.now
        reply.counts_attempts = False

    def settle(self, conversation: Conversation, now: float, event: ReplyRecorded | None = None) -> None:
        """Start and end the breaks that are due. With no `event`, the cause is that time has passed."""
        own = event or ReplyRecorded(conversation.id, conversation.role_id)
        while self._to_revise:
            self._revise(conversation, self._to_revise.pop(), own, now)
        self._apply(conversation, outcomes.settle(conversation.thread, now), own, now)
        if event is None and (own.breaks or own.drift):
            self._events.append(own)
        self.repository.put(conversation)

    def add_break(self, event: ReplyRecorded, change: BreakStarted | BreakEnded, now: float) -> None:
        self._store_break(event, change, now)
        event.breaks.append(change)
        if isinstance(change, BreakStarted) and (reply := self.repository.reply(change.episode.id)):
            quotes = (each.evidence for each in reply.findings if each.breaks_character and each.evidence)
            event.evidence[reply.id] = tuple(quotes)
            if self._is_another_hour(now):
                self.corrections.of(reply).break_at = self.transaction.now

    def close(self) -> None:
        self.repository.close(self.transaction.now)
        for event in self._events:
            # Counted now, so that the stored totals commit with the reply. Prometheus gets the same batch afterwards.
            count_event(event, self.transaction.metric_batch)
            self.transaction.afterwards += (partial(listener, event) for listener in self._listeners)
        for role_id, reply in self._marked.values():
            wrong = miscounts.of_reply(role_id, reply, self.corrections.of(reply))
            self.corrections.leave_out(reply, "reply", list(wrong))
        self.corrections.close()

    def _is_another_hour(self, at: float) -> bool:
        """Totals go by the hour of their transaction, which a mark must find again."""
        return at // HOUR != self.transaction.now // HOUR

    def _apply(
        self, conversation: Conversation, changes: Iterable[outcomes.Event], event: ReplyRecorded, now: float
    ) -> None:
        for change in changes:
            if isinstance(change, outcomes.JudgedDrift):
                event.drift.append(Drift(change.model, "judge", change.points))
            elif isinstance(change, BreakEnded) and conversation.thread.nodes[change.episode.id].revised:
                self._change_break(event, change, now)
            else:
                self.add_break(event, change, now)

    def _revise(self, conversation: Conversation, reply: StoredReply, event: ReplyRecorded, now: float) -> None:
        self.repository.put(conversation)
        self.repository.save(now)
        if revision := revise(self.transaction.connection, self.corrections, conversation.thread, reply):
            self._change_break(event, revision.change, now)
            self._apply(conversation, revision.events, event, now)

    def _change_break(self, event: ReplyRecorded, change: BreakStarted | BreakEnded, now: float) -> None:
        """However often marks change a break, each of its endings is published once, and the totals hold the last."""
        self._store_break(event, change, now)
        if (start := self.repository.reply(change.episode.id)) is None:
            return
        correction, outcome = self.corrections.of(start), None
        endings = correction.endings
        if isinstance(change, BreakEnded) and (outcome := change.ending) not in endings:
            endings[change.ending] = self.transaction.now
            event.breaks.append(change)
        began_at = correction.break_at or windows.began_at(self.transaction.connection, start.id) or now
        wrong = miscounts.of_break(event.role_id, start, outcome, endings, began_at)
        self.corrections.leave_out(start, "break", list(wrong))

    def _store_break(self, event: ReplyRecorded, change: BreakStarted | BreakEnded, now: float) -> None:
        if dismissed := change.episode.dismissed:  # Its row names them too, since their marks can be taken back.
            change = replace(change, episode=replace(change.episode, rules=change.episode.rules | dismissed))
        self.repository.note_break(event.conversation_id, change, now)


def _is_another_fault(dismissed: Finding, finding: Finding) -> bool:
    """A mark does not cover other words that a continuation adds. A judge may quote one fault in many ways."""
    return finding.failed and finding.method == "deterministic" and dismissed.evidence not in finding.evidence
