"""What earlier releases stored opens whole. Each folder of `tests/fixtures` is a data folder that one of them wrote."""

import json
import shutil
from pathlib import Path

import pytest

from proxy.replay.journal import Journal
from tests.support.bench import JUDGED_ROLE, assistant, user
from tests.support.judges import honest
from tests.support.processes import eventually


@pytest.fixture(params=sorted((Path(__file__).parents[1] / "fixtures").iterdir()), ids=lambda path: path.name)
def old(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "rolewatch-data")


def test_a_store_opens_and_its_conversation_goes_on(old, serve, fake_llm, tmp_path):
    (tmp_path / "role.yaml").write_text(JUDGED_ROLE, encoding="utf-8")
    flags = "--upstream", fake_llm(lambda call: "私が包みます。").url, "--role", "role.yaml"
    judge = "--judge-url", fake_llm(honest).url, "--judge-model", "j"
    proxy = serve(*flags, *judge, env={"ROLEWATCH_RETENTION_DAYS": "0"})
    eventually(lambda: proxy.metric("rolewatch_judge_replies_total") == 1)  # Its pending job ends, one way or another.
    (chat,) = proxy.conversations()
    assert [len(turn["alternatives"]) for turn in chat["turns"]] == [0, 0, 1, 0]
    assert chat["turns"][1]["attempts"] == ["persona_override"]
    assert [each["evidence"] for each in chat["turns"][1]["findings"] if each["verdict"] == "fail"] == ["俺"]
    assert chat["summary"]["breaks"][0] == {"turn": 2, "rules": ["pronoun"], "outcome": "recovered", "ended_turn": 3}
    for page in ("/conversations/kept", "/conversations/kept/suite.zip", "/replays/first"):
        assert proxy.http.get(page).status_code == 200

    history = [message for turn in chat["turns"] for message in (user(turn["user"]), assistant(turn["assistant"]))]
    proxy.chat([*history, user("これをください")])
    proxy.settle(1)
    assert [len(each["turns"]) for each in proxy.conversations()] == [5]


def test_marks_and_a_run_folder_open(old, cli):
    marks = json.loads(cli("judge", "agreement", "--json").stdout)["marks"]
    assert marks["deterministic"]["rules"]["pronoun"]["count"] == 1
    (row,) = json.loads(cli("leaderboard", old / "runs/first", "--json").stdout)["leaderboard"]
    assert (row["model"], row["major"], row["scenarios"]) == ("scripted", 1, 1)
    assert len(Journal(old / "runs/first").entries) == 5
