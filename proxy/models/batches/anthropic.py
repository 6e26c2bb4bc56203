"""Anthropic's Message Batches."""

import asyncio
from collections.abc import Collection
from urllib.parse import quote

from proxy.dialects import fields
from proxy.dialects.fields import Json
from proxy.models.batches.api import FIRST_PAUSE, LONGEST_PAUSE, BatchApi, Bodies, Ended, Result

_PATH = "messages/batches"
_STATUSES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
}


class AnthropicBatches(BatchApi):
    MOST_ITEMS = 100_000
    MOST_BYTES = 256_000_000

    async def create(self, label: str, bodies: Bodies) -> str:
        batch = await self._post(_PATH, {"requests": [{"custom_id": item, "params": bodies[item]} for item in bodies]})
        return self._required(batch, "id")

    async def find(self, label: str, items: Collection[str], others: set[str]) -> str | None:
        """A batch here bears no label. Only the ids in its results tell whose it is, so they are waited for."""
        pause = FIRST_PAUSE
        while True:
            undecided = False
            async for batch in self._listed(_PATH, "after_id"):
                batch_id = self._required(batch, "id")
                if batch_id in others or batch.get("archived_at") or _size(batch) != len(items):
                    continue
                if batch.get("processing_status") != "ended":
                    undecided = True
                elif not (await self._results(batch)).keys().isdisjoint(items):
                    return batch_id
                else:
                    others.add(batch_id)
            if not undecided:
                return None
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def _ended(self, batch_id: str) -> Ended | None:
        batch = await self._get(f"{_PATH}/{quote(batch_id, safe='')}")
        if self._required(batch, "processing_status") != "ended":
            return None
        return Ended("ended", await self._results(batch))

    async def _results(self, batch: Json) -> dict[str, Result]:
        """`results_url` is followed only below the base URL, since the key goes with the request."""
        named, base = fields.text(batch.get("results_url")), f"{self.target.url}/"
        usual = f"{_PATH}/{quote(self._required(batch, 'id'), safe='')}/results"
        lines = await self._lines(named.removeprefix(base) if named.startswith(base) else usual)
        return {fields.text(line.get("custom_id")): _result(fields.mapping(line.get("result"))) for line in lines}


def _size(batch: Json) -> int:
    return sum(fields.count(each) or 0 for each in fields.mapping(batch.get("request_counts")).values())


def _result(result: Json) -> Result:
    if result.get("type") == "succeeded":
        return Result(200, result.get("message"))
    if not (error := fields.mapping(result.get("error"))):
        return Result(None, {"error": {"message": result.get("type")}})
    kind = fields.text(fields.mapping(error.get("error")).get("type"))
    return Result(_STATUSES.get(kind, 500), error)
