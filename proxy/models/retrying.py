"""How long a command goes on trying one call. `serve` does not use this: its jobs wait in the store."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from proxy.models.errors import RateLimited, Unreachable
from proxy.models.pacing import Pacer, backoff

TRIES_IN_AN_OUTAGE = 4
ROUNDS_OF_429 = 10  # Their pauses add up to more than the minute that most limits last.
LONGEST_WAIT = 300

Result = TypeVar("Result")


async def with_retries(pacer: Pacer, attempt: Callable[[], Awaitable[Result]]) -> Result:
    """`attempt` takes a slot of `pacer`, which keeps the pauses that the model asks for. Raises the last error."""
    outages = 0

    def is_hopeless(state: RetryCallState) -> bool:
        error = _error(state)
        if (error.retry_after or 0) > LONGEST_WAIT:
            return True
        if isinstance(error, RateLimited):
            return pacer.failures[error.outcome] >= ROUNDS_OF_429
        return max(outages, pacer.failures[error.outcome]) >= TRIES_IN_AN_OUTAGE

    def count(state: RetryCallState) -> None:
        nonlocal outages
        outages += isinstance(_error(state), Unreachable)

    retrying = AsyncRetrying(
        retry=retry_if_exception_type((Unreachable, RateLimited)),
        after=count,
        wait=lambda state: backoff(outages) if isinstance(_error(state), Unreachable) else 0,
        stop=is_hopeless,
        reraise=True,
    )
    return await retrying(attempt)


def retrying_after(fault: type[Unreachable], tries: int) -> AsyncRetrying:
    """For a caller that has no pacer. It also waits out a rate limit, and raises the last error."""

    def is_hopeless(state: RetryCallState) -> bool:
        return state.attempt_number >= (ROUNDS_OF_429 if isinstance(_error(state), RateLimited) else tries)

    return AsyncRetrying(
        retry=retry_if_exception_type((fault, RateLimited)),
        wait=pause_before_retry,
        stop=is_hopeless,
        reraise=True,
    )


def pause_before_retry(state: RetryCallState) -> float:
    return min(_error(state).retry_after or backoff(state.attempt_number), LONGEST_WAIT)


def _error(state: RetryCallState) -> Unreachable | RateLimited:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, Unreachable | RateLimited)
    return error
