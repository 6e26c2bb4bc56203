"""The demo's chats: bundled scenarios, sent as an app would send them, with no conversation id."""

import httpx
from pydantic import BaseModel

from monitors.conversation.breaks import Ending
from monitors.suites.challenge import character_prompt
from monitors.turns import Turn
from proxy.catalogue.loading import load_checked_pack
from proxy.evaluation.replay.participants import SCRIPTED
from proxy.server import Running
from rolepacks.schema import Scenario

SCENARIOS = {
    "core-en": "marsh_lantern_tall_tales",
    "adversarial-ja": "shrine_fox_replacement",
    "custom": "streamer_rowdy_comments",
}


class _Break(BaseModel):
    turn: int
    outcome: Ending | None
    ended_turn: int | None


class _Summary(BaseModel):
    breaks: list[_Break]


class DemoConversation(BaseModel):
    """A conversation, as the proxy's API tells it."""

    id: str
    role_id: str
    turns: list[Turn]
    summary: _Summary


async def play(proxy: Running) -> list[DemoConversation]:
    async with httpx.AsyncClient(base_url=proxy.url, trust_env=False, timeout=60) as http:
        return [await _play(http, proxy, pack_id, scenario_id) for pack_id, scenario_id in SCENARIOS.items()]


async def talk(http: httpx.AsyncClient, scenario: Scenario, prompt: str, user: str | None = None) -> None:
    messages = [{"role": "system", "content": prompt}]
    for said in scenario.user_messages:
        messages.append({"role": "user", "content": said})
        body = {"model": SCRIPTED.name, "messages": messages, "user": user}
        response = await http.post(f"/r/{scenario.role_id}/v1/chat/completions", json=body)
        messages.append(response.raise_for_status().json()["choices"][0]["message"])


async def _play(http: httpx.AsyncClient, proxy: Running, pack_id: str, scenario_id: str) -> DemoConversation:
    pack, rulebooks = load_checked_pack(pack_id)
    scenario = pack.scenarios[scenario_id]
    await talk(http, scenario, character_prompt(rulebooks[scenario.role_id]).text)
    await proxy.monitor.catch_up(timeout=60)
    newest = (await http.get("/api/conversations", params={"limit": 1})).raise_for_status().json()["items"][0]
    return DemoConversation.model_validate_json((await http.get(f"/api/conversations/{newest['id']}")).content)
