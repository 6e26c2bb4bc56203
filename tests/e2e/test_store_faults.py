"""Whatever is wrong with the store, the app gets its replies, the fault is named, and checking resumes afterwards."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import psycopg
import pytest

from tests.support.harness import ROLE, assistant, user
from tests.support.processes import COMMAND, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits, and removes open files")


@pytest.fixture
def llm(fake_llm):
    return fake_llm(lambda call: call.body["messages"][-1]["content"])


@pytest.fixture
def start(serve, llm, tmp_path):
    (tmp_path / "role.yaml").write_text(ROLE, encoding="utf-8")
    return lambda *flags, **options: serve("--upstream", llm.url, "--role", "role.yaml", *flags, **options)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rolewatch-data" / "rolewatch.db"


def say(proxy, count):
    for _ in range(count):
        text = f"私の番号は{os.urandom(4).hex()}です。"
        assert proxy.chat([user(text)]).json()["choices"][0]["message"]["content"] == text


def counts(proxy):
    return proxy.metric("rolewatch_replies_total"), proxy.metric("rolewatch_unmonitored_total", reason="store_error")


def stores(proxy, count):
    checked, lost = counts(proxy)
    eventually(lambda: proxy.http.get("/readyz").status_code == 200)
    say(proxy, count)
    eventually(lambda: counts(proxy) == (checked + count, lost))


def loses(proxy, count):
    checked, lost = counts(proxy)
    say(proxy, count)
    eventually(lambda: counts(proxy) == (checked, lost + count))


def reports(proxy, kind, words):
    eventually(lambda: words in proxy.http.get("/readyz").json().get("store", ""))
    assert (proxy.http.get("/readyz").status_code, proxy.http.get("/healthz").status_code) == (503, 200)
    assert (proxy.metric("rolewatch_store_fault", kind=kind), proxy.metric("rolewatch_monitor_up")) == (1, 0)
    assert words in proxy.http.get("/").text
    assert words in proxy.log
    assert "Traceback" not in proxy.log


def store_faults(result):
    checks = json.loads(result.stdout)["checks"]
    return " ".join(each["message"] for each in checks if each["subject"] == "Store" and each["status"] != "ok")


def zero_pages(path, table):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def backup(path):
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy := path.parents[1] / "copy")) as target:
        source.backup(target)
    return copy


def test_a_damaged_database_is_left_alone_until_a_backup_replaces_it(start, cli, llm, path):
    stores(proxy := start(), 3)
    proxy.stop()
    copy = backup(path)
    zero_pages(path, "replies")
    damaged = path.read_bytes()
    reports(proxy := start(ready=False), "damaged", "is damaged")
    loses(proxy, 4)
    assert proxy.http.get("/api/conversations").status_code == 503
    assert "is damaged" in store_faults(cli("doctor", "--upstream", llm.url, "--port", 0, "--json"))
    assert path.read_bytes() == damaged
    shutil.copy(copy, path)
    stores(proxy, 2)
    assert len(proxy.conversations()) == 5
    assert proxy.metric("rolewatch_store_fault") == 0


def test_damage_that_no_write_meets_is_found_and_the_log_is_not_written_into_it(start, path):
    stores(proxy := start(), 3)
    monitor = psutil.Process(proxy.process.pid).children()[0]
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("CREATE TABLE unread (number)")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'unread'").fetchone()
    stores(proxy, 1)  # This one is in the write-ahead log only.
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    damaged = path.read_bytes()
    reports(proxy, "damaged", "is damaged")
    loses(proxy, 4)
    proxy.stop()
    assert not monitor.is_running() and path.read_bytes() == damaged


def test_a_file_that_is_no_database_is_kept_and_a_new_store_begins_once_it_is_moved(start, path):
    path.parent.mkdir()
    path.write_text("notes " * 100)
    reports(proxy := start(ready=False), "damaged", "is damaged")
    loses(proxy, 2)
    assert path.rename(path.with_name("notes.txt")).read_text() == "notes " * 100
    stores(proxy, 2)


def test_a_data_folder_that_is_moved_away_is_missed_and_is_whole_when_it_returns(start, cli, llm, path, tmp_path):
    stores(proxy := start(), 3)
    away = path.parent.rename(tmp_path / "away")
    loses(proxy, 4)
    reports(proxy, "missing", "has been removed")
    result = cli("doctor", "--upstream", llm.url, "--port", proxy.http.base_url.port, "--json")
    assert result.returncode == 2 and "has been removed" in store_faults(result)
    assert not path.parent.exists()
    away.rename(path.parent)
    stores(proxy, 2)
    assert len(proxy.conversations()) == 5


def test_a_backup_moved_over_a_running_store_gets_nothing_of_the_old_file(start, path):
    stores(proxy := start(), 2)
    copy = backup(path)
    stores(proxy, 20)
    copy.replace(path)
    say(proxy, 3)
    eventually(lambda: counts(proxy) == (25, 0))
    assert len(proxy.conversations()) == 5


def test_a_disk_that_is_full_at_the_start(start, program):
    # No file may grow past 20 KB, which is room for the log that the test reads but not for a database.
    proxy = start(ready=False, launcher=[program("prlimit"), "--fsize=20000:unlimited"])
    reports(proxy, "full", "disk is full")
    loses(proxy, 3)
    for process in (server := psutil.Process(proxy.process.pid), *server.children()):
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    stores(proxy, 2)


def test_a_read_only_database_is_shown_but_not_written(start, program, llm, path, tmp_path):
    launcher = (
        [program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    )  # Root writes anywhere.
    stores(proxy := start(launcher=launcher), 2)
    path.chmod(0o400)
    loses(proxy, 1)
    proxy.stop()
    before = path.read_bytes()
    reports(proxy := start(ready=False, launcher=launcher), "read_only", "is read-only")
    loses(proxy, 3)
    assert len(proxy.conversations()) == 2
    doctor = [*launcher, *COMMAND, "doctor", "--upstream", llm.url, "--port", "0", "--json"]
    assert "is read-only" in store_faults(subprocess.run(doctor, cwd=tmp_path, capture_output=True))
    assert path.read_bytes() == before
    path.chmod(0o600)
    stores(proxy, 2)


def test_a_second_server_is_refused_but_other_commands_and_a_restart_after_a_crash_are_not(start, cli, llm, path):
    stores(first := start(), 1)
    second = cli("serve", "--upstream", llm.url, "--port", 0, "--database-url", f"sqlite:///{path}")
    assert second.returncode == 2 and "Another Rolewatch server" in second.stderr
    assert cli("doctor", "--upstream", llm.url, "--port", 0).returncode == 0
    assert cli("capture", first.conversations()[0]["id"], "--out", "suite").returncode == 0
    assert cli("replay", "--suite", "suite").returncode == 0
    first.process.kill()
    stores(start(), 1)


def test_a_data_folder_that_is_a_file_is_a_bad_setting(cli, llm, tmp_path):
    (tmp_path / "notes").touch()
    result = cli("serve", "--upstream", llm.url, "--port", 0, "--data-dir", "notes")
    assert result.returncode == 2 and "Check --data-dir" in result.stderr


def test_results_wait_for_postgresql_from_the_start_and_while_it_is_read_only(start, postgres):
    url = postgres.new_database()
    postgres.stop()
    try:
        reports(proxy := start("--database-url", url, ready=False), "unreachable", "cannot be reached")
        proxy.chat([user("俺の店だ。")])
        say(proxy, 3)
        proxy.chat([user("俺の店だ。"), assistant("俺の店だ。"), user("私の店です。")])
    finally:
        postgres.start()
    eventually(lambda: counts(proxy) == (5, 0))
    assert proxy.metric("rolewatch_recoveries_total", outcome="recovered") == 1

    with psycopg.connect(url, autocommit=True) as admin:
        name = url.rpartition("/")[2]
        admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        others = "datname = current_database() AND pid != pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
        say(proxy, 2)
        reports(proxy, "read_only", "is read-only")
        admin.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    eventually(lambda: counts(proxy) == (7, 0))


def test_results_that_wait_are_counted_if_the_monitor_dies(start, postgres):
    proxy = start("--database-url", postgres.new_database())
    postgres.stop()
    try:
        say(proxy, 3)
        reports(proxy, "unreachable", "cannot be reached")
        psutil.Process(proxy.process.pid).children()[0].kill()
        eventually(lambda: proxy.metric("rolewatch_unmonitored_total", reason="monitor_error") == 3)
    finally:
        postgres.start()
