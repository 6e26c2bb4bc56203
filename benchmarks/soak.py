"""200,000 replies through the proxy, on a clock so fast that every timer fires. Memory and sockets must stay flat."""

import argparse
import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.relay import contenders, load
from benchmarks.relay.contenders import Started

ROUND = 2000
SPEED = 1000  # Five minutes' wait for a verdict passes in 0.3 s, and a day's retention in 86.

# Python runs this as each of the proxy's processes starts, so the product needs no setting for it.
_FAST_CLOCK = "import time\n_real = time.time\ntime.time = lambda: {now} + (_real() - {now}) * {speed}\n"


async def one_round(url: str) -> None:
    """Short chats, which are left to go idle, beside streams that their clients abandon."""

    async def abandon() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(load.chat(url, 20, 1, stream=True), 1)

    await asyncio.gather(load.chat(url, 100, ROUND // 100), abandon())


def soak(proxy: Started, replies: int) -> None:
    print("| replies | relay MB | monitor and checkers MB | open files and sockets |\n| --- | --- | --- | --- |")
    for sent in range(ROUND, replies + 1, ROUND):
        asyncio.run(one_round(proxy.url))
        while any(asyncio.run(load.totals(proxy.url, "monitor_queue_bytes"))):  # A backlog would pass for a leak.
            time.sleep(0.1)
        if sent % (replies // 10) < ROUND:
            time.sleep(10)  # Idle upstream connections close.
            relay, *others = (process.memory_info().rss / 1e6 for process in proxy.family)
            memory = f"{relay:.1f} | {sum(others):.1f}"
            print(f"| {sent:,} | {memory} | {sum(process.num_fds() for process in proxy.family)} |", flush=True)
    names = "replies", "unmonitored", "breaks", "recoveries", "judge_calls", "alerts"
    print(dict(zip(names, asyncio.run(load.totals(proxy.url, *names)), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=200_000)
    replies = parser.parse_args().replies
    with tempfile.TemporaryDirectory() as folder, contenders.start(contenders.upstream) as model:
        Path(folder, "sitecustomize.py").write_text(_FAST_CLOCK.format(now=time.time(), speed=SPEED))
        variables = {
            "PYTHONPATH": folder,
            "ROLEWATCH_RETENTION_DAYS": "1",
            "ROLEWATCH_JUDGE_MODEL": "bench",  # The stand-in's prose is no verdict, so each ends as a judge error.
            "ROLEWATCH_WEBHOOK_URL": model.url,
        }
        with contenders.start(contenders.rolewatch, f"{model.url}/v1", **variables) as proxy:
            soak(proxy, replies)


if __name__ == "__main__":
    main()
