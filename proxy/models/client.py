"""The client for a model that we call ourselves. `pacing` decides when it is called, and how long it is waited for."""

import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Self, TypeVar

from monitors.exchange import Message
from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read_response
from proxy.dialects.registry import Dialect
from proxy.models.caching import without_marks
from proxy.models.completion import Completion
from proxy.models.context import ContextWindow, text_of
from proxy.models.errors import ModelError, Refused, TooLong
from proxy.models.failures import failure, without_key
from proxy.models.fallbacks import Feature, Features, next_try
from proxy.models.requests import Object, build_body, build_request, generation_path
from proxy.models.target import Target
from proxy.models.transport import Transport

MAX_RESPONSE_BYTES = 1 << 20
_FEWEST_ANSWER_TOKENS = 1024
_TOO_LONG = "Give it a larger context: for Ollama, set OLLAMA_CONTEXT_LENGTH=16384."

Answer = TypeVar("Answer")
log = logging.getLogger(__name__)


class ModelClient:
    """Use it in one event loop, with `async with`. It remembers what the server would not take."""

    def __init__(self, target: Target, max_tokens: int | None = None, *, judging: bool = False) -> None:
        """`max_tokens` applies unless the target's `request` sets a limit. With `judging`, a cut prompt is an error."""
        self.target = target
        self.max_tokens = max_tokens
        self.context = ContextWindow()
        self._judging = judging
        self._refused = Features()
        self._warn_of_batch = target.endpoint.batch
        # Ollama ignores `max_completion_tokens` in silence, while OpenAI refuses `max_tokens` aloud: so try that first.
        self._limit_field = "max_completion_tokens" if target.is_openai else "max_tokens"
        self._transport = Transport(target)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._transport.close()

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
        if self._warn_of_batch:
            self._warn_of_batch = False
            log.warning("%s is called directly, at the full price: only `proxy replay` uses batches.", self.target.name)
        completion = await self.complete_with(partial(self._call, headers=headers), messages, schema)
        if self._judging:
            self._require_whole_prompt(messages, completion)
        return completion

    async def complete_with(
        self, send: Callable[[Object], Awaitable[Answer]], messages: Sequence[Message], schema: Object | None
    ) -> Answer:
        """As `complete`, with `send` to deliver each body that is tried."""
        wanted = self._wanted(messages, schema)
        features, tried = wanted, set[Features]()
        while True:
            request = self.request
            try:
                answer = await send(self._body(messages, schema, request, features))
                break
            except ModelError as error:
                self._adapt_output_limit(error, request)
                if self.request != request:
                    continue
                if isinstance(error, TooLong):
                    self.context.refused(text_of(messages))
                tried.add(features)
                if (fewer := next_try(error, wanted, features, tried)) is None:
                    raise
                features = fewer
        self._refused |= wanted - features  # Only now is it known that these were the trouble.
        return answer

    def _wanted(self, messages: Sequence[Message], schema: Object | None) -> Features:
        marked = self.target.takes_cache_marks and any(message.cache_until for message in messages)
        uses: dict[Feature, bool] = {"schema": bool(schema), "cache": marked}
        return Features(feature for feature, used in uses.items() if used) - self._refused

    def _body(self, messages: Sequence[Message], schema: Object | None, request: Object, features: Features) -> Object:
        shown = messages if "cache" in features else without_marks(messages)
        return build_body(self.target, shown, schema if "schema" in features else None, request)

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

    async def _call(self, body: Object, headers: Mapping[str, str] | None) -> Completion:
        started = time.monotonic()
        request = build_request(self.target, generation_path(self.target), body, headers)
        received = await self._transport.send(request, MAX_RESPONSE_BYTES)
        completion = read_completion(self.target, received.status, received.headers, received.body)
        return replace(completion, seconds=time.monotonic() - started)


def read_completion(target: Target, status: int, headers: Mapping[str, str], body: object) -> Completion:
    """Raises `ModelError`."""
    if not 200 <= status < 300:
        raise failure(target, status, headers, body)
    try:
        answer = read_response(Dialect[target.endpoint.dialect.upper()], body)
    except Unreadable:
        raise failure(target, status, headers, body) from None
    generation = replace(answer.generations[0], text=without_key(answer.generations[0].text, target))
    return Completion(generation, answer.usage, target.cost(answer.usage), 0)
