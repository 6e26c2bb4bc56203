"""A stand-in model that costs almost nothing, so that what is measured is the relay."""

import asyncio
import itertools
import json
import random
import sys

import httptools

from benchmarks.traffic import REPLY_CHARACTERS, prose

CHUNKS = 100
CHUNK_SECONDS = 0.02

_HEAD = {"id": "chatcmpl-bench", "created": 1, "model": "bench"}
_USAGE = {"prompt_tokens": 2000, "completion_tokens": CHUNKS, "total_tokens": 2000 + CHUNKS}
_dice = random.Random(0)
_LENGTH = int(sys.argv[2]) if sys.argv[2:] else REPLY_CHARACTERS
_COUNT = 20_011 if _LENGTH == REPLY_CHARACTERS else 4001
_replies = itertools.cycle(  # One in twenty slips into the wrong pronoun, so that breaks are part of the work.
    [prose(_dice, _LENGTH).replace("私", "私" if number % 20 else "俺") for number in range(_COUNT)]
)


def _whole(text: str) -> bytes:
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    answer = _HEAD | {"object": "chat.completion", "choices": [choice], "usage": _USAGE}
    body = json.dumps(answer, ensure_ascii=False).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body)


def _event(delta: dict[str, str], finish: str | None) -> str:
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return f"data: {json.dumps(_HEAD | {'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n"


_BEFORE, _AFTER = _event({"content": "@"}, None).split("@")
_LAST = _event({}, "stop") + "data: [DONE]\n\n"


def _chunk(text: str) -> bytes:
    data = text.encode()
    return b"%x\r\n%b\r\n" % (len(data), data)


class Model(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._parser = httptools.HttpRequestParser(self)
        self._body = b""

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        body, self._body = self._body, b""
        if b'"stream": true' in body or b'"stream":true' in body:
            self._transport.write(
                b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
            )
            self._stream(next(_replies), asyncio.get_running_loop().time())
        else:
            self._transport.write(_whole(next(_replies)))

    def _stream(self, rest: str, due: float) -> None:
        size = REPLY_CHARACTERS // CHUNKS
        if self._transport.is_closing():
            return
        if not rest:
            self._transport.write(_chunk(_LAST) + b"0\r\n\r\n")
            return
        self._transport.write(_chunk(_BEFORE + rest[:size] + _AFTER))
        asyncio.get_running_loop().call_at(due + CHUNK_SECONDS, self._stream, rest[size:], due + CHUNK_SECONDS)


async def serve(port: int) -> None:
    server = await asyncio.get_running_loop().create_server(Model, "127.0.0.1", port, backlog=2048)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
