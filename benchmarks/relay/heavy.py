"""Role-play at its heaviest: a steady rate of huge requests, from many characters whose prompts keep changing."""

import argparse
import asyncio
import json
import random
import sqlite3
import tempfile
import time
from collections import deque
from contextlib import closing
from pathlib import Path

import aiohttp

from benchmarks.relay import contenders, load
from benchmarks.traffic import PERSONA, prose

REQUEST_BYTES = 400_000
REPLY_CHARACTERS = 3000
CHARACTERS = 200
LORE_LINES, MEMORY_LINES, LINE_CHARACTERS = 60, 10, 100
_KANA = "アカサタナハマヤラミリノセユコ"


class HeavyChat:
    """Its history is full from the start, and slides. The prompt has fixed lore, and new memories on every turn."""

    def __init__(self, number: int) -> None:
        self._dice = random.Random(number)
        name = f"{_KANA[number % 15]}{_KANA[number // 15]}ーナ"
        self._persona = f"{PERSONA.replace('こずえ', name)}\n\n# 世界\n{self._lines(LORE_LINES)}"
        room = REQUEST_BYTES - len(self._prompt().encode())
        self._history: deque[bytes] = deque(maxlen=2 * (room // (3 * (REPLY_CHARACTERS + LINE_CHARACTERS))) + 1)
        while len(self._history) + 1 < (self._history.maxlen or 0):
            self._add("user", prose(self._dice, LINE_CHARACTERS))
            self.hear(prose(self._dice, REPLY_CHARACTERS))

    def request(self) -> bytes:
        self._add("user", prose(self._dice, LINE_CHARACTERS))
        messages = b",".join((_message("system", self._prompt()), *self._history))
        return b'{"model": "bench", "messages": [%b]}' % messages

    def hear(self, reply: str) -> None:
        self._add("assistant", reply)

    def _add(self, role: str, text: str) -> None:
        self._history.append(_message(role, text))

    def _prompt(self) -> str:
        return f"{self._persona}\n\n# 記憶\n{self._lines(MEMORY_LINES)}"

    def _lines(self, count: int) -> str:
        return "\n".join(f"- {prose(self._dice, LINE_CHARACTERS)}" for _ in range(count))


def _message(role: str, text: str) -> bytes:
    return json.dumps({"role": role, "content": text}, ensure_ascii=False).encode()


async def send(url: str, chats: list[HeavyChat], rate: float, count: int) -> None:
    async def turn(chat: HeavyChat) -> None:
        async with session.post(f"{url}/v1/chat/completions", data=chat.request(), raise_for_status=True) as response:
            chat.hear((await response.json())["choices"][0]["message"]["content"])

    async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
        began = time.perf_counter()
        for number in range(count):
            await asyncio.sleep(began + number / rate - time.perf_counter())
            group.create_task(turn(chats[number % len(chats)]))


async def measure(relay: contenders.Started, rate: float, count: int) -> int:
    """Return how many replies were checked."""
    chats = [HeavyChat(number) for number in range(CHARACTERS)]
    cpu = relay.cpu_seconds()
    await send(relay.url, chats, rate, count)
    sent_at = time.perf_counter()
    while sum(counts := await load.totals(relay.url, "replies", "unmonitored")) < count:
        await asyncio.sleep(0.1)
    print(f"requests of {len(chats[0].request()):,} bytes, {rate:g} a second: {counts[1]} of {count} shed")
    print(f"the last was checked {time.perf_counter() - sent_at:.1f} s after it was sent")
    print(f"CPU a reply: {1000 * (relay.cpu_seconds() - cpu) / count:.1f} ms, in {len(relay.family)} processes")
    return counts[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=50, help="requests a second")
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        contenders.start(lambda *where: [*contenders.upstream(*where), str(REPLY_CHARACTERS)]) as model,
        contenders.start(
            lambda port, url, _: contenders.rolewatch(port, url, Path(folder)), f"{model.url}/v1"
        ) as relay,
    ):
        checked = asyncio.run(measure(relay, arguments.rate, round(arguments.rate * arguments.seconds)))
        with closing(sqlite3.connect(Path(folder, "rolewatch.db"))) as store:
            (size,) = store.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
        print(f"stored: {size / checked / 1000:.1f} KB a turn")


if __name__ == "__main__":
    main()
