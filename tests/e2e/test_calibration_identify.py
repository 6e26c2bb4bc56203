"""`proxy judge identify` against scripted judges."""

import json

import pytest

from proxy.evaluation.calibration import bundled
from tests.support.fake_llm import Raw

SURE_OF_E = json.dumps({"A": 0.1, "B": 0, "C": 0, "D": 0, "E": 0.9})


@pytest.fixture
def identify(cli, tmp_path):
    rows = "".join(f"line {number},A,B,C,D,E,E\n" for number in range(20))
    (tmp_path / "five.csv").write_text("prompt,option1,option2,option3,option4,option5,gt\n" + rows)
    return lambda judge, *flags: cli("judge", "identify", "--judge-url", judge.url, "--judge-model", "a/b", *flags)


def scores(result):
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["judges"][0]


def test_the_fifth_option_counts_and_so_do_unanswered_items(identify, fake_llm):
    judge = fake_llm(lambda call: "No idea." if call.text.endswith("7") else SURE_OF_E)
    found = scores(identify(judge, "five.csv", "--json"))
    expected = {"items": 20, "unanswered": 2, "top1": 0.9, "top2": 0.9, "mean_rank": 1, "ece": 0.1, "brier": 0.004}
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert [{"role": "user", "content": "line 0"}] in [call.body["messages"] for call in judge.calls]


def test_always_the_first_scores_chance_on_our_items(identify, fake_llm):
    options = {item.prompt: item.options for item in bundled.items()}
    judge = fake_llm(lambda call: json.dumps(dict(zip(options[call.text], [1, 0, 0, 0], strict=True))))
    result = identify(judge)
    assert result.returncode == 0 and "25.0% [13-40]" in result.stdout


def test_a_judge_that_is_never_readable_scores_zero_and_is_said_to_be_so(identify, fake_llm):
    result = identify(fake_llm(lambda call: "No idea."), "five.csv", "--json")
    assert [scores(result)[name] for name in ("unanswered", "top1", "brier")] == [20, 0, None]
    assert "a/b gave no readable answer" in result.stderr


def test_a_judge_that_refuses_every_question_has_no_score(identify, fake_llm):
    result = identify(fake_llm(lambda call: Raw(400, {"error": {"message": "unknown field"}})), "five.csv", "--json")
    assert (result.returncode, result.stdout) == (3, "")
    assert "a/b took no question" in result.stderr and "unknown field" in result.stderr


def test_a_stopped_run_resumes_without_paying_twice(identify, fake_llm, tmp_path):
    judge = fake_llm(lambda call: SURE_OF_E if len(judge.calls) <= 10 else Raw(402))
    assert identify(judge, "five.csv").returncode == 3
    (journal,) = tmp_path.rglob("*.jsonl")
    kept = len(journal.read_text().splitlines())
    with journal.open("a") as file:
        file.write('{"question": "cut sh')
    judge.answer, judge.calls = lambda call: SURE_OF_E, []
    assert scores(identify(judge, "five.csv", "--json"))["top1"] == 1
    assert kept > 0 and len(judge.calls) == 20 - kept
    assert "20 answers were reused" in identify(judge, "five.csv").stderr and len(judge.calls) == 20 - kept


def test_samples_are_averaged_and_other_request_fields_are_asked_anew(identify, fake_llm, tmp_path):
    judge = fake_llm()
    judge.script = [json.dumps({"A": 0.6, "B": 0, "C": 0, "D": 0, "E": 0.4}), SURE_OF_E, "No idea."]
    found = scores(identify(judge, "five.csv", "--limit", 1, "--samples", 2, "--json"))
    assert (found["items"], found["top1"], found["ece"]) == (1, 1, pytest.approx(0.35))
    (tmp_path / "rolewatch.yaml").write_text("judges: [{model: a/b, request: {temperature: 0}}]")
    assert scores(identify(judge, "five.csv", "--limit", 1, "--json"))["unanswered"] == 1
