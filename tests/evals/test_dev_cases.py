"""Every file in evals/cases/dev. `pytest tests/evals/test_dev_cases.py -k own_name` runs some of them."""

import pytest

from evals.loading import case_paths, load_file
from evals.running import run
from evals.scoring import describe, faults


@pytest.mark.parametrize("path", case_paths("dev"), ids=lambda path: path.stem)
def test_cases_come_out_as_labelled(path):
    file = load_file(path)
    results = run(file)
    assert len(results) == sum(len(scene.cases) for scene in file.scenes)
    wrong = [describe(result) for result in results if faults(result) and not result.case.known_wrong]
    if wrong and not file.is_no_setup:
        pytest.fail("\n".join([f"{len(wrong)} of {len(results)} cases:", *wrong]), pytrace=False)
