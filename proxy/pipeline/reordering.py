"""Calls that wait a moment for another replica to store the turn before theirs."""

from monitors.conversation.turn_matching import TurnMatch
from proxy.pipeline.calls import CheckedCall

PATIENCE_SECONDS = 2  # Many of another replica's ticks, in case it is busy.
PREFILL_PATIENCE_SECONDS = 0.5  # A request that ends with the character's words is usually a prefill.
LONGEST_WAIT_SECONDS = 10
MOST_WAITING = 1000


class ReorderBuffer:
    def __init__(self, *, patient: bool) -> None:
        self.patient = patient
        self.calls: list[CheckedCall] = []
        self._since: dict[int, float] = {}  # When each call began to wait, by its `id`.
        self._moved_at = self._delayed_at = 0.0

    def should_wait(self, call: CheckedCall, turn_match: TurnMatch, now: float) -> bool:
        """The wait is extended while waiting calls keep being stored, since each may be waiting for the one before."""
        ends_unseen = call.context.position.going_on is not None and turn_match.how != "unprompted"
        patience = PATIENCE_SECONDS if turn_match.gap else PREFILL_PATIENCE_SECONDS if ends_unseen else None
        # From when it began to wait: whatever delayed its check may have delayed the other replica as much.
        hopeful = patience is not None and now < max(self._since.get(id(call), now), self._moved_at) + patience
        overdue = now >= max(call.ended_at, self._delayed_at) + LONGEST_WAIT_SECONDS
        return self.patient and hopeful and not overdue and len(self.calls) < MOST_WAITING

    @property
    def crowded(self) -> bool:
        """Whether there may be no room for another batch to wait."""
        return len(self.calls) >= MOST_WAITING // 2

    def note_outage(self, now: float) -> None:
        """The outage delayed other replicas' turns as much as ours, so the wait for them starts again."""
        self._moved_at = self._delayed_at = now

    def keep(self, waiting: list[CheckedCall], now: float) -> None:
        since = {id(call): self._since.get(id(call), now) for call in waiting}
        if self._since.keys() - since.keys():
            self._moved_at = now
        self.calls, self._since = waiting, since
