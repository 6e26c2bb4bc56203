"""Sends a request to a model's host, and takes no more of the response than was allowed."""

import socket
from dataclasses import dataclass
from typing import Any

import httpx

from proxy.dialects.base import Unreadable
from proxy.dialects.decoding import decode, parse_json
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.errors import NotConnected, TooLarge, Unreachable
from proxy.models.target import Target

_CONNECT_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Received:
    status: int
    headers: httpx.Headers
    content: bytes

    @property
    def body(self) -> object:
        """Parsed, or its text if it is not JSON."""
        text = ""
        try:
            text = decode(self.content, self.headers.get("content-encoding", ""))
            return parse_json(text)
        except Unreadable:
            return text


class Transport:
    """Use it in one event loop."""

    def __init__(self, target: Target) -> None:
        self._who = f"{target.name} at {target.url}"
        self._http: httpx.AsyncClient | None = None

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def send(self, request: httpx.Request, max_bytes: int, silence: float | None = None) -> Received:
        """Raises `ModelError`, also after `silence` seconds in which no byte moved."""
        timeout = httpx.Timeout(silence, connect=_CONNECT_SECONDS)
        request.extensions |= {"timeout": timeout.as_dict(), "trace": _keep_alive}
        content = bytearray()
        try:
            response = await self._pool(request.url).send(request, stream=True)
            try:
                async for chunk in response.aiter_raw():
                    content += chunk
                    if len(content) > max_bytes:
                        raise TooLarge(f"{self._who} sent more than {max_bytes} bytes.")
            finally:
                await response.aclose()
        except (httpx.HTTPError, OSError) as error:  # Only its type: its text may quote a header.
            kind = NotConnected if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout) else Unreachable
            raise kind(f"{self._who} cannot be reached ({type(error).__name__}). Check that it is running.") from None
        return Received(response.status_code, response.headers, bytes(content))

    def _pool(self, url: httpx.URL) -> httpx.AsyncClient:
        if self._http is None:
            limits = httpx.Limits(max_connections=None)
            try:
                self._http = httpx.AsyncClient(limits=limits, **client_options(url))
            except UNUSABLE_ENVIRONMENT:
                raise NotConnected(ENVIRONMENT_HINT) from None
        return self._http


async def _keep_alive(event: str, details: dict[str, Any]) -> None:
    """Have the system notice a host that vanished in mid-call. A transport's own options would disable HTTPS_PROXY."""
    if event == "connection.connect_tcp.complete":
        connection = details["return_value"].get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in (("TCP_KEEPIDLE", 20), ("TCP_KEEPALIVE", 20), ("TCP_KEEPINTVL", 10), ("TCP_KEEPCNT", 3)):
            if hasattr(socket, name):  # macOS has its own name for the first.
                connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
