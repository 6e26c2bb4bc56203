"""OpenAI's Batch API: the requests go up as a file, and the answers come back as two."""

from collections.abc import Collection
from urllib.parse import quote

import httpx

from proxy.dialects import fields
from proxy.dialects.fields import Json
from proxy.models.batches.api import BatchApi, Bodies, Ended, Result
from proxy.models.errors import Unreachable
from proxy.models.requests import encode, generation_path, own_headers
from proxy.models.retrying import TRIES_IN_AN_OUTAGE, retrying_after
from proxy.models.transport import Received

_ENDS = ("completed", "failed", "expired", "cancelled")


class OpenAiBatches(BatchApi):
    MOST_ITEMS = 50_000
    MOST_BYTES = 200_000_000

    async def prepare(self, name: str, bodies: Bodies) -> str:
        """The label is the id of the uploaded file."""
        lines = (
            encode({"custom_id": item, "method": "POST", "url": self._endpoint, "body": body}) + b"\n"
            for item, body in bodies.items()
        )
        request = httpx.Request(
            "POST",
            f"{self.target.url}/files",
            headers=own_headers(self.target),
            data={"purpose": "batch"},
            files={"file": (f"{name}.jsonl", b"".join(lines), "application/jsonl")},
        )
        uploaded: Received = await retrying_after(Unreachable, TRIES_IN_AN_OUTAGE)(self._send, request)
        return self._required(self._object(uploaded), "id")

    async def create(self, label: str, bodies: Bodies) -> str:
        batch = await self._post(
            "batches", {"input_file_id": label, "endpoint": self._endpoint, "completion_window": "24h"}
        )
        return self._required(batch, "id")

    async def find(self, label: str, items: Collection[str], others: set[str]) -> str | None:
        async for batch in self._listed("batches", "after"):
            if batch.get("input_file_id") == label and batch.get("id") not in others:
                return self._required(batch, "id")
        return None

    async def _ended(self, batch_id: str) -> Ended | None:
        batch = await self._get(f"batches/{quote(batch_id, safe='')}")
        if (state := self._required(batch, "status")) not in _ENDS:
            return None
        results: dict[str, Result] = {}
        for name in ("error_file_id", "output_file_id"):  # One that expired has answers too, and they are billed.
            if file := fields.text(batch.get(name)):
                lines = await self._lines(f"files/{quote(file, safe='')}/content")
                results |= {fields.text(line.get("custom_id")): _result(line) for line in lines}
        errors = fields.mappings(fields.mapping(batch.get("errors")).get("data"))
        too_large = any(error.get("code") == "token_limit_exceeded" for error in errors)
        return Ended(state, results, errors[0] if errors else None, too_large)

    @property
    def _endpoint(self) -> str:
        return f"/v1/{generation_path(self.target)}"


def _result(line: Json) -> Result:
    response = fields.mapping(line.get("response"))
    if status := fields.count(response.get("status_code")):
        return Result(status, response.get("body"))
    return Result(None, {"error": line.get("error")})
