"""Calls to paths that are neither relayed nor ours, which mostly mean a wrong base URL."""

import math
import re
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from proxy.relay.capture import Capture
from proxy.relay.headers import KEY_HEADERS

LONGEST_PATH = 200
MOST_A_MINUTE = 100

_API_WORD = re.compile(r"/(?:api|v\d\w*|models?|completions|props)(?:/|$)")
_NOT_PATH = re.compile(r"[?&;#=].*", re.DOTALL)  # A query that was joined wrongly may hold a key.


def explaining_wrong_paths(routes: ASGIApp, explain: ASGIApp) -> ASGIApp:
    """Let `explain` answer an API call for which `routes` has no route."""

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if not is_api_call(scope):
            await routes(scope, receive, send)
            return
        lost = False

        async def unless_lost(message: Message) -> None:
            nonlocal lost
            status = message.get("status")
            lost = lost or (status == 404 and "route" not in scope) or (status == 405 and scope["path"] == "/")
            if not lost:
                await send(message)

        await routes(scope, receive, unless_lost)
        if lost:
            await explain(scope, receive, send)

    return app


def is_api_call(scope: Scope) -> bool:
    """As opposed to a mistyped page, or a file that browsers and crawlers ask for by themselves."""
    asked = dict(scope["headers"])
    accepted = asked.get(b"accept", b"")
    if b"text/html" in accepted or accepted.startswith(b"image/"):
        return False
    if scope["method"] not in ("GET", "HEAD") or _API_WORD.search(scope["path"]):
        return True
    return accepted.startswith(b"application/json") and not asked.keys().isdisjoint(KEY_HEADERS)


class WrongPaths:
    """Chooses those to list, so that an app that polls, or a scanner, does not push real calls off the list."""

    def __init__(self) -> None:
        self._listed: set[str] = set()
        self._since = -math.inf

    def capture(self, scope: Scope, status: int) -> Capture | None:
        if (now := time.monotonic()) - self._since >= 60:
            self._listed, self._since = set(), now
        path = shown(scope["path"])
        if path in self._listed or len(self._listed) >= MOST_A_MINUTE:
            return None
        self._listed.add(path)
        return Capture(path, time.time(), status=status, wrong_path=True)


def shown(path: str) -> str:
    return _NOT_PATH.sub("", path[:LONGEST_PATH])
