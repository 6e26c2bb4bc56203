import pytest

from monitors.drafting.draft import draft_from
from monitors.drafting.statements import read_prompt

PERSONA = "あなたの名前はトワです。古書店の店番です。一人称は「僕」。"


def test_memories_that_state_nothing_leave_a_prompt_equal():
    assert read_prompt(f"{PERSONA}\n\n昨日は雨でした。") == read_prompt(f"{PERSONA}\n\n今朝は港に船が来ました。")


@pytest.mark.parametrize("more", ["怒ると「俺」になる。", "\n\n昨日は雨でした。\n愛称は「トワ坊」です。"])
def test_what_changes_the_draft_changes_the_prompt(more):
    assert draft_from(PERSONA + more) != draft_from(PERSONA)
    assert read_prompt(PERSONA + more) != read_prompt(PERSONA)
