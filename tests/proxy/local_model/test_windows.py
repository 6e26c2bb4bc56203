from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.tags import Passage
from proxy.local_model.decoding import decode
from proxy.local_model.heads import HEADS, PARTS
from proxy.local_model.windows import CHARACTERS_READ, CONTEXT_TOKENS, WINDOW_TOKENS, Tokenizer

PIECES = st.sampled_from(["。", "！」", "\n", " ", "Hi. ", "雪乃", "あ" * 300, "\ud800", "😀", "ｶﾞ", "\0", "\r\n", "㍿"])
TEXTS = st.lists(PIECES | st.text(max_size=8), max_size=30).map("".join)


@pytest.fixture(scope="module")
def tokenizer(base_model):
    return Tokenizer(base_model.tokenizer)


@given(st.sampled_from(PARTS), TEXTS, TEXTS)
def test_any_text_gives_bounded_windows_and_tags_that_quote_it(tokenizer, part, text, context):
    windows = list(tokenizer.windows(Passage(part, text, context, ("雪乃", "(", ""))))
    spans = [token.span for window in windows for sentence in window.sentences for token in sentence]
    assert all(0 <= start <= end <= len(text) for start, end in spans)
    assert all(one[0] <= other[0] for one, other in pairwise(spans))
    for window in windows:
        assert len(window.inputs()) <= WINDOW_TOKENS + CONTEXT_TOKENS + 3
        logits = np.ones((len(window.inputs()), len(HEADS)), np.float32)
        for tag in decode(window, logits, text, {".".join(head): 0.5 for head in HEADS}):
            assert tag.text.strip() and tag.text == text[slice(*tag.span)]


@pytest.mark.parametrize("part", PARTS)
def test_a_long_text_costs_no_more_than_its_cap(tokenizer, part):
    windows = tokenizer.windows(Passage(part, "長い話が続く。" * 100_000))
    assert sum(len(sentence) for window in windows for sentence in window.sentences) <= sum(CHARACTERS_READ[part])


def test_a_line_added_to_a_prompt_leaves_most_of_its_windows(tokenizer):
    lines = [f"{number}番の棚には古い地図が並ぶ。" for number in range(150)]
    before, after = (
        {window.inputs() for window in tokenizer.windows(Passage("prompt", "\n".join(each)))}
        for each in (lines, [*lines[:5], "今日は雨で、客は三人だった。", *lines[5:]])
    )
    assert len(after - before) <= 3 < len(before) / 3


def test_a_particle_in_a_words_last_token_is_left_out(tokenizer):
    text = "あなたは優しい。"
    (window,) = tokenizer.windows(Passage("reply", text))
    logits = np.full((len(window.inputs()), len(HEADS)), -9, np.float32)
    for at, token in enumerate(window.sentences[0], window.start):
        logits[at, HEADS.index(("reply", "call"))] = 9 if token.span[0] < 3 else -9
    assert [tag.text for tag in decode(window, logits, text, {"reply.call": 0.5})] == ["あなた"]
    assert list(decode(window, logits, text, {})) == []
