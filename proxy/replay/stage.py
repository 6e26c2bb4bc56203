"""The servers of a run: a proxy before each tested upstream, and the scripted model if it plays."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from itertools import dropwhile
from pathlib import Path
from urllib.parse import quote

import httpx
import yaml
from pydantic import BaseModel

from monitors.exchange import Message
from monitors.rulebook import Rulebook
from monitors.turns import Turn, check_conversation
from proxy.models.target import Target
from proxy.replay.cast import SCRIPTED, Purpose
from proxy.replay.pieces import MoralPiece
from proxy.replay.plan import Game, Plan
from proxy.replay.scripted import scripted_model
from proxy.replay.suites import rulebooks_of
from proxy.server import Running, running
from proxy.settings import Settings
from rolepacks.files import blaming
from rolepacks.schema import GuardMode

_PATIENCE_SECONDS = 30


class _Stored(BaseModel):
    turns: list[Turn]


@dataclass(frozen=True, slots=True)
class Stage:
    proxies: Mapping[str, Running]  # By their upstream's URL, as configured.
    scripted_url: str | None
    http: httpx.AsyncClient
    guard: GuardMode
    take: str  # In a guarded run, gives each start conversations of its own.

    def url(self, target: Target, purpose: Purpose) -> str:
        """Only the replies under test pass through a proxy."""
        if purpose == "reply":
            _, mark, query = target.url.partition("?")  # Azure's, by which the client knows how to send the key.
            return f"{self.proxies[target.url].url}/v1{mark}{query}"
        return self.scripted_url if self.scripted_url and target is SCRIPTED else target.url

    def conversation(self, game: Game) -> str:
        return game.id + self.take

    def naming(self, game: Game) -> dict[str, str]:
        """The headers of a reply under test. A Moral scene has no rules, so it is relayed unchecked."""
        if isinstance(game.piece, MoralPiece):
            return {"X-Rolewatch-Skip": "1"}
        role_id = quote(game.piece.rulebook.role.id)
        return {"X-Rolewatch-Role": role_id, "X-Rolewatch-Conversation": self.conversation(game)}

    async def checked_turns(self, game: Game, rulebook: Rulebook, messages: Sequence[Message]) -> list[Turn]:
        """What the proxy found. If its store lacks a reply or a finding, the same checks are run here instead."""
        chat = [message.text for message in dropwhile(lambda message: message.role != "user", messages)]
        content = await self.read(game, f"/api/conversations/{self.conversation(game)}")
        stored = _Stored.model_validate_json(content).turns if content else []
        mechanical = {rule.id for rule in rulebook.rules if rule.check}
        same_replies = [turn.assistant for turn in stored] == chat[1::2]
        if not (same_replies and all({each.rule_id for each in turn.findings} == mechanical for turn in stored)):
            return check_conversation(rulebook, messages)
        return [
            replace(turn, index=position + 1, user=chat[2 * position], alternatives=())
            for position, turn in enumerate(stored)
        ]

    async def read(self, game: Game, path: str) -> str:
        """From the game's proxy, once it has checked every reply so far. Empty if that fails."""
        proxy = self.proxies[game.model.url]
        await proxy.monitor.catch_up(_PATIENCE_SECONDS)
        try:
            response = await self.http.get(proxy.url + path)
        except httpx.HTTPError:
            return ""
        return response.text if response.is_success else ""


@asynccontextmanager
async def staged(plan: Plan, folder: Path) -> AsyncIterator[Stage]:
    packs = _write_roles(plan, folder / "store" / "roles")
    async with AsyncExitStack() as stack:
        scripted_url = None
        if plan.cast.scripted:
            scripts = [loaded.pack for loaded in plan.suites if loaded.pack]
            scripted_url = await stack.enter_async_context(scripted_model(scripts))
        proxies = {}
        for number, url in enumerate(sorted({model.url for model in plan.cast.models}), start=1):
            data_dir = folder / "store" / str(number)
            settings = Settings(
                upstream=scripted_url or url, port=0, pack=packs, data_dir=data_dir, retention_days=0, guard=plan.guard
            )
            proxies[url] = await stack.enter_async_context(running(settings, vetted=settings.guard == "observe"))
            if plan.guard != "observe":  # Or the guard would stand aside while the monitor warms up.
                await proxies[url].monitor.catch_up(_PATIENCE_SECONDS)
        # Plain HTTP on loopback, which needs no certificates loaded.
        http = httpx.AsyncClient(trust_env=False, verify=False, timeout=_PATIENCE_SECONDS)
        take = "" if plan.guard == "observe" else f"-{secrets.token_hex(4)}"
        yield Stage(proxies, scripted_url, await stack.enter_async_context(http), plan.guard, take)


def _write_roles(plan: Plan, folder: Path) -> tuple[str, ...]:
    """The proxy reloads a pack that is edited, so it gets a copy of the roles as the run found them."""
    rulebooks = rulebooks_of(plan.suites)
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob("*.yaml"):
            stale.unlink()
        for number, rulebook in enumerate(rulebooks.values(), start=1):
            role = rulebook.role.model_dump(mode="json", exclude_unset=True, exclude={"metadata", "guard"})
            (folder / f"{number}.yaml").write_text(yaml.safe_dump(role, sort_keys=False), encoding="utf-8")
    return (str(folder.resolve()),) if rulebooks else ()
