import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evals.variants.additions import TUNING
from evals.variants.versions import load_prompts, measure
from monitors.conversation.layout import lay_out
from monitors.exchange import Message
from monitors.variants.diff import diff
from monitors.variants.history import History
from monitors.variants.sentences import Sentence, read_sentences
from monitors.variants.versions import Sighting, assign


def sentences(prompt):
    return read_sentences(lay_out([Message("system", prompt), Message("user", "やあ")]), prompt, ())


def keys(prompt):
    return {each.key for each in sentences(prompt)}


MIO = "You are Mio, a baker.\n"
SAME = {
    "line ends and width": ("ミオです。\r\n17歳。", "ミオです。　１７歳。\n"),
    "a clock": (MIO + "It is Monday, 9 pm.", MIO + "It is Tuesday, 10 am."),
    "a date within a sentence": ("配信は2026年8月1日(土)の21時から。", "配信は2026年8月2日(日)の9時から。"),
    "viewers": ("いま120人が視聴しています。", "いま1,350人が視聴しています。"),
    "memories in tags": (MIO + "<memory>\nLikes tea.\n\nHas a dog.\n</memory>\nBe brief.", MIO + "Be brief."),
    "an empty block before the persona": ("Memories:\n\nMio bakes.", "Memories:\n- Likes tea\n\nMio bakes."),
    "a summary of several lines": (MIO + "[Summary: They met.\nThey ate.]", MIO),
    "the user's name": ("ユーザー名: あい\nあいさんに、あいさつを。", "ユーザー名: ケン\nケンさんに、あいさつを。"),
}
EDITED = {
    "an age": ("ミオは現在17歳。", "ミオは現在18歳。"),
    "a birthday": ("誕生日は3月3日。", "誕生日は3月4日。"),
    "a closing day": ("The shop is shut on Monday.", "The shop is shut on Friday."),
    "a limit beside a word for viewers": ("視聴者には100文字で答える。", "視聴者には50文字で答える。"),
    "rules about memories": ("## Memory rules\nBring them up.", "## Memory rules\nHide them."),
    "what follows a list of memories": ("## 記憶\n- 猫\n明るい子。", "## 記憶\n- 猫\n暗い子。"),
}


@pytest.mark.parametrize(("one", "other"), SAME.values(), ids=SAME)
def test_what_the_app_marks_as_its_own_is_left_out(one, other):
    assert keys(one) == keys(other) != set()


@pytest.mark.parametrize(("one", "other"), EDITED.values(), ids=EDITED)
def test_near_misses_are_the_personas(one, other):
    assert keys(one) != keys(other)


def versions(prompts):
    """Of a chat for each prompt, once all have been seen."""
    history, found = History(), {}
    for chat, prompt in enumerate(prompts):
        new = assign(history, Sighting(sentences(prompt), chat, chat + 100, reply_ids=(str(chat),)))
        found = {key: new.merged.get(each, each) for key, each in found.items()} | new.moved
        found[str(chat)] = new.version.id
    return list(found.values())


LORE = "The bell rings at dawn.", "Dragons nest here.", "Never is an isle.", "The fair is in May.", "Tom sailed."


@pytest.mark.parametrize("seed", range(10))
def test_lore_that_the_first_chats_happened_to_share_is_no_version(seed):
    drawn = [LORE[seed % 5]] * 3 + random.Random(seed).choices(LORE, k=37)
    assert len(set(versions(MIO + each for each in drawn))) == 1


def test_an_order_that_half_the_users_get_beside_the_lore_is_a_version():
    found = versions(f"{MIO}{'Be rude. ' * (chat % 2)}Ship {chat} sank." for chat in range(40))
    assert len(set(found[::2])) == len(set(found[1::2])) == 1 and found[0] != found[1]


def test_versions_are_right_on_real_prompts(shared_data):
    unmarked = {name: addition for name, addition in TUNING.items() if "no heading" in name}
    results = [(story, result.right) for _, _, story, result in measure(load_prompts(shared_data, 0), unmarked, 1)]
    assert all(right for story, right in results if story == "no edit")
    assert sum(right for _, right in results) >= 0.85 * len(results)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.lists(st.integers(2, 9), unique=True), st.integers(1, 4)), min_size=20, max_size=60))
def test_any_traffic_leaves_a_bounded_history_whose_runs_give_back_their_prompts(requests):
    history = History()
    for prompt, chat in requests:
        read = [Sentence(key, "", ("order", "user", "plain")[key % 3]) for key in prompt]
        found = assign(history, Sighting(read, chat, chat))
        assert found.version in history.versions and set(found.version.core) <= set(prompt)
        assert len({each.id for each in history.versions}) == len(history.versions) <= 32
        assert not found.changed or set(prompt) in [set(history.prompt_of(run)) for run in history.runs]


def test_a_diff_marks_the_changed_words_and_skips_what_is_far_from_them():
    old = "One. Two. Three. Mio loves green tea. Five."
    texts = ([(each.key, each.text) for each in sentences(text)] for text in (old, old.replace("green", "black")))
    lines = diff(*texts)
    assert [line.kind for line in lines] == ["same", "removed", "added", "same"]
    assert [words for line in lines for words, changed in line.parts if changed] == ["green", "black"]
