"""Asks a judge many questions, and tries again through a passing fault, so that an outage never lowers a score."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from typing import TypeVar

from monitors.exchange import Message
from monitors.judge.answer import BadAnswer
from monitors.judge.persona import Persona
from monitors.judge.question import Response
from proxy.judging.ask import ask_with_room, judge_client, until_it_fits
from proxy.models.client import ModelClient
from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, RateLimited, Unreachable
from proxy.models.pacing import Pacer
from proxy.models.retrying import with_retries
from proxy.models.target import Target
from proxy.settings import Settings

Result = TypeVar("Result")
Task = TypeVar("Task")

_SIGN_OF_LIFE = (Message("user", "Answer with one word: ready."),)


class PacedJudge:
    def __init__(self, client: ModelClient, settings: Settings) -> None:
        self._client = client
        self._concurrency = settings.judge_concurrency
        limits = settings.judge_concurrency, settings.judge_timeout_seconds, settings.judge_calls_per_minute
        self._pacer = Pacer(client.target.name, *limits, slow_start=True)

    async def work_through(self, tasks: Iterable[Task], work: Callable[[Task], Awaitable[None]]) -> None:
        """Take each task only when there is room for it, so that a large file is never held whole."""
        remaining = iter(tasks)

        async def worker() -> None:
            for task in remaining:
                await work(task)

        await together(worker() for _ in range(self._concurrency))

    async def ask(self, question: Callable[[ModelClient], Awaitable[Result]]) -> Result | ModelError:
        """The answer, or the judge's failure on this one question. Raises `ModelError` if it can answer none."""
        try:
            return await with_retries(self._pacer, partial(self._once, question))
        except (Misconfigured, OutOfCredit, RateLimited):
            raise
        except Unreachable as error:
            # Some servers answer 500, or hang, on one prompt. The judge is down only if a trivial prompt fails too.
            await self._once(lambda client: client.complete(_SIGN_OF_LIFE))
            return error
        except ModelError as error:
            return error

    async def _once(self, question: Callable[[ModelClient], Awaitable[Result]]) -> Result:
        async with self._pacer.slot():
            return await self._pacer.watch(question(self._client))


async def ask_alone(judge: Target, settings: Settings, persona: Persona) -> Response | BadAnswer | ModelError:
    """Raises `ModelError` if the judge can answer no question at all."""
    async with judge_client(judge) as client:
        fitting = partial(until_it_fits, question=persona, attempt=partial(ask_with_room, client))
        answer = await PacedJudge(client, settings).ask(fitting)
    return answer if isinstance(answer, ModelError) else answer.reading


async def together(work: Iterable[Coroutine[object, object, Result]]) -> list[Result]:
    """Run them at once. The first error stops the rest, and comes out as itself rather than in a group."""
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in work]
    except ExceptionGroup as errors:  # Before Python 3.11.4, what `except*` raises is put in a group again.
        raise errors.exceptions[0] from None
    return [task.result() for task in tasks]
