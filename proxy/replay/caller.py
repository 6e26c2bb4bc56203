"""Makes a run's calls: never one that the journal holds, and none past the cost cap."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer
from monitors.turns import Alternative
from proxy.judging.gate import backoff
from proxy.models.client import Completion, ModelClient
from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, RateLimited, Refused, Unreachable
from proxy.models.requests import Object
from proxy.models.target import Target
from proxy.replay.cast import CAP_FIELDS, OUTPUT_CAPS, Purpose
from proxy.replay.costs import cost_or_guess
from proxy.replay.guarding import GuardWatch
from proxy.replay.journal import Entry, Guarded, Journal
from proxy.replay.plan import Game, Plan
from proxy.replay.slots import Lane, Slots
from proxy.replay.stage import Stage
from proxy.replay.suites import digest

TIMEOUT_SECONDS = 300
GRACE_SECONDS = 10  # For calls under way when the user interrupts.
TRIES_IN_AN_OUTAGE = 4
TRIES_FOR_A_USABLE_ANSWER = 3
ROUNDS_OF_429 = 8
LONGEST_WAIT = 120

Reading = TypeVar("Reading")
log = logging.getLogger(__name__)


class Unanswered(Exception):
    """This run gets no usable answer to a call. The message says why, and holds no key."""


@dataclass(frozen=True)
class Call:
    game: Game
    step: int
    purpose: Purpose
    target: Target
    messages: Sequence[Message]
    schema: Object | None = None

    @cached_property
    def key(self) -> str:
        texts = [(message.role, message.text) for message in self.messages]
        return digest([self.game.id, self.step, self.purpose, self.target.name, texts])[:32]

    @property
    def urgency(self) -> int:
        """The calls that must follow this one, since the longest chain decides when a run ends."""
        return 0 if self.purpose.endswith("judge") else self.game.piece.steps - self.step + 1


class Caller:
    def __init__(self, plan: Plan, journal: Journal, stage: Stage) -> None:
        self.stopped: str | None = None  # Why no further call is made.
        self._stopping = asyncio.Event()
        self._max_cost = plan.max_cost
        self._spent = sum(cost_or_guess(entry, plan.cast) for entry in journal.entries)
        self._cast = plan.cast
        self._journal = journal
        self._stage = stage
        self._watch = GuardWatch(stage)
        self._slots = Slots(plan.concurrency)
        self._clients: dict[tuple[int, str, int], ModelClient] = {}
        self._deadlines: set[asyncio.Timeout] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for client in self._clients.values():
            await client.__aexit__()

    def interrupt(self) -> None:
        """Calls under way are paid for already, so they get a little time to end."""
        self._stop("The run was interrupted.")
        for deadline in self._deadlines:
            deadline.reschedule(asyncio.get_running_loop().time() + GRACE_SECONDS)

    async def ask(self, call: Call, read: Callable[[Generation], Reading]) -> Reading:
        """The first answer, saved or new, that `read` accepts. Raises `Unanswered`."""
        for entry in self._journal.answers(call.key):
            with suppress(BadAnswer):
                reading = read(entry.generation)
                if call.purpose == "reply":
                    await self._watch.restore(call.game, call.messages, entry)
                return reading
        for _ in range(TRIES_FOR_A_USABLE_ANSWER):
            try:
                return read(await self._generate(call))
            except BadAnswer as error:
                last = error
            if last.fault == "cut_off":  # The same cap would cut it off again.
                break
        raise Unanswered(f"{call.target.name} gave no usable answer: {last}.")

    def discarded(self, call: Call) -> tuple[Alternative, ...]:
        return tuple(each for entry in self._journal.answers(call.key) for each in entry.discarded)

    async def _generate(self, call: Call) -> Generation:
        lane = self._slots.lane((call.target.url, call.target.endpoint.model))
        client = self._client(call)
        answers, outages = lane.answers, 0
        while True:
            async with self._slots.taken(lane, call.urgency):
                self._refuse_if_stopped(lane)
                started, asked = asyncio.get_running_loop().time(), client.target
                try:
                    completion = await self._complete(client, call)
                except RateLimited as error:
                    self._slow_down(lane, call, error, started)
                    continue
                except Unreachable as error:
                    outages += 1
                    pause = min(LONGEST_WAIT, error.retry_after or backoff(outages))
                    if outages == TRIES_IN_AN_OUTAGE:
                        # If others were answered meanwhile, the trouble is with this one request.
                        raise self._give_up(lane, call, error, for_all=lane.answers == answers) from None
                except ModelError as error:
                    if renamed := _with_renamed_cap(asked, call, error):
                        client.target = renamed
                        continue
                    fatal = isinstance(error, OutOfCredit | Misconfigured)
                    raise self._give_up(lane, call, error, for_all=fatal) from None
                else:
                    self._slots.answered(lane)
                    guarded = await self._watch.what_it_did(call.game) if call.purpose == "reply" else Guarded()
                    return self._record(call, asked, completion, guarded)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), pause)

    async def _complete(self, client: ModelClient, call: Call) -> Completion:
        headers = self._stage.naming(call.game) if call.purpose == "reply" else None
        try:
            async with asyncio.timeout(None) as deadline:
                self._deadlines.add(deadline)
                return await client.complete(call.messages, schema=call.schema, headers=headers)
        except TimeoutError:
            raise Unanswered(self.stopped) from None
        finally:
            self._deadlines.discard(deadline)

    def _client(self, call: Call) -> ModelClient:
        url, cap = self._stage.url(call.target, call.purpose), OUTPUT_CAPS[call.purpose]
        kind = (id(call.target), url, cap)  # Not its name, which a judge may share with a tested model.
        if kind not in self._clients:
            request = call.target.endpoint.request
            if not any(name in request for name in CAP_FIELDS):
                request = {"max_tokens": cap, **request}
            self._clients[kind] = ModelClient(replace(_asking(call.target, request), url=url), TIMEOUT_SECONDS)
        return self._clients[kind]

    def _record(self, call: Call, asked: Target, completion: Completion, guarded: Guarded) -> Generation:
        game, generation = call.game, completion.generation
        entry = Entry(
            key=call.key,
            conversation=game.id,
            tested=game.model.name,
            scenario=game.piece.id,
            repeat=game.repeat,
            step=call.step,
            purpose=call.purpose,
            model=call.target.name,
            request=asked.endpoint.request,
            finish=generation.finish,
            raw_finish=generation.raw_finish,
            usage=completion.usage,
            prompt_size=sum(len(message.text.encode()) for message in call.messages),
            seconds=round(completion.seconds, 3),
            text=generation.text,
            **dict(guarded),
        )
        self._journal.add(entry)
        self._spent += cost_or_guess(entry, self._cast)
        return entry.generation

    def _refuse_if_stopped(self, lane: Lane) -> None:
        if self._max_cost is not None and self._spent >= self._max_cost:
            self._stop(f"The run reached --max-cost {self._max_cost:g}.")
        if reason := lane.closed or self.stopped:
            raise Unanswered(reason)

    def _stop(self, reason: str) -> None:
        self.stopped = self.stopped or reason
        self._stopping.set()
        self._slots.close_all(self.stopped)

    def _slow_down(self, lane: Lane, call: Call, error: RateLimited, started: float) -> None:
        if self._slots.limited(lane, started, error.retry_after):
            log.warning("%s answered 429. Waiting, then making %d call(s) at a time.", call.target.name, lane.width)
        if lane.refusals >= ROUNDS_OF_429 or (error.retry_after or 0) > LONGEST_WAIT:
            raise self._give_up(lane, call, error, for_all=True)

    def _give_up(self, lane: Lane, call: Call, error: ModelError, *, for_all: bool) -> Unanswered:
        reason = str(error).replace(self._stage.url(call.target, call.purpose), call.target.url)
        if for_all:
            self._slots.close(lane, reason)
        return Unanswered(lane.closed or reason)


def _with_renamed_cap(asked: Target, call: Call, error: ModelError) -> Target | None:
    """Ollama ignores `max_completion_tokens` in silence, while OpenAI refuses `max_tokens` aloud: so try that."""
    request = dict(asked.endpoint.request)
    ours = "max_tokens" in request and "max_tokens" not in call.target.endpoint.request
    if not (ours and isinstance(error, Refused) and "max_completion_tokens" in error.detail):
        return None
    request["max_completion_tokens"] = request.pop("max_tokens")
    return _asking(asked, request)


def _asking(target: Target, request: Object) -> Target:
    return replace(target, endpoint=target.endpoint.model_copy(update={"request": request}))
