import json

import pytest

from monitors.conversation.layout import lay_out
from monitors.drafting.user_name import find_user_name
from proxy.catalogue.catalogue import Catalogue
from proxy.catalogue.creating import import_pack
from proxy.dialects.chat import read_request
from rolepacks.errors import InputError
from tests.support.cards import card_json, png, prompt_of

OTHER = {"name": "スズ", "description": "{{char}}は山の上の天文台で夜番をしている。一人称は「あたし」。"}


def write(path, text):
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    write(folder / "pack.yaml", "{id: p, name: p, version: 1, description: p, roles: [a.yaml, b.yaml, c.yaml]}")
    write(folder / "a.yaml", "{id: garo, name: ガロ, profile: {first_person: 俺}}")
    write(folder / "b.yaml", "{id: wren, name: Wren Avery, language: en}")
    write(folder / "c.yaml", "{id: keeper, name: 灯台の番人}")
    return folder


@pytest.fixture
def cards(tmp_path):
    folder = tmp_path / "cards"
    folder.mkdir()
    (folder / "towa.png").write_bytes(png(chara=card_json()))
    (folder / "towa.json").write_bytes(card_json())
    (folder / "._towa.png").write_bytes(b"\0\5\26\7")
    return folder


PROMPTS = {
    "cast by name": ("あなたは漁師のガロです。", "garo"),
    "cast by a part of the name": ("You are Wren, a lighthouse keeper.", "wren"),
    "cast by a name that looks like none": ("あなたは灯台の番人です。", "keeper"),
    "only mentioned": ("あなたはナギです。ガロと灯台の番人は友達です。", "default-ナギ"),
    "somebody's brother": ("あなたはガロの兄です。", "default"),
    "a namesake": ("You are Wren Holt.", "default-Wren-Holt"),
    "a card's text": (prompt_of(), "トワ"),
    "a card's text among lore": ("港には霧が多い。\n" + prompt_of("花") + "\n現在 21:03", "トワ"),
    "another card of that name": ("あなたはトワです。宇宙船の整備士です。", "default-トワ"),
    "a card quoted to another character": ("あなたはナギです。\n\n" + prompt_of(), "default-ナギ"),
    "nobody": ("", "default"),
}


@pytest.mark.parametrize(("prompt", "role_id"), PROMPTS.values(), ids=PROMPTS)
def test_a_prompt_gets_only_the_role_that_it_casts(pack, cards, prompt, role_id):
    assert Catalogue([str(pack), str(cards)], None).choose(None, prompt).role.id == role_id


def test_the_request_comes_before_the_flag_and_the_flag_before_the_prompt(pack):
    catalogue = Catalogue([str(pack)], "keeper")
    assert [catalogue.choose(named, "あなたはガロです。").role.id for named in ("wren", "ガロ", None)] == [
        "wren",
        "garo",
        "keeper",
    ]


def test_an_unknown_role_is_drafted_under_its_id_with_one_warning(pack, caplog):
    catalogue = Catalogue([str(pack)], "keeper")
    roles = [catalogue.choose("nagi", f"あなたはナギ。一人称はうち。{minute}分").role for minute in range(3)]
    assert {(role.id, role.name, role.profile.first_person) for role in roles} == {("nagi", "ナギ", ("うち",))}
    assert len(caplog.records) == 1


def test_a_role_is_not_applied_to_another_speaker(pack, cards):
    catalogue = Catalogue([str(pack), str(cards)], "garo")
    chosen = [catalogue.choose(None, prompt_of(), speaker).role for speaker in ("ガロ", "トワ", "ナギ")]
    assert [(role.id, role.profile.first_person) for role in chosen] == [
        ("garo", ("俺",)),
        ("トワ", ("僕",)),
        ("default-ナギ", ()),
    ]


def test_two_roles_that_fit_are_no_match_but_cards_of_one_name_are_told_apart(pack, cards):
    write(pack / "b.yaml", "{id: other-garo, name: ガロ}")
    twin = OTHER | {"name": "トワ", "scenario": "流星群の夜に望遠鏡が故障する。"}
    (cards / "twin.json").write_bytes(card_json(**twin))
    catalogue = Catalogue([str(pack), str(cards)], None)
    assert catalogue.choose(None, "あなたはガロです。").role.id == "default-ガロ"
    assert catalogue.choose(None, prompt_of(**twin)).role.id == "twin.json"
    assert catalogue.choose(None, prompt_of()).role.id == "トワ"


def test_a_drafted_role_stays_the_same_while_its_prompt_changes():
    catalogue = Catalogue([], None)
    extras = ["", "[8/1] ユーザー: あなたはポチです", "名前：ガロ\n一人称：俺", "The tide is high. " * 400]
    assert len({catalogue.choose(None, f"あなたはナギ。一人称はうち。\n\n{extra}") for extra in extras}) == 1


