"""`proxy doctor` against servers that are set up wrongly in each way."""

import json
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.examinees import judging, knowing
from tests.support.fake_llm import Raw

KEY = "sk-right-4471c09be2"


class Provider(BaseHTTPRequestHandler):
    """Unlike `fake_llm`, it minds the path and the key."""

    def do_GET(self):
        if self.path == "/keyed/v1/models":
            status, body = (200, b'{"data": []}') if KEY in self.headers.get("Authorization", "") else (401, b"{}")
        elif self.path in ("/v1/models", "/bare/models", "/page/v1/models"):
            status, body = 200, b'{"data": []}'
        else:
            status, body = (200, b"<html>") if self.path.startswith("/page/") else (404, b"{}")
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_error(404)

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def root():
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_sound_setup_costs_one_call_a_judge_and_leaves_nothing(cli, fake_llm, tmp_path):
    llm = fake_llm(knowing)
    judges = ("--judge-model", "a", "--judge-model", "b")
    result = cli("doctor", "--upstream", llm.url, "--port", "0", "--pack", "core-ja", *judges, "--json")
    found = [(check["subject"], check["status"]) for check in json.loads(result.stdout)["checks"]]
    assert found == [(subject, "ok") for subject in ("Upstream", "Keys", "Packs", "Store", "Judge", "Judge")]
    assert (result.returncode, len(llm.calls), list(tmp_path.iterdir())) == (0, 2, [])


def test_a_port_in_use_is_a_warning_since_serve_may_hold_it(cli, root, fake_llm):
    result = cli("doctor", "--upstream", fake_llm().url, "--port", root.rpartition(":")[2], "--json")
    assert (result.returncode, json.loads(result.stdout)["checks"][1]["status"]) == (0, "warning")
    assert "is in use" in result.stdout


def test_an_address_that_serve_would_refuse_is_a_bad_setting(cli, root):
    result = cli("doctor", "--upstream", f"{root}/v1", "--host", "127.0.0.1:8787", "--port", "0")
    assert result.returncode == 2
    assert "cannot listen on 127.0.0.1:8787" in result.stdout


UPSTREAMS = {
    "doubled /v1": ("/v1/v1", "", 2, "doubled. Set --upstream to {root}/v1\n"),
    "missing /v1": ("", "", 2, "missing. Set --upstream to {root}/v1\n"),
    "missing /v1, where a key is wanted": ("/keyed", "", 2, "Set --upstream to {root}/keyed/v1\n"),
    "missing /v1, on a server that answers anything": ("/page", "", 2, "Set --upstream to {root}/page/v1\n"),
    "needless /v1": ("/bare/v1", "", 2, "Set --upstream to {root}/bare\n"),
    "rightly without /v1": ("/bare", "", 0, "lists its models"),
    "no API there": ("/else", "", 3, "answered 404"),
    "the app holds the key": ("/keyed/v1", "", 0, "wants a key"),
    "right key": ("/keyed/v1", KEY, 0, "lists its models"),
    "wrong key": ("/keyed/v1", "sk-wrong-4471c09be2", 3, "the key is wrong. Copy it again into ROLEWATCH_UPSTREAM"),
}


@pytest.mark.parametrize(("path", "key", "status", "advice"), UPSTREAMS.values(), ids=UPSTREAMS)
def test_the_upstream_is_diagnosed(cli, root, path, key, status, advice):
    result = cli("doctor", "--upstream", root + path, env={"ROLEWATCH_UPSTREAM_API_KEY": key})
    assert result.returncode == status and advice.format(root=root) in result.stdout
    assert "4471c09be2" not in result.stdout + result.stderr


def test_a_stopped_upstream_exits_3(cli, fake_llm):
    (llm := fake_llm()).close()
    result = cli("doctor", "--upstream", llm.url)
    assert result.returncode == 3 and "Check that the model server is running" in result.stdout


JUDGES = {
    "misses the fault": (judging(lambda trial: "pass"), 0, "did not catch"),
    "chats": (lambda call: "Hello!", 3, "gave no verdict"),
    "wants a key": (lambda call: Raw(401), 3, "Put its key in ROLEWATCH_JUDGE_API_KEY"),
    "lacks the model": (lambda call: Raw(404), 3, "the model's name"),
    "is overloaded": (lambda call: Raw(503), 3, "answered 503"),
}


@pytest.mark.parametrize(("answer", "status", "advice"), JUDGES.values(), ids=JUDGES)
def test_the_judge_is_diagnosed(cli, fake_llm, answer, status, advice):
    result = cli("doctor", "--upstream", fake_llm(answer).url, "--judge-model", "a")
    assert result.returncode == status and advice in result.stdout


def test_one_fault_hides_no_other(cli, root, tmp_path):
    (tmp_path / "rolewatch.db").write_text("notes " * 100)
    flags = ["--pack", "core-jp", "--data-dir", ".", "--judge-url", root, "--judge-model", "a", "--host", "0.0.0.0"]
    result = cli("doctor", *flags, env={"ROLEWATCH_UPSTREAM_API_KEY": f"Bearer {KEY}", "ROLEWATCH_JUDGE_KEY": KEY})
    advice = ["Pass --upstream", "core-ja", "not a database", f"its URL to {root}/v1", "to the key alone"]
    advice += ["Did you mean ROLEWATCH_JUDGE_API_KEY", "Set ROLEWATCH_CLIENT_TOKEN", "Set ROLEWATCH_ADMIN_TOKEN"]
    assert result.returncode == 2 and [each for each in advice if each not in result.stdout] == []
    assert KEY not in result.stdout


def test_a_locked_store_is_reported_and_not_waited_for(cli, root, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rolewatch.db")) as database:
        database.execute("BEGIN IMMEDIATE")
        assert "is locked" in cli("doctor", "--upstream", f"{root}/v1", "--data-dir", ".").stdout
    assert "can be written" in cli("doctor", "--upstream", f"{root}/v1", "--data-dir", ".").stdout
