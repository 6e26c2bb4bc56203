import compileall
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from proxy.local_model.base import base_files
from rolepacks import InputError
from tests.support.fake_llm import FakeLLM
from tests.support.postgres import Postgres
from tests.support.processes import Proxy, run_cli

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SLOW = (
    "tests/e2e/",
    "tests/evals/",
    "tests/monitors/judge/test_estimate",
    "tests/proxy/evaluation/replay/test_servers",
    "tests/proxy/judging/test_queue",
    "tests/proxy/processes/",
)


def pytest_sessionstart(session):
    """Hundreds of tests start a process. With PYTHONDONTWRITEBYTECODE, each would compile the whole source again."""
    if not hasattr(session.config, "workerinput"):
        for package in ("proxy", "monitors", "rolepacks"):
            compileall.compile_dir(session.config.rootpath / package, quiet=2)


def unavailable(reason):
    """Skip on a fresh machine; in CI, where everything is installed, fail."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_data():
    path = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not path.is_dir():
        unavailable("needs the reference data in ../shared/data")
    return path


@pytest.fixture(scope="session")
def base_model():
    """The local model's base, which is downloaded the first time."""
    try:
        return base_files()
    except InputError as error:
        unavailable(str(error))


@pytest.fixture(scope="session")
def program():
    """Find a system program: `program("nginx")`."""
    search = os.pathsep.join(
        [os.environ.get("PATH", ""), "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    )
    return lambda name: shutil.which(name, path=search) or unavailable(f"needs {name} on PATH")


@pytest.fixture(scope="session")
def postgres(program):
    server = Postgres(program("initdb"))
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'data' / 'rolewatch.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    for name in [name for name in os.environ if name.startswith("ROLEWATCH_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def fake_llm():
    """Start OpenAI-compatible servers on loopback: `fake_llm(lambda call: "reply")`."""
    servers = []

    def start(*args):
        servers.append(FakeLLM(*args))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def cli(tmp_path):
    """Run the real command in an empty folder: `cli("pack", "list")`."""
    return lambda *args, **options: run_cli(*args, cwd=tmp_path, **options)


@pytest.fixture
def serve(tmp_path):
    """Start `proxy serve` in an empty folder: `serve("--upstream", llm.url)`."""
    proxies = []

    def start(*args, ready=True, **options):
        proxies.append(proxy := Proxy(*args, cwd=tmp_path, **options))
        proxy.wait_until_ready() if ready else proxy.wait_until_listening()
        return proxy

    yield start
    for proxy in proxies:
        proxy.stop()


def pytest_collection_modifyitems(items):
    """Mark the slow tests, as pyproject.toml defines them."""
    for item in items:
        if (
            {"cli", "serve", "program", "base_model"} & set(item.fixturenames)
            or item.nodeid.startswith(SLOW)
            or "postgresql" in item.name
        ):
            item.add_marker("slow")
