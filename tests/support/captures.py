"""Captures made by hand, for reading without a socket."""

import json

from proxy.dialects.base import Unreadable
from proxy.dialects.reading import read
from proxy.relay.capture import Capture
from tests.support.replies import REQUESTS, whole


def _wire(body):
    if isinstance(body, list) and body and all(isinstance(part, bytes) for part in body):
        return b"".join(body)
    return body if isinstance(body, bytes) else json.dumps(body).encode()


def capture(path, response=None, request=None, **fields):
    """A body is bytes, a list of events, or JSON. One left out is an ordinary one."""
    request = REQUESTS[path] if request is None else request
    response = whole(path, "凪だよ") if response is None else response
    return Capture(path, 0.0, request=_wire(request), response=_wire(response), **{"status": 200} | fields)


def outcome(captured):
    """Each generation's text and finish, or why there is none."""
    try:
        return [(generation.text, generation.finish) for generation in read(captured).response.generations]
    except Unreadable as error:
        return error.reason


def said(path, request):
    return [(message.role, message.text) for message in read(capture(path, request=request)).request.messages]
