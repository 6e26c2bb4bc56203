import pytest

from tests.support.harness import Harness, user

BAD, GOOD = "俺の店だ。", "私の店です。"
CASES = {
    "every choice is broken": ([BAD, BAD], True),
    "one choice is sound": ([BAD, GOOD], False),
    "a minor violation": (["私は" + "本が好きです。" * 10], False),
}


@pytest.mark.parametrize(("choices", "rejected"), CASES.values(), ids=CASES)
def test_a_call_is_rejected_only_if_it_leaves_the_app_no_sound_reply(tmp_path, choices, rejected):
    harness = Harness(tmp_path, guard="retry")
    with harness.pipeline:
        assert harness.pipeline.guard_policy.should_retry(harness.capture([user("誰の店？")], choices)) is rejected
