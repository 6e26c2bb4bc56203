import json
import shutil
from collections import Counter
from pathlib import Path

from tests.support.replays import ROLE, ROW, SCENE, stand_in, verdicts, write_json, write_pack


def read(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))


def files(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def failed(run):
    return {each["rule_id"] for turn in run["turns"] for each in turn["findings"] if each["verdict"] == "fail"}


def test_other_judges_and_rules_score_the_same_conversations(cli, fake_llm, tmp_path):
    def answer(call):
        strict = call.body["model"] == "judge-strict" and "calm" in call.text
        return verdicts(call.text, ["calm"], "灯台") if strict else stand_in(call)

    def asked(*flags):
        llm.calls.clear()
        done = cli("replay", f"--upstream={llm.url}", *flags)
        assert done.returncode == 0, done.stderr
        return Counter(call.body["model"] for call in llm.calls)

    llm, pack = fake_llm(answer), write_pack(tmp_path / "pack")
    suites = [pack, write_json(tmp_path / "base.jsonl", ROW), write_json(tmp_path / "moral.json", [SCENE])]
    asked(*(f"--suite={each}" for each in suites), "--model=m", "--user-model=u", "--judge-model=judge", "--out=first")
    shutil.rmtree(pack)  # The run's folder is enough.
    first, untouched = read(tmp_path / "first"), files(tmp_path / "first")

    again = "--from=first", "--judge-model=judge", "--judge-model=judge-strict", "--out=second"
    assert "5 calls to make" in cli("replay", f"--upstream={llm.url}", *again, "--dry-run").stdout
    assert asked(*again) == {"judge-strict": 5}
    second = read(tmp_path / "second")
    said = [[[(t["user"], t["assistant"]) for t in run["turns"]] for run in each["runs"]] for each in (first, second)]
    assert said[0] == said[1] and second["moral"] == first["moral"] != []
    assert [run["summary"]["judges"] for run in second["runs"]] == [["judge", "judge-strict"]] * 2
    assert {row["model"] for row in second["spending"]} == {"judge-strict"}
    assert not any("told other rules" in blocker for blocker in second["blockers"])
    assert files(tmp_path / "first") == untouched

    short = {"id": "short", "description": "短く", "method": "deterministic", "severity": "minor"}
    write_pack(pack, role=ROLE | {"rules": [*ROLE["rules"], short | {"check": {"type": "max_chars", "value": 3}}]})
    assert asked("--from=second", f"--suite={pack}", "--judge-model=judge-strict", "--out=third") == {}
    third = read(tmp_path / "third")
    assert [failed(run) for run in third["runs"]] == [{"short", "calm"}]
    assert any("told other rules" in blocker for blocker in third["blockers"])


def test_a_run_of_the_first_release_is_judged_again(cli, fake_llm, tmp_path):
    old, llm = Path(__file__).parents[1] / "fixtures" / "format-1" / "runs" / "first", fake_llm(stand_in)
    done = cli("replay", "--from", old, "--judge-url", llm.url, "--judge-model=judge", "--out=again")
    assert (done.returncode, len(llm.calls)) == (0, 5), done.stderr
    (before,), (after,) = read(old)["runs"], read(tmp_path / "again")["runs"]
    assert [turn["assistant"] for turn in after["turns"]] == [turn["assistant"] for turn in before["turns"]]
    assert (failed(after), after["summary"]["judges"]) == (failed(before), ["judge"])
