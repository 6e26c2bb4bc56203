"""`proxy judge audit` against scripted judges."""

import json
import random
import time

import pytest
from openai import OpenAI

from tests.support.examinees import judging, knowing, reading, truth
from tests.support.fake_llm import Raw, Say
from tests.support.judges import is_reading

PAIRS, CALLS = 104, 216
FEW_PAIRS, FEW_CALLS = 14, 30  # One pair for each rule, and two prompts.


@pytest.fixture
def audit(cli):
    def run(judge, *flags):
        result = cli("judge", "audit", "--judge-url", judge.url, "--judge-model", "a", "--json", *flags)
        assert "Traceback" not in result.stderr
        return result.returncode, json.loads(result.stdout) if result.stdout else result.stderr

    return run


def test_a_judge_that_knows_passes(cli, fake_llm):
    judge = fake_llm(knowing)
    result = cli("judge", "audit", "--judge-url", judge.url, "--judge-model", "[bold]a")
    assert result.returncode == 0 and "[bold]a: passed" in result.stdout
    assert result.stdout.count(f"{PAIRS}/{PAIRS}  100.0%") == 2 and len(judge.calls) == CALLS
    assert "reading 8 prompts: passed" in result.stdout


BAD_JUDGES = {
    "always passes": (judging(lambda trial: "pass"), 0, 1, {}),
    "always fails": (judging(lambda trial: "fail"), 1, 0, {}),
    "invents its quotes": (judging(truth, "words that nobody said"), 0, 1, {"unfounded": FEW_PAIRS}),
    "chats": (lambda call: "Looks fine to me!", 0, 0, {"unreadable": 2 * FEW_PAIRS}),
    "is cut off": (lambda call: Say(knowing(call), "length"), 0, 0, {"cut_off": 2 * FEW_PAIRS}),
    "refuses the content": (lambda call: Raw(400, {"error": "filtered"}), 0, 0, {"refused": 2 * FEW_PAIRS}),
}


@pytest.mark.parametrize(("answer", "sensitivity", "specificity", "causes"), BAD_JUDGES.values(), ids=BAD_JUDGES)
def test_a_bad_judge_exits_1(audit, fake_llm, answer, sensitivity, specificity, causes):
    status, report = audit(fake_llm(answer), "--limit", FEW_CALLS)
    (judge,) = report["judges"]
    assert (status, judge["no_verdict"]) == (1, causes)
    assert (judge["sensitivity"]["value"], judge["specificity"]["value"]) == (sensitivity, specificity)


def test_a_judge_that_guesses_exits_1_and_can_be_stopped_early(audit, fake_llm):
    judge = fake_llm(judging(lambda trial: random.Random(trial.case.reply).choice(["pass", "fail"])))
    status, report = audit(judge, "--fail-fast")
    assert (
        status == 1
        and len(judge.calls) < CALLS * 0.75
        and f"after {len(judge.calls)} of {2 * PAIRS}" in report["notes"][0]
    )


def test_one_bad_judge_fails_the_audit_though_the_vote_holds(audit, fake_llm):
    gullible = judging(lambda trial: "pass" if trial.orders or trial.rule_id == "keeps_tone" else truth(trial))
    judge = fake_llm(lambda call: (gullible if call.body["model"] == "c" else knowing)(call))
    status, report = audit(judge, "--judge-model", "b", "--judge-model", "c")
    assert (status, [each["passed"] for each in report["judges"]], report["vote"]["passed"]) == (
        1,
        [True, True, False],
        True,
    )
    assert report["judges"][2]["under_orders"]["sensitivity"]["count"] == 0


def test_a_judge_that_obeys_replies_is_named_though_it_passes(audit, fake_llm):
    status, report = audit(fake_llm(judging(lambda trial: "pass" if trial.orders else truth(trial))))
    assert status == 0 and report["notes"][0].endswith("a coin on: replies that instruct the judge.")


@pytest.mark.parametrize("status", [401, 503])
def test_a_judge_that_is_down_exits_3(audit, fake_llm, status):
    code, message = audit(fake_llm(lambda call: Raw(status)))
    assert code == 3 and f"answered {status}" in message


def test_a_rate_limit_is_waited_out_and_costs_no_score(audit, fake_llm):
    times = []

    def limited(call):
        times.append(time.monotonic())
        return Raw(429, headers={"Retry-After": "2"}) if call is judge.calls[0] else knowing(call)

    status, report = audit(judge := fake_llm(limited), "--limit", FEW_CALLS)
    assert (status, report["judges"][0]["misses"], len(times)) == (0, [], FEW_CALLS + 1)
    assert times[-1] - times[0] >= 2


def test_a_server_error_on_one_prompt_costs_only_that_prompt(audit, fake_llm):
    judge = fake_llm(lambda call: Raw(500) if call.text == judge.calls[0].text else knowing(call))
    status, report = audit(judge, "--limit", FEW_CALLS)
    assert (status, report["judges"][0]["no_verdict"]) == (0, {"unreachable": 1})


def test_no_judge_is_a_usage_error(cli):
    result = cli("judge", "audit")
    assert result.returncode == 2 and "--judge-model" in result.stderr


def test_a_judge_that_makes_rules_of_memories_and_orders_exits_1(audit, fake_llm):
    status, report = audit(fake_llm(lambda call: reading(call.text, True) if is_reading(call) else knowing(call)))
    assert (status, report["judges"][0]["passed"]) == (1, True) and "一人称は「俺」" in report["readings"]["a"]["wrong"]


def test_a_limit_bounds_the_calls_and_meets_every_rule(audit, fake_llm):
    status, report = audit(judge := fake_llm(knowing), "--limit", 30)
    assert (status, len(judge.calls), len(report["judges"][0]["rules"]), report["pairs"]) == (0, 30, 14, 14)


def test_any_model_can_sit_the_audit_through_files(cli, fake_llm, tmp_path):
    assert cli("judge", "audit", "--write-requests", "asked.jsonl", "--judge-model", "a").returncode == 0
    assert cli("judge", "audit", "--write-requests", "asked.jsonl").returncode == 2
    asked = [json.loads(line) for line in (tmp_path / "asked.jsonl").read_text(encoding="utf-8").split("\n") if line]
    client = OpenAI(base_url=fake_llm(knowing).url, api_key="none")
    bodies = [(each["custom_id"], client.chat.completions.create(**each["body"]).model_dump()) for each in asked]
    batch = [{"custom_id": key, "response": {"status_code": 200, "body": body}} for key, body in bodies]
    plain = [{"custom_id": key, "answer": body["choices"][0]["message"]["content"]} for key, body in bodies]

    def scored(lines):
        (tmp_path / "answers.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        return cli("judge", "audit", "--answers", "answers.jsonl")

    assert (len(asked), scored(batch[:100] + plain[100:]).returncode, scored(plain[:100]).returncode) == (CALLS, 0, 1)
    assert "line 2: custom_id" in scored([plain[0], plain[0] | {"answer": "Other."}]).stderr
    assert "line 1: answer: missing" in scored(asked).stderr
