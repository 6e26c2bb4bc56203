import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from proxy.evaluation.replay.earlier import read_earlier_run
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.played import SUITES_FILE, read_suites, suites_as_json
from proxy.evaluation.replay.reusing import find_reuse
from proxy.evaluation.replay.suites import describe_suite, load_suites
from proxy.models.target import Target
from proxy.settings import Endpoint
from rolepacks.errors import InputError
from tests.support.replays import write_pack

JUDGE = Target("judge", Endpoint(model="judge"), "http://127.0.0.1:1/v1")
SCENARIO = "marsh_lantern_tall_tales"


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(Path(__file__).parents[3] / "fixtures" / "format-1" / "runs" / "first", tmp_path / "old")


def reuse(folder, *suites):
    earlier = read_earlier_run(folder)
    plan = Plan(earlier.suites([*map(str, suites)]), earlier.participants((), (JUDGE,)), earlier_run=earlier.id)
    return find_reuse(plan, earlier)


def configure(folder, **changes):
    manifest = json.loads((folder / "run.json").read_text(encoding="utf-8"))
    manifest["configuration"] |= changes
    (folder / "run.json").write_text(json.dumps(manifest), encoding="utf-8")


def own_pack(old, folder, change=lambda messages: messages):
    (run,) = json.loads((old / "report.json").read_text(encoding="utf-8"))["runs"]
    pack = write_pack(folder, user_messages=change([turn["user"] for turn in run["turns"]]))
    scenario = pack / "night_0.yaml"
    scenario.write_text(scenario.read_text(encoding="utf-8").replace("night_0", SCENARIO), encoding="utf-8")
    return pack


def test_the_saved_copy_of_every_bundled_suite_is_exact(tmp_path):
    suites = load_suites(["all"])
    (tmp_path / SUITES_FILE).write_text(suites_as_json(suites), encoding="utf-8")

    def facts(loaded):
        return loaded.suite, loaded.bundled, [task.id for task in loaded.tasks], describe_suite("", "", loaded.tasks, 0)

    assert [*map(facts, read_suites(tmp_path))] == [*map(facts, suites)]


def test_other_rules_keep_the_replies_and_other_words_do_not(old, tmp_path):
    found = reuse(old, own_pack(old, tmp_path / "rules"))
    assert (len(found.entries), len(found.judgments)) == (5, 5)
    with pytest.raises(InputError, match=f"{SCENARIO} is not as"):
        reuse(old, own_pack(old, tmp_path / "words", lambda messages: [*messages[:4], "Something else."]))


def test_with_no_report_an_old_run_cannot_show_what_was_said(old, tmp_path):
    pack = own_pack(old, tmp_path / "rules")
    (old / "report.json").unlink()
    with pytest.raises(InputError, match="as far as that folder shows"):
        reuse(old, pack)


def test_replies_to_a_message_that_was_asked_again_are_not_joined_to_the_new_one(old, tmp_path):
    lines = (old / "calls.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    anew = json.dumps(json.loads(lines[1]) | {"text": "Said anew."}) + "\n"
    (old / "calls.jsonl").write_text("".join([lines[0], *lines[2:], anew]), encoding="utf-8")
    assert [entry.text for entry in reuse(old, own_pack(old, tmp_path / "rules")).entries][1:] == ["Said anew."]


def test_a_judge_is_the_same_only_if_it_is_asked_in_the_same_way(old):
    configure(old, judges={"judge#2": {"url": JUDGE.url, "dialect": "chat", "request": {}}})
    earlier, thinking = read_earlier_run(old), Endpoint(model="judge", request={"reasoning_effort": "high"})
    others = [
        replace(JUDGE, url="http://127.0.0.1:2/v1"),
        replace(JUDGE, endpoint=thinking),
        replace(JUDGE, name="judge#3"),
    ]
    assert [earlier.name_of(judge) for judge in (JUDGE, *others)] == ["judge#2", None, None, None]


FAULTS = {
    "no folder": (shutil.rmtree, [], "no such folder"),
    "only a report": (lambda old: (old / "run.json").unlink(), [], "holds no run.json"),
    "no answer": (lambda old: (old / "calls.jsonl").unlink(), [], "nothing to judge"),
    "a damaged run.json": (lambda old: configure(old, guard="other"), [], r"run\.json: configuration\.guard"),
    "the user's own pack": (lambda old: configure(old, suites={"mine": {"content": "0"}}), [], "no copy of mine"),
    "another suite": (lambda old: None, ["core-ja"], "played none of these"),
}


@pytest.mark.parametrize(("change", "suites", "said"), FAULTS.values(), ids=FAULTS)
def test_what_cannot_be_judged_again_says_why(old, change, suites, said):
    change(old)
    with pytest.raises(InputError, match=said):
        reuse(old, *suites)
