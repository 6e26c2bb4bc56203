"""Starts each relay, and reads what its processes cost."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.relay.load import KEY

Command = Callable[[int, str, Path], list[str]]
"""From a port, the upstream's base URL and a scratch folder."""

_NGINX = """
daemon off; worker_processes 1; pid {folder}/pid; error_log stderr;
events {{ worker_connections 4096; }}
http {{
  access_log off; client_body_buffer_size 64k; keepalive_requests 1000000;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  upstream model {{ server {upstream}; keepalive 1000; }}
  server {{
    listen 127.0.0.1:{port} backlog=2048;
    proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off;
    location / {{ proxy_pass http://model; }}
  }}
}}
"""
_LITELLM = """
model_list:
  - {{model_name: bench, litellm_params: {{model: openai/bench, api_base: "{upstream}", api_key: none}}}}
litellm_settings: {{telemetry: false}}
"""


@dataclass(frozen=True, slots=True)
class Started:
    url: str
    process: psutil.Process
    startup_seconds: float

    @property
    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.family)

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self.family)


def upstream(port: int, _upstream: str, _folder: Path) -> list[str]:
    return [sys.executable, "-m", "benchmarks.relay.upstream", str(port)]


def plain(port: int, upstream: str, _folder: Path) -> list[str]:
    return [sys.executable, "-m", "benchmarks.relay.plain", str(port), upstream]


def rolewatch(port: int, upstream: str, folder: Path) -> list[str]:
    flags = ["--upstream", upstream, "--port", str(port), "--data-dir", str(folder)]
    return [sys.executable, "-m", "proxy", "serve", *flags]


def nginx(port: int, upstream: str, folder: Path) -> list[str]:
    config = folder / "nginx.conf"
    config.write_text(_NGINX.format(folder=folder, port=port, upstream=httpx.URL(upstream).netloc.decode()))
    return [shutil.which("nginx") or "nginx", "-e", "stderr", "-c", str(config)]


def litellm(program: Path) -> Command:
    def command(port: int, upstream: str, folder: Path) -> list[str]:
        config = folder / "litellm.yaml"
        config.write_text(_LITELLM.format(upstream=upstream))
        return [str(program), "--config", str(config), "--host", "127.0.0.1", "--port", str(port)]

    return command


@contextmanager
def start(command: Command, upstream: str = "", **variables: str) -> Iterator[Started]:
    """Start-up is the time until the port first answers a request, which for us is when the monitor is ready too."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    # LiteLLM would otherwise fetch its price list at start-up, and log every request.
    environment = (
        os.environ
        | {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOG": "ERROR", "LITELLM_MASTER_KEY": KEY}
        | variables
    )
    with tempfile.TemporaryDirectory() as folder, httpx.Client(timeout=120, trust_env=False) as client:
        began = time.perf_counter()
        process = subprocess.Popen(command(port, upstream, Path(folder)), env=environment, stdout=subprocess.DEVNULL)
        try:
            while not _answers(client, url):
                if process.poll() is not None:
                    raise SystemExit(f"{process.args!r} did not start.")
                time.sleep(0.01)
            yield Started(url, psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            process.terminate()
            process.wait()


def _answers(client: httpx.Client, url: str) -> bool:
    with suppress(httpx.TransportError):
        client.get(f"{url}/healthz")
        return True
    return False
