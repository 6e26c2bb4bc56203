import pytest

from evals.variants.style import as_written, load
from monitors.variants.style import Said, manners_of, style_of
from monitors.variants.style_shift import compare_styles, overused_in

TOPICS = ["rain", "stars", "cats", "books", "tea", "roses", "snow", "trains", "dreams", "woods", "songs", "ships"]


def chat(template, asked="Go on."):
    return manners_of(Said("chat", turn, asked, template.format(each)) for turn, each in enumerate(TOPICS, 1))


def test_style_is_of_what_the_app_shows():
    (manner,) = manners_of([Said("chat", 1, "", "<think>長い考え。</think>[happy]晴れですね。散歩するのだ🌸")])
    style = style_of([manner])
    assert (style.length, style.emoji, style.repeated) == (13, 1, None)
    assert style.endings == [("ですね", 0.5), ("のだ", 0.5)]


PHRASES = {
    "a new habit": ("Well, truth be told, {} all bore me.", "Go on.", ["Well, truth be told", "all bore me."]),
    "an old habit": ("My dear friend, {}!", "Go on.", []),
    "the user's topic": ("{}, the winter festival, yes", "When is the winter festival? Say yes.", []),
}


@pytest.mark.parametrize(("template", "asked", "wanted"), PHRASES.values(), ids=PHRASES)
def test_only_the_characters_new_phrases_are_listed(template, asked, wanted):
    found = overused_in(chat("My dear friend, {}?"), chat(template, asked))
    assert sorted(each.text for each in found) == wanted


def test_a_few_turns_are_too_few_to_test():
    assert compare_styles(chat("{}."), chat("Oh!! {}!!")).shifted is None


def test_another_model_is_flagged_far_more_often_than_the_same_one(shared_data):
    flags, _ = as_written(load(shared_data, 0, most_models=4), 20)
    assert flags.noticed >= 0.3 and flags.false_flags <= 0.1
