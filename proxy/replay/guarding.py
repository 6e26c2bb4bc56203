"""Replay's side of the guard: learns from the proxy what it did, and tells it what a resumed run already knows."""

import json
import re
import time
from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from monitors.exchange import Message
from monitors.findings import Finding
from monitors.turns import Alternative
from proxy.metrics.guard import FAILURES
from proxy.relay.capture import Capture
from proxy.replay.journal import Entry, Guarded
from proxy.replay.pieces import ChallengePiece
from proxy.replay.plan import Game
from proxy.replay.stage import Stage

_FAILURES = re.compile(rf"^{FAILURES.name} (\S+)$", re.MULTILINE)


class _Reply(BaseModel):
    id: str
    guard: str
    assistant: str
    findings: tuple[Finding, ...]
    alternatives: tuple["_Reply", ...] = ()


class _Stored(BaseModel):
    turns: list[_Reply]


class GuardWatch:
    """The guard acts on mechanical findings, and only the Challenge track has any."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._accounted: set[str] = set()  # Stored replies, by id.
        self._failures: Counter[str] = Counter()  # By proxy.

    async def what_it_did(self, game: Game) -> Guarded:
        """About the reply that has just come."""
        if self._stage.guard == "observe" or not isinstance(game.piece, ChallengePiece):
            return Guarded()
        failures = await self._new_failures(game)
        new = await self._new_replies(game)
        return Guarded(
            reminded=any(each.guard == "reminded" for each in new),
            discarded=tuple(Alternative(each.assistant, each.findings) for each in new if each.guard == "discarded"),
            guard_failures=failures,
        )

    async def restore(self, game: Game, messages: Sequence[Message], entry: Entry) -> None:
        """Put a saved reply into the store, where `reinforce` looks for a break and counts its reminders.

        An earlier start's conversation would not do: a kill may have cost it replies, and its break may have timed out.
        """
        if self._stage.guard != "reinforce" or not isinstance(game.piece, ChallengePiece):
            return
        asked = [{"role": message.role, "content": message.text} for message in messages]
        finish = "length" if entry.generation.cut_off else "stop"
        choice = {"index": 0, "message": {"role": "assistant", "content": entry.text}, "finish_reason": finish}
        capture = Capture(
            "/chat/completions",
            time.time(),
            request=json.dumps({"model": game.model.endpoint.model, "messages": asked}).encode(),
            status=200,
            response=json.dumps({"choices": [choice]}).encode(),
            role=game.piece.rulebook.role.id,
            conversation=self._stage.conversation(game),
            intervention="reminded" if entry.reminded else "",
        )
        self._stage.proxies[game.model.url].monitor.submit(capture)
        await self._new_replies(game)

    async def _new_replies(self, game: Game) -> list[_Reply]:
        content = await self._stage.read(game, f"/api/conversations/{self._stage.conversation(game)}")
        turns = _Stored.model_validate_json(content).turns if content else []
        new = [each for turn in turns[-1:] for each in (turn, *turn.alternatives) if each.id not in self._accounted]
        self._accounted.update(each.id for each in new)
        return new

    async def _new_failures(self, game: Game) -> int:
        found = _FAILURES.search(await self._stage.read(game, "/metrics"))
        new = max(0, round(float(found[1])) - self._failures[game.model.url]) if found else 0
        self._failures[game.model.url] += new
        return new
