"""Clients that chat through a relay and time it."""

import asyncio
import itertools
import json
import re
import secrets
import time
from dataclasses import dataclass

import aiohttp

from benchmarks.traffic import REPLY_CHARACTERS, Chat

KEY = f"sk-{secrets.token_hex(32)}"  # Every client sends one, and LiteLLM insists on it.

_CONTENT = re.compile(r'"content": ?("[^"]*")')
_seeds = itertools.count()


@dataclass(frozen=True, slots=True)
class Timing:
    first_chunk: float
    longest_gap: float
    finished: float


async def chat(url: str, clients: int, turns: int, *, stream: bool = False, window: int | None = 10) -> list[Timing]:
    """Run `clients` conversations at once. Raises if a reply does not arrive whole."""
    # Streams go in step, or the time that we spend writing one's next request would show as a gap in the others.
    together = asyncio.Barrier(clients if stream else 1)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def converse() -> list[Timing]:
            conversation = Chat(next(_seeds), window)
            return [await _turn(session, url, conversation, stream, together) for _ in range(turns)]

        return [timing for each in await asyncio.gather(*(converse() for _ in range(clients))) for timing in each]


async def totals(url: str, *names: str) -> list[int]:
    """Sums of our proxy's counters or gauges."""
    async with aiohttp.ClientSession() as session, session.get(f"{url}/metrics") as response:
        text = await response.text()
    samples = (re.findall(rf"^rolewatch_{name}(?:_total)?(?:\{{.*\}})? (\S+)$", text, re.MULTILINE) for name in names)
    return [int(sum(map(float, values))) for values in samples]


async def _turn(
    session: aiohttp.ClientSession, url: str, conversation: Chat, stream: bool, together: asyncio.Barrier
) -> Timing:
    body = conversation.request(stream=stream)
    pieces, times = [], []
    await together.wait()
    began = time.perf_counter()
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {KEY}"}
    async with session.post(
        f"{url}/v1/chat/completions", data=body, headers=headers, raise_for_status=True
    ) as response:
        async for piece in response.content.iter_any():
            times.append(time.perf_counter() - began)
            pieces.append(piece)
    await together.wait()
    reply = "".join(json.loads(f"[{','.join(_CONTENT.findall(b''.join(pieces).decode()))}]"))
    if len(reply) != REPLY_CHARACTERS:
        raise RuntimeError(f"{url} gave {len(reply)} characters of {REPLY_CHARACTERS}.")
    conversation.hear(reply)
    return Timing(times[0], max((b - a for a, b in itertools.pairwise(times)), default=0), times[-1])
