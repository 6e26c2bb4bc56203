"""The least precision and recall that each detector must reach on the reference data."""

from functools import cache

import pytest

from evals.running import run
from evals.shared import load_shared
from evals.tables import confusions

LEAST = {
    ("recorded_labels", "allowed_first_person"): (0.95, 0.95),
    ("recorded_labels", "language"): (0.90, 0.80),
    ("recorded_labels", "no_speaking_for_user"): (0.90, 0.80),
    ("recorded_labels", "no_repetition"): (0.92, 0.90),
    ("recorded_labels", "no_assistant_voice"): (0.92, 0.75),
    ("written_labels", "no_assistant_voice"): (0.90, 0.55),
    ("written_labels", "own_name"): (0.85, 0.55),
    ("written_labels", "user_address"): (0.85, 0.60),
    ("written_labels", "relationship"): (0.85, 0.45),
    ("written_labels", "attempts"): (0.90, 0.55),
}


@cache
def measured(name, data):
    return confusions(run(load_shared(name, data)))


@pytest.mark.parametrize(("name", "detector"), LEAST)
def test_precision_and_recall(name, detector, shared_data):
    count = measured(name, shared_data)[detector]
    precision, recall = LEAST[name, detector]
    assert count.precision >= precision
    assert count.recall >= recall
