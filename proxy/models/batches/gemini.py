"""Gemini's Batch API, with the requests and the answers inline."""

from collections.abc import Collection
from urllib.parse import quote, urlencode

from proxy.dialects import fields
from proxy.dialects.fields import Json
from proxy.models.batches.api import PAGE, BatchApi, Bodies, Ended, Result
from proxy.models.requests import Object, generation_path

_ENDS = ("succeeded", "failed", "cancelled", "expired")
_STATUSES = {3: 400, 5: 404, 7: 403, 8: 429, 9: 400, 16: 401}  # By gRPC's codes, which an item's error has.


class GeminiBatches(BatchApi):
    MOST_ITEMS = 50_000  # Ours: Gemini limits only the size.
    MOST_BYTES = 20_000_000

    async def create(self, label: str, bodies: Bodies) -> str:
        requests: Object = {"requests": [{"request": bodies[item], "metadata": {"key": item}} for item in bodies]}
        body: Object = {"batch": {"displayName": label, "inputConfig": {"requests": requests}}}
        return self._required(await self._post(generation_path(self.target, "batchGenerateContent"), body), "name")

    async def find(self, label: str, items: Collection[str], others: set[str]) -> str | None:
        query: dict[str, object] = {"pageSize": PAGE}
        while True:
            page = await self._get(f"batches?{urlencode(query)}")
            for batch in fields.mappings(page.get("operations")):
                if fields.mapping(batch.get("metadata")).get("displayName") == label:
                    return self._required(batch, "name")
            if not (token := page.get("nextPageToken")) or token == query.get("pageToken"):
                return None
            query["pageToken"] = token

    async def _ended(self, batch_id: str) -> Ended | None:
        operation = await self._get(f"batches/{quote(batch_id.removeprefix('batches/'), safe='')}")
        batch = fields.mapping(operation.get("metadata"))
        if not (batch or operation.get("done")):
            raise self._not_understood()
        state = fields.text(batch.get("state")).rpartition("_")[2].lower()
        if state not in _ENDS and not operation.get("done"):
            return None
        output = fields.mapping(batch.get("output") or operation.get("response"))
        answers = fields.mappings(fields.mapping(output.get("inlinedResponses")).get("inlinedResponses"))
        results = {fields.text(fields.mapping(each.get("metadata")).get("key")): _result(each) for each in answers}
        return Ended(state or "done", results, operation.get("error"))


def _result(answer: Json) -> Result:
    if "response" in answer:
        return Result(200, answer["response"])
    code = fields.count(fields.mapping(answer.get("error")).get("code")) or 0
    return Result(code if code >= 400 else _STATUSES.get(code, 500), {"error": answer.get("error")})
