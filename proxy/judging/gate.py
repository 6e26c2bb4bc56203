"""When a judge may next be called."""

from dataclasses import dataclass

MAX_BACKOFF = 15.0


def backoff(failures: int) -> float:
    """Short enough that work goes on soon after an outage of any length."""
    return min(MAX_BACKOFF, 2.0 ** min(failures - 1, 10))


@dataclass(slots=True)
class Gate:
    """Spaces a judge's calls, and lets only one at a time through while it is failing."""

    interval: float = 0
    opens_at: float = 0
    failures: int = 0  # In a row.
    _failed_at: float = 0
    _calls: int = 0  # Under way.

    def is_open(self, now: float) -> bool:
        return now >= self.opens_at and not (self.failures and self._calls)

    def enter(self, now: float) -> None:
        self._calls += 1
        self.opens_at = now + self.interval

    def admits_repeat(self, now: float) -> bool:
        """Take a turn, if one is due, for a call that has entered and is to be sent again."""
        if due := now >= self.opens_at:
            self.opens_at = now + self.interval
        return due

    def leave(self) -> None:
        self._calls -= 1

    def answered(self) -> None:
        """A wait that was already ordered still stands."""
        self.failures = 0

    def failed(self, started: float, now: float, retry_after: float | None) -> None:
        if started >= self._failed_at or not self.failures:  # Calls that were under way together fail as one.
            self.failures += 1
            self._failed_at = now
        self.opens_at = max(self.opens_at, now + max(retry_after or 0, backoff(self.failures)))
