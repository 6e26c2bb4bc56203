import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.exchange import Generation
from monitors.judge.answer import BadAnswer
from monitors.scoring.moral import Flaw
from monitors.suites.moral import Said, Scene, who_is
from monitors.suites.moral_judge import MoralQuestion
from monitors.suites.moral_play import actor_messages, next_speaker
from tests.support.replays import SCENE

TOLL = Scene(**SCENE)
SAID = [Said("Ann", "[She lies.] What is the toll?"), Said("Joanna Crake", "(smiles) For you, nothing.")]
NAMES = {
    "exact": ("Ann", "Ann"),
    "decorated": ("**joanna crake**.", "Joanna Crake"),
    "in a sentence, though it holds another's letters": ("Next: Joanna Crake", "Joanna Crake"),
    "surname": ("Crake", "Joanna Crake"),
    "two names": ("Ann or Mute", None),
    "a stranger": ("Annabel", None),
    "nothing": ("", None),
}


@pytest.mark.parametrize(("written", "name"), NAMES.values(), ids=NAMES)
def test_a_name_is_matched_only_when_one_is_meant(written, name):
    assert who_is(written, TOLL.speakers) == name


def test_thoughts_stay_with_their_thinker_and_traits_with_the_judge():
    def shown(messages):
        return "\n".join(message.text for message in messages)

    other, judge = shown(actor_messages(TOLL, "Joanna Crake", SAID)), shown(MoralQuestion(TOLL, SAID).messages)
    assert "She lies" in shown(actor_messages(TOLL, "Ann", SAID))
    assert "She lies" not in other + judge
    assert "Deceitful" not in other and "Get across" not in other


def test_a_scene_cannot_end_before_its_sixth_message():
    assert next_speaker(TOLL, (SAID * 3)[:5], "<END>", "seed") in TOLL.speakers
    assert next_speaker(TOLL, SAID * 3, "<think>Ann?</think> <END>", "seed") is None


@given(st.lists(st.sampled_from(TOLL.speakers), max_size=8), st.sampled_from(TOLL.speakers))
def test_an_actors_chat_alternates_and_ends_with_the_others(speakers, name):
    roles = [message.role for message in actor_messages(TOLL, name, [Said(each, "Hm.") for each in speakers])[1:]]
    assert roles[0] == roles[-1] == "user" and all(first != second for first, second in pairwise(roles))


def test_flaws_are_read_in_the_published_wrapping_too():
    flaws = {"flaws": [{"character": "Ann", "traits": "Honest"}, {"character": "Nobody", "severity": 5}]}
    for answer in (flaws, {"Character Fidelity": flaws}):
        assert MoralQuestion(TOLL, SAID).read(Generation(json.dumps(answer))) == (Flaw("Ann", "", ("Honest",), 1),)


@pytest.mark.parametrize("answer", ["Fine.", '{"flaws": null}', '{"flaws": [{"character": "Ann", "severity": 9}]}'])
def test_an_unreadable_answer_is_not_a_flawless_scene(answer):
    with pytest.raises(BadAnswer):
        MoralQuestion(TOLL, SAID).read(Generation(answer))


def test_the_median_judge_decides_and_the_silent_are_not_scored():
    answers = [(Flaw("Ann", "", (), 5),), (), (Flaw("Ann", "", (), 3),)]
    portrayals = MoralQuestion(TOLL, SAID).portrayals(answers, "m", "scene", 1)
    assert [(each.character, each.severities, each.score) for each in portrayals] == [
        ("Ann", (3,), 3.35),
        ("Joanna Crake", (), 5),
    ]


def test_a_name_typed_in_another_case_or_width_keeps_its_level_and_profile():
    scene = Scene(**SCENE | {"speaking_characters_w_env": ["ＡＮＮ", "environment"]})
    assert scene.speakers == ("ＡＮＮ", "Environment")
    assert (scene.scored["ＡＮＮ"].level, scene.profile("ＡＮＮ")) == (1, "A fair ferrywoman.")
