"""Answers of our own, shaped as OpenAI's errors so that every SDK shows their message."""

import json

from starlette.types import Send

Headers = list[tuple[bytes, bytes]]


class RelayError(Exception):
    """The call ends here, with this answer. The message says what to do, and never holds a key."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    async def answer(self, send: Send, extra_headers: Headers) -> None:
        kind = "upstream_error" if self.status >= 500 else "invalid_request_error"
        error = {"message": f"Rolewatch: {self}", "type": kind, "param": None, "code": self.code}
        body = json.dumps({"error": error}).encode()
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body)), *extra_headers]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
