"""Precision and recall on model-labelled replies of Japanese-RP-Bench's 2024 run. `pytest -s` prints them."""

import json
from collections import Counter
from functools import cache

import pytest

from monitors.turns import EARLIER_REPLIES
from tests.support.form_cases import finding

LEAST = {
    "allowed_first_person": (0.95, 0.95),
    "language": (0.90, 0.80),
    "no_speaking_for_user": (0.90, 0.80),
    "no_repetition": (0.92, 0.90),
}


@cache
def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def flagged(case, data, profiles):
    row = next(row for row in rows(data / "evaluations-2024" / case["file"]) if row["id"] == case["setting"])
    *history, user, reply = row["conversation_history"][: 2 * case["turn"]]
    check = {"type": case["check"]}
    if "pronoun" in case:
        check |= {"allowed": "朕", "candidates": case["pronoun"]}
    role = {"profile": profiles[str(case["setting"])]}
    return finding(check, reply, role, user=user, earlier=history[1::2][-EARLIER_REPLIES:]).failed


@pytest.mark.parametrize("check", LEAST)
def test_accuracy_on_recorded_replies(check, shared_data):
    profiles = json.loads((shared_data / "labels" / "profiles.json").read_text(encoding="utf-8"))
    cases = [case for case in rows(shared_data / "labels" / "recorded.jsonl") if case["check"] == check]
    counts = Counter((case["label"], flagged(case, shared_data, profiles)) for case in cases)
    precision = counts[True, True] / (counts[True, True] + counts[False, True])
    recall = counts[True, True] / (counts[True, True] + counts[True, False])
    print(f"{check}: precision {precision:.2f}, recall {recall:.2f}, {len(cases)} cases")
    assert precision >= LEAST[check][0]
    assert recall >= LEAST[check][1]
