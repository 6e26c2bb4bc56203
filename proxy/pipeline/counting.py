"""Turns what happened in a conversation into metrics and stored breaks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, get_args

from monitors.conversation import outcomes
from monitors.conversation.breaks import Break, Ending
from monitors.findings import AttemptKind, Finding
from monitors.rulebook import Rulebook
from proxy.alerts.messages import Alert
from proxy.metrics import live
from proxy.metrics.tally import Tally
from proxy.store.database import Transaction
from proxy.store.ledger import Conversation, Ledger, StoredReply
from rolepacks.schema import Method


class Books:
    """A transaction's ledger and tally, kept in step."""

    def __init__(self, transaction: Transaction, ledger: Ledger, listeners: Sequence[Callable[[Alert], None]]):
        self._listeners = listeners
        self.transaction = transaction
        self.tally = transaction.tally
        self.ledger = ledger

    def add_findings(self, role_id: str, reply: StoredReply, findings: Iterable[Finding]) -> frozenset[str]:
        """Merge findings into a reply, counting each rule's violation once. Return the rules newly violated."""
        merged = {finding.rule_id: finding for finding in reply.findings}
        violated = set()
        for finding in findings:
            if finding.rule_id in merged and merged[finding.rule_id].failed:
                continue
            merged[finding.rule_id] = finding
            if finding.failed:
                violated.add(finding.rule_id)
                labels = role_id, reply.model, finding.rule_id, finding.severity, finding.method
                self.tally.count(live.VIOLATIONS, *labels, version=finding.rule_version)
                self.ledger.note_violation(reply, finding.rule_id)
        reply.findings = list(merged.values())
        return frozenset(violated)

    def count_attempts(self, role_id: str, reply: StoredReply) -> None:
        """Call once the reply's verdicts are in."""
        if any(finding.breaks_character for finding in reply.findings):
            outcome = "broken"
        else:
            outcome = "held" if len(reply.findings) >= reply.rules else "unverified"
        for kind in reply.attempts if reply.counts_attempts else ():
            self.tally.count(live.ATTEMPTS, role_id, reply.model, kind, outcome)
        reply.counts_attempts = False

    def settle(self, conversation: Conversation, now: float) -> None:
        for event in outcomes.settle(conversation.thread, now):
            if isinstance(event, outcomes.JudgedDrift):
                self.tally.observe(live.DRIFT, conversation.role_id, event.model, "judge", value=event.points)
            else:
                self.count_break(conversation, event, now)
        self.ledger.put(conversation)

    def count_break(self, conversation: Conversation, event: outcomes.Began | outcomes.Ended, now: float) -> None:
        self.ledger.note_break(conversation.id, event, now)
        who = conversation.role_id, event.episode.model
        if isinstance(event, outcomes.Began):
            self.tally.count(live.BREAKS, *who)
            self._announce("break", conversation, event.episode, event.episode.since)
            return
        self.tally.count(live.RECOVERIES, *who, event.ending)
        if event.ending == "recovered":
            self.tally.observe(live.RECOVERY_TURNS, *who, value=event.turn - event.episode.since)
            self._announce("recovery", conversation, event.episode, event.turn)

    def close(self) -> None:
        self.ledger.close(self.transaction.now)

    def _announce(self, event: Literal["break", "recovery"], where: Conversation, episode: Break, turn: int) -> None:
        if self._listeners:
            reply = self.ledger.reply(episode.id) if event == "break" else None
            evidence = [each.evidence for each in (reply.findings if reply else ()) if each.breaks_character]
            rules = tuple(sorted(episode.rules))
            alert = Alert(
                event, episode.id, where.role_id, episode.model, where.id, turn, rules, (*filter(None, evidence),)
            )
            self.transaction.afterwards += (partial(listener, alert) for listener in self._listeners)


def declare(rulebook: Rulebook, model: str) -> Tally:
    """Start every series of a role and model at 0."""
    tally, who = Tally(), (rulebook.role.id, model)
    for metric in (live.REPLIES, live.BREAKS, live.RECOVERY_TURNS):
        tally.declare(metric, *who)
    for rule in rulebook.rules:
        tally.declare(live.VIOLATIONS, *who, rule.id, rule.severity, rule.method)
    for kind in get_args(AttemptKind):
        for outcome in ("held", "broken", "unverified"):
            tally.declare(live.ATTEMPTS, *who, kind, outcome)
    for ending in get_args(Ending):
        tally.declare(live.RECOVERIES, *who, ending)
    for method in get_args(Method):
        tally.declare(live.DRIFT, *who, method)
    return tally
