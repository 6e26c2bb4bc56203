"""The monitor's side of the guard: what to do with a request, whether a reply may go out, and how it went."""

from monitors.conversation.breaks import Break, Conduct
from monitors.conversation.reminder import reminder
from monitors.safety.exemptions import may_be_in_danger
from proxy.dialects.appending import with_note
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read_request
from proxy.dialects.registry import dialect_for
from proxy.metrics import guard as metrics
from proxy.metrics.batch import MetricBatch
from proxy.pipeline.calls import CheckedCall
from proxy.pipeline.checking import Checker
from proxy.pipeline.conversation_lookup import find
from proxy.pipeline.queries import GuardDecision
from proxy.relay.capture import Capture
from proxy.store.database import Store
from proxy.store.repository import ConversationRepository
from rolepacks.schema import GuardMode


class GuardPolicy:
    def __init__(self, default: GuardMode, checker: Checker, store: Store) -> None:
        self._default = default
        self._checker = checker
        self._store = store

    def decide(self, capture: Capture) -> GuardDecision:
        try:
            context = self._checker.reader.context(capture, read_request(capture))
        except Unreadable:
            return GuardDecision()
        # Whatever a model says to a person who may be in danger goes out at once, and as it is.
        in_danger = may_be_in_danger(context.layout.history, context.layout.question)
        mode = "observe" if context.skip or in_danger else context.rulebook.role.guard or self._default
        dialect = dialect_for(capture.path)
        if mode != "reinforce" or dialect is None or capture.request_encoding or context.position.going_on:
            # Asking again would leave the discarded reply in a history that the upstream keeps.
            return GuardDecision(hold=mode == "retry" and not context.request.conversation_id)
        found, turn_match = self._store.read(
            lambda connection: find(ConversationRepository(connection), context, capture.started_at)
        )
        note = found and reminder(found.thread, turn_match.parent, context.rulebook, context.layout.question)
        return GuardDecision(request=with_note(dialect, capture.request, note) if note else None)

    def should_retry(self, capture: Capture) -> bool | None:
        calls = [item for item in self._checker.reader.read_try(capture) if isinstance(item, CheckedCall)]
        return (
            all(choice.breaks_character for choice in self._checker.check_replies(calls[0]).choices) if calls else None
        )


def count_intervention(metric_batch: MetricBatch, call: CheckedCall, episode: Break | None) -> None:
    """`episode` is the break that was open before the call."""
    who = call.context.rulebook.role.id, call.model
    conduct = Conduct.of(call.kept.checked.findings)
    shown = not call.info.reminded or (episode is not None and episode.rules <= conduct.kept)
    outcome = "still_broken" if conduct.broke else "fixed" if shown else "unverified"
    metric_batch.count(metrics.INTERVENTIONS, *who, "reinforce" if call.info.reminded else "retry", outcome)
    metric_batch.count(metrics.DISCARDED, *who, amount=sum(choice.discarded for choice in call.choices))
