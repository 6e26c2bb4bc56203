"""Runs the real command, as a user would."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

COMMAND = [sys.executable, "-m", "proxy"]


def environment(extra=None):
    return os.environ | {"PYTHONUTF8": "1", "COLUMNS": "160"} | (extra or {})


def run_cli(*args, cwd, env=None, input=None):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command, cwd=cwd, env=environment(env), input=input, capture_output=True, encoding="utf-8", timeout=300
    )


def eventually(probe, timeout=60):
    """Wait until `probe()` is truthy, and return it. The timeout only ends a failing test."""
    deadline = time.monotonic() + timeout
    while not (value := probe()):
        assert time.monotonic() < deadline, "what the test waits for never happened"
        time.sleep(0.05)
    return value


class Proxy:
    """A running `proxy serve` on a free port."""

    def __init__(self, *args, cwd, env=None, command="serve", launcher=()):
        handle, name = tempfile.mkstemp(dir=cwd, suffix=".log")
        self._log = Path(name)
        arguments = [*launcher, *COMMAND, command, "--port", "0", *map(str, args)]
        self.process = subprocess.Popen(arguments, cwd=cwd, env=environment(env), stdout=handle, stderr=handle)
        os.close(handle)
        self.http = httpx.Client(timeout=60, trust_env=False)

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_until_listening(self):
        def port():
            assert self.process.poll() is None, self.log
            return re.search(r"Base URL +http://\S+:(\d+)/v1", self.log)

        # The demo says so only after its chats, and on a busy machine its monitor yields to other programs.
        self.url = f"http://127.0.0.1:{eventually(port, timeout=240)[1]}"
        self.http.base_url = self.url

    def wait_until_ready(self):
        self.wait_until_listening()
        eventually(lambda: self.http.get("/readyz").status_code == 200)

    def chat(self, messages, path="/v1", headers=None, **fields):
        body = {"model": "m", "messages": messages} | fields
        return self.http.post(f"{path}/chat/completions", json=body, headers=headers)

    def metric(self, name, **labels):
        """The sum of a metric's samples that have these labels."""
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def settle(self, generations):
        """Wait until this many generations are accounted for, checked or not."""
        names = ("rolewatch_replies_total", "rolewatch_unmonitored_total")
        eventually(lambda: sum(map(self.metric, names)) >= generations)

    def conversations(self):
        """Every conversation in full, newest first."""
        items = self.http.get("/api/conversations", params={"limit": 100}).json()["items"]
        return [self.http.get(f"/api/conversations/{item['id']}").json() for item in items]

    def stop(self):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            self.process.kill()
