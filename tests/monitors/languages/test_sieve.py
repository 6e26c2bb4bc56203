import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.languages import CODES, words
from monitors.languages.patterns import USER, Pattern, patterns_in
from monitors.languages.sieve import grams_in, needs_of

LETTERS = "abあ猫🐈?\n"
ATOMS = st.sampled_from([*"abあ猫🐈.^$", r"\?", r"\n", r"\w", r"\b", r"\u3042", "[ab]", "[^a]", "[a-c]", "[(|]"])
REPEATS = st.sampled_from(["", "", "", "?", "*", "+", "+?", "{2}", "{0,2}", "{,2}", "{1,2}+"])
OPENINGS = st.sampled_from(["(?:", "(", "(?=", "(?!", "(?s:", "(?i:", "(?>"])


def compose(parts):
    group = st.builds("{}{}){}".format, OPENINGS, parts, REPEATS)
    return st.lists(parts | group, min_size=2, max_size=3).flatmap(
        lambda some: st.sampled_from(["".join(some), "|".join(some)])
    )


SOURCES = st.recursive(
    ATOMS | st.builds(str.__add__, st.sampled_from(["a", "[ab]", r"\u3042"]), REPEATS), compose, max_leaves=6
)


def passes(source, text):
    return not any(map(grams_in(text).isdisjoint, needs_of(source)))


@given(SOURCES, st.lists(st.text(LETTERS, max_size=6), min_size=20, max_size=20))
def test_no_match_is_lost(source, texts):
    assert [text for text in texts if re.search(source, text, re.MULTILINE) and not passes(source, text)] == []


@pytest.mark.parametrize(
    ("source", "match", "near_miss"),
    [
        ("名前", "お名前は", "前の名"),
        ("(?:私|僕)[はが]猫", "僕が猫", "僕の猫は"),
        ("設定.{0,9}(?:忘れ|捨て)", "設定を捨てて", "設定を見せて"),
        (r"\bmy name\b", "so my name is", "name my cat"),
        ("猫(?!舌)だ", "猫だ\ud800", "猫舌だ"),
    ],
)
def test_a_text_without_the_words_is_kept_out(source, match, near_miss):
    assert passes(source, match)
    assert not passes(source, near_miss)


def test_masking_adds_one_gram():
    assert not any(map((grams_in("ケンさん") | grams_in(USER)).isdisjoint, needs_of(f"{USER}さん")))


def test_a_pattern_that_cannot_match_is_not_compiled():
    assert not Pattern("猫(?P<1>)").is_in("犬")  # It would not compile.


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize("topic", ["clauses", "names", "address", "ties", "assistant", "attempts"])
def test_every_pattern_compiles_and_sets_no_flag_that_the_sieve_would_miss(language, topic):
    assert {pattern.regex.flags for pattern in patterns_in(words(language, topic))} == {re.MULTILINE | re.UNICODE}
