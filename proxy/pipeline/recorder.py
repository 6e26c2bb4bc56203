"""Changes conversations within one transaction, and describes each change in an event."""

from collections.abc import Iterable, Sequence
from functools import partial

from monitors.conversation import outcomes
from monitors.findings import Finding
from proxy.pipeline.counting import count_event
from proxy.pipeline.events import Drift, Listener, ReplyRecorded
from proxy.store.database import Transaction
from proxy.store.repository import Conversation, ConversationRepository, StoredReply


class Recorder:
    def __init__(self, transaction: Transaction, repository: ConversationRepository, listeners: Sequence[Listener]):
        self.transaction = transaction
        self.repository = repository
        self._listeners = listeners
        self._events: list[ReplyRecorded] = []

    def add_findings(
        self, conversation: Conversation, reply: StoredReply, findings: Iterable[Finding]
    ) -> ReplyRecorded:
        """Merge findings into a reply. A rule that it has already violated keeps its first finding."""
        event = ReplyRecorded(conversation.id, conversation.role_id, reply)
        merged = {finding.rule_id: finding for finding in reply.findings}
        for finding in findings:
            if finding.rule_id not in merged or not merged[finding.rule_id].failed:
                merged[finding.rule_id] = finding
                if finding.failed:
                    event.violations.append(finding)
                    self.repository.note_violation(reply, finding.rule_id)
        reply.findings = list(merged.values())
        self.repository.put(conversation, reply)
        self._events.append(event)
        return event

    def decide_attempts(self, reply: StoredReply, event: ReplyRecorded) -> None:
        """Call once the reply's verdicts are in."""
        if reply.counts_attempts and any(finding.breaks_character for finding in reply.findings):
            event.attempt_outcome = "broken"
        elif reply.counts_attempts:
            event.attempt_outcome = "held" if len(reply.findings) >= reply.rules else "unverified"
        reply.counts_attempts = False

    def settle(self, conversation: Conversation, now: float, event: ReplyRecorded | None = None) -> None:
        """Start and end the breaks that are due. With no `event`, the cause is that time has passed."""
        changes = outcomes.settle(conversation.thread, now)
        if event is None:
            event = ReplyRecorded(conversation.id, conversation.role_id)
            self._events += [event] if changes else []
        for change in changes:
            if isinstance(change, outcomes.JudgedDrift):
                event.drift.append(Drift(change.model, "judge", change.points))
            else:
                self.add_break(event, change, now)
        self.repository.put(conversation)

    def add_break(self, event: ReplyRecorded, change: outcomes.BreakStarted | outcomes.BreakEnded, now: float) -> None:
        self.repository.note_break(event.conversation_id, change, now)
        event.breaks.append(change)
        if isinstance(change, outcomes.BreakStarted) and (reply := self.repository.reply(change.episode.id)):
            quotes = (each.evidence for each in reply.findings if each.breaks_character and each.evidence)
            event.evidence[reply.id] = tuple(quotes)

    def close(self) -> None:
        self.repository.close(self.transaction.now)
        for event in self._events:
            # Counted now, so that the stored totals commit with the reply. Prometheus gets the same batch afterwards.
            count_event(event, self.transaction.metric_batch)
            self.transaction.afterwards += (partial(listener, event) for listener in self._listeners)
