import pytest

from monitors import Reply, Rulebook, draft_role
from rolepacks import InputError, load_card
from rolepacks.personas import persona_in_file
from tests.support.cards import card_json, charx, png

PROMPT = "あなたはトワです。\n一人称は「僕」。"


def test_a_role_is_drafted_from_a_prompt_or_a_card(tmp_path):
    (tmp_path / "towa.png").write_bytes(png(chara=card_json()))
    for role in (draft_role(PROMPT), draft_role(load_card(str(tmp_path / "towa.png")))):
        faults = [each.evidence for each in Rulebook(role).check(Reply("俺は眠い。")).findings if each.failed]
        assert (role.id, role.profile.first_person, faults) == ("トワ", ("僕",), ["俺"])
    with pytest.raises(InputError, match="load_card"):
        draft_role(tmp_path / "towa.png")


UPLOADS = {"a.json": card_json(), "a.txt": card_json(), "renamed": png(ccv3=card_json()), "a.zip": charx(card_json())}


@pytest.mark.parametrize("name", UPLOADS)
def test_an_uploaded_card_is_known_by_what_it_holds(name):
    assert persona_in_file(UPLOADS[name], name).name == "トワ"


def test_a_damaged_card_is_not_taken_for_a_prompt_nor_a_prompt_in_json_for_a_card():
    with pytest.raises(InputError, match="not valid JSON"):
        persona_in_file(card_json()[:-1], "a.txt")
    sheet = '{"name": "トワ", "description": "店番", "一人称": "僕"}'
    assert persona_in_file(sheet.encode(), "a.txt") == sheet


def test_an_uploaded_prompt_is_read_as_notepad_saves_it():
    assert persona_in_file(PROMPT.replace("\n", "\r\n").encode("utf-8-sig"), "a.txt") == PROMPT
    for encoding in ("cp932", "utf-16"):
        with pytest.raises(InputError, match=r"a\.txt: not UTF-8"):
            persona_in_file(PROMPT.encode(encoding), "a.txt")
