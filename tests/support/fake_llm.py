"""A chat completions server on loopback that says what a test tells it to."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Call:
    path: str
    headers: dict
    body: dict

    @property
    def text(self):
        return "\n".join(str(message.get("content")) for message in self.body.get("messages", []))


@dataclass
class Raw:
    """A response exactly as given; a body that is not bytes goes as JSON."""

    status: int = 200
    body: object = b""
    headers: dict = field(default_factory=dict)


@dataclass
class Say:
    text: str | list[str]  # A list gives several choices.
    finish_reason: str | None = "stop"


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class FakeLLM:
    """`answer(call)` returns text, `Say` or `Raw`. Without it, replies come from the `script` list."""

    def __init__(self, answer=None):
        self.calls = []
        self.script = []
        self.answer = answer or (lambda call: self.script.pop(0))
        self._server = _Server(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def _completion(say, request):
    texts = list(enumerate([say.text] if isinstance(say.text, str) else say.text))
    head = {"id": "chatcmpl-1", "created": 1, "model": request.get("model", "fake")}
    if not request.get("stream"):
        choices = [
            {"index": index, "message": {"role": "assistant", "content": text}, "finish_reason": say.finish_reason}
            for index, text in texts
        ]
        usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
        return Raw(body=head | {"object": "chat.completion", "choices": choices, "usage": usage})
    choices = [
        {"index": index, "delta": {"content": text[at : at + 5]}, "finish_reason": None}
        for index, text in texts
        for at in range(0, len(text), 5)
    ] + [{"index": index, "delta": {}, "finish_reason": say.finish_reason} for index, _ in texts]
    events = [json.dumps(head | {"object": "chat.completion.chunk", "choices": [choice]}) for choice in choices]
    body = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
    return Raw(body=body.encode(), headers={"Content-Type": "text/event-stream"})


def _handler(llm):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            if self.path == "/api/tags" or "x-goog-api-key" in self.headers:
                self.respond(Raw(body={"models": [{"name": "fake", "model": "fake"}]}))
            else:
                self.respond(Raw(body={"object": "list", "data": [{"id": "fake", "object": "model"}]}))

        def do_POST(self):
            body = {}
            with suppress(ValueError):
                body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            call = Call(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
            llm.calls.append(call)
            answer = llm.answer(call)
            if not isinstance(answer, Raw):
                answer = _completion(answer if isinstance(answer, Say) else Say(answer), body)
            self.respond(answer)

        def respond(self, raw):
            body = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
            with suppress(ConnectionError):
                self.send_response(raw.status)
                for name, value in ({"Content-Type": "application/json"} | raw.headers).items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *args):
            pass

    return Handler
