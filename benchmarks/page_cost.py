"""CPU that each page and API call takes with ten thousand turns stored and with a million, and what the relay feels."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks import big_store
from benchmarks.big_store import ENDLESS
from benchmarks.relay import contenders, load
from benchmarks.relay.contenders import Started

SIZES = (10_000, 1_000_000)
CPU_SECONDS = 0.4  # Spent on each path, since the system counts CPU in hundredths of a second.
PATHS = (
    "/",
    "/?hours=168",
    "/?hours=720",
    "/conversations",
    "/conversations?role=host&model=small",
    "/conversations?rule=allowed_first_person",
    "/conversations?role=host&state=broken",
    "/conversations?model=large&state=recovered",  # This and the next match nothing, though each filter matches much.
    "/conversations?model=large&rule=allowed_first_person",
    "/conversations/{id}",
    f"/conversations/{ENDLESS}",
    f"/conversations/{ENDLESS}?from=500",
    "/calls",
    "/roles",
    "/roles/host",
    "/roles/host?hours=720",
    "/replays",
    "/api/conversations",
    "/api/conversations/{id}",
    "/api/roles/host/estimates",
)


@contextmanager
def serving(folder: Path, upstream: str) -> Iterator[tuple[Started, httpx.Client]]:
    with (
        contenders.start(lambda port, url, _: contenders.rolewatch(port, url, folder), upstream) as proxy,
        httpx.Client(base_url=proxy.url, timeout=120, trust_env=False) as client,
    ):
        yield proxy, client


def cost(proxy: Started, client: httpx.Client, path: str) -> tuple[float, float]:
    """Milliseconds of CPU a request: in the relay's process, and on its event loop, which is its first thread."""

    def spent() -> tuple[float, float]:
        loop = proxy.process.threads()[0]
        return sum(proxy.process.cpu_times()[:2]), loop.user_time + loop.system_time

    client.get(path).raise_for_status()  # Compiles its template.
    before, requests = spent(), 0
    while requests < 3 or spent()[0] - before[0] < CPU_SECONDS:
        client.get(path).raise_for_status()
        requests += 1
    after = spent()
    return 1000 * (after[0] - before[0]) / requests, 1000 * (after[1] - before[1]) / requests


def relay_latency(proxy: Started, client: httpx.Client, paths: list[str]) -> str:
    """One app's wait for its replies, while one reader loads `paths` with no pause."""
    with ThreadPoolExecutor(1) as pool:
        chatting = pool.submit(asyncio.run, load.chat(proxy.url, clients=1, turns=1000))
        while not chatting.done():
            for path in paths:
                client.get(path).raise_for_status()
            time.sleep(0 if paths else 0.1)
    waits = statistics.quantiles((1000 * timing.first_chunk for timing in chatting.result()), n=100)
    return f"median {waits[49]:.1f} ms, p99 {waits[98]:.1f} ms"


def measure(root: Path) -> None:
    costs: dict[int, list[tuple[float, float]]] = {}
    with contenders.start(contenders.upstream) as upstream:
        for size in SIZES:
            folder = root / str(size)
            if not folder.exists():
                big_store.build(folder, size)
            with serving(folder, f"{upstream.url}/v1") as (proxy, client):
                listed = client.get("/api/conversations?role=host&model=small").json()["items"]
                paths = [path.format(id=listed[0]["id"]) for path in PATHS]
                costs[size] = [cost(proxy, client, path) for path in paths]
                if size == SIZES[-1]:
                    quiet, busy = relay_latency(proxy, client, []), relay_latency(proxy, client, paths)
    print("| Path | CPU-ms, 10,000 turns | CPU-ms, 1,000,000 turns | Ratio | Of that, on the event loop |")
    print("| --- | --: | --: | --: | --: |")
    for path, (small, _), (large, on_loop) in zip(PATHS, *costs.values(), strict=True):
        print(f"| `{path}` | {small:.1f} | {large:.1f} | {large / small:.1f} | {on_loop:.1f} |")
    print(f"\nA reply through the relay, with no reader: {quiet}. With one loading these without pause: {busy}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the stores, about 2 GB, for another run")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        measure(keep or Path(scratch))


if __name__ == "__main__":
    main()
