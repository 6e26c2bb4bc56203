"""Answers of our own, shaped as the API's errors so that every SDK shows their message."""

import json
from typing import Literal

from starlette.types import Send

Headers = list[tuple[bytes, bytes]]
Api = Literal["ollama", "gemini"]  # Those that have paths outside `/v1`.


class RelayError(Exception):
    """The call ends here, with this answer. The message says what to do, and never holds a key."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    async def answer(self, send: Send, extra_headers: Headers, api: Api | None) -> None:
        body = json.dumps({"error": self._shaped(api)}).encode()
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body)), *extra_headers]
        await send({"type": "http.response.start", "status": self.status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _shaped(self, api: Api | None) -> object:
        message = f"Rolewatch: {self}"
        if api == "ollama":
            return message
        if api == "gemini":
            return {"code": self.status, "message": message, "status": self.code.upper()}
        kind = "upstream_error" if self.status >= 500 else "invalid_request_error"
        return {"message": message, "type": kind, "param": None, "code": self.code}


class WrongPath(RelayError):
    """Nothing is relayed at this path."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(404, code, message)
