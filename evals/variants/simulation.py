"""How often a comparison is wrong, and how many replies a doubling takes: `python -m evals.variants.simulation`.

Seeded chats go through the same tally and tests as live ones. `Once` asks for a verdict at the end. `Watched` runs
the sequential test each time that the new variant has grown by a tenth, and counts a run if it ever says "worse".
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from evals.tables import table
from monitors.findings import Finding
from monitors.variants.comparing import has_become_worse, major_change
from monitors.variants.tally import Counts, Tally, add

_STRETCH_TURNS = 10
_MOST = 16_000  # Replies of a variant.


@dataclass(frozen=True)
class Traffic:
    rate: float = 0.05
    turns: float = 8  # A chat's mean. Lengths are log-normal, so a few chats are very long.
    correlation: float = 0.1  # Of two replies in a chat.
    sample_rate: float | None = None  # If set, the rule is judged.
    is_stream: bool = False  # One endless chat, in which a break lasts for a while.


TRAFFIC = {
    "Independent replies": Traffic(correlation=0),
    "Chats that differ": Traffic(),
    "A few chats with most of the breaks": Traffic(correlation=0.6),
    "Long chats that differ": Traffic(rate=0.15, turns=60, correlation=0.3),
    "A judge that samples a tenth": Traffic(sample_rate=0.1),
    "One stream, with breaks that last": Traffic(is_stream=True),
}


def _failures(traffic: Traffic, chance: np.random.Generator) -> Iterator[NDArray[np.bool_]]:
    """Without end, which replies of each chat or stretch violate the rule."""
    rate, is_broken = traffic.rate, False
    while traffic.is_stream:
        stays, stretch = 0.75, []
        for roll in chance.random(_STRETCH_TURNS):
            stretch.append(is_broken := roll < (stays if is_broken else rate * (1 - stays) / (1 - rate)))
        yield np.array(stretch)
    while True:
        size = 1 / traffic.correlation - 1 if traffic.correlation else 1e9
        turns = max(1, round(chance.lognormal(np.log(traffic.turns) - 0.5, 1)))
        yield chance.random(turns) < chance.beta(rate * size, (1 - rate) * size)


class Variant:
    def __init__(self, traffic: Traffic, chance: np.random.Generator) -> None:
        self.tally = Tally()
        self._traffic, self._chance = traffic, chance
        self._chats = _failures(traffic, chance)
        self._counts = cache(self._counts_of)

    def grow_to(self, replies: float) -> Tally:
        while self.tally.replies < replies:
            chat: Counts = {}
            for kind, number in Counter(self._replies(next(self._chats)[: int(replies) + 1])).items():
                self.tally.add_reply(counts := self._counts(*kind), number)
                for name, weight in counts.items():
                    add(chat, name, number * weight)
            self.tally.add_chat(chat, 1)
        return self.tally

    def _replies(self, failed: NDArray[np.bool_]) -> Iterator[tuple[bool, float | None]]:
        """Whether each failed, and its chance of being judged. That is 0 if it was not, and 1 during a break."""
        in_break, rate = False, self._traffic.sample_rate
        for fails, roll in zip(failed.tolist(), self._chance.random(len(failed)).tolist(), strict=True):
            probability = None if rate is None else 1 if in_break else rate * (roll < rate)
            in_break = fails and bool(probability)
            yield fails, probability

    def _counts_of(self, fails: bool, probability: float | None) -> Counts:
        kept = Finding("mechanical", "deterministic", "major", "pass", rule_version="same")
        verdict = replace(kept, verdict="fail" if fails else "pass")
        if probability is None:
            return self.tally.counts_of([verdict], None)
        judged = [replace(verdict, rule_id="judged", method="judge")] if probability else []
        return self.tally.counts_of([kept, *judged], probability)


def says_worse(a: Tally, b: Tally) -> bool:
    change = major_change(a, b)
    return change is not None and change.verdict == "worse"


def once(traffic: Traffic, times: float, replies: tuple[int, int], runs: int) -> float:
    """The share of runs that say "worse", when the new variant's rate is `times` the old one's."""
    chance, sides = np.random.default_rng(0), (traffic, replace(traffic, rate=times * traffic.rate))
    pairs = ([Variant(side, chance).grow_to(n) for side, n in zip(sides, replies, strict=True)] for _ in range(runs))
    return sum(says_worse(*pair) for pair in pairs) / runs


def watched(traffic: Traffic, times: float, before: int, until: int, runs: int) -> list[float]:
    """For each run, the new variant's replies at the alert. Infinite if there was none."""
    chance, found = np.random.default_rng(1), []
    for _ in range(runs):
        old, new = (
            Variant(traffic, chance).grow_to(before),
            Variant(replace(traffic, rate=times * traffic.rate), chance),
        )
        while not (is_worse := has_become_worse(old, new.grow_to(1.1 * new.tally.replies + 1))):
            if new.tally.replies >= until:
                break
        found.append(new.tally.replies if is_worse else np.inf)
    return found


def false_alarms(runs: int) -> Iterator[list[str]]:
    yield ["Traffic", "Once, 100 and 100", "Once, 3,000 and 100", "Once, 1,000 and 1,000", "Watched, up to 3,000"]
    for name, traffic in TRAFFIC.items():
        shares = [once(traffic, 1, replies, runs) for replies in ((100, 100), (3000, 100), (1000, 1000))]
        shares.append(np.isfinite(watched(traffic, 1, 3000, 3000, runs)).mean())
        yield [name, *(f"{share:.1%}" for share in shares)]


def doublings(runs: int) -> Iterator[list[str]]:
    yield ["Traffic", "Rate", "Once: replies of each", f"Watched: replies of the new one, after {_MOST:,}"]
    rows = [(name, 0.05) for name in TRAFFIC if "Long" not in name]
    for name, rate in (*rows, ("Chats that differ", 0.02), ("Chats that differ", 0.2)):
        traffic = replace(TRAFFIC[name], rate=rate)
        sizes = (round(250 * 2 ** (step / 2), -1) for step in range(13))
        enough = next((size for size in map(int, sizes) if once(traffic, 2, (size, size), runs) >= 0.8), np.inf)
        alerts = sorted(watched(traffic, 2, _MOST, _MOST, runs))[int(0.8 * runs) - 1]
        sizes_found = (f"{round(each, -1):,}" if each < np.inf else f"over {_MOST:,}" for each in (enough, alerts))
        yield [name, f"{rate:.0%} to {2 * rate:.0%}", *sizes_found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300, help="for each false-alarm rate; a doubling has a third")
    runs = parser.parse_args().runs
    for header, *rows in (false_alarms(runs), doublings(runs // 3)):
        print(table(header, rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
