"""A stand-in for OpenAI, Anthropic and Gemini on one port: their generating and their batches.

tests/proxy/models/test_provider_sdks.py holds it to what each provider's own SDK sends and accepts.
"""

import json
import re
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.parser import BytesParser
from email.policy import HTTP
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.fake_llm import Call, Raw
from tests.support.replays import stand_in

DIALECTS = ("chat", "responses", "anthropic", "gemini")
EXPIRED, REFUSED = "expired", "refused"  # What `fate` may say of an item.
PAGE = 2  # So that lists are paged.
_PATHS = {"/v1/chat/completions": "chat", "/v1/responses": "responses", "/v1/messages": "anthropic"}
_TIME = "2026-01-01T00:00:00Z"
_REFUSAL = "This request is not valid."


@dataclass
class Job:
    id: str
    dialect: str
    items: dict[str, Call]
    label: str = ""
    looks: int = 0
    outcomes: dict = field(default_factory=dict)  # By item: a response's body, or its fate.
    error: dict | None = None

    @property
    def ended(self):
        return self.looks > 1


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    headers: dict
    body: object


def as_chat(dialect, body, model=None):
    """A request of any dialect, as the chat call that `stand_in` reads. `sent` is the request itself."""
    if dialect == "gemini":
        listed = [*filter(None, [body.get("systemInstruction")]), *body["contents"]]
        texts = [each["parts"] for each in listed]
    else:
        texts = [
            *filter(None, [body.get("system")]),
            *(each["content"] for each in body.get("input") or body["messages"]),
        ]
    messages = [{"content": each if isinstance(each, str) else "".join(p["text"] for p in each)} for each in texts]
    return Call("", {}, {"model": model or body["model"], "messages": messages, "sent": body})


