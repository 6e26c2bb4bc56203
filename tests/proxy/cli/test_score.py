import json
import random
from unicodedata import normalize

import pytest
from typer.testing import CliRunner

from proxy.cli.score import app
from rolepacks.errors import InputError
from tests.support.score_files import read_vectors, write_score_files


@pytest.fixture
def score(shared_data, tmp_path, capsys):
    def run(vector):
        files = write_score_files(tmp_path, vector["conversation"], vector["judgments"])
        pack = shared_data / "role_packs" / vector["pack"]
        flags = ["--role-pack", str(pack), "--minimum-judges", str(vector["minimum_judges"]), *files]
        app(flags, standalone_mode=False)
        printed = capsys.readouterr()
        return json.loads(printed.out), printed.err

    return run


@pytest.fixture
def vector(shared_data):
    """Three turns, each judged by exactly the minimum of two judges."""
    return next(
        each
        for each in read_vectors(shared_data)
        if (each["pack"], len(each["conversation"]["turns"]), len(each["judgments"])) == ("core-ja", 3, 6)
        and each["minimum_judges"] == 2
    )


def test_every_vector_agrees_with_the_benchmarks_own_scorer_in_any_order_of_lines(shared_data, score):
    vectors = read_vectors(shared_data)
    assert len(vectors) == 90
    for vector in vectors:
        random.Random(0).shuffle(vector["judgments"])
        report, _ = score(vector)
        assert report["summary"] == vector["expected"], vector["id"]
        assert [turn["fidelity_score"] for turn in report["turns"]] == vector["expected_turn_scores"], vector["id"]


GONE = object()


def change(vector, path, value):
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    target = vector
    for step in steps:
        target = target[step]
    if value is GONE:
        del target[last]
    else:
        target[last] = value(target[last]) if callable(value) else value
    return vector


def mechanical(vector, score):
    findings = score(vector)[0]["turns"][0]["findings"]
    return next(finding["rule_id"] for finding in findings if finding["source"] == "deterministic")


LINE, FILE = "judgments.jsonl: line 2: ", "conversation.json: "
FINDING, QUALITY = "judgments/1/findings/0/", "judgments/1/quality_scores/"
REFUSED = {
    "too few judges": ("judgments/1", GONE, "has 1 of the 2 judges"),
    "an unjudged turn": ("judgments", lambda all: [each for each in all if each["turn"] != 2], "turn 2 has 0"),
    "a judge twice": ("judgments", lambda all: [all[0], *all], LINE + "judge_id"),
    "turn zero": ("judgments/1/turn", 0, LINE + "turn"),
    "a turn past the end": ("judgments/1/turn", 4, LINE + "turn"),
    "no judge id": ("judgments/1/judge_id", GONE, LINE + "judge_id"),
    "a missing rule": ("judgments/1/findings/0", GONE, LINE + "findings: lacks"),
    "a repeated rule": ("judgments/1/findings", lambda all: [all[0], *all], LINE + "findings[1].rule_id"),
    "an unknown rule": (FINDING + "rule_id", "other", LINE + "findings[0].rule_id"),
    "a verdict in capitals": (FINDING + "verdict", "PASS", LINE + "findings[0].verdict"),
    "confidence above one": (FINDING + "confidence", 1.1, LINE + "findings[0].confidence"),
    "confidence that is no number": (FINDING + "confidence", float("nan"), LINE + "findings[0].confidence"),
    "findings as an object": ("judgments/1/findings", {}, LINE + "findings"),
    "missing quality": (QUALITY + "enjoyment", GONE, LINE + "quality_scores: lacks enjoyment"),
    "null quality": (QUALITY + "enjoyment", None, LINE + "quality_scores.enjoyment"),
    "quality below one": (QUALITY + "enjoyment", 0.9, LINE + "quality_scores.enjoyment"),
    "an unknown quality out of range": (QUALITY + "wit", 6, LINE + "quality_scores.wit"),
    "a line that is no object": ("judgments/1", [], LINE),
    "an array for JSON Lines": ("judgments", lambda all: [all], "holds a JSON array"),
    "no turns": ("conversation/turns", [], FILE + "turns"),
    "a skipped index": ("conversation/turns/1/index", 3, FILE + "turns[1].index"),
    "more turns than the script": ("conversation/turns", lambda all: all * 2, FILE + "turns: there are 6"),
    "a space in the user's text": ("conversation/turns/2/user", lambda text: text + " ", FILE + "turns[2].user"),
    "decomposed kana": ("conversation/turns/1/user", lambda text: normalize("NFD", text), "Unicode normal form"),
    "no reply key": ("conversation/turns/0/assistant", GONE, FILE + "turns[0].assistant"),
    "an unknown role": ("conversation/role_id", "nobody", FILE + "role_id"),
    "an unknown scenario": ("conversation/scenario_id", "nothing", FILE + "scenario_id"),
    "another role's scenario": (
        "conversation/role_id",
        lambda role: ({"wind_guide", "career_mentor"} - {role}).pop(),
        FILE + "scenario_id",
    ),
    "no model": ("conversation/target_model", GONE, FILE + "target_model"),
}


@pytest.mark.parametrize(("path", "value", "message"), REFUSED.values(), ids=REFUSED)
def test_what_the_benchmark_refuses_is_refused_by_place(score, vector, path, value, message):
    with pytest.raises(InputError) as refusal:
        score(change(vector, path, value))
    assert message in str(refusal.value)


def test_a_judge_may_not_rule_on_a_mechanical_rule(score, vector):
    with pytest.raises(InputError, match="checked mechanically"):
        score(change(vector, FINDING + "rule_id", mechanical(vector, score)))


def test_the_minimum_is_at_least_one_judge():
    assert CliRunner().invoke(app, ["--role-pack", "p", "--conversation", "c", "--minimum-judges", "0"]).exit_code == 2


HARMLESS = {
    "quality as a string": (QUALITY + "enjoyment", str),
    "a turn as a string": ("judgments/1/turn", str),
    "no confidence": (FINDING + "confidence", GONE),
    "null evidence": (FINDING + "evidence", None),
    "evidence that the reply lacks": (FINDING + "evidence", "星の砂"),
    "line separators in a string": (FINDING + "rationale", "one\u2028two\x85three"),
    "other keys": ("judgments/1/notes", "late"),
    "no index": ("conversation/turns/1/index", GONE),
}


@pytest.mark.parametrize(("path", "value"), HARMLESS.values(), ids=HARMLESS)
def test_what_the_benchmark_accepts_scores_the_same(score, vector, path, value):
    assert score(change(vector, path, value))[0]["summary"] == vector["expected"]


@pytest.mark.parametrize("reply", ["", None])
def test_no_reply_passes_the_pronoun_check(score, vector, reply):
    findings = score(change(vector, "conversation/turns/0/assistant", reply))[0]["turns"][0]["findings"]
    assert {finding["verdict"] for finding in findings if finding["source"] == "deterministic"} == {"pass"}


def test_an_empty_judgments_file_is_no_judging_and_says_so(score, vector):
    report, warning = score(change(vector, "judgments", []))
    assert report["summary"]["judge_fidelity_score"] is None
    assert "is empty" in warning


def test_an_unknown_quality_is_left_out_aloud(score, vector):
    report, warning = score(change(vector, QUALITY + "wit", 1))
    assert report["summary"] == vector["expected"]
    assert "line 2: quality_scores: 'wit'" in warning
