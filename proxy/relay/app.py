"""The ASGI app behind `/v1` and the other relayed paths: admits a request, relays it, and hands over a copy."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, NoReturn, Self

from starlette.types import Receive, Scope, Send

from proxy.relay.access import Access, preflight_headers, with_cors
from proxy.relay.call import RelayedCall, blank_capture
from proxy.relay.caller import CallerLeft, check_size
from proxy.relay.capture import Capture
from proxy.relay.errors import Headers, RelayError, WrongPath
from proxy.relay.headers import as_text, to_upstream
from proxy.relay.keys import take_keys, with_key
from proxy.relay.log import FaultLog, expect_unfinished_response
from proxy.relay.other_apis import generates_text
from proxy.relay.route import ROUTE, Route, api_of, base_for, parse_route
from proxy.relay.upstream import Destination, Upstream
from proxy.relay.wrong_paths import WrongPaths, shown

OnCapture = Callable[[Capture], None]


class _Admitted(NamedTuple):
    route: Route
    upstream: Upstream
    url: str  # With the query, so it may hold a key.
    headers: Headers


class Relay:
    """Use within `async with`.

    `watches` is asked, with a route's path, whether a POST is a generation that can be read. `on_capture` then
    gets each one that we did not refuse, once, after its bytes have gone out; and generations in other APIs
    and wrong paths, without their bodies. It runs on the event loop, so it must not block.
    """

    def __init__(
        self,
        destinations: Sequence[Destination],
        *,
        access: Access,
        watches: Callable[[str], bool],
        on_capture: OnCapture,
    ) -> None:
        self._destinations = destinations
        self._access = access
        self._watches = watches
        self._on_capture = on_capture
        self._via = f"1.1 rolewatch-{secrets.token_hex(4)}".encode()  # Unique, so that two proxies can be chained.
        self._log = FaultLog()
        self._wrong_paths = WrongPaths()

    async def __aenter__(self) -> Self:
        self._upstreams = {each.name: Upstream(each) for each in self._destinations}
        return self

    async def __aexit__(self, *_: object) -> None:
        for upstream in self._upstreams.values():
            await upstream.close()

    @staticmethod
    def handles(path: str) -> bool:
        return ROUTE.fullmatch(path) is not None

    def preview(self, scope: Scope) -> Capture | None:
        """The capture that a request would start with, if it is a generation that we would relay."""
        asked = dict(scope["headers"])
        try:
            if b"origin" in asked:
                self._access.check_origin(asked[b"origin"])
            route = self._admit(scope, asked).route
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
            admitted = self._admit(scope, asked)
        except RelayError as refusal:
            if isinstance(refusal, WrongPath) and (row := self._wrong_paths.capture(scope, refusal.status)):
                self._on_capture(row)
            await self._answer_with(refusal, scope, send, allowed_origin)
        else:
            await self._relay(scope, asked, admitted, receive, send, on_capture or self._on_capture)

    def _admit(self, scope: Scope, asked: dict[bytes, bytes]) -> _Admitted:
        """Raises the refusal. A key in Gemini's query is added to `asked`, since it tells senders apart."""
        route, received, query = parse_route(scope), scope["headers"], scope["query_string"]
        upstream = self._upstreams.get(route.upstream) or _refuse_unknown(route.upstream)
        if b"via" in asked and any(name == b"via" and self._via in value for name, value in received):
            advice = f"Set {upstream.setting} to the model server."
            raise RelayError(508, "upstream_loop", f"the upstream {upstream.url} leads back to this proxy. {advice}")
        check_size(int(asked.get(b"content-length", 0)))
        url = base_for(upstream.url, route.path, route.api, whole=route.whole) + route.raw_path
        headers = to_upstream(received, self._via)
        if route.api == "gemini":
            keys, keyless = take_keys(query)
            asked.update(keys)
            received = [*received, *keys]
            query = keyless if upstream.key or self._access.without_token(keys) != keys else query
        if upstream.key is None:
            headers = self._access.without_token(headers)
        else:
            self._access.check_spending(received, asked.get(b"host", b""))
            headers = with_key(headers, upstream.key, url, route.api)
        return _Admitted(route, upstream, f"{url}?{as_text(query)}" if query else url, headers)

    async def _relay(
        self,
        scope: Scope,
        asked: Mapping[bytes, bytes],
        admitted: _Admitted,
        receive: Receive,
        send: Send,
        on_capture: OnCapture,
    ) -> None:
        route, upstream, url, headers = admitted
        counted = scope["method"] == "POST"
        watched = counted and self._watches(route.path)
        call = RelayedCall(route, asked, send, watched=watched)
        try:
            await call.relay(upstream, scope["method"], url, headers, receive)
        except CallerLeft:
            pass
        except RelayError as error:
            call.capture.ending = "unreachable"
            counted = counted and error.status != 413  # An upload of unstated length is refused only on its way.
            if not call.answering:
                await self._answer_with(error, scope, send, asked.get(b"origin"))
        finally:
            if counted:
                self._hand_over(call.finish(), on_capture, watched=watched)
        if call.capture.status == 404 and route.path.startswith("/v1/"):
            self._log.warn("doubled", "An app called /v1/v1. It adds /v1 itself, so remove that from its base URL.")
        if call.capture.ending == "upstream_died":
            self._log.warn("died", f"{upstream.url} broke off mid-response. Look in the model server's log.")
            expect_unfinished_response()

    async def _answer_with(self, error: RelayError, scope: Scope, send: Send, origin: bytes | None) -> None:
        # A browser hides a refusal's text from its user, so the log has it too. Escaped, since it may quote a header.
        where = f" to {shown(scope['path'])}" if isinstance(error, WrongPath) else ""
        self._log.warn(error.code, ascii(f"Answered {error.status}{where}: {error}")[1:-1])
        await error.answer(send, with_cors([], origin), api_of(scope["path"]))

    def _hand_over(self, capture: Capture, on_capture: OnCapture, *, watched: bool) -> None:
        if not watched:
            body, capture.request = capture.request, b""
            if not generates_text(capture.path, b"" if capture.request_encoding else body):
                return
        try:
            on_capture(capture)
        except Exception as error:
            self._log.warn("capture", "A reply was relayed, but could not be handed to the monitor.", error=error)


def _refuse_unknown(name: str) -> NoReturn:
    if name:
        message = "no upstream has the name after /u/. Correct the app's base URL, or add it to `upstreams`."
    else:
        message = "there are only named upstreams. Put /u/NAME first in the path of the base URL, or set --upstream."
    raise WrongPath("unknown_upstream", message)
