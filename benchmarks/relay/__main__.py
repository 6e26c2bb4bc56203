"""Measures every relay in turn, several rounds, and prints the medians and our ratios."""

import argparse
import asyncio
import shutil
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from benchmarks.relay import contenders, load
from benchmarks.relay.contenders import Command, Started

LATENCY = "added latency, one client (ms)"
# Each measure, with the most that ours may be of the plain relay's and of LiteLLM's.
TARGETS = {
    LATENCY: (0.65, 0.025),
    "CPU a reply, 50 clients (ms)": (0.6, 0.10),
    "wall time a checked reply (ms)": (0.5, 0.09),
    "CPU a stream (ms)": (0.6, 0.06),
    "time to the first chunk, 50 streams (ms)": (0.8, None),
    "longest gap in a stream (ms)": (1.2, None),
    "p99 time to finish, 500 streams (ms)": (0.5, None),
    "resident memory (MB)": (None, 0.35),
    "start-up (ms)": (None, 0.12),
}


class Trial:
    def __init__(self, relay: Started, *, checks: bool) -> None:
        self._relay = relay
        self._checks = checks
        self._sent = 0

    async def run(self, clients: int, turns: int, *, stream: bool = False) -> tuple[list[load.Timing], float, float]:
        """Return the timings, and the CPU and wall seconds a reply. Our clock runs until every reply is counted."""
        cpu, began = self._relay.cpu_seconds(), time.perf_counter()
        timings = await load.chat(self._relay.url, clients, turns, stream=stream)
        self._sent += len(timings)
        while self._checks and (counts := await load.totals(self._relay.url, "replies", "unmonitored"))[0] < self._sent:
            if counts[1]:
                raise SystemExit(f"{counts[1]} replies went unchecked, so this run proves nothing.")
        wall = time.perf_counter() - began
        return timings, (self._relay.cpu_seconds() - cpu) / len(timings), wall / len(timings)


async def measure(relay: Started, *, checks: bool) -> list[float]:
    trial = Trial(relay, checks=checks)
    await trial.run(10, 10)
    await trial.run(2, 1, stream=True)
    alone, _, _ = await trial.run(1, 400)
    _, cpu, wall = await trial.run(50, 40)
    streams, stream_cpu, _ = await trial.run(50, 3, stream=True)
    memory = relay.resident_bytes()
    crowd, _, _ = await trial.run(500, 1, stream=True)
    return [
        1000 * median(timing.finished for timing in alone),
        1000 * cpu,
        1000 * wall,
        1000 * stream_cpu,
        1000 * median(timing.first_chunk for timing in streams),
        1000 * median(timing.longest_gap for timing in streams),
        1000 * quantiles((timing.finished for timing in crowd), n=100)[98],
        memory / 1e6,
        1000 * relay.startup_seconds,
    ]


def report(rounds: dict[str, list[list[float]]]) -> None:
    results = {
        name: dict(zip(TARGETS, map(median, zip(*each, strict=True)), strict=True)) for name, each in rounds.items()
    }
    direct = results["direct"][LATENCY]
    for figures in results.values():
        figures[LATENCY] -= direct
    rivals = [(name, column) for column, name in enumerate(("plain", "LiteLLM")) if name in results]
    print("| |", " | ".join([*results, *(f"ours / {name}" for name, _ in rivals)]), "|")
    print("| --- " * (1 + len(results) + len(rivals)) + "|")
    for measure_name, targets in TARGETS.items():
        cells = [f"{figures[measure_name]:.{2 if figures[measure_name] < 100 else 0}f}" for figures in results.values()]
        for name, column in rivals:
            ratio, target = results["Rolewatch"][measure_name] / results[name][measure_name], targets[column]
            cells.append(f"{ratio:.3f}" + (f" ({'met' if ratio <= target else 'MISSED'}: {target})" if target else ""))
        print("|", " | ".join([measure_name, *cells]), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--litellm", type=Path, help="the `litellm` program, installed in an environment of its own")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    relays: dict[str, Command] = {"direct": contenders.upstream}
    relays |= {"nginx": contenders.nginx} if shutil.which("nginx") else {}
    relays |= {"plain": contenders.plain}
    relays |= {"LiteLLM": contenders.litellm(arguments.litellm)} if arguments.litellm else {}
    relays |= {"Rolewatch": contenders.rolewatch}

    rounds = defaultdict(list)
    with contenders.start(contenders.upstream) as model:
        for _ in range(arguments.rounds):
            for name, command in relays.items():
                with contenders.start(command, f"{model.url}/v1") as relay:
                    rounds[name].append(asyncio.run(measure(relay, checks=name == "Rolewatch")))
    report(rounds)


main()
