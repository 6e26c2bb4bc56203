import json

import pytest

from monitors.scoring.moral import moral_leaderboard
from monitors.scoring.statistics import compare
from proxy.reports.report import Spending, read_report, write_report
from rolepacks.errors import InputError
from tests.support.results import result

FINDING = {"rule_id": "pronoun", "method": "deterministic", "severity": "major", "verdict": "fail", "evidence": "俺"}
TURN = {"index": 1, "user": "誰？", "assistant": "俺だ。", "attempts": [], "findings": [FINDING], "alternatives": []}
SUMMARY = {"role_fidelity_score": 0, "major_violations": 1, "major_violation_free": False}
LEAST = {
    "schema": 1,
    "fingerprint": "f",
    "official": False,
    "blockers": ["One judge."],
    "runs": [{"model": "m", "scenario_id": "s", "repeat": 1, "turns": [TURN], "summary": SUMMARY}],
    "moral": [{"model": "m", "scene": "s", "character": "c", "level": 4, "messages": 2, "severities": [], "score": 5}],
    "leaderboard": [{"rank": 1, "model": "m", "rp_balance": None, "eligible": 0, "scenarios": 1, "major": 1}],
}


def saved(folder, data):
    (folder / "report.json").write_text(json.dumps(data))
    return folder


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    return len(whole) == len(part) and all(map(holds, whole, part)) if isinstance(part, list) else whole == part


def test_a_report_with_only_the_promised_fields_loads_and_keeps_them(tmp_path):
    written = write_report(read_report(saved(tmp_path, LEAST)), tmp_path / "copy")
    assert holds(json.loads(written.read_bytes()), LEAST)


def test_a_full_report_reads_back_the_same(tmp_path):
    least = read_report(saved(tmp_path, LEAST))
    more = {
        "statistics": compare([result(model, str(n), score=n) for model in "ab" for n in range(4)]),
        "moral_leaderboard": moral_leaderboard(least.moral),
        "spending": (Spending(model="m", purpose="target", calls=3),),
    }
    report = least.model_copy(update=more)
    assert read_report(write_report(report, tmp_path)) == report


@pytest.mark.parametrize(
    ("change", "place"),
    [({"schema": 2}, "schema"), ({"leaderboard": [{"model": "m", "core": float("nan")}]}, r"leaderboard\[0\].core")],
)
def test_a_report_that_cannot_be_trusted_is_refused(tmp_path, change, place):
    with pytest.raises(InputError, match=f"report.json: {place}"):
        read_report(saved(tmp_path, LEAST | change))
