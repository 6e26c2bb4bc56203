"""Calls the candidate, in a thread that does nothing else, so that the pipeline never waits for it."""

import asyncio
import threading
import time
from concurrent.futures import Future
from contextlib import aclosing, suppress
from dataclasses import replace

import httpx

from proxy.dialects.base import Unreadable
from proxy.dialects.decoding import decode, parse_json
from proxy.dialects.registry import Dialect, dialect_for
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.errors import TimedOut, TooLarge, Unreachable
from proxy.models.failures import failure
from proxy.models.target import Target
from proxy.relay.capture import Capture
from proxy.relay.keys import with_key
from proxy.relay.route import api_of, url_for
from proxy.settings import reveal

TIMEOUT_SECONDS = 300
MAX_RESPONSE_BYTES = 4 << 20  # A stream is mostly framing: this is some 15,000 tokens.


class CandidateClient:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._http: httpx.AsyncClient | None = None
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="shadow", daemon=True)
        self._thread.start()

    def send(self, call: Capture) -> Future[Capture]:
        """The result is the call with its response, or raises `ModelError`."""
        return asyncio.run_coroutine_threadsafe(self._call(call), self._loop)

    def close(self) -> None:
        """Abandon the calls under way."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(1)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._stopping.wait())
            if self._http:
                runner.run(self._http.aclose())

    async def _call(self, call: Capture) -> Capture:
        who, request = f"{self._target.name} at {self._target.url}", _request(self._target, call)
        http, content = self._pool(request.url), bytearray()
        call, began = replace(call, started_at=time.time()), time.monotonic()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), aclosing(await http.send(request, stream=True)) as response:
                async for chunk in response.aiter_raw():
                    content += chunk
                    if len(content) > MAX_RESPONSE_BYTES:
                        raise TooLarge(f"{who} sent more than {MAX_RESPONSE_BYTES} bytes.")
        except TimeoutError:
            raise TimedOut(f"{who} gave no whole answer in {TIMEOUT_SECONDS} seconds.") from None
        except (httpx.HTTPError, OSError) as error:  # Only its type: its text may quote a header.
            raise Unreachable(f"{who} cannot be reached ({type(error).__name__}).") from None
        body, encoding = bytes(content), response.headers.get("content-encoding", "")
        if not response.is_success:
            raise failure(self._target, response.status_code, response.headers, _error_in(body, encoding))
        seconds = time.monotonic() - began
        return replace(call, status=200, ending="complete", seconds=seconds, response=body, response_encoding=encoding)

    def _pool(self, url: httpx.URL) -> httpx.AsyncClient:
        try:
            self._http = self._http or httpx.AsyncClient(**client_options(url))
        except UNUSABLE_ENVIRONMENT:
            raise Unreachable(ENVIRONMENT_HINT) from None
        return self._http


def _request(target: Target, call: Capture) -> httpx.Request:
    """It has none of the app's headers, which a capture never holds, and no cookie."""
    base, _, azure_version = target.url.partition("?")
    url = httpx.URL(url_for(base, call.path), params=azure_version or None)
    headers = [(b"content-type", b"application/json"), (b"accept-encoding", b"identity"), (b"user-agent", b"rolewatch")]
    if dialect_for(call.path) is Dialect.ANTHROPIC:
        headers.append((b"anthropic-version", b"2023-06-01"))
    if key := reveal(target.key):
        headers = with_key(headers, key.encode(), base, api_of(call.path))
    timeouts = httpx.Timeout(None, connect=10).as_dict()
    return httpx.Request("POST", url, headers=headers, content=call.request, extensions={"timeout": timeouts})


def _error_in(body: bytes, encoding: str) -> object:
    with suppress(Unreadable):
        return parse_json(decode(body, encoding))
    return body.decode(errors="replace")
