"""How often a shadow's comparison errs, and when it shows a doubling: python -m benchmarks.shadow_statistics"""

import random
from typing import NamedTuple

from monitors.scoring.pairs import PairedRule, Pairs, major_difference

MEAN_PAIRS = 5  # Of a conversation.
CORRELATION = 0.2  # Between one model's replies in one conversation.


class Shares(NamedTuple):
    worse: float
    covered: float  # The interval holds the true difference.


def simulate(dice: random.Random, chats: int, real: float, candidate: float, trials: int) -> Shares:
    """Each model has a rate of its own in each conversation, which is the hardest case for pairs."""
    worse = covered = 0
    spread = 1 / CORRELATION - 1
    for _ in range(trials):
        groups = []
        for chat in range(chats):
            rates = [dice.betavariate(rate * spread, (1 - rate) * spread) for rate in (real, candidate)]
            for _ in range(1 + round(dice.expovariate(1 / (MEAN_PAIRS - 1)))):
                rule = PairedRule("rule", "deterministic", "major", dice.random() < rates[0], dice.random() < rates[1])
                groups.append(Pairs(chat, (rule,), 1))
        if result := major_difference(groups):
            worse += result.verdict == "worse"
            covered += result.low <= candidate - real <= result.high
    return Shares(worse / trials, covered / trials)


def main() -> None:
    print("| Conversations | Real rate | Equal, called worse | Doubled, called worse | Doubled, within the interval |")
    for chats in (10, 30, 100, 300):
        for rate in (0.05, 0.2):
            equal, doubled = (simulate(random.Random(chats), chats, rate, rate * each, 1000) for each in (1, 2))
            print(f"| {chats} | {rate:.0%} | {equal.worse:.1%} | {doubled.worse:.1%} | {doubled.covered:.1%} |")


if __name__ == "__main__":
    main()
