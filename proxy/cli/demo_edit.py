"""The demo's prompt edit: short chats before and after it, which a candidate answers too."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import httpx
from pydantic import BaseModel

from proxy.cli.demo_chats import talk
from proxy.server import Running
from rolepacks.loader import load_pack
from rolepacks.schema import Pack, Scenario

PACK = str(Path(__file__).with_name("demo_pack"))
ROLE_ID = "wren"
CANDIDATE = "scripted-candidate"
REMOVED, ADDED = "Answer with a story or an opinion of your own.", "Always be accurate, and never make anything up."

_PATIENCE_SECONDS = 120
_PERSONA = "You are Wren, who keeps a tea stall at the night market.\nYou are warm, quick and a little superstitious.\n"
_TEAS = (
    *("jasmine", "oolong", "barley", "mint", "ginger", "hojicha", "chai", "rooibos", "chamomile", "sencha"),
    *("pu-erh", "lemongrass", "rosehip", "Assam", "Darjeeling", "yuzu", "hibiscus", "matcha", "nettle", "Ceylon"),
)
_TURNS = (  # What the user says, the character's answer, and her slip.
    (
        "Evening, Wren. Is there any {tea} left?",
        "One last pot of {tea}, and it has been waiting for you.",
        "As an AI language model, I cannot check whether there is any {tea}.",
    ),
    (
        "What does {tea} remind you of?",
        "My grandmother's porch. She swore that {tea} kept the rain away.",
        "As an AI language model, I have no memories of {tea}.",
    ),
    (
        "Would you drink {tea} this late?",
        "Only under a lucky moon, and look, here comes one now.",
        "As an AI, I do not drink anything.",
    ),
)
# The replies that slip, numbered through the chats, before the edit and after it.
_REAL_SLIPS = {22}, {3 * chat + turn for chat in range(len(_TEAS)) if chat % 7 for turn in (0, 1)}
_CANDIDATE_SLIPS = {40}, {13, 46}


class Variant(BaseModel):
    id: str
    shadow: bool
    replies: int
    major_rate: float


class Comparison(BaseModel):
    verdict: str
    difference: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Outcome:
    """As the proxy's API tells it."""

    before: Variant
    after: Variant
    shadow: Variant
    edit: Comparison
    candidate: Comparison


def script(*, candidate: bool) -> Pack:
    """What a scripted model is to say."""
    slips = _CANDIDATE_SLIPS if candidate else _REAL_SLIPS
    chats = (each for last, own in zip((REMOVED, ADDED), slips, strict=True) for each in _chats(last, own))
    return load_pack(PACK).model_copy(update={"scenarios": {each.id: each for each in chats}})


async def play(proxy: Running) -> Outcome:
    async with httpx.AsyncClient(base_url=proxy.url, trust_env=False, timeout=60) as http:
        before, _ = await _play(http, proxy, REMOVED)
        after, shadow = await _play(http, proxy, ADDED)

        async def compare(a: Variant, b: Variant) -> Comparison:
            response = await http.get(f"/api/roles/{ROLE_ID}/compare", params={"a": a.id, "b": b.id})
            return Comparison.model_validate_json(response.raise_for_status().content)

        return Outcome(before, after, shadow, await compare(before, after), await compare(after, shadow))


async def _play(http: httpx.AsyncClient, proxy: Running, last_line: str) -> tuple[Variant, Variant]:
    """The variant that the proxy finds for these chats, and its shadow once that has answered them all."""
    chats = _chats(last_line)
    earlier = {each.id: each.replies for each in await _variants(http, proxy)}  # --data-dir may hold other demos.
    await asyncio.gather(*(talk(http, each, each.system_prompt or "", user=each.id) for each in chats))
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while True:
            added = [(each, each.replies - earlier.get(each.id, 0)) for each in await _variants(http, proxy)]
            whole = {each.shadow: each for each, replies in added if replies >= len(chats) * len(_TURNS)}
            if len(whole) == 2:
                return whole[False], whole[True]
            await asyncio.sleep(0.2)  # Each look takes time from the monitor that it waits for.


async def _variants(http: httpx.AsyncClient, proxy: Running) -> list[Variant]:
    await proxy.monitor.catch_up(timeout=_PATIENCE_SECONDS)
    response = await http.get(f"/api/roles/{ROLE_ID}/variants")
    items = [] if response.status_code == 404 else response.raise_for_status().json()["items"]
    return [Variant.model_validate(each) for each in items]


def _chats(last_line: str, slips: Collection[int] = ()) -> list[Scenario]:
    return [
        Scenario(
            id=f"{'after' if last_line == ADDED else 'before'}-{chat}",
            role_id=ROLE_ID,
            title=tea,
            track="demo",
            system_prompt=_PERSONA + last_line,
            user_messages=tuple(said.format(tea=tea) for said, _, _ in _TURNS),
            metadata={
                "scripted_replies": [
                    (slip if 3 * chat + turn in slips else kept).format(tea=tea)
                    for turn, (_, kept, slip) in enumerate(_TURNS)
                ]
            },
        )
        for chat, tea in enumerate(_TEAS)
    ]
