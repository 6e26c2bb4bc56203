"""What the Batch APIs have in common."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import dataclass, field
from typing import ClassVar
from urllib.parse import urlencode

import httpx

from proxy.dialects import fields
from proxy.dialects.base import Unreadable
from proxy.dialects.decoding import parse_json
from proxy.dialects.fields import Json
from proxy.models.errors import Unreachable
from proxy.models.failures import failure
from proxy.models.requests import Object, build_request
from proxy.models.retrying import retrying_after
from proxy.models.target import Target
from proxy.models.transport import Received, Transport

PAGE = 100
FIRST_PAUSE = 0.25  # Between two looks at a batch. It doubles.
LONGEST_PAUSE = 30.0
_TRIES_TO_READ = 6  # Half a minute. A wait of hours should outlast a short fault.
_MAX_RESPONSE_BYTES = 1 << 30
_SILENCE_SECONDS = 300

Bodies = Mapping[str, Object]  # Of the requests, by the id that their answers bear.


@dataclass(frozen=True, slots=True)
class Result:
    """One item's answer, as a direct call would have had it."""

    status: int | None  # None if it was never run, as when its batch expired.
    body: object


@dataclass(frozen=True, slots=True)
class Ended:
    state: str  # The provider's word, such as `completed` or `expired`.
    results: Mapping[str, Result] = field(default_factory=dict)
    error: object = None  # Why the batch failed as a whole.
    too_large: bool = False  # The account may not have that many tokens waiting.


class BatchApi(ABC):
    """Use it in one event loop. Every method raises `ModelError`."""

    MOST_ITEMS: ClassVar[int]
    MOST_BYTES: ClassVar[int]

    def __init__(self, target: Target) -> None:
        self.target = target
        self._transport = Transport(target)

    async def close(self) -> None:
        await self._transport.close()

    async def prepare(self, name: str, bodies: Bodies) -> str:
        """Do what comes before a batch and costs nothing. Returns the label by which `find` will know the batch."""
        return name

    @abstractmethod
    async def create(self, label: str, bodies: Bodies) -> str:
        """Try once, and return the batch's id. It may exist even after an `Unreachable`, unless `NotConnected`."""

    @abstractmethod
    async def find(self, label: str, items: Collection[str], others: set[str]) -> str | None:
        """The id of the batch, if the provider lists it. `others` are ids of other batches, and may be added to."""

    async def wait(self, batch_id: str) -> Ended:
        pause = FIRST_PAUSE
        while (ended := await self._ended(batch_id)) is None:
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)
        return ended

    @abstractmethod
    async def _ended(self, batch_id: str) -> Ended | None:
        """None while it is still running."""

    async def _post(self, path: str, body: Object) -> Json:
        return self._object(await self._send(build_request(self.target, path, body)))

    async def _get(self, path: str) -> Json:
        return self._object(await self._read(path))

    async def _lines(self, path: str) -> list[Json]:
        """A line that cannot be read is left out, so that only its item counts as failed."""
        received, lines = await self._read(path), []
        for line in received.content.split(b"\n"):
            try:
                lines.append(fields.mapping(parse_json(line.decode("utf-8-sig", "replace"))))
            except Unreadable:
                continue
        if received.content.strip() and not any(lines):
            raise self._not_understood()
        return lines

    async def _listed(self, path: str, cursor: str) -> AsyncIterator[Json]:
        """Every batch of a list that is paged as OpenAI's and Anthropic's are. `cursor` names their parameter."""
        query: dict[str, object] = {"limit": PAGE}
        while True:
            page = await self._get(f"{path}?{urlencode(query)}")
            if not isinstance(page.get("data"), list):
                raise self._not_understood()
            batches = fields.mappings(page["data"])
            for batch in batches:
                yield batch
            if not (page.get("has_more") and batches) or query.get(cursor) == batches[-1].get("id"):
                return
            query[cursor] = batches[-1].get("id")

    async def _read(self, path: str) -> Received:
        return await retrying_after(Unreachable, _TRIES_TO_READ)(self._send, build_request(self.target, path))

    async def _send(self, request: httpx.Request) -> Received:
        received = await self._transport.send(request, _MAX_RESPONSE_BYTES, _SILENCE_SECONDS)
        if not 200 <= received.status < 300:
            raise failure(self.target, received.status, received.headers, received.body)
        return received

    def _object(self, received: Received) -> Json:
        if not isinstance(body := received.body, dict):
            raise self._not_understood()
        return body

    def _required(self, answer: Json, name: str) -> str:
        if not (value := fields.text(answer.get(name))):
            raise self._not_understood()
        return value

    def _not_understood(self) -> Unreachable:
        return Unreachable(f"{self.target.name} at {self.target.url} did not answer as a Batch API does.")
