import asyncio

from proxy.replay.slots import Slots


def test_the_most_urgent_call_goes_first_and_no_more_than_allowed_at_once():
    async def run():
        slots, order, widest = Slots(2), [], 0
        lanes = [slots.lane(name) for name in "ab"]

        async def call(urgency):
            nonlocal widest
            async with slots.taken(lanes[urgency % 2], urgency):
                order.append(urgency)
                widest = max(widest, sum(lane.running for lane in lanes))
                await asyncio.sleep(0)

        await asyncio.gather(*map(call, range(6)))
        return order, widest

    assert asyncio.run(run()) == ([5, 4, 3, 2, 1, 0], 2)


def test_one_round_of_429_halves_a_lane_once_and_answers_widen_it_again():
    async def run():
        slots = Slots(8)
        lane, other = slots.lane("a"), slots.lane("b")
        lane.running, started = 8, asyncio.get_running_loop().time() - 1
        narrowed = [slots.limited(lane, started, None) for _ in range(3)]
        halved = lane.width
        for _ in range(40):
            slots.answered(lane)
        return narrowed, halved, lane.width, other.width

    assert asyncio.run(run()) == ([True, False, False], 4, 5, 8)