def response(dialect, text):
    """Each used 100 tokens of input, 40 of them cached, and 20 of output, 5 of them for reasoning."""
    head, read, thought = {"id": "r1", "model": "m"}, {"cached_tokens": 40}, {"reasoning_tokens": 5}
    if dialect == "chat":
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
        usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
        usage |= {"prompt_tokens_details": read, "completion_tokens_details": thought}
        return head | {"object": "chat.completion", "created": 1, "choices": [choice], "usage": usage}
    if dialect == "responses":
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output = [{"id": "o1", "type": "message", "role": "assistant", "status": "completed", "content": content}]
        usage = {"input_tokens": 100, "output_tokens": 20, "total_tokens": 120}
        usage |= {"input_tokens_details": read | {"cache_write_tokens": 0}, "output_tokens_details": thought}
        tools = {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
        return (
            head
            | tools
            | {"object": "response", "created_at": 1, "status": "completed", "output": output, "usage": usage}
        )
    if dialect == "anthropic":
        usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 20}
        usage["output_tokens_details"] = {"thinking_tokens": 5}
        content = [{"type": "text", "text": text}]
        return head | {
            "type": "message",
            "role": "assistant",
            "content": content,
            "stop_reason": "end_turn",
            "usage": usage,
        }
    usage = {
        "promptTokenCount": 100,
        "cachedContentTokenCount": 40,
        "candidatesTokenCount": 15,
        "thoughtsTokenCount": 5,
    }
    candidate = {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": "STOP"}
    return {"candidates": [candidate], "usageMetadata": usage | {"totalTokenCount": 120}}


class Providers:
    """A batch is still running at the first look, and has ended at the second."""

    def __init__(self, answer=stand_in):
        self.answer = answer
        self.fate = lambda call: None
        self.fail_whole = lambda job: None  # OpenAI's error for a batch that runs no item.
        self.before = self.after = lambda seen: None  # Either may return a `Raw`, to be sent in place of the answer.
        self.jobs, self.direct, self.seen, self._files = [], [], [], {}
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.host = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def url(self, dialect):
        return self.host + ("/v1beta" if dialect == "gemini" else "/v1")

    def sizes(self, model):
        return [len(job.items) for job in self.jobs if next(iter(job.items.values())).body["model"] == model]

    def serve(self, seen):
        self.seen.append(seen)
        if early := self.before(seen):
            return early
        with self._lock:
            body = self._route(seen)
        return self.after(seen) or (Raw(404, {"error": {"message": "Not found."}}) if body is None else Raw(body=body))

    def _route(self, seen):
        if seen.path in _PATHS:
            return self._generate(_PATHS[seen.path], as_chat(_PATHS[seen.path], seen.body))
        if found := re.fullmatch(r"/v1beta/models/(.+):generateContent", seen.path):
            return self._generate("gemini", as_chat("gemini", seen.body, found[1]))
        if seen.path.startswith("/v1beta/"):
            return self._gemini(seen)
        return self._anthropic(seen) if seen.path.startswith("/v1/messages/batches") else self._openai(seen)

    def _generate(self, dialect, call):
        self.direct.append(call)
        return response(dialect, self.answer(call))

    def _accept(self, prefix, dialect, items, label=""):
        self.jobs.append(job := Job(f"{prefix}{len(self.jobs)}", dialect, items, label))
        if not (error := self.fail_whole(job)):  # In reverse, since no provider promises an order.
            job.outcomes = {
                name: self.fate(call) or response(dialect, self.answer(call)) for name, call in reversed(items.items())
            }
        job.error = error
        return job

    def _look(self, job_id):
        for job in self.jobs:
            if job.id == job_id:
                job.looks += 1
                return job
        return None

    def _page(self, prefix, after):
        jobs = [job for job in reversed(self.jobs) if job.id.startswith(prefix)]
        start = [job.id for job in jobs].index(after) + 1 if after else 0
        return [self._look(job.id) for job in jobs[start : start + PAGE]], start + PAGE < len(jobs)

    def _list(self, prefix, after, show):
        jobs, more = self._page(prefix, after)
        ends = {"first_id": jobs[0].id, "last_id": jobs[-1].id} if jobs else {}
        return {"object": "list", "data": [show(job) for job in jobs], "has_more": more} | ends

    def _openai(self, seen):
        match seen.method, *seen.path.split("/")[2:]:
            case "POST", "files":
                assert seen.body["purpose"] == b"batch"
                self._files[name := f"file-{len(self._files)}"] = seen.body["file"]
                facts = {"bytes": len(seen.body["file"]), "created_at": 1, "filename": "f", "status": "processed"}
                return {"id": name, "object": "file", "purpose": "batch"} | facts
            case "GET", "files", name, "content":
                return self._files.get(name)
            case "POST", "batches":
                file, dialect = seen.body["input_file_id"], _PATHS[seen.body["endpoint"]]
                lines = [json.loads(line) for line in self._files[file].splitlines()]
                assert {(line["method"], line["url"]) for line in lines} == {("POST", seen.body["endpoint"])}
                items = {line["custom_id"]: as_chat(dialect, line["body"]) for line in lines}
                return self._openai_batch(self._accept("batch_", dialect, items, file))
            case "GET", "batches":
                return self._list("batch_", seen.query.get("after"), self._openai_batch)
            case "GET", "batches", name:
                return (job := self._look(name)) and self._openai_batch(job)

    def _openai_batch(self, job):
        endpoint = next(path for path, dialect in _PATHS.items() if dialect == job.dialect)
        batch = {"id": job.id, "object": "batch", "endpoint": endpoint, "input_file_id": job.label, "created_at": 1}
        batch |= {"completion_window": "24h", "status": "in_progress"}
        if not job.ended:
            return batch
        if job.error:
            return batch | {"status": "failed", "errors": {"object": "list", "data": [job.error]}}
        failures = {
            EXPIRED: {"response": None, "error": {"code": "batch_expired", "message": "The window has expired."}},
            REFUSED: {"response": {"status_code": 400, "body": {"error": {"message": _REFUSAL}}}, "error": None},
        }
        files = {}
        for name, outcome in job.outcomes.items():
            failed = isinstance(outcome, str)
            line = failures[outcome] if failed else {"response": {"status_code": 200, "body": outcome}, "error": None}
            files.setdefault("error_file_id" if failed else "output_file_id", []).append({"custom_id": name} | line)
        self._files |= {f"{job.id}-{kind}": _lines(lines) for kind, lines in files.items()}
        status = "expired" if EXPIRED in job.outcomes.values() else "completed"
        return batch | {"status": status} | {kind: f"{job.id}-{kind}" for kind in files}

    def _anthropic(self, seen):
        match seen.method, *seen.path.split("/")[4:]:
            case ("POST",):
                items = {each["custom_id"]: as_chat("anthropic", each["params"]) for each in seen.body["requests"]}
                assert all(re.fullmatch(r"[\w-]{1,64}", name) for name in items)
                return self._anthropic_batch(self._accept("msgbatch_", "anthropic", items))
            case ("GET",):
                return self._list("msgbatch_", seen.query.get("after_id"), self._anthropic_batch)
            case "GET", name:
                return (job := self._look(name)) and self._anthropic_batch(job)
            case "GET", name, "results":
                error = {"type": "error", "error": {"type": "invalid_request_error", "message": _REFUSAL}}
                failures = {EXPIRED: {"type": "expired"}, REFUSED: {"type": "errored", "error": error}}
                results = {
                    item: failures[outcome] if isinstance(outcome, str) else {"type": "succeeded", "message": outcome}
                    for item, outcome in self._look(name).outcomes.items()
                }
                return _lines({"custom_id": item, "result": result} for item, result in results.items())

    def _anthropic_batch(self, job):
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        for outcome in job.outcomes.values():
            kind = {EXPIRED: "expired", REFUSED: "errored"}[outcome] if isinstance(outcome, str) else "succeeded"
            counts[kind if job.ended else "processing"] += 1
        return {"id": job.id, "type": "message_batch", "created_at": _TIME, "expires_at": _TIME} | {
            "processing_status": "ended" if job.ended else "in_progress",
            "request_counts": counts,
            "results_url": f"{self.host}/v1/messages/batches/{job.id}/results" if job.ended else None,
        }

    def _gemini(self, seen):
        match seen.method, *re.split("[/:]", seen.path)[2:]:
            case "POST", "models", model, "batchGenerateContent":
                requests = seen.body["batch"]["inputConfig"]["requests"]["requests"]
                items = {each["metadata"]["key"]: as_chat("gemini", each["request"], model) for each in requests}
                return _operation(self._accept("batches/", "gemini", items, seen.body["batch"]["displayName"]))
            case "GET", "batches":
                jobs, more = self._page("batches/", seen.query.get("pageToken"))
                return {"operations": [*map(_operation, jobs)]} | ({"nextPageToken": jobs[-1].id} if more else {})
            case "GET", "batches", name:
                return (job := self._look(f"batches/{name}")) and _operation(job)


def _operation(job):
    batch = {"displayName": job.label, "state": "BATCH_STATE_RUNNING"}
    if not job.ended:
        return {"name": job.id, "metadata": batch}
    if EXPIRED in job.outcomes.values():  # Gemini then gives no answer at all.
        return {"name": job.id, "done": True, "metadata": batch | {"state": "BATCH_STATE_EXPIRED"}}
    answers = [
        {"metadata": {"key": name}}
        | ({"error": {"code": 3, "message": _REFUSAL}} if each == REFUSED else {"response": each})
        for name, each in job.outcomes.items()
    ]
    output = {"inlinedResponses": {"inlinedResponses": answers}}
    return {"name": job.id, "done": True, "metadata": batch | {"state": "BATCH_STATE_SUCCEEDED", "output": output}}


def _lines(values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values).encode()


def _parsed(content, kind):
    if not kind.startswith("multipart/"):
        return json.loads(content or "null")
    parts = BytesParser(policy=HTTP).parsebytes(f"Content-Type: {kind}\r\n\r\n".encode() + content).iter_parts()
    return {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}


def _handler(providers):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            url, headers = urlsplit(self.path), {name.lower(): value for name, value in self.headers.items()}
            body = _parsed(self.rfile.read(int(headers.get("content-length", 0))), headers.get("content-type", ""))
            raw = providers.serve(Seen(self.command, url.path, dict(parse_qsl(url.query)), headers, body))
            content = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
            with suppress(ConnectionError):
                self.send_response(raw.status)
                for name, value in ({"Content-Type": "application/json"} | raw.headers).items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        do_POST = do_GET

        def log_message(self, *args):
            pass

    return Handler
