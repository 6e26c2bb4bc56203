"""The cost of each page and search with ten thousand turns stored and with a million, and what the relay feels."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlencode

import httpx

from benchmarks import big_store
from benchmarks.big_store import ENDLESS, RARE, USER
from benchmarks.relay import contenders, load
from benchmarks.relay.contenders import Started

FEW_TURNS = 10_000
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
    "/conversations?model=small",
    "/conversations?since={day}&until={day}",
    "/conversations?role=host&since={day}&until={day}",
    f"/conversations?user={USER}",
    "/breaks",
    "/breaks?since={day}&until={day}",
    "/breaks?role=host&model=small&rule=allowed_first_person",
    "/breaks?model=large",  # This and the next two match nothing.
    "/breaks?rule=own_name",
    "/breaks?mark=wrong",
    "/breaks?mark=right",
    "/breaks?mark=none",
    f"/breaks?user={USER}",
    "/conversations/{id}",
    f"/conversations/{ENDLESS}",
    f"/conversations/{ENDLESS}?from=500",
    f"/conversations/{ENDLESS}/style",
    "/calls",
    "/calls?show=unchecked",
    "/roles",
    "/roles?hours=720",
    "/roles/host",
    "/roles/host?hours=720",
    "/roles/host/edit",
    "/roles/host/variants",
    "/replays",
    "/api/conversations",
    "/api/conversations/{id}",
    "/api/roles/host/estimates",
    "/api/roles/host/variants",
    "/api/roles/host/compare?{pair}",
    "/api/breaks",
    "/api/roles",
)
PHRASES = {
    "common": "ありがとう",
    "common, two characters": "です",
    "common, one character": "の",
    "rare": RARE,
    "rare, two characters": RARE[:2],
    "rare, one character": RARE[0],
    "absent": "海の猫は東京タワー",
    "absent, of common characters": "のをは",
    "absent, two characters": "猫雨",
    "absent, one character": "鰯",
    "absent, in Latin letters": "Hello Rolewatch",
}
SEARCHES = ("/conversations?q={}", "/api/conversations?q={}", "/conversations?role=host&q={}")


@contextmanager
def serving(folder: Path, upstream: str) -> Iterator[tuple[Started, httpx.Client]]:
    with (
        contenders.start(lambda port, url, _: contenders.rolewatch(port, url, folder), upstream) as proxy,
        httpx.Client(base_url=proxy.url, timeout=120, trust_env=False) as client,
    ):
        # A large store is first scanned for damage, and until then every page would wait for the monitor.
        while (ready := client.get("/readyz")).is_error or "store" in ready.json():
            time.sleep(0.5)
        yield proxy, client


def cost(proxy: Started, client: httpx.Client, path: str) -> tuple[float, float]:
    """Milliseconds of CPU a request: in all, and on the relay's event loop, which is its first thread.

    The monitor answers in its first thread too. Its others are left out, since one scans the store now and then.
    """
    family = proxy.family

    def spent() -> tuple[float, float]:
        loop, *monitor = (first.user_time + first.system_time for first, *_ in (each.threads() for each in family))
        return sum(proxy.process.cpu_times()[:2]) + sum(monitor), loop

    client.get(path).raise_for_status()  # Compiles its template.
    before, requests = spent(), 0
    while requests < 3 or spent()[0] - before[0] < CPU_SECONDS:
        client.get(path).raise_for_status()
        requests += 1
    after = spent()
    return 1000 * (after[0] - before[0]) / requests, 1000 * (after[1] - before[1]) / requests


def search_wait(client: httpx.Client, path: str) -> float:
    """The longest of three waits, in milliseconds."""
    return max(client.get(path).raise_for_status().elapsed.total_seconds() for _ in range(3)) * 1000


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


def built(root: Path, turns: int, roles: int) -> Path:
    """A build that is cut short leaves no store that a later run would take for whole."""
    folder = root / f"{turns}-{roles}"
    if not folder.exists():
        root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root) as scratch:
            big_store.build(Path(scratch, "store"), turns, roles)
            Path(scratch, "store").rename(folder)
    return folder


def filled_paths(client: httpx.Client) -> list[str]:
    chat = client.get("/api/conversations?role=host&model=small").json()["items"][0]["id"]
    a, b = (each["id"] for each in client.get("/api/roles/host/variants").json()["items"])
    day = date.today() - timedelta(20)
    return [path.format(id=chat, day=day, pair=urlencode({"a": a, "b": b})) for path in PATHS]


def measure(folders: dict[int, Path]) -> None:
    """`folders` are the smaller store and the larger, by their turns."""
    sizes = list(folders)
    costs: dict[int, list[tuple[float, float]]] = {}
    with contenders.start(contenders.upstream) as upstream:
        for size, folder in folders.items():
            with serving(folder, f"{upstream.url}/v1") as (proxy, client):
                paths = filled_paths(client)
                costs[size] = [cost(proxy, client, path) for path in paths]
                if size == sizes[-1]:
                    waits = [[search_wait(client, path.format(q)) for path in SEARCHES] for q in PHRASES.values()]
                    quiet, busy = relay_latency(proxy, client, []), relay_latency(proxy, client, paths)
    print(f"| Path | CPU-ms, {sizes[0]:,} turns | CPU-ms, {sizes[1]:,} turns | Ratio | Of that, on the event loop |")
    print("| --- | --: | --: | --: | --: |")
    for path, (small, _), (large, on_loop) in zip(PATHS, *costs.values(), strict=True):
        print(f"| `{path}` | {small:.1f} | {large:.1f} | {large / small:.1f} | {on_loop:.1f} |")
    print(f"\n| Search of {sizes[1]:,} turns | The page (ms) | The API (ms) | The page, for one role (ms) |")
    print("| --- | --: | --: | --: |")
    for (kind, phrase), row in zip(PHRASES.items(), waits, strict=True):
        print(f"| {kind}: `{phrase}` | {' | '.join(f'{wait:.0f}' for wait in row)} |")
    print(f"\nA reply through the relay, with no reader: {quiet}. With one loading these without pause: {busy}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the stores, about 6 GB, for another run")
    parser.add_argument("--turns", type=int, default=1_000_000, help="the size of the larger store")
    parser.add_argument("--roles", type=int, default=3, help="how many roles the conversations are shared among")
    parser.add_argument("--build-only", action="store_true", help="build the stores for --keep, and time nothing")
    options = parser.parse_args()
    if options.turns <= FEW_TURNS or (options.build_only and not options.keep):
        parser.error(f"--turns must be more than {FEW_TURNS:,}, and --build-only needs --keep.")
    with tempfile.TemporaryDirectory() as scratch:
        root = options.keep or Path(scratch)
        folders = {turns: built(root, turns, options.roles) for turns in (FEW_TURNS, options.turns)}
        if not options.build_only:
            measure(folders)


if __name__ == "__main__":
    main()
