"""Gathers the calls of batched models into waves: all that are ready go together, and judging comes last."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from proxy.evaluation.replay.batches import Answers, Batches, Oversized
from proxy.evaluation.replay.budget import Budget, Reservation
from proxy.evaluation.replay.calls import ModelRequest, Unanswered
from proxy.evaluation.replay.journal import Entry, Question
from proxy.evaluation.replay.participants import Participants, is_judging
from proxy.evaluation.replay.suites import digest
from proxy.models.batches.api import BatchApi
from proxy.models.batches.registry import APIS
from proxy.models.errors import ModelError
from proxy.models.pacing import Pacer
from proxy.models.requests import Object, encode
from proxy.models.target import Target

_QUIET_TURNS = 20  # Of the event loop. An answer leads to the next call within a few.
_BYTES_AROUND_AN_ITEM = 300


@dataclass(frozen=True, slots=True, eq=False)
class _Item:
    call: ModelRequest
    question: Question
    body: Object
    answer: asyncio.Future[Entry | ModelError | Unanswered]


class _ModelQueue:
    """One model's items that wait for a wave."""

    def __init__(self, target: Target, pacer: Pacer) -> None:
        self.api: BatchApi = APIS[target.endpoint.dialect](target)
        self.pacer = pacer  # Only to learn, and to say, that the model is given up.
        self.waiting: list[_Item] = []
        self.most_items = self.api.MOST_ITEMS

    @property
    def is_only_judging(self) -> bool:
        return all(is_judging(item.call.purpose) for item in self.waiting)

    def refuse_waiting(self) -> None:
        while self.pacer.closed and self.waiting:
            self.waiting.pop().answer.set_result(Unanswered(self.pacer.closed))


class Waves:
    def __init__(self, batches: Batches, budget: Budget, pacer_of: Callable[[Target], Pacer], run_id: str) -> None:
        """`run_id` keeps the ids of this run's items apart from those of any other."""
        self._batches, self._budget, self._pacer_of, self._run_id = batches, budget, pacer_of, run_id
        self._queues: dict[int, _ModelQueue] = {}  # Not by name, which a judge may share with a tested model.
        self._direct_calls = 0
        self._changed = asyncio.Event()
        self._sending: list[asyncio.Task[None]] = []

    async def close(self) -> None:
        for queue in self._queues.values():
            await queue.api.close()

    def stop_waiting(self) -> None:
        """Call it once the pacers are closed. What was submitted stays open, for the next start to collect."""
        for task in self._sending:
            task.cancel()
        self._changed.set()

    async def collect_earlier(self, participants: Participants) -> None:
        """Before anything is asked, since any call may be in one of them."""
        queues = defaultdict(list)
        for batch in self._batches.left_open:
            question = next(iter(batch.items.values()))
            queues[self._queue(participants.called(question.model, question.purpose))].append(batch)

        async def collect(queue: _ModelQueue) -> None:
            try:
                for batch in () if queue.pacer.closed else queues[queue]:
                    await self._batches.resume(queue.api, batch)
            except Unanswered as error:
                queue.pacer.close(str(error))

        async with asyncio.TaskGroup() as group:
            self._sending = [group.create_task(collect(queue)) for queue in queues]

    @contextmanager
    def direct_call(self) -> Iterator[None]:
        """The next wave waits for it, since its answer may lead to an item."""
        self._direct_calls += 1
        self._changed.set()
        try:
            yield
        finally:
            self._direct_calls -= 1
            self._changed.set()

    async def ask(self, call: ModelRequest, question: Question, body: Object) -> Entry:
        """The answer is in the journal by then. Raises `ModelError` and `Unanswered`."""
        queue, item = self._queue(call.target), _Item(call, question, body, asyncio.get_running_loop().create_future())
        queue.waiting.append(item)
        queue.refuse_waiting()
        self._changed.set()
        if isinstance(answer := await asyncio.shield(item.answer), Exception):
            raise answer
        return answer

    async def send_forever(self, out_of_budget: Callable[[], None]) -> None:
        while True:
            queues = await self._ready()
            wave = {queue: taken for queue in queues if (taken := self._take(queue))}
            if not wave and not await self._budget.wait_for_room():
                out_of_budget()
            async with asyncio.TaskGroup() as group:
                self._sending = [group.create_task(self._send(queue, list(taken))) for queue, taken in wave.items()]
            for queue, taken in wave.items():
                self._settle(queue, taken)

    async def _ready(self) -> list[_ModelQueue]:
        """The queues of the next wave, once nothing that is under way can add to it."""
        while True:
            self._changed.clear()
            for queue in self._queues.values():
                queue.refuse_waiting()
            queues = [queue for queue in self._queues.values() if queue.waiting]
            if self._direct_calls or not queues:
                await self._changed.wait()
                continue
            for _ in range(_QUIET_TURNS):
                await asyncio.sleep(0)
            if not (self._changed.is_set() or any(queue.pacer.closed for queue in queues)):
                return [queue for queue in queues if not queue.is_only_judging] or queues

    def _take(self, queue: _ModelQueue) -> dict[_Item, Reservation]:
        """As many as one batch and the budget hold. The rest wait for the next wave."""
        taken: dict[_Item, Reservation] = {}
        room = queue.api.MOST_BYTES
        for item in queue.waiting[: queue.most_items]:
            room -= len(encode(item.body)) + _BYTES_AROUND_AN_ITEM
            if (taken and room < 0) or (reservation := self._budget.reserve(item.call)) is None:
                break
            taken[item] = reservation
        del queue.waiting[: len(taken)]
        return taken

    async def _send(self, queue: _ModelQueue, items: list[_Item]) -> None:
        by_id = {digest([self._run_id, item.question.key])[:32]: item for item in items}
        questions = {name: item.question for name, item in by_id.items()}
        bodies = {name: item.body for name, item in by_id.items()}
        answers: Answers = {}
        try:
            answers = await self._batches.run(queue.api, questions, bodies)
        except Oversized as error:
            queue.most_items = max(1, len(items) // 2)
            answers = dict.fromkeys(by_id, error.cause) if len(items) == 1 else {}
        except Unanswered as error:
            queue.pacer.close(str(error))
        for name, answer in answers.items():
            by_id[name].answer.set_result(answer)

    def _settle(self, queue: _ModelQueue, taken: dict[_Item, Reservation]) -> None:
        """An item with no answer goes back: to a smaller batch, or to be refused if its model was given up."""
        for item, reservation in taken.items():
            self._budget.release(reservation, maybe_billed=bool(queue.pacer.closed) and not item.answer.done())
        queue.waiting[:0] = [item for item in taken if not item.answer.done()]

    def _queue(self, target: Target) -> _ModelQueue:
        if id(target) not in self._queues:
            self._queues[id(target)] = _ModelQueue(target, self._pacer_of(target))
        return self._queues[id(target)]
