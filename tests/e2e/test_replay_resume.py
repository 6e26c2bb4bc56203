import json
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.support.fake_llm import Raw
from tests.support.processes import COMMAND, environment, eventually
from tests.support.replays import stand_in, write_pack


@pytest.fixture
def command(tmp_path):
    def build(llm, *more, scenarios=1):
        pack = write_pack(tmp_path / "pack", scenarios)
        return ["replay", f"--suite={pack}", f"--upstream={llm.url}", "--model=m", "--out=run", *more]

    return build


@pytest.fixture
def report(tmp_path):
    return lambda: json.loads((tmp_path / "run" / "report.json").read_text(encoding="utf-8"))


@pytest.fixture
def held(fake_llm, command, tmp_path):
    """A replay whose second call is waiting for its answer."""
    release = threading.Event()
    llm = fake_llm(lambda call: (len(llm.calls) != 2 or release.wait(120)) and stand_in(call))
    with subprocess.Popen(
        [*COMMAND, *command(llm)], cwd=tmp_path, env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        eventually(lambda: len(llm.calls) == 2)
        yield llm, process, release
        release.set()
        process.kill()


def test_a_killed_run_asks_only_for_what_is_missing(held, cli, command, report, tmp_path):
    llm, process, _ = held
    beside = cli(*command(llm))
    assert (beside.returncode, "another replay is running" in beside.stderr) == (2, True)
    process.kill()
    process.wait()
    with (tmp_path / "run" / "calls.jsonl").open("ab") as journal:
        journal.write('{"key": "私'.encode()[:-1])
    assert cli(*command(llm)).returncode == 0
    assert [len(call.body["messages"]) for call in llm.calls] == [2, 4, 4, 6]
    finished = report()

    shutil.rmtree(tmp_path / "run" / "store")
    assert cli(*command(llm, "--concurrency=9"), env={"ROLEWATCH_UPSTREAM_API_KEY": "another"}).returncode == 0
    assert (len(llm.calls), report()) == (4, finished)
    other = cli(*command(llm, "--repeats=2", "--judge-model=judge"))
    assert other.returncode == 2
    assert "judges: judge: only here" in other.stderr and "repeats: 1 there, 2 here" in other.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_keeps_the_answer_that_was_under_way(held, cli, command, report):
    llm, process, release = held
    process.send_signal(signal.SIGINT)
    assert b"Stopping" in process.stderr.readline()
    release.set()
    assert process.wait(120) == 130
    assert (len(report()["runs"][0]["turns"]), report()["leaderboard"][0]["rank"]) == (2, None)
    assert cli(*command(llm)).returncode == 0
    assert len(llm.calls) == 3


def test_an_empty_account_and_an_unreadable_judge_are_made_up_for_later(cli, fake_llm, command, report):
    def broke(call):
        if call.body["model"] == "judge":
            return "I cannot say."
        return Raw(429, {"error": {"code": "insufficient_quota"}}) if len(call.body["messages"]) > 2 else stand_in(call)

    llm = fake_llm(broke)
    stopped = cli(*command(llm, "--judge-model=judge"))
    assert stopped.returncode == 3
    assert f"m at {llm.url} answered 429: the account is out of credit" in stopped.stderr
    assert [each["method"] for each in report()["runs"][0]["turns"][0]["findings"]] == ["deterministic"]
    assert report()["leaderboard"][0]["rank"] is None
    assert any("verdict is missing" in blocker for blocker in report()["blockers"])
    llm.answer, llm.calls = stand_in, []
    assert cli(*command(llm, "--judge-model=judge")).returncode == 0
    assert sorted(call.body["model"] for call in llm.calls) == ["judge"] * 3 + ["m"] * 2


def test_429_lowers_the_concurrency_until_the_server_copes(cli, fake_llm, command):
    room = threading.Semaphore(2)
    answered = []

    def narrow(call):
        if not room.acquire(blocking=False):
            return Raw(429, {"error": {"message": "slow down"}}, {"Retry-After": "0.2"})
        time.sleep(0.1)
        answered.append(call)
        room.release()
        return stand_in(call)

    done = cli(*command(fake_llm(narrow), "--concurrency=8", scenarios=8))
    assert (done.returncode, len(answered)) == (0, 24)
    assert "answered 429" in done.stderr


def test_a_pilot_and_a_capped_run_count_towards_the_full_one(cli, fake_llm, command, report, tmp_path):
    llm = fake_llm(stand_in)
    (tmp_path / "rolewatch.yaml").write_text("models: [{model: m, price: {input: 10000, output: 0}}]")  # 1 a call.
    run = command(llm, "--concurrency=1", scenarios=3)
    assert (cli(*run, "--pilot").returncode, len(llm.calls), report()["leaderboard"][0]["rank"]) == (0, 3, None)
    assert "6 calls to make. Estimated cost: 6.0000" in cli(*run, "--dry-run").stdout
    capped = cli(*run, "--max-cost=5")
    assert (capped.returncode, len(llm.calls), "--max-cost 5" in capped.stderr) == (3, 5, True)
    assert (cli(*run).returncode, len(llm.calls), report()["leaderboard"][0]["rank"]) == (0, 9, 1)


def test_a_wrong_model_name_stops_at_once_and_leaves_the_folder_free(cli, fake_llm, command):
    llm = fake_llm(lambda call: Raw(404, {"error": {"message": "no such model"}}))
    wrong = cli(*command(llm, "--concurrency=1", scenarios=5))
    assert (wrong.returncode, len(llm.calls), "Traceback" in wrong.stderr) == (3, 1, False)
    assert "no such model" in wrong.stderr and "nothing was scored" in wrong.stderr
    assert wrong.stdout.splitlines()[-1] == "Run folder: run"  # No empty table comes before the cause.
    assert cli(*command(fake_llm(stand_in))).returncode == 0


def test_a_missing_key_is_named(cli, fake_llm, command):
    refused = cli(*command(fake_llm(lambda call: Raw(401))))
    assert refused.returncode == 3 and "ROLEWATCH_UPSTREAM_API_KEY" in refused.stderr
