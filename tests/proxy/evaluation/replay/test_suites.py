import json
import shutil

import pytest

from proxy.catalogue.catalogue import Catalogue
from proxy.evaluation.replay.participants import choose_participants
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.servers import _write_roles
from proxy.evaluation.replay.suites import load_suites, rulebooks_of
from proxy.settings import Settings
from rolepacks.errors import InputError
from rolepacks.loader import BUNDLED
from tests.support.replays import ROW, SCENE, write_json, write_pack


def ids(*names):
    return [task.id for loaded in load_suites(list(map(str, names))) for task in loaded.tasks]


def test_a_scenario_on_request_is_played_only_when_named():
    assert ids("long-horizon-ja") == ["letterpress_invitations"]
    assert ids("long-horizon-ja:beekeeper_hundred_turns") == ["beekeeper_hundred_turns"]
    assert len(ids("all", "core-ja", "long-horizon-ja:beekeeper_hundred_turns")) == 13 + 30 + 16


def test_a_path_wins_over_its_bundled_namesake_in_either_order(tmp_path):
    own = write_pack(tmp_path / "core-ja")
    assert ids("core-ja", own) == ids(own, "core-ja") == ["night_0"]


def test_ids_that_two_suites_share_are_told_apart(tmp_path):
    suites = load_suites([str(write_pack(tmp_path / name)) for name in "ab"])
    assert [loaded.tasks[0].id for loaded in suites] == ["a:night_0", "b:night_0"]
    assert list(rulebooks_of(suites)) == ["a.keeper", "b.keeper"]


def test_the_digest_follows_the_content_and_not_the_place(tmp_path):
    moved = shutil.copytree(BUNDLED / "core-ja", tmp_path / "moved")
    assert load_suites([str(moved)])[0].suite == load_suites(["core-ja"])[0].suite
    role = next((moved / "roles").iterdir())
    role.write_text(role.read_text(encoding="utf-8").replace("major", "minor"), encoding="utf-8")
    assert load_suites([str(moved)])[0].suite != load_suites(["core-ja"])[0].suite


@pytest.mark.parametrize("published", [False, True])
def test_the_proxy_gets_the_very_roles_that_are_played(tmp_path, request, published):
    names = (
        list(map(str, (request.getfixturevalue("shared_data") / "role_packs").glob("*-ja"))) if published else ["all"]
    )
    plan = Plan(load_suites(names), choose_participants(Settings()))
    loaded = Catalogue(_write_roles(plan, tmp_path), None).rulebooks
    played = rulebooks_of(plan.suites)
    assert {name: each.versions for name, each in loaded.items()} == {
        name: each.versions for name, each in played.items()
    }


LEVEL_NINE = SCENE | {"key_characters": [{"name": "Ann", "morality_classification": {"level": 9}}]}
BAD_FILES = {
    "missing column": ("a.jsonl", [ROW, {k: v for k, v in ROW.items() if k != "tag"}], "line 2: tag: missing"),
    "blank opening": ("a.jsonl", [ROW | {"first_user_input": " "}], "line 1: first_user_input: is empty"),
    "repeated id": ("a.jsonl", [ROW, ROW], "line 2: id: an earlier row"),
    "no rows": ("a.jsonl", [], "nothing to play"),
    "rows named as scenes": ("a.json", [ROW, ROW], r"name it \*.jsonl"),
    "level out of range": ("a.json", [[SCENE, LEVEL_NINE]], r"scene 2: key_characters\[0\].morality_classification"),
    "nobody to score": ("a.json", [[SCENE | {"key_characters": []}]], "key_characters: in no scene"),
}


@pytest.mark.parametrize(("name", "values", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_dataset_names_its_place(tmp_path, name, values, message):
    with pytest.raises(InputError, match=message):
        ids(write_json(tmp_path / name, *values))


@pytest.mark.parametrize(
    ("name", "message"),
    [("core-jp", "Did you mean 'core-ja'"), ("core-en:bread", "no scenario 'bread'"), ("", "takes a bundled id")],
)
def test_an_unknown_suite_says_what_there_is(name, message):
    with pytest.raises(InputError, match=message):
        ids(name)


def test_published_scenes_may_repeat_their_numbers_and_leave_a_character_unlabelled(tmp_path):
    scene = json.loads(json.dumps(SCENE)) | {"i_c": 3, "plot": {"i_p": 7, "text": "unread"}}
    scene["key_characters"][2]["morality_classification"] = None
    assert ids(write_json(tmp_path / "a.json", [scene, scene])) == ["The Toll/7/3", "The Toll/7/3#2"]
