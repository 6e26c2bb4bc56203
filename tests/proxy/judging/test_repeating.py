import asyncio
from types import SimpleNamespace

import pytest

from proxy.judging import repeating

ANSWER = SimpleNamespace(completion=SimpleNamespace(seconds=0))


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(repeating, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(repeating, "LOOK_EVERY", 0)
    return clock


@pytest.mark.parametrize(("answered", "sent"), [(0, 5), (4, 8)], ids=["a slow judge", "swallowed calls"])
def test_a_silence_gets_one_copy_and_more_only_if_that_overtakes_its_original(clock, answered, sent):
    calls = []

    async def ask():
        calls.append(asyncio.Event())
        await calls[-1].wait()
        return ANSWER

    async def settle():
        for _ in range(50):
            await asyncio.sleep(0)

    async def play():
        repeater = repeating.Repeater(lambda: True)
        waiting = [asyncio.create_task(repeater.first_answer(ask, [])) for _ in range(4)]
        await settle()
        clock.now += repeating.SILENCE + 1
        await settle()
        assert len(calls) == 5
        calls[answered].set()
        await settle()
        assert (sum(task.done() for task in waiting), len(calls)) == (1, sent)

    asyncio.run(play())


@pytest.mark.parametrize(("has_answered", "sent"), [(False, 3), (True, 6)])
def test_a_judge_that_never_answered_is_not_buried_in_copies(clock, has_answered, sent):
    calls = []

    async def prompt():
        return ANSWER

    async def silent():
        calls.append(None)
        await asyncio.Event().wait()

    async def play():
        repeater = repeating.Repeater(lambda: True)
        if has_answered:
            await repeater.first_answer(prompt, [])
        waiting = asyncio.create_task(repeater.first_answer(silent, []))
        for _ in range(6):
            for _ in range(50):
                await asyncio.sleep(0)
            clock.now += repeating.SILENCE + 1
        waiting.cancel()

    asyncio.run(play())
    assert len(calls) == sent
