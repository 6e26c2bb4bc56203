"""How a call to a model fails. No message holds a key."""

from typing import ClassVar

from proxy.models.completion import Completion


class UpstreamError(Exception):
    """A model or judge kept the work from finishing. The message says which, why, and what to do."""


class ModelError(UpstreamError):
    outcome: ClassVar[str]  # A bounded label.

    def __init__(self, summary: str, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(f"{summary} It said: {detail}" if detail else summary)
        self.summary = summary  # Our own words. The provider's `detail` may quote the request.
        self.detail = detail
        self.retry_after = retry_after  # Seconds, if the provider named a wait.


class Unreachable(ModelError):
    """No connection, a server error, or a response that is no completion. Asking again may work."""

    outcome = "unreachable"


class NotConnected(Unreachable):
    """The request certainly did not arrive."""


class Overloaded(Unreachable):
    """Fewer calls at once may help."""


class TimedOut(Overloaded):
    """The request was sent and no answer came in time. It may be billed all the same."""

    outcome = "timeout"


class RateLimited(ModelError):
    outcome = "rate_limited"


class OutOfCredit(ModelError):
    outcome = "out_of_credit"


class TooLarge(ModelError):
    outcome = "too_large"


class Refused(ModelError):
    """The server will not take this request."""

    outcome = "refused"

    def __init__(self, summary: str, detail: str, status: int) -> None:
        super().__init__(summary, detail)
        self.status = status


class TooLong(Refused):
    """The prompt does not fit the model's context. `paid` is its answer, if it cut the prompt and answered anyway."""

    outcome = "too_long"

    def __init__(self, summary: str, detail: str = "", status: int = 200, paid: Completion | None = None) -> None:
        super().__init__(summary, detail, status)
        self.paid = paid


class Misconfigured(Refused):
    """The key, URL, model name or a request field is wrong, so the server will take no request."""

    outcome = "misconfigured"
