"""Who may see the pages and `/api`, which show private chats."""

import base64
import hmac
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import HTTPException, Request

from proxy.relay.access import is_loopback, is_our_name, name_in


@dataclass(frozen=True)
class Admission:
    """A FastAPI dependency that refuses whoever may not come in."""

    hosts: tuple[str, ...]
    public: bool
    admin_token: str | None = field(repr=False)

    async def __call__(self, request: Request) -> None:
        host = request.headers.get("host", "")
        if not is_our_name(host, self.hosts):
            raise HTTPException(403, "Unknown Host. If the name is yours, add it to allowed_hosts.")
        if request.method not in ("GET", "HEAD") and _is_cross_site(request, host):
            raise HTTPException(403, "Another site may not change anything here.")
        if self.public or (self.admin_token and not is_loopback(name_in(host))):  # The latter is a tunnel.
            self._require_token(request.headers.get("authorization", ""))

    def _require_token(self, authorization: str) -> None:
        if not self.admin_token:
            raise HTTPException(403, "Off loopback, pages and /api need a token. Set ROLEWATCH_ADMIN_TOKEN.")
        if not hmac.compare_digest(_credential(authorization), self.admin_token.encode()):
            advice = "Send the admin token as a Bearer token or, in a browser, as the password for any user name."
            raise HTTPException(401, advice, {"WWW-Authenticate": 'Basic realm="Rolewatch", charset="UTF-8"'})


def _credential(authorization: str) -> bytes:
    scheme, _, value = authorization.partition(" ")
    if scheme.lower() == "basic":
        with suppress(ValueError):
            return base64.b64decode(value).partition(b":")[2]
    return value.strip().encode("latin-1") if scheme.lower() == "bearer" else b""


def _is_cross_site(request: Request, host: str) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != host.lower()
