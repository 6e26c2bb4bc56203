"""The client for a model that we call ourselves. `pacing` decides when it is called, and how long it is waited for."""

import socket
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

import httpx

from monitors.exchange import Message, Usage
from proxy.dialects import fields
from proxy.dialects.base import Unreadable
from proxy.dialects.decoding import decode, parse_json
from proxy.dialects.reading import read_response
from proxy.dialects.registry import Dialect
from proxy.models.completion import Completion
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.context import ContextWindow, text_of
from proxy.models.errors import Misconfigured, ModelError, Refused, TooLarge, TooLong, Unreachable
from proxy.models.failures import failure, without_key
from proxy.models.requests import Object, build_request
from proxy.models.target import Target

MAX_RESPONSE_BYTES = 1 << 20
_CONNECT_SECONDS = 10.0
_FEWEST_ANSWER_TOKENS = 1024
_TOO_LONG = "Give it a larger context: for Ollama, set OLLAMA_CONTEXT_LENGTH=16384."


class ModelClient:
    """Use it in one event loop, with `async with`. It remembers what the server would not take."""

    def __init__(self, target: Target, max_tokens: int | None = None, *, judging: bool = False) -> None:
        """`max_tokens` applies unless the target's `request` sets a limit. With `judging`, a cut prompt is an error."""
        self.target = target
        self.max_tokens = max_tokens
        self.context = ContextWindow()
        self._judging = judging
        self._takes_schema = True
        # Ollama ignores `max_completion_tokens` in silence, while OpenAI refuses `max_tokens` aloud: so try that first.
        self._limit_field = "max_tokens"
        self._http: httpx.AsyncClient | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._http:
            await self._http.aclose()

    @property
    def request(self) -> Object:
        """The fields that are sent beside the model and the messages."""
        stated = self.target.endpoint.request
        ours = self.max_tokens and not self.target.states_output_limit
        return {self._limit_field: self.max_tokens, **stated} if ours else stated

    async def complete(
        self, messages: Sequence[Message], *, schema: Object | None = None, headers: Mapping[str, str] | None = None
    ) -> Completion:
        """Raises `ModelError`. A server may ignore or refuse `schema`, so the messages must ask for its shape too."""
        sent_schema = schema if self._takes_schema else None
        while True:
            request = self.request
            try:
                completion = await self._call(messages, sent_schema, request, headers or {})
                break
            except ModelError as error:
                self._adapt_output_limit(error, request)
                if self.request != request:
                    continue
                if isinstance(error, TooLong):
                    self.context.refused(text_of(messages))
                if sent_schema is None or not _may_blame_schema(error):
                    raise
                sent_schema = None
        if schema and not sent_schema:  # Only now is it known that the schema was the trouble.
            self._takes_schema = False
        if self._judging:
            self._require_whole_prompt(messages, completion)
        return completion

    def _adapt_output_limit(self, error: ModelError, request: Object) -> None:
        if not (isinstance(error, Refused) and self.max_tokens and request == self.request):
            return
        said = error.detail.lower()
        too_large = isinstance(error, TooLong) or any(words in said for words in ("too large", "less than", "at most"))
        if not too_large and "max_completion_tokens" in said:
            self._limit_field = "max_completion_tokens"
        elif too_large and self._judging and any(words in said for words in ("max_", "in the completion")):
            self.max_tokens = max(_FEWEST_ANSWER_TOKENS, self.max_tokens // 2)  # vLLM counts it against the context.

    def _require_whole_prompt(self, messages: Sequence[Message], completion: Completion) -> None:
        usage = completion.usage
        if usage and self.context.overflowed(text_of(messages), usage, completion.generation.cut_off):
            raise TooLong(f"The prompt did not fit the context of {self.target.name}. {_TOO_LONG}", paid=completion)

    async def _call(
        self, messages: Sequence[Message], schema: Object | None, request: Object, headers: Mapping[str, str]
    ) -> Completion:
        started = time.monotonic()
        response, body = await self._send(build_request(self.target, messages, schema, request, headers))
        if not response.is_success:
            raise failure(self.target, response.status_code, response.headers, body)
        try:
            answer = read_response(Dialect[self.target.endpoint.dialect.upper()], body)
        except Unreadable:
            raise failure(self.target, response.status_code, response.headers, body) from None
        generation = replace(answer.generations[0], text=without_key(answer.generations[0].text, self.target))
        usage = answer.usage and _with_thinking(answer.usage, body)
        return Completion(generation, usage, self.target.cost(usage), time.monotonic() - started)

    async def _send(self, request: httpx.Request) -> tuple[httpx.Response, object]:
        who = f"{self.target.name} at {self.target.url}"
        request.extensions |= {"timeout": httpx.Timeout(None, connect=_CONNECT_SECONDS).as_dict(), "trace": _keep_alive}
        content = bytearray()
        try:
            response = await self._pool(request.url).send(request, stream=True)
            try:
                async for chunk in response.aiter_raw():
                    content += chunk
                    if len(content) > MAX_RESPONSE_BYTES:
                        raise TooLarge(f"{who} sent more than {MAX_RESPONSE_BYTES} bytes.")
            finally:
                await response.aclose()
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


async def _keep_alive(event: str, details: dict[str, Any]) -> None:
    """Have the system notice a host that vanished in mid-call. A transport's own options would disable HTTPS_PROXY."""
    if event == "connection.connect_tcp.complete":
        connection = details["return_value"].get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in (("TCP_KEEPIDLE", 20), ("TCP_KEEPALIVE", 20), ("TCP_KEEPINTVL", 10), ("TCP_KEEPCNT", 3)):
            if hasattr(socket, name):  # macOS has its own name for the first.
                connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _with_thinking(usage: Usage, body: object) -> Usage:
    """Gemini bills thinking as output, but counts it only in the total."""
    total = fields.count(fields.mapping(fields.mapping(body).get("usage")).get("total_tokens")) or 0
    return replace(usage, output_tokens=max(usage.output_tokens, total - usage.input_tokens))


def _may_blame_schema(error: ModelError) -> bool:
    """Servers refuse it with all manner of statuses, and often without saying why."""
    if any(word in error.detail.lower() for word in ("response_format", "schema", "grammar")):
        return True
    if isinstance(error, Misconfigured):
        return error.status in (404, 501)
    return type(error) is Refused and error.status in (400, 415, 422)


def _parsed(content: bytes, encoding: str) -> object:
    text = ""
    try:
        text = decode(content, encoding)
        return parse_json(text)
    except Unreadable:
        return text
