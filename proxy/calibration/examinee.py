"""A judge under examination: paced, and asked again through a passing fault, so that an outage never lowers a score."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import count
from typing import TypeVar

from monitors.exchange import Message
from proxy.judging.gate import backoff
from proxy.models.client import ModelClient
from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, RateLimited, Unreachable
from proxy.settings import Settings

Result = TypeVar("Result")
Task = TypeVar("Task")

_TRIES = 3
_TRIES_WHEN_LIMITED = 10  # Their pauses add up to more than the minute that most limits last.
_LONGEST_WAIT = 300
_SIGN_OF_LIFE = (Message("user", "Answer with one word: ready."),)


class Examinee:
    def __init__(self, client: ModelClient, settings: Settings) -> None:
        self._client = client
        self._concurrency = settings.judge_concurrency
        self._interval = 60 / settings.judge_calls_per_minute if settings.judge_calls_per_minute else 0
        self._opens_at = 0.0

    async def work_through(self, tasks: Iterable[Task], work: Callable[[Task], Awaitable[None]]) -> None:
        """Take each task only when there is room for it, so that a large file is never held whole."""
        remaining = iter(tasks)

        async def worker() -> None:
            for task in remaining:
                await work(task)

        await together(worker() for _ in range(self._concurrency))

    async def put(self, question: Callable[[ModelClient], Awaitable[Result]]) -> Result | ModelError:
        """The answer, or the judge's failure on this one question. Raises `ModelError` if it can answer none."""
        try:
            return await self._insist(question)
        except (Misconfigured, OutOfCredit, RateLimited):
            raise
        except Unreachable as error:
            # Some servers answer 500, or hang, on one prompt. Only a judge that fails an easy one too is down.
            await self._turn()
            await self._client.complete(_SIGN_OF_LIFE)
            return error
        except ModelError as error:
            return error

    async def _insist(self, question: Callable[[ModelClient], Awaitable[Result]]) -> Result:
        tries = count(1)
        while True:
            await self._turn()
            try:
                return await question(self._client)
            except (Unreachable, RateLimited) as error:
                failures = next(tries)
                wait = max(error.retry_after or 0, backoff(failures))
                if (
                    failures >= (_TRIES_WHEN_LIMITED if isinstance(error, RateLimited) else _TRIES)
                    or wait > _LONGEST_WAIT
                ):
                    raise
                self._opens_at = max(self._opens_at, time.monotonic() + wait)

    async def _turn(self) -> None:
        while (wait := self._opens_at - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        self._opens_at = time.monotonic() + self._interval


async def together(work: Iterable[Coroutine[object, object, Result]]) -> list[Result]:
    """Run them at once. The first error stops the rest, and comes out as itself rather than in a group."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in work]
    except ExceptionGroup as errors:  # Before Python 3.11.4, what `except*` raises is put in a group again.
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]
