import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proxy.catalogue.catalogue import Catalogue
from proxy.catalogue.creating import import_pack, init_pack
from proxy.catalogue.loading import load_checked_pack, load_role_file
from rolepacks.errors import InputError
from tests.support.cards import card_json


def test_init_names_the_pack_after_its_folder_and_never_overwrites(tmp_path):
    folder = tmp_path / "my pack"
    init_pack(folder)
    assert load_checked_pack(folder)[0].id == "my-pack"
    (folder / "pack.yaml").unlink()
    role = next(folder.glob("roles/*"))
    role.write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        init_pack(folder)
    assert (role.read_text(), (folder / "pack.yaml").exists()) == ("mine", False)


def test_an_imported_role_says_why_each_rule_is_there(tmp_path):
    (tmp_path / "towa.json").write_bytes(card_json())
    role_file, _ = import_pack(tmp_path / "towa.json", tmp_path / "out")
    text = role_file.read_text(encoding="utf-8")
    assert "# Rule allowed_first_person (major). Why: 一人称は「僕」\n  first_person: [僕]" in text
    assert all(rule.id in text for rule in load_role_file(role_file).rules)
    assert "NOT FOR PROMPTS" not in text


@pytest.mark.parametrize(
    "prompt", ["あなたはナギ。一人称はうち。", "名前のない毛玉として、のんびり話します。\r\n一人称：　うち"]
)
def test_an_imported_prompt_matches_its_own_traffic(tmp_path, prompt):
    (tmp_path / "prompt.txt").write_text(prompt, encoding="utf-8-sig", newline="")
    import_pack(tmp_path / "prompt.txt", tmp_path / "out")
    catalogue = Catalogue([str(tmp_path / "out")], None)
    rulebook = catalogue.choose(None, prompt + "\n現在 21:03")
    assert rulebook in catalogue.rulebooks.values()
    assert rulebook.role.profile.first_person == ("うち",)


AWKWARD = [
    *"#:：'\"\\/.\n\r\0\x85\u2028\ud83c　-[{*、",
    "null",
    "no",
    "1.10",
    "{{user}}",
    "トワ",
    "一人称は「僕」",
    "港町の古書店",
]
TEXT = st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join)


@settings(max_examples=60)
@given(TEXT, TEXT, TEXT)
def test_whatever_a_card_holds_stays_text_in_its_pack(name, nickname, description):
    with tempfile.TemporaryDirectory() as folder:
        card = Path(folder, "card.json")
        card.write_text(json.dumps({"name": name + "a", "nickname": nickname, "description": description}))
        import_pack(card, Path(folder, "out"))
        (imported,) = load_checked_pack(Path(folder, "out"))[0].roles.values()
        assert imported.model_dump(exclude={"default_rules"}) == load_role_file(card).role.model_dump(
            exclude={"default_rules"}
        )


def test_an_exported_chat_is_not_drafted_as_a_prompt(tmp_path):
    chat = tmp_path / "Towa.jsonl"
    chat.write_text('{"user_name": "Noor"}\n{"name": "Towa", "is_user": false, "mes": "Good evening to you."}\n')
    with pytest.raises(InputError, match="a chat log"):
        import_pack(chat, tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("name", "file"), [("Con", "_Con"), ("AUX.7", "_AUX.7"), ("Conan", "Conan")])
def test_a_role_file_is_not_named_as_a_device_of_windows(tmp_path, name, file):
    (tmp_path / "card.json").write_bytes(card_json(name=name))
    assert import_pack(tmp_path / "card.json", tmp_path / "out")[0].name == f"{file}.yaml"
    assert load_checked_pack(tmp_path / "out")
