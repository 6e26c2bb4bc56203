"""The monitor's side of the guard: what to do with a request, whether a reply may go out, and how it went."""

from monitors.conversation.breaks import Break, Conduct
from monitors.conversation.reminder import reminder
from monitors.safety.exemptions import may_be_in_danger
from proxy.dialects.appending import with_note
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read_request
from proxy.dialects.registry import dialect_for
from proxy.guard.questions import Advice
from proxy.metrics import guard as metrics
from proxy.metrics.tally import Tally
from proxy.pipeline.calls import Call
from proxy.pipeline.checking import check_replies
from proxy.pipeline.locating import find
from proxy.pipeline.reading import Reader
from proxy.relay.capture import Capture
from proxy.store.database import Store
from proxy.store.ledger import Ledger
from rolepacks.schema import GuardMode


class Adviser:
    def __init__(self, default: GuardMode, reader: Reader, store: Store) -> None:
        self._default = default
        self._reader = reader
        self._store = store

    def advise(self, capture: Capture) -> Advice:
        """On a call that has only its request so far."""
        try:
            asking = self._reader.understand(capture, read_request(capture))
        except Unreadable:
            return Advice()
        # Whatever a model says to a person who may be in danger goes out at once, and as it is.
        in_danger = may_be_in_danger(asking.layout.history, asking.layout.question)
        mode = "observe" if asking.skip or in_danger else asking.rulebook.role.guard or self._default
        dialect = dialect_for(capture.path)
        if mode != "reinforce" or dialect is None or capture.request_encoding or asking.position.going_on:
            # Asking again would leave the discarded reply in a history that the upstream keeps.
            return Advice(hold=mode == "retry" and not asking.request.conversation_id)
        found, placement = self._store.read(lambda connection: find(Ledger(connection), asking, capture.started_at))
        note = found and reminder(found.thread, placement.parent, asking.rulebook, asking.layout.question)
        return Advice(request=with_note(dialect, capture.request, note) if note else None)

    def rejects(self, capture: Capture) -> bool | None:
        """Whether every reply of a call has a major mechanical violation. None if it holds no reply."""
        calls = [item for item in self._reader.read_try(capture) if isinstance(item, Call)]
        return all(choice.breaks_character for choice in check_replies(calls[0]).choices) if calls else None


def count_intervention(tally: Tally, call: Call, episode: Break | None) -> None:
    """`episode` is the break that was open before the call."""
    who = call.asking.rulebook.role.id, call.model
    conduct = Conduct.of(call.kept.checked.findings)
    shown = not call.capture.reminded or (episode is not None and episode.rules <= conduct.kept)
    outcome = "still_broken" if conduct.broke else "fixed" if shown else "unverified"
    tally.count(metrics.INTERVENTIONS, *who, "reinforce" if call.capture.reminded else "retry", outcome)
    tally.count(metrics.DISCARDED, *who, amount=sum(choice.discarded for choice in call.choices))
