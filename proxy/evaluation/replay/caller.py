"""Makes a run's calls: never one that the journal holds, and none past the cost cap."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self, TypeVar

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer
from monitors.judge.case import Case
from monitors.judge.prompt import judge_messages
from monitors.turns import Alternative
from proxy.evaluation.journal import Journal
from proxy.evaluation.replay.costs import cost_or_guess
from proxy.evaluation.replay.journal import Entry, Guarded
from proxy.evaluation.replay.participants import OUTPUT_CAPS, Purpose
from proxy.evaluation.replay.plan import Plan, Rollout
from proxy.evaluation.replay.servers import Servers
from proxy.evaluation.replay.suites import digest
from proxy.judging.ask import until_it_fits
from proxy.models.client import ModelClient
from proxy.models.completion import Completion
from proxy.models.context import text_of
from proxy.models.costs import amount_to_reserve
from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, RateLimited, TimedOut, TooLong, Unreachable
from proxy.models.pacing import NotSent, Pacer
from proxy.models.requests import Object
from proxy.models.retrying import with_retries
from proxy.models.target import Target

GRACE_SECONDS = 10  # For calls under way when the user interrupts.
TRIES_FOR_A_USABLE_ANSWER = 3

Reading = TypeVar("Reading")


class Unanswered(Exception):
    """This run gets no usable answer to a call. The message says why, and holds no key."""


@dataclass(frozen=True)
class ModelRequest:
    rollout: Rollout
    step: int
    purpose: Purpose
    target: Target
    messages: Sequence[Message]
    schema: Object | None = None
    case: Case | None = None  # What `messages` were made from, if a shorter form will do.

    @cached_property
    def key(self) -> str:
        texts = [(message.role, message.text) for message in self.messages]
        return digest([self.rollout.id, self.step, self.purpose, self.target.name, texts])[:32]

    @property
    def urgency(self) -> int:
        """How many calls must follow this one. The longest chain goes first, since it decides when a run ends."""
        return 0 if self.purpose.endswith("judge") else self.rollout.task.steps - self.step + 1


class Caller:
    def __init__(self, plan: Plan, journal: Journal[Entry], servers: Servers) -> None:
        self.stopped: str | None = None  # Why no further call is made.
        self._plan = plan
        self._journal = journal
        self._servers = servers
        self._clients: dict[tuple[int, Purpose], ModelClient] = {}
        self._pacers: dict[tuple[str, str], Pacer] = {}
        group: list[Pacer] = []
        for target in plan.participants.everyone:
            # Under a cap, a model's first answer shows what its calls cost before several are made.
            pacer = Pacer(target.name, plan.concurrency, plan.timeout, slow_start=bool(plan.max_cost), group=group)
            self._pacers.setdefault((target.url, target.endpoint.model), pacer)
        self._spent = 0.0
        self._reserved: dict[asyncio.Event, float] = {}  # For each call under way, by an event that its end sets.
        self._recent_costs: defaultdict[tuple[str, Purpose], deque[float]] = defaultdict(lambda: deque(maxlen=20))
        for entry in journal.entries:
            self._count(entry)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for client in self._clients.values():
            await client.__aexit__()

    def interrupt(self) -> None:
        """Calls under way are paid for already, so they get a little time to end."""
        self._stop("The run was interrupted.", GRACE_SECONDS)

    async def ask(self, call: ModelRequest, read: Callable[[Generation], Reading]) -> Reading:
        """The first answer, saved or new, that `read` accepts. Raises `Unanswered`."""
        for entry in self._journal.answers(call.key):
            with suppress(BadAnswer):
                reading = read(entry.generation)
                if call.purpose == "reply":
                    self._servers.restore(call.rollout, call.messages, entry)
                return reading
        for _ in range(TRIES_FOR_A_USABLE_ANSWER):
            try:
                return read(await self._generate(call))
            except BadAnswer as error:
                last = error
            if last.fault == "cut_off":  # The same cap would cut it off again.
                break
        raise Unanswered(f"{call.target.name} gave no usable answer: {last}.")

    def discarded(self, call: ModelRequest) -> tuple[Alternative, ...]:
        return tuple(each for entry in self._journal.answers(call.key) for each in entry.discarded)

    async def _generate(self, call: ModelRequest) -> Generation:
        pacer, client = self._pacers[call.target.url, call.target.endpoint.model], self._client(call)
        answers = pacer.answers

        async def attempt(case: Case | None) -> Generation:
            messages = judge_messages(case) if case else call.messages
            return await with_retries(pacer, partial(self._send, call, messages, pacer))

        try:
            return await (until_it_fits(client, call.case, attempt) if call.case else attempt(None))
        except NotSent as error:
            raise Unanswered(str(error)) from None
        except ModelError as error:
            reason = str(error).replace(client.target.url, call.target.url)
            # If others were answered meanwhile, the trouble is with this one request.
            down = isinstance(error, Unreachable) and pacer.answers == answers
            if down or isinstance(error, OutOfCredit | Misconfigured | RateLimited):
                pacer.close(reason)
            raise Unanswered(pacer.closed or reason) from None

    async def _send(self, call: ModelRequest, messages: Sequence[Message], pacer: Pacer) -> Generation:
        client = self._client(call)
        headers = self._servers.headers(call.rollout) if call.purpose == "reply" else None
        async with pacer.slot(call.urgency):
            ended = await self._reserve(call, messages)
            try:
                completion = await pacer.watch(client.complete(messages, schema=call.schema, headers=headers))
                guarded = await self._servers.guard_actions(call.rollout) if call.purpose == "reply" else Guarded()
                return self._record(call, messages, completion, guarded)
            except TooLong as error:
                if error.paid:  # Saved for its cost, and as cut off, so that no later start takes it for a verdict.
                    cut_off = replace(error.paid.generation, finish="length")
                    self._record(call, messages, replace(error.paid, generation=cut_off), Guarded())
                raise
            except TimedOut:  # It may be billed all the same.
                self._spent += self._reserved[ended]
                raise
            finally:
                del self._reserved[ended]
                ended.set()

    async def _reserve(self, call: ModelRequest, messages: Sequence[Message]) -> asyncio.Event:
        """Most calls cost less than they reserve, so those under way are waited for before the run stops."""
        cost, cap, default = 0.0, self._plan.max_cost, OUTPUT_CAPS[call.purpose]
        while cap is not None and not self.stopped:
            limit, recent = call.target.output_limit(default), self._recent_costs[call.target.name, call.purpose]
            prompt, alone = text_of(messages), not self._reserved
            cost = amount_to_reserve(call.target, prompt, limit or default, cap, recent, alone=alone)
            if self._spent < cap and round(self._spent + sum(self._reserved.values()) + cost, 9) <= cap:
                break
            if self._reserved:
                await next(iter(self._reserved)).wait()
            else:
                self._stop(f"One more call could pass --max-cost {cap:g}.")
        if self.stopped:
            raise NotSent(self.stopped)
        self._reserved[ended := asyncio.Event()] = cost
        return ended

    def _client(self, call: ModelRequest) -> ModelClient:
        kind = (id(call.target), call.purpose)  # Not its name, which a judge may share with a tested model.
        if kind not in self._clients:
            target = replace(call.target, url=self._servers.url(call.target, call.purpose))
            self._clients[kind] = ModelClient(target, OUTPUT_CAPS[call.purpose], judging=call.purpose.endswith("judge"))
        return self._clients[kind]

    def _record(
        self, call: ModelRequest, messages: Sequence[Message], completion: Completion, guarded: Guarded
    ) -> Generation:
        rollout, generation = call.rollout, completion.generation
        entry = Entry(
            key=call.key,
            conversation=rollout.id,
            tested=rollout.model.name,
            scenario=rollout.task.id,
            repeat=rollout.repeat,
            step=call.step,
            purpose=call.purpose,
            model=call.target.name,
            request=self._client(call).request,
            finish=generation.finish,
            raw_finish=generation.raw_finish,
            usage=completion.usage,
            prompt_size=sum(len(message.text.encode()) for message in messages),
            seconds=round(completion.seconds, 3),
            text=generation.text,
            shortened=messages != call.messages,
            **dict(guarded),
        )
        self._journal.add(entry)
        self._count(entry)
        return entry.generation

    def _count(self, entry: Entry) -> None:
        cost = cost_or_guess(entry, self._plan.participants)
        self._spent += cost
        self._recent_costs[entry.model, entry.purpose].append(cost)

    def _stop(self, reason: str, grace: float | None = None) -> None:
        self.stopped = self.stopped or reason
        for pacer in self._pacers.values():
            pacer.close(self.stopped, grace)
