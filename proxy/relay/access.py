"""Who may call `/v1`, and who may spend the upstream key that we hold."""

import hmac
import ipaddress
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from urllib.parse import urlsplit

from proxy.relay.errors import Headers, RelayError
from proxy.relay.headers import KEY_HEADERS, as_text

# Docker's and Podman's names for their host. Nobody can register them, so no web page can be served from one.
_CONTAINER_HOSTS = ("host.docker.internal", "host.containers.internal")


def is_loopback(host: str) -> bool:
    """Whether a name or an address, without a port, can only mean this machine."""
    host = host.lower().removesuffix(".")
    if address := _address(host):
        return address.is_loopback
    return host == "localhost" or host.endswith(".localhost")


def is_our_name(host_header: str, allowed: tuple[str, ...]) -> bool:
    """A page can point its own name at 127.0.0.1 (DNS rebinding), and its GETs then carry no Origin."""
    host = name_in(host_header)
    if not host or _address(host) or is_loopback(host) or host in _CONTAINER_HOSTS:
        return True
    return any(each == "*" or name_in(each) == host for each in allowed)


def name_in(host_header: str) -> str:
    return _host_of("//" + host_header)


@dataclass(frozen=True, slots=True)
class Access:
    origins: tuple[str, ...] = ()  # Allowed beside loopback ones; `*` allows all.
    client_token: str | None = field(default=None, repr=False)
    public: bool = False  # Bound to an address that is not loopback.
    hosts: tuple[str, ...] = ()  # Further names by which apps reach us on loopback.

    def check_origin(self, origin: bytes) -> None:
        name = as_text(origin).lower()
        listed = any(allowed.lower().rstrip("/") in (name, "*") for allowed in self.origins)
        if not (listed or is_loopback(_host_of(name))):
            message = f"pages from {name} may not call this proxy. If the app is yours, add it to allowed_origins."
            raise RelayError(403, "origin_not_allowed", message)

    def check_spending(self, headers: Headers, host: bytes) -> None:
        """Refuse a caller for whom the held key may not be spent."""
        if not self.public and is_our_name(as_text(host), self.hosts):
            return
        if any(self._is_token(name, value) for name, value in headers):
            return
        if self.public:
            advice = "Set ROLEWATCH_CLIENT_TOKEN on the proxy, and give the app that value as its API key."
            raise RelayError(401, "invalid_api_key", f"the upstream key is spent only for the client token. {advice}")
        advice = "Add it to allowed_hosts, or give the app the value of ROLEWATCH_CLIENT_TOKEN as its API key."
        raise RelayError(403, "host_not_allowed", f"the host name {as_text(host)} is unknown. {advice}")

    def without_token(self, headers: Headers) -> Headers:
        return [pair for pair in headers if not self._is_token(*pair)] if self.client_token else headers

    def _is_token(self, name: bytes, value: bytes) -> bool:
        if name not in KEY_HEADERS or not self.client_token:
            return False
        key = value[7:].lstrip() if value[:7].lower() == b"bearer " else value
        return hmac.compare_digest(key, self.client_token.encode())


def preflight_headers(asked: Mapping[bytes, bytes]) -> Headers:
    """Allow whatever an allowed origin asks for: SDKs keep adding headers of their own."""
    headers = [(b"access-control-max-age", b"600")]
    for asking, allowing in (
        (b"access-control-request-method", b"access-control-allow-methods"),
        (b"access-control-request-headers", b"access-control-allow-headers"),
        (b"access-control-request-private-network", b"access-control-allow-private-network"),
    ):
        if asking in asked:
            headers.append((allowing, asked[asking]))
    return with_cors(headers, asked[b"origin"])


def with_cors(headers: Headers, origin: bytes | None) -> Headers:
    """Let an allowed origin read this response. Ours replace the upstream's, since browsers refuse a doubled one."""
    if origin is None:
        return headers
    names = b", ".join(dict.fromkeys(name for name, _ in headers))
    ours = {
        b"access-control-allow-origin": origin,
        b"access-control-allow-credentials": b"true",
        b"access-control-expose-headers": names or b"*",
    }
    return [*(pair for pair in headers if pair[0] not in ours), *ours.items(), (b"vary", b"Origin")]


@lru_cache(maxsize=64)
def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host.removeprefix("[").removesuffix("]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return url
