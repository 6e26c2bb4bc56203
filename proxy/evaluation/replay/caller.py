"""Makes a run's calls: never one that the journal holds, and none past the cost cap."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Self, TypeVar

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer
from monitors.judge.case import Case
from monitors.judge.prompt import judge_messages
from proxy.evaluation.journal import Journal
from proxy.evaluation.replay.batches import Batches
from proxy.evaluation.replay.budget import Budget, Reservation
from proxy.evaluation.replay.calls import ModelRequest, Unanswered
from proxy.evaluation.replay.journal import Entry, Guarded
from proxy.evaluation.replay.participants import OUTPUT_CAPS, Purpose, is_judging
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.servers import Servers
from proxy.evaluation.replay.waves import Waves
from proxy.judging.ask import until_it_fits
from proxy.models.client import ModelClient
from proxy.models.completion import Completion
from proxy.models.errors import Misconfigured, ModelError, OutOfCredit, RateLimited, TimedOut, TooLong, Unreachable
from proxy.models.pacing import NotSent, Pacer
from proxy.models.requests import Object
from proxy.models.retrying import with_retries
from proxy.models.target import Target

GRACE_SECONDS = 10  # For calls under way when the user interrupts.
TRIES_FOR_A_USABLE_ANSWER = 3
TRIES_IN_BATCHES = 3
NOT_PLAYED = "The earlier run did not play this conversation to its end. Finish that run first."

Reading = TypeVar("Reading")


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
        self._budget = Budget(plan, journal.entries)
        folder = journal.path.parent
        batches, run_id = Batches(folder, journal, self._budget.count), f"{plan.fingerprint} {folder.resolve()}"
        self._waves = Waves(batches, self._budget, self._pacer, run_id)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._waves.close()
        for client in self._clients.values():
            await client.__aexit__()

    @asynccontextmanager
    async def batching(self) -> AsyncIterator[None]:
        """Ask only inside this. It collects the batches that an earlier start left open, and then sends new ones."""
        await self._waves.collect_earlier(self._plan.participants)
        async with asyncio.TaskGroup() as group:
            sending = group.create_task(self._waves.send_forever(lambda: self._stop(self._budget.refusal)))
            yield
            sending.cancel()

    def interrupt(self) -> None:
        """Calls under way are paid for already, so they get a little time to end. Batches go on without us."""
        self._stop("The run was interrupted.", GRACE_SECONDS)
        self._waves.stop_waiting()

    async def ask(self, call: ModelRequest, read: Callable[[Generation], Reading]) -> Reading:
        """The first answer, saved or new, that `read` accepts. Raises `Unanswered`."""
        for entry in self.saved(call):
            with suppress(BadAnswer):
                reading = read(entry.generation)
                self._show_to_the_monitor(call, entry)
                return reading
        if self._plan.earlier_run and not is_judging(call.purpose):
            raise Unanswered(NOT_PLAYED)
        for _ in range(TRIES_FOR_A_USABLE_ANSWER):
            try:
                return read(await self._generate(call))
            except BadAnswer as error:
                last = error
            if last.fault == "cut_off":  # The same cap would cut it off again.
                break
        raise Unanswered(f"{call.target.name} gave no usable answer: {last}.")

    def saved(self, call: ModelRequest) -> Sequence[Entry]:
        return self._journal.answers(call.key)

    async def _generate(self, call: ModelRequest) -> Generation:
        pacer, client = self._pacer(call.target), self._client(call)
        answers = pacer.answers

        async def attempt(case: Case | None) -> Generation:
            messages = judge_messages(case) if case else call.messages
            if call.target.endpoint.batch:
                return await self._send_in_batches(call, messages)
            with nullcontext() if is_judging(call.purpose) else self._waves.direct_call():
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
            reservation, timed_out = await self._reserve(replace(call, messages=messages)), False
            try:
                completion = await pacer.watch(client.complete(messages, schema=call.schema, headers=headers))
                guarded = await self._servers.guard_actions(call.rollout) if call.purpose == "reply" else Guarded()
                return self._record(call, messages, completion, guarded)
            except TooLong as error:
                if error.paid:  # Saved for its cost, and as cut off, so that no later start takes it for a verdict.
                    cut_off = replace(error.paid.generation, finish="length")
                    self._record(call, messages, replace(error.paid, generation=cut_off), Guarded())
                raise
            except TimedOut:
                timed_out = True
                raise
            finally:
                self._budget.release(reservation, maybe_billed=timed_out)

    async def _send_in_batches(self, call: ModelRequest, messages: Sequence[Message]) -> Generation:
        """An item that failed goes in the next wave, with whatever the client would change after such a refusal."""
        client, failures = self._client(call), 0

        async def send(body: Object) -> Generation:
            nonlocal failures
            try:
                entry = await self._waves.ask(call, call.question(messages, client.request), body)
            except ModelError as error:
                if (failures := failures + 1) == TRIES_IN_BATCHES and not isinstance(error, TooLong):
                    raise Unanswered(str(error)) from None
                raise
            self._show_to_the_monitor(call, entry)
            return entry.generation

        while True:
            try:
                return await client.complete_with(send, messages, call.schema)
            except ModelError as error:
                if isinstance(error, TooLong):
                    raise

    async def _reserve(self, call: ModelRequest) -> Reservation:
        while not self.stopped:
            if reservation := self._budget.reserve(call):
                return reservation
            if not await self._budget.wait_for_room():
                self._stop(self._budget.refusal)
        raise NotSent(self.stopped)

    def _show_to_the_monitor(self, call: ModelRequest, entry: Entry) -> None:
        """For a reply that did not cross the proxy just now."""
        if call.purpose == "reply":
            self._servers.restore(call.rollout, call.messages, entry)

    def _pacer(self, target: Target) -> Pacer:
        return self._pacers[target.url, target.endpoint.model]

    def _client(self, call: ModelRequest) -> ModelClient:
        kind = (id(call.target), call.purpose)  # Not its name, which a judge may share with a tested model.
        if kind not in self._clients:
            url = call.target.url if call.target.endpoint.batch else self._servers.url(call.target, call.purpose)
            target = replace(call.target, url=url)
            self._clients[kind] = ModelClient(target, OUTPUT_CAPS[call.purpose], judging=is_judging(call.purpose))
        return self._clients[kind]

    def _record(
        self, call: ModelRequest, messages: Sequence[Message], completion: Completion, guarded: Guarded
    ) -> Generation:
        entry = call.question(messages, self._client(call).request).answered(completion, guarded)
        self._journal.add(entry)
        self._budget.count(entry)
        return entry.generation

    def _stop(self, reason: str, grace: float | None = None) -> None:
        self.stopped = self.stopped or reason
        for pacer in self._pacers.values():
            pacer.close(self.stopped, grace)
