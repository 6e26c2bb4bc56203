"""Calls that wait a moment for another replica to store the turn before theirs."""

from monitors.conversation.placing import Placement
from proxy.pipeline.calls import Call

PATIENCE_SECONDS = 2  # Many of another replica's ticks, in case it is busy.
PREFILL_PATIENCE_SECONDS = 0.5  # Its last words may be a reply that is being continued, but mostly are a prefill.
LONGEST_WAIT_SECONDS = 10
MOST_WAITING = 1000


class Stragglers:
    def __init__(self, *, patient: bool) -> None:
        self.patient = patient
        self.calls: list[Call] = []
        self._moved_at = self._delayed_at = 0.0

    def should_wait(self, call: Call, placement: Placement, now: float) -> bool:
        """A quick run of turns across replicas comes in one by one, so the wait goes on while they do."""
        ends_unseen = call.asking.position.going_on is not None and placement.how != "unprompted"
        patience = PATIENCE_SECONDS if placement.gap else PREFILL_PATIENCE_SECONDS if ends_unseen else None
        hopeful = patience is not None and now < max(call.ended_at, self._moved_at) + patience
        overdue = now >= max(call.ended_at, self._delayed_at) + LONGEST_WAIT_SECONDS
        return self.patient and hopeful and not overdue and len(self.calls) < MOST_WAITING

    @property
    def crowded(self) -> bool:
        """Another batch might not be allowed to wait."""
        return len(self.calls) >= MOST_WAITING // 2

    def note_outage(self, now: float) -> None:
        """The outage delayed other replicas' turns as much as ours, so the wait for them starts again."""
        self._moved_at = self._delayed_at = now

    def keep(self, waiting: list[Call], now: float) -> None:
        still = {id(call) for call in waiting}
        if any(id(call) not in still for call in self.calls):
            self._moved_at = now
        self.calls = waiting
