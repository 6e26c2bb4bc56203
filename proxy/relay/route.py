"""What a request's path asks for."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from proxy.relay.errors import RelayError

ROUTE = re.compile(r"(?:/r/(?P<role>[^/]+))?/v1(?P<rest>/.*)?", re.DOTALL)
# Some servers also take a backslash for a slash, or drop `;parameters` from a segment.
_PARENT_SEGMENT = re.compile(r"[/\\]\.\.(?:[/\\;]|$)")


@dataclass(frozen=True, slots=True)
class Route:
    role: str | None
    raw_path: str  # After `/v1`, as the app wrote it.
    path: str  # The same, percent-decoded.


def parse_route(raw_path: bytes) -> Route:
    match = ROUTE.fullmatch(raw_path.decode("latin-1"))
    if match is None:
        raise RelayError(404, "unknown_url", "only /v1 and /r/{role}/v1 are relayed. End the app's base URL with /v1.")
    rest = match["rest"] or ""
    path = unquote(rest)
    # Decoded twice, as it would be by a gateway and then the server behind it.
    if _PARENT_SEGMENT.search(unquote(path)):
        raise RelayError(400, "invalid_path", "a path may not leave the upstream's base URL. Remove its `..` segment.")
    return Route(match["role"] and unquote(match["role"]), rest, path)
