"""The policy for retries and pace, on an event loop whose clock jumps over every wait."""

import asyncio
import selectors
from contextlib import nullcontext

import pytest

from proxy.models.errors import Misconfigured, ModelError, RateLimited, TimedOut, Unreachable
from proxy.models.pacing import NotSent, Pacer
from proxy.models.retrying import with_retries


class JumpingSelector(selectors.DefaultSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "every task waits, and nothing will wake them"
        self.now += timeout + 1e-6
        return super().select(0)


def run(main):
    loop = asyncio.SelectorEventLoop(selector := JumpingSelector())
    loop.time = lambda: selector.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(main)


def now():
    return asyncio.get_running_loop().time()


class Model:
    """Works on `at_once` calls at a time. `fault()` may give an error to raise."""

    def __init__(self, seconds=1, at_once=None, fault=lambda: None):
        self.seconds, self.fault = seconds, fault
        self.starts, self.loads, self.load = [], [], 0
        self._room = asyncio.Semaphore(at_once) if at_once else nullcontext()

    async def call(self):
        self.starts.append(now())
        self.load += 1
        self.loads.append(self.load)
        try:
            if error := self.fault():
                raise error
            async with self._room:
                await asyncio.sleep(self.seconds)
        finally:
            self.load -= 1
        return "answer"


async def ask(pacer, model, priority=0):
    async def attempt():
        async with pacer.slot(priority):
            return await pacer.watch(model.call())

    try:
        return await with_retries(pacer, attempt)
    except (ModelError, NotSent) as error:
        return type(error)


async def ask_many(pacer, model, number):
    return await asyncio.gather(*(ask(pacer, model) for _ in range(number)))


@pytest.mark.parametrize("slow_start", [True, False])
@pytest.mark.parametrize("seconds", [20, 60, 130, 300, 590])
def test_a_model_that_serves_one_call_at_a_time_answers_each_for_one_call(seconds, slow_start):
    model = Model(seconds, at_once=1)
    assert run(ask_many(Pacer("m", 4, 600, slow_start=slow_start), model, 16)) == ["answer"] * 16
    assert len(model.starts) == 16 and max(model.loads) <= 4


def test_concurrency_falls_for_a_model_that_queues_calls_and_rises_for_one_that_does_not():
    queueing, wide = Model(60, at_once=1), Model(60)
    for model in (queueing, wide):
        run(ask_many(Pacer("m", 8, 600, slow_start=True), model, 40))
    assert max(queueing.loads[-20:]) <= 2 and max(wide.loads) == 8


def test_a_rate_limit_is_waited_out_as_told_and_halves_the_concurrency():
    errors = [RateLimited("429", retry_after=90)]
    model, pacer = Model(fault=lambda: errors.pop() if errors and len(model.starts) == 4 else None), Pacer("m", 4, 600)
    assert run(ask_many(pacer, model, 10)) == ["answer"] * 10
    assert model.starts[4] - model.starts[3] >= 90 and max(model.loads[4:]) == 2


GIVING_UP = {
    "an outage": (Unreachable("500"), 4),
    "a lasting rate limit": (RateLimited("429"), 10),
    "a wait of hours": (RateLimited("429", retry_after=7200), 1),
    "a wrong key": (Misconfigured("401", "", 401), 1),
}


@pytest.mark.parametrize(("error", "tries"), GIVING_UP.values(), ids=GIVING_UP)
def test_a_call_is_given_up(error, tries):
    model = Model(fault=lambda: error)
    assert (run(ask(Pacer("m", 4, 600), model)), len(model.starts)) == (type(error), tries)
    assert all(later - earlier < 15.1 for earlier, later in zip(model.starts, model.starts[1:], strict=False))


def test_a_call_times_out_as_set():
    model = Model(100)
    assert run(ask(Pacer("m", 4, 90), model)) is TimedOut


@pytest.mark.parametrize("outage", [50, 200, 500, 900])
def test_work_goes_on_within_a_minute_of_an_outage_that_swallowed_calls(outage):
    async def main():
        model, pacer = Model(), Pacer("m", 4, 600)
        await ask_many(pacer, model, 4)
        model.seconds = 1e9
        asked = [asyncio.create_task(ask(pacer, model)) for _ in range(40)]
        await asyncio.sleep(outage)
        model.seconds = 1
        await asyncio.sleep(60)
        return sum(task.done() and task.result() == "answer" for task in asked)

    assert run(main()) >= 4


def test_calls_are_spaced_by_the_rate():
    model = Model()
    run(ask_many(Pacer("m", 4, 600, per_minute=2), model, 4))
    assert [round(start - model.starts[0]) for start in model.starts] == [0, 30, 60, 90]


def test_a_group_shares_its_limit_and_the_highest_priority_goes_first():
    async def main():
        group, model, order = [], Model(), []
        pacers = [Pacer(name, 1, 600, group=group) for name in "ab"]

        async def one(priority):
            await ask(pacers[priority % 2], model, priority)
            order.append(priority)

        await asyncio.gather(*map(one, (1, 4, 2, 3)))
        return order, max(model.loads)

    assert run(main()) == ([4, 3, 2, 1], 1)


def test_closing_turns_waiting_calls_away_and_lets_the_others_end():
    async def main():
        pacer = Pacer("m", 2, 600)
        asyncio.get_running_loop().call_later(1, pacer.close, "stopped", 10)
        return await ask_many(pacer, Model(5), 3)

    assert run(main()) == ["answer", "answer", NotSent]
