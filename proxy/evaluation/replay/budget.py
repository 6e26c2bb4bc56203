"""Keeps a run within `--max-cost`: a call's cost is set aside before it is made."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterable

from proxy.evaluation.replay.calls import ModelRequest
from proxy.evaluation.replay.costs import cost_or_guess
from proxy.evaluation.replay.journal import Entry
from proxy.evaluation.replay.participants import OUTPUT_CAPS, Purpose
from proxy.evaluation.replay.plan import Plan
from proxy.models.context import text_of
from proxy.models.costs import amount_to_reserve

Reservation = asyncio.Event  # Set when its call has ended.


class Budget:
    def __init__(self, plan: Plan, entries: Iterable[Entry]) -> None:
        self._plan = plan
        self._spent = 0.0
        self._reserved: dict[Reservation, float] = {}
        self._recent_costs: defaultdict[tuple[str, Purpose], deque[float]] = defaultdict(lambda: deque(maxlen=20))
        for entry in entries:
            self.count(entry)

    @property
    def refusal(self) -> str:
        return f"One more call could pass --max-cost {self._plan.max_cost:g}."

    def count(self, entry: Entry) -> None:
        if not entry.copied_from:
            cost = cost_or_guess(entry, self._plan.participants)
            self._spent += cost
            self._recent_costs[entry.model, entry.purpose].append(cost)

    def reserve(self, call: ModelRequest) -> Reservation | None:
        """None if the call could pass the cap."""
        cost, cap, target, default = 0.0, self._plan.max_cost, call.target, OUTPUT_CAPS[call.purpose]
        if cap is not None:
            limit, recent = target.output_limit(default) or default, self._recent_costs[target.name, call.purpose]
            prompt, alone = text_of(call.messages), not self._reserved
            cost = amount_to_reserve(target, prompt, limit, cap, recent, alone=alone, batch=target.endpoint.batch)
            if self._spent >= cap or round(self._spent + sum(self._reserved.values()) + cost, 9) > cap:
                return None
        self._reserved[reservation := Reservation()] = cost
        return reservation

    def release(self, reservation: Reservation, *, maybe_billed: bool = False) -> None:
        cost = self._reserved.pop(reservation)
        self._spent += cost if maybe_billed else 0
        reservation.set()

    async def wait_for_room(self) -> bool:
        """Most calls cost less than they reserve, so one that ends may leave room. False if none is under way."""
        return bool(self._reserved) and await next(iter(self._reserved)).wait()
