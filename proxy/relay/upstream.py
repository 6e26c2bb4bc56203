"""Our side of the connection to the model server."""

import ssl
import time
import urllib.request
from collections.abc import AsyncIterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

import aiohttp
from yarl import URL

from proxy.relay import limits
from proxy.relay.access import is_loopback
from proxy.relay.errors import Headers, RelayError
from proxy.relay.headers import as_text
from proxy.relay.tls import tls_context

Body = bytes | AsyncIterator[bytes]


@dataclass(frozen=True, slots=True)
class Destination:
    """An upstream as it is set."""

    url: str
    key: str | None = field(default=None, repr=False)  # It replaces the app's.
    name: str = ""  # Empty for the main one.

    @property
    def setting(self) -> str:
        """What a user changes to change its URL."""
        return f"upstreams.{self.name}.url" if self.name else "--upstream"


@dataclass(slots=True)
class _Attempt:
    started: float
    reused_connection: bool = False

    def met_stale_connection(self, error: Exception) -> bool:
        if isinstance(error, aiohttp.ServerDisconnectedError) and not isinstance(error.message, str):
            return False  # The message is the start of a response, so the request did arrive.
        return self.reused_connection and time.monotonic() - self.started < limits.STALE_SECONDS


_attempt: ContextVar[_Attempt] = ContextVar("attempt")


class _Pool(aiohttp.TCPConnector):
    """Tells an attempt if its connection was used before. aiohttp's tracing can too, at a cost to every call."""

    def __init__(self, tls: ssl.SSLContext | bool) -> None:
        super().__init__(limit=0, ssl=tls, keepalive_timeout=limits.IDLE_SECONDS)
        self._used: WeakSet[object] = WeakSet()

    async def connect(self, *arguments: Any, **options: Any) -> aiohttp.connector.Connection:
        connection = await super().connect(*arguments, **options)
        _attempt.get().reused_connection = connection.protocol in self._used
        self._used.add(connection.protocol)
        return connection


class Upstream:
    """Sends requests as given: no cookies, default headers, redirects or decompression. Needs a running loop."""

    def __init__(self, destination: Destination) -> None:
        base = URL(destination.url)
        self.key = destination.key.encode() if destination.key else None
        self.setting = destination.setting
        self.url = str(base.with_query(None)).rstrip("/")
        self._api_version = base.raw_query_string  # Azure's. The settings allow no other query.
        self._proxy = _proxy_for(base)
        tls = tls_context() if base.scheme == "https" else True
        self._pooled = _session(_Pool(tls))
        self._unpooled = _session(aiohttp.TCPConnector(limit=0, ssl=tls, force_close=True))

    async def close(self) -> None:
        await self._pooled.close()
        await self._unpooled.close()

    async def send(self, method: str, target: str, headers: Headers, body: Body) -> aiohttp.ClientResponse:
        """Return once the response's headers are in, or raise the 502 to answer with. `target` is a whole URL."""
        if self._api_version and "api-version=" not in target:
            target += ("&" if "?" in target else "?") + self._api_version
        url = URL(target, encoded=True)
        fields = [(name.decode("latin-1"), as_text(value)) for name, value in headers]
        attempt = _Attempt(time.monotonic())
        _attempt.set(attempt)

        def request(session: aiohttp.ClientSession) -> "aiohttp.client._RequestContextManager":
            return session.request(
                method,
                url,
                headers=fields,
                data=body or None,
                allow_redirects=False,
                proxy=self._proxy,
            )

        try:
            # A body that flows through cannot be sent twice, so it never risks a stale connection.
            if isinstance(body, bytes):
                try:
                    return await request(self._pooled)
                except aiohttp.ClientConnectionError as error:
                    if not attempt.met_stale_connection(error):
                        raise
            return await request(self._unpooled)
        except (aiohttp.ClientError, OSError) as error:
            raise self.failure(_explain(error, self.setting)) from error

    def failure(self, explanation: str) -> RelayError:
        through = f" through the proxy {self._proxy.host}:{self._proxy.port}" if self._proxy else ""
        return RelayError(502, "upstream_unreachable", f"no answer from {self.url}{through}: {explanation}")


def _session(connector: aiohttp.TCPConnector) -> aiohttp.ClientSession:
    session = aiohttp.ClientSession(
        connector=connector,
        cookie_jar=aiohttp.DummyCookieJar(),
        skip_auto_headers=("Accept", "Accept-Encoding", "Content-Type", "User-Agent"),
        auto_decompress=False,
        # A model may think for as long as the app will wait: the call ends when the app leaves.
        timeout=aiohttp.ClientTimeout(total=None, connect=limits.CONNECT_SECONDS),
        max_line_size=limits.MAX_HEADER_BYTES,
        max_field_size=limits.MAX_HEADER_BYTES,
    )
    session._retry_connection = False  # Else aiohttp repeats a failed GET, PUT or DELETE, even on a new connection.
    return session


def _proxy_for(base: URL) -> URL | None:
    """Looked up once: aiohttp's `trust_env` does it in a thread for every request, and also sends `.netrc` logins."""
    if is_loopback(base.host or "") or urllib.request.proxy_bypass(f"{base.host}:{base.port}"):
        return None
    proxies = urllib.request.getproxies()
    proxy = proxies.get(base.scheme) or proxies.get("all")
    return URL(proxy if "://" in proxy else f"http://{proxy}") if proxy else None


def _explain(error: Exception, setting: str) -> str:
    """In our own words: aiohttp's may quote the query or a header, and so a key."""
    match error:
        case aiohttp.ClientConnectorCertificateError():
            return "its certificate is not trusted. If a private authority signed it, name that in SSL_CERT_FILE."
        case aiohttp.ClientSSLError():
            return f"the TLS handshake failed. If the server speaks plain HTTP, start {setting} with http://."
        case aiohttp.ClientProxyConnectionError() | aiohttp.ClientHttpProxyError():
            return "the proxy did not let us through. Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY."
        case aiohttp.ClientConnectorDNSError():
            return f"its host name was not found. Check the spelling of {setting}, and the network."
        case aiohttp.ClientConnectorError() | TimeoutError():
            return f"could not connect. Check that the model server is running, and that {setting} has its address."
        case aiohttp.ClientResponseError():
            return f"what it sent is not HTTP. Check the port of {setting}, and whether it needs https://."
    return f"it closed the connection. Look in the model server's log, and check whether {setting} needs https://."
