"""One admitted call, from the app's first byte to the upstream's last."""

import time
from collections.abc import Mapping
from contextlib import closing

import aiohttp
from starlette.types import Receive, Send

from proxy.relay import limits
from proxy.relay.access import with_cors
from proxy.relay.caller import Caller
from proxy.relay.capture import Capture
from proxy.relay.download import Download
from proxy.relay.errors import Headers
from proxy.relay.headers import as_name, as_text, sender_of, to_client
from proxy.relay.route import Route
from proxy.relay.upstream import Upstream

_TRACEPARENT_BYTES = 55  # Later versions of the header may add fields, which we would ignore.


def blank_capture(route: Route, asked: Mapping[bytes, bytes]) -> Capture:
    return Capture(
        path=route.path,
        started_at=time.time(),
        request_encoding=as_text(asked.get(b"content-encoding", b"")),
        ending="client_left",  # Until we learn otherwise.
        role=route.role or as_name(asked.get(b"x-rolewatch-role", b"")),
        conversation=as_name(asked.get(b"x-rolewatch-conversation", b"")),
        user=as_name(asked.get(b"x-rolewatch-user", b"")),
        version=as_name(asked[b"x-rolewatch-version"]) if b"x-rolewatch-version" in asked else None,
        traceparent=as_text(asked[b"traceparent"][:_TRACEPARENT_BYTES]) if b"traceparent" in asked else None,
        upstream=route.upstream,
        sender=sender_of(asked),
        skip=bool(asked.get(b"x-rolewatch-skip")),
    )


class RelayedCall:
    def __init__(self, route: Route, asked: Mapping[bytes, bytes], send: Send, *, watched: bool) -> None:
        self._send = send
        self._origin = asked.get(b"origin")
        self._started = time.perf_counter()
        self._copying = watched
        self._copy: list[bytes] = []
        self.answering = False
        self.capture = blank_capture(route, asked)

    async def relay(self, upstream: Upstream, method: str, target: str, headers: Headers, receive: Receive) -> None:
        caller = Caller(receive)
        body = await caller.read_body(hold=limits.MAX_COPY_BYTES if self._copying else limits.MAX_HELD_BYTES)
        if isinstance(body, bytes):
            self.capture.request = body
        else:
            self._stop_copying()
        with caller:
            response = await upstream.send(method, target, headers, body)
            with closing(Download(response)) as download:
                if not 200 <= response.status < 600:
                    raise upstream.failure(f"it answered with status {response.status}. Check {upstream.setting}.")
                await self._start_answer(response)
                await self._pass_on(download)

    def finish(self) -> Capture:
        self.capture.response = b"".join(self._copy)
        self.capture.seconds = time.perf_counter() - self._started
        return self.capture

    async def _start_answer(self, response: aiohttp.ClientResponse) -> None:
        headers = to_client(response.raw_headers, response.status)
        self.capture.status = response.status
        self.capture.response_encoding = as_text(dict(headers).get(b"content-encoding", b""))
        self.answering = True
        headers = with_cors(headers, self._origin)
        await self._send({"type": "http.response.start", "status": response.status, "headers": headers})

    async def _pass_on(self, download: Download) -> None:
        size = 0
        while not download.ended:
            piece = await download.read()
            if piece and not size:
                self.capture.first_byte_seconds = time.perf_counter() - self._started
            # A slow client holds us here, and the upstream then waits for us. A broken body never gets its end.
            more = download.broken or not download.ended
            await self._send({"type": "http.response.body", "body": piece, "more_body": more})
            size += len(piece)
            if self._copying and size > limits.MAX_COPY_BYTES:
                self._stop_copying()
            elif self._copying:
                self._copy.append(piece)
        self.capture.ending = "upstream_died" if download.broken else "complete"

    def _stop_copying(self) -> None:
        self._copying = False
        self._copy.clear()
        self.capture.request = b""
        self.capture.too_large = True
