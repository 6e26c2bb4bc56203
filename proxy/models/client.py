"""The client for a model that we call ourselves. Whether and when to try again is the caller's decision."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import httpx

from monitors.exchange import Generation, Message, Usage
from proxy.dialects.base import Unreadable
from proxy.dialects.decoding import decode, parse_json
from proxy.dialects.reading import read_response
from proxy.dialects.registry import Dialect
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.errors import ModelError, Refused, TimedOut, TooLarge, Unreachable
from proxy.models.failures import failure, without_key
from proxy.models.requests import Object, build_request
from proxy.models.target import Target

MAX_RESPONSE_BYTES = 1 << 20
TIMEOUT_SECONDS = 120.0
_CONNECT_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Completion:
    generation: Generation
    usage: Usage | None
    cost: float | None
    seconds: float


class ModelClient:
    """Use it in one event loop, with `async with`."""

    def __init__(self, target: Target, timeout: float = TIMEOUT_SECONDS) -> None:
        self.target = target
        self._timeout = timeout
        self._takes_schema = True
        self._http: httpx.AsyncClient | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._http:
            await self._http.aclose()

    async def complete(
        self, messages: Sequence[Message], *, schema: Object | None = None, headers: Mapping[str, str] | None = None
    ) -> Completion:
        """Raises `ModelError`. A server may ignore or refuse `schema`, so the messages must ask for its shape too."""
        if schema is None or not self._takes_schema:
            return await self._call(messages, None, headers or {})
        try:
            return await self._call(messages, schema, headers or {})
        except ModelError as error:
            if not _may_blame_schema(error):
                raise
        completion = await self._call(messages, None, headers or {})
        self._takes_schema = False  # Only now is it known that the schema was the trouble.
        return completion

    async def _call(self, messages: Sequence[Message], schema: Object | None, headers: Mapping[str, str]) -> Completion:
        started = time.monotonic()
        response, body = await self._send(build_request(self.target, messages, schema, headers))
        if not response.is_success:
            raise failure(self.target, response.status_code, response.headers, body)
        try:
            answer = read_response(Dialect[self.target.endpoint.dialect.upper()], body)
        except Unreadable:
            raise failure(self.target, response.status_code, response.headers, body) from None
        generation = replace(answer.generations[0], text=without_key(answer.generations[0].text, self.target))
        return Completion(generation, answer.usage, self.target.cost(answer.usage), time.monotonic() - started)

    async def _send(self, request: httpx.Request) -> tuple[httpx.Response, object]:
        who = f"{self.target.name} at {self.target.url}"
        request.extensions["timeout"] = httpx.Timeout(None, connect=_CONNECT_SECONDS).as_dict()
        content = bytearray()
        try:
            async with asyncio.timeout(self._timeout):
                response = await self._pool(request.url).send(request, stream=True)
                try:
                    async for chunk in response.aiter_raw():
                        content += chunk
                        if len(content) > MAX_RESPONSE_BYTES:
                            raise TooLarge(f"{who} sent more than {MAX_RESPONSE_BYTES} bytes.")
                finally:
                    await response.aclose()
        except TimeoutError:
            raise TimedOut(f"{who} did not answer within {self._timeout:g} seconds.") from None
        except (httpx.HTTPError, OSError) as error:  # Only its type: its text may quote a header.
            raise Unreachable(f"{who} cannot be reached ({type(error).__name__}). Check that it is running.") from None
        return response, _parsed(bytes(content), response.headers.get("content-encoding", ""))

    def _pool(self, url: httpx.URL) -> httpx.AsyncClient:
        if self._http is None:
            limits = httpx.Limits(max_connections=None)
            try:
                self._http = httpx.AsyncClient(limits=limits, **client_options(url))
            except UNUSABLE_ENVIRONMENT:
                raise Unreachable(ENVIRONMENT_HINT) from None
        return self._http


def _may_blame_schema(error: ModelError) -> bool:
    """Servers refuse it with all manner of statuses, and often without saying why."""
    named = any(word in error.detail.lower() for word in ("response_format", "schema", "grammar"))
    return named or (isinstance(error, Refused) and error.status in (400, 404, 415, 422, 501))


def _parsed(content: bytes, encoding: str) -> object:
    text = ""
    try:
        text = decode(content, encoding)
        return parse_json(text)
    except Unreadable:
        return text