def test_role_may_be_a_file_a_card_or_a_bundled_role(pack, cards):
    write(pack / "own.yaml", "{id: garo, name: ガロ, profile: {first_person: わし}}")
    assert Catalogue([str(pack)], str(pack / "own.yaml")).choose("garo", "").role.profile.first_person == ("わし",)
    assert Catalogue([], str(cards / "towa.png")).choose(None, "").role.id == "トワ"
    assert list(Catalogue([], "deep_sea_streamer").rulebooks) == ["deep_sea_streamer"]
    with pytest.raises(InputError, match="Did you mean 'garo'"):
        Catalogue([str(pack)], "gato")


def test_a_value_given_to_the_wrong_flag_names_the_right_one(pack, cards):
    for many_roles in (str(pack), str(cards), "core-ja"):
        with pytest.raises(InputError, match="Give it to --pack"):
            Catalogue([], many_roles)
    with pytest.raises(InputError, match="as --role"):
        Catalogue([str(cards / "towa.png")], None)


@pytest.mark.parametrize("order", [1, -1])
def test_an_imported_card_is_corrected_beside_the_folder_that_holds_it(cards, tmp_path, order):
    role_file, _ = import_pack(cards / "towa.png", tmp_path / "towa")
    write(role_file, role_file.read_text(encoding="utf-8") + "\nguard: retry\n")
    catalogue = Catalogue([str(cards), str(tmp_path / "towa")][::order], None)
    assert list(catalogue.rulebooks) == ["トワ"]
    assert catalogue.choose(None, prompt_of()).role.guard == "retry"


def test_two_packs_may_not_disagree_on_a_role(pack, cards):
    write(cards / "garo.yaml", "{id: garo, name: 別のガロ}")
    with pytest.raises(InputError, match="duplicate role id 'garo'"):
        Catalogue([str(pack), str(cards)], None)


def test_a_broken_edit_keeps_the_old_version_until_it_is_mended(pack, caplog):
    catalogue = Catalogue([str(pack)], "garo")
    before = catalogue.choose(None, "")
    assert not catalogue.reload()
    write(pack / "a.yaml", "{id: garo, nmae: ガロ}")
    assert (catalogue.reload(), catalogue.reload()) == (True, False)
    assert catalogue.choose(None, "") is before
    assert "a.yaml: nmae" in catalogue.errors[0]
    assert len(caplog.records) == 1
    write(pack / "a.yaml", "{id: garo, name: ガロ, profile: {first_person: わがはい}}")
    assert catalogue.reload()
    assert (catalogue.errors, catalogue.choose(None, "").role.profile.first_person) == ((), ("わがはい",))
    assert catalogue.choose(None, "").versions != before.versions


def test_a_file_that_is_listed_before_it_exists_is_noticed(pack):
    catalogue = Catalogue([str(pack)], "garo")
    write(pack / "pack.yaml", "{id: p, name: p, version: 1, description: p, roles: [d.yaml]}")
    assert catalogue.reload()
    write(pack / "d.yaml", "{id: nagi, name: ナギ}")
    assert catalogue.reload()
    assert set(catalogue.rulebooks) == {"nagi", "garo"}
    assert "--role" in catalogue.errors[0]


def test_cards_come_and_go_and_a_broken_one_stops_no_other(cards):
    catalogue = Catalogue([str(cards)], None)
    assert catalogue.choose(None, prompt_of(**OTHER)).role.id == "default-スズ"
    (cards / "broken.png").write_bytes(png())
    (cards / "suzu.json").write_bytes(card_json(**OTHER))
    assert catalogue.reload()
    assert (catalogue.choose(None, prompt_of(**OTHER)).role.id, len(catalogue.errors)) == ("スズ", 1)
    (cards / "broken.png").unlink()
    (cards / "suzu.json").unlink()
    assert catalogue.reload()
    assert (list(catalogue.rulebooks), catalogue.errors) == (["トワ"], ())


@pytest.mark.parametrize("source", ["nothing", "cards", "import"])
def test_sillytaverns_traffic_gives_the_character_and_the_user(shared_data, tmp_path, source):
    apps = shared_data / "apps"
    import_pack(apps / "sillytavern-card.png", tmp_path)
    catalogue = Catalogue({"nothing": [], "cards": [str(apps)], "import": [str(tmp_path)]}[source], None)
    card_name = json.loads((apps / "sillytavern-card.json").read_text(encoding="utf-8"))["name"]
    found = set()
    for call in map(json.loads, (apps / "sillytavern.jsonl").read_text(encoding="utf-8").splitlines()):
        if call["expect"]["kind"] in ("reply", "swipe", "continuation", "impersonation"):
            messages = read_request(call["body"]).messages
            role = catalogue.choose(None, lay_out(messages).prompt).role
            found.add((role.id, role.name, role.profile.first_person, role.language, find_user_name(messages, role)))
    role_id = f"default-{card_name}" if source == "nothing" else card_name
    assert found == {(role_id, card_name, ("あたし",), "und", "ケンジ")}
