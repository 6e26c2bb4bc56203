import json
import subprocess
from pathlib import Path

import httpx
import pytest
import yaml

from dashboards.generator.files import ROOT
from proxy.settings import Settings
from tests.dashboards.boards import BOARDS, PANELS, queries
from tests.support.processes import environment, eventually

FILE = ROOT / "dashboards" / "compose.yaml"
SERVICES = yaml.safe_load(FILE.read_text(encoding="utf-8"))["services"]
# Free ports, so that the test can run beside a stack in use.
OVERRIDE = """
services:
  proxy: {ports: !override []}
  prometheus: {ports: !override []}
  grafana: {ports: !override ["127.0.0.1::3000"]}
"""


def test_every_port_is_on_loopback_and_every_mounted_folder_exists():
    assert [port for each in SERVICES.values() for port in each["ports"] if not port.startswith("127.0.0.1:")] == []
    mounted = [volume.split(":")[0] for each in SERVICES.values() for volume in each["volumes"] if volume[0] == "."]
    assert mounted and all((FILE.parent / folder).is_dir() for folder in mounted)
    assert (FILE.parent / SERVICES["proxy"]["build"] / "Dockerfile").is_file()


def test_the_proxy_is_given_only_settings_that_it_has():
    assert set(SERVICES["proxy"]["environment"]) <= {f"ROLEWATCH_{name.upper()}" for name in Settings.model_fields}


def docker(*args, check=True):
    settings = {"ROLEWATCH_UPSTREAM": "http://never-called.invalid/v1", "ROLEWATCH_ADMIN_TOKEN": "smoke-test"}
    result = subprocess.run(["docker", *args], env=environment(settings), capture_output=True, encoding="utf-8")
    assert not (check and result.returncode), result.stderr
    return result


def has_engine():
    try:
        address = docker("context", "inspect", "--format", "{{.Endpoints.docker.Host}}", check=False).stdout.strip()
    except FileNotFoundError:
        return False
    if address.startswith("unix://") and not Path(address.removeprefix("unix://")).exists():
        return False
    return docker("info", check=False).returncode == 0


@pytest.fixture
def compose(tmp_path):
    if not has_engine():
        pytest.skip("needs a Docker engine")
    (tmp_path / "override.yaml").write_text(OVERRIDE)
    project = ["compose", "-p", "rolewatch-smoke-test", "-f", FILE, "-f", tmp_path / "override.yaml"]
    yield lambda *args: docker(*project, *args).stdout.strip()
    docker(*project, "down", "--volumes", "--rmi", "local")


def test_grafana_serves_the_dashboards_with_the_proxys_data(compose):
    compose("up", "--build", "--wait")
    compose("exec", "-T", "proxy", "proxy", "replay", "--suite", "core-en")
    with httpx.Client(base_url=f"http://{compose('port', 'grafana', '3000')}", trust_env=False) as grafana:

        def listed():
            try:
                response = grafana.get("/api/search", params={"tag": "rolewatch"})
            except httpx.TransportError:
                return set()
            return {board["uid"] for board in response.json()} if response.is_success else set()

        def values(expression):
            query = {"refId": "A", "datasource": {"uid": "prometheus"}, "expr": expression, "instant": True}
            response = grafana.post("/api/ds/query", json={"from": "now-5m", "to": "now", "queries": [query]})
            result = response.raise_for_status().json()["results"]["A"]
            assert "error" not in result, json.dumps(result)
            return [value for frame in result["frames"] for field in frame["data"]["values"][1:] for value in field]

        eventually(lambda: listed() == BOARDS.keys(), timeout=180)
        eventually(lambda: values(queries("fidelity/Monitor")[0]) == [2], timeout=180)
        eventually(lambda: values(queries("replay/Leaderboard")[0]) == [1], timeout=180)
        for name in PANELS:
            for query in queries(name):
                values(query)
