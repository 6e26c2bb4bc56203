"""A request that can be sent more than once, and a response that can be kept back."""

from collections import deque

from starlette.types import Message, Receive, Send

from proxy.relay.limits import MAX_COPY_BYTES


class HeldRequest:
    def __init__(self, messages: list[Message], receive: Receive) -> None:
        self._messages = messages
        self._receive = receive

    @classmethod
    async def read(cls, receive: Receive) -> "HeldRequest":
        messages = [await receive()]
        size = len(messages[0].get("body", b""))
        while messages[-1].get("more_body") and size <= MAX_COPY_BYTES:
            messages.append(await receive())
            size += len(messages[-1].get("body", b""))
        return cls(messages, receive)

    @property
    def body(self) -> bytes | None:
        """None if it is too large to hold, or the app left before its end."""
        last = self._messages[-1]
        whole = last["type"] == "http.request" and not last.get("more_body")
        return b"".join(message.get("body", b"") for message in self._messages) if whole else None

    def again(self, body: bytes | None = None) -> Receive:
        """Gives the request, or `body` in its place, and then news of the app's leaving."""
        waiting = deque(self._messages if body is None else [{"type": "http.request", "body": body}])

        async def receive() -> Message:
            return waiting.popleft() if waiting else await self._receive()

        return receive


class HeldResponse:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._messages: list[Message] = []
        self._size = 0
        self.released = False

    async def keep(self, message: Message) -> None:
        """A response that is too large to check is let through."""
        self._messages.append(message)
        self._size += len(message.get("body", b""))
        if self.released or self._size > MAX_COPY_BYTES:
            await self.release()

    async def release(self) -> None:
        self.released = True
        messages, self._messages = self._messages, []
        for message in messages:
            await self._send(message)
