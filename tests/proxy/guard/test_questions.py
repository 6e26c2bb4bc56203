import pytest

from proxy.guard.questions import rejects
from tests.support.bench import Bench, user

BAD, GOOD = "俺の店だ。", "私の店です。"
CASES = {
    "every choice is broken": ([BAD, BAD], True),
    "one choice is sound": ([BAD, GOOD], False),
    "a minor violation": (["私は" + "本が好きです。" * 10], False),
}


@pytest.mark.parametrize(("choices", "rejected"), CASES.values(), ids=CASES)
def test_a_call_is_rejected_only_if_it_leaves_the_app_no_sound_reply(tmp_path, choices, rejected):
    bench = Bench(tmp_path, guard="retry")
    with bench.pipeline:
        assert rejects(bench.capture([user("誰の店？")], choices), bench.pipeline) is rejected
