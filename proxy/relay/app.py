"""The ASGI app behind `/v1`: admits a request, relays it, and hands over a copy."""

import secrets
from collections.abc import Callable, Mapping
from typing import Self

from starlette.types import Receive, Scope, Send

from proxy.relay.access import Access, preflight_headers, with_cors
from proxy.relay.call import RelayedCall, blank_capture
from proxy.relay.caller import CallerLeft, check_size
from proxy.relay.capture import Capture
from proxy.relay.errors import Headers, RelayError
from proxy.relay.headers import as_text, to_upstream, with_key
from proxy.relay.log import FaultLog, expect_unfinished_response
from proxy.relay.other_apis import generates_text
from proxy.relay.route import ROUTE, Route, parse_route
from proxy.relay.upstream import Upstream

OnCapture = Callable[[Capture], None]


class Relay:
    """Use within `async with`.

    `watches` is asked, with the path after `/v1`, whether a POST is a generation that can be read. `on_capture` then
    gets each one that we did not refuse, once, after its bytes have gone out; and generations in other APIs too,
    without their bodies. It runs on the event loop, so it must not block.
    """

    def __init__(
        self,
        upstream: str,
        *,
        api_key: str | None,
        access: Access,
        watches: Callable[[str], bool],
        on_capture: OnCapture,
    ) -> None:
        self._base_url = upstream
        self._key = api_key.encode() if api_key else None
        self._access = access
        self._watches = watches
        self._on_capture = on_capture
        self._via = f"1.1 rolewatch-{secrets.token_hex(4)}".encode()  # Unique, so that two proxies can be chained.
        self._log = FaultLog()

    async def __aenter__(self) -> Self:
        self._upstream = Upstream(self._base_url)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._upstream.close()

    @staticmethod
    def handles(path: str) -> bool:
        return ROUTE.fullmatch(path) is not None

    def preview(self, scope: Scope) -> Capture | None:
        """The capture that a request would start with, if it is a generation that we would relay."""
        asked = dict(scope["headers"])
        try:
            if b"origin" in asked:
                self._access.check_origin(asked[b"origin"])
            route = parse_route(scope["raw_path"])
            self._admit(scope["headers"], asked, route)
        except RelayError:
            return None
        return blank_capture(route, asked) if scope["method"] == "POST" and self._watches(route.path) else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send, on_capture: OnCapture | None = None) -> None:
        """`on_capture` stands in for the relay's own, for this call."""
        asked = dict(scope["headers"])
        allowed_origin = None
        try:
            if b"origin" in asked:
                self._access.check_origin(asked[b"origin"])
                allowed_origin = asked[b"origin"]
                if scope["method"] == "OPTIONS" and b"access-control-request-method" in asked:
                    await send({"type": "http.response.start", "status": 204, "headers": preflight_headers(asked)})
                    await send({"type": "http.response.body"})
                    return
            route = parse_route(scope["raw_path"])
            headers = self._admit(scope["headers"], asked, route)
        except RelayError as refusal:
            await self._answer_with(refusal, send, allowed_origin)
        else:
            await self._relay(scope, route, headers, receive, send, on_capture or self._on_capture)

    def _admit(self, received: Headers, asked: Mapping[bytes, bytes], route: Route) -> Headers:
        """Return the headers for the upstream, or raise the refusal."""
        if b"via" in asked and any(name == b"via" and self._via in value for name, value in received):
            message = f"the upstream {self._upstream.url} leads back to this proxy. Set --upstream to the model server."
            raise RelayError(508, "upstream_loop", message)
        check_size(int(asked.get(b"content-length", 0)))
        headers = to_upstream(received, self._via)
        if self._key is None:
            return self._access.without_token(headers)
        self._access.check_spending(received, asked.get(b"host", b""))
        return with_key(headers, self._key, self._upstream.url + route.path)

    async def _relay(
        self, scope: Scope, route: Route, headers: Headers, receive: Receive, send: Send, on_capture: OnCapture
    ) -> None:
        asked = dict(scope["headers"])
        counted = scope["method"] == "POST"
        watched = counted and self._watches(route.path)
        target = f"{route.raw_path}?{as_text(scope['query_string'])}" if scope["query_string"] else route.raw_path
        call = RelayedCall(route, asked, send, watched=watched)
        try:
            await call.relay(self._upstream, scope["method"], target, headers, receive)
        except CallerLeft:
            pass
        except RelayError as error:
            call.capture.ending = "unreachable"
            counted = counted and error.status != 413  # An upload of unstated length is refused only on its way.
            if not call.answering:
                await self._answer_with(error, send, asked.get(b"origin"))
        finally:
            if counted:
                self._hand_over(call.finish(), on_capture, watched=watched)
        if call.capture.status == 404 and route.path.startswith("/v1/"):
            self._log.warn("doubled", "An app called /v1/v1. It adds /v1 itself, so remove that from its base URL.")
        if call.capture.ending == "upstream_died":
            self._log.warn("died", f"{self._upstream.url} broke off mid-response. Look in the model server's log.")
            expect_unfinished_response()

    async def _answer_with(self, error: RelayError, send: Send, origin: bytes | None) -> None:
        # A browser hides a refusal's text from its user, so the log has it too. Escaped, since it may quote a header.
        self._log.warn(error.code, f"Answered {error.status}: {ascii(str(error))[1:-1]}")
        await error.answer(send, with_cors([], origin))

    def _hand_over(self, capture: Capture, on_capture: OnCapture, *, watched: bool) -> None:
        if not watched:
            body, capture.request = capture.request, b""
            if not generates_text(capture.path, b"" if capture.request_encoding else body):
                return
        try:
            on_capture(capture)
        except Exception as error:
            self._log.warn("capture", "A reply was relayed, but could not be handed to the monitor.", error=error)
