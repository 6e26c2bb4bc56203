import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.drafting.draft import draft_from
from monitors.prompts.outline import outline
from monitors.prompts.statements import read_prompt

PERSONA = "あなたの名前はトワです。古書店の店番です。一人称は「僕」。"


def test_memories_that_state_nothing_leave_a_prompt_equal():
    assert read_prompt(f"{PERSONA}\n\n昨日は雨でした。") == read_prompt(f"{PERSONA}\n\n今朝は港に船が来ました。")


@pytest.mark.parametrize("more", ["怒ると「俺」になる。", "\n\n昨日は雨でした。\n愛称は「トワ坊」です。"])
def test_what_changes_the_draft_changes_the_prompt(more):
    assert draft_from(PERSONA + more) != draft_from(PERSONA)
    assert read_prompt(PERSONA + more) != read_prompt(PERSONA)


@pytest.mark.parametrize(
    "sheet",
    [
        "# Character\n- Name: Wren\n- Nickname: Birdie",
        '{"character": {"name": "Wren", "nickname": "Birdie"}}',
        "character:\n  name: Wren\n  nickname: Birdie",
        '[Character("Wren")\nNickname("Birdie")]',
        "<character>\n<name>Wren</name>\n<nickname>Birdie</nickname>\n</character>",
        "| Name | Wren |\n| Nickname | Birdie |",
    ],
)
def test_every_layout_gives_the_same_facts(sheet):
    draft = draft_from(sheet)
    assert (draft.name, draft.aliases) == ("Wren", ("Birdie",))


@given(
    st.lists(st.sampled_from([*'#-:：{}[]<>()"|「」。\n \\', "name", "</a>", "あなたは", "\\u30"]), max_size=30).map(
        "".join
    )
)
def test_any_text_has_an_outline_of_non_empty_entries(text):
    assert all(entry.text for entry in outline(text))
