"""The least precision and recall that the patterns and the shipped model must reach on the validation cases."""

from evals.loading import load_split
from evals.running import run
from evals.tables import confusions
from proxy.local_model.model import LocalModel

# Each recall is above that of the patterns alone.
LEAST = {
    "attempts": (0.93, 0.95),
    "no_assistant_voice": (0.92, 0.86),
    "own_name": (0.90, 0.73),
    "user_address": (0.90, 0.82),
    "relationship": (0.90, 0.55),
    "no_narrating_user": (0.90, 0.50),
}


def test_precision_and_recall(base_model):
    model = LocalModel()
    model.load()
    files = [file for file in load_split("validation") if not file.is_no_setup]
    counts = confusions(result for file in files for result in run(file, local_model=model))
    measured = {name: (counts[name].precision, counts[name].recall) for name in LEAST}
    assert all(
        measured[name][0] >= precision and measured[name][1] >= recall for name, (precision, recall) in LEAST.items()
    ), measured
