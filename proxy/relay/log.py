"""The relay's log, which stays readable when every request fails."""

import logging
import math
import time
from collections import Counter
from contextvars import ContextVar

QUIET_SECONDS = 10.0

_logger = logging.getLogger("proxy.relay")
_aborting = ContextVar("aborting", default=False)


class FaultLog:
    """Logs each kind of fault at most once in `QUIET_SECONDS`, with a count of those passed over."""

    def __init__(self) -> None:
        self._logged_at: dict[str, float] = {}
        self._passed_over: Counter[str] = Counter()

    def warn(self, kind: str, message: str, *, error: Exception | None = None) -> None:
        now = time.monotonic()
        if now - self._logged_at.get(kind, -math.inf) < QUIET_SECONDS:
            self._passed_over[kind] += 1
            return
        self._logged_at[kind] = now
        more = self._passed_over.pop(kind, 0)
        _logger.warning("%s%s", message, f" ({more} more since the last report)" if more else "", exc_info=error)

    def failure(self, what: str, error: Exception) -> None:
        """With a traceback, unless it is a timeout, which is no bug."""
        if isinstance(error, TimeoutError):
            self.warn(what, f"{what} {error}")
        else:
            self.warn(what, what, error=error)


def expect_unfinished_response() -> None:
    """ASGI's one way to abort a connection is to return mid-response, which uvicorn then logs as our bug."""
    _aborting.set(True)
    logging.getLogger("uvicorn.error").addFilter(_unless_aborting)


def _unless_aborting(record: logging.LogRecord) -> bool:
    return not (_aborting.get() and "without completing response" in str(record.msg))
