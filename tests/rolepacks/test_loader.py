import contextlib
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from proxy.catalogue.loading import load_checked_pack
from rolepacks.errors import InputError
from rolepacks.loader import load_pack, load_role, pack_folder

FILES = {
    "pack.yaml": "id: shop\nname: Shop\nversion: 1.10\ndescription: no\nroles: [towa.yml]\nscenarios: [rain.yaml]\n",
    "towa.yml": """\
id: towa
name: トワ
profile:
  first_person: [僕, ぼく]
  aliases: [no]
  is_ai: no
  notes:
    - 注意：本を濡らさない
  story: |
    　雨の日：店は暇。
rules:
  - id: pronoun
    description: 一人称は僕
    method: deterministic
    check:
      type: allowed_first_person
  - id: tone
    description: 穏やかに話す
    method: judge
""",
    "rain.yaml": """\
id: rain
role_id: towa
title: 雨
track: core
user_messages: [yes, 1.50]
probes:
  - {id: first, kind: baseline, turn: 1, rule_ids: [pronoun]}
""",
}
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def make(folder, file="", old="", new=""):
    folder.mkdir(exist_ok=True)
    for name, text in FILES.items():
        assert name != file or old in text
        (folder / name).write_text(text.replace(old, new) if name == file else text, encoding="utf-8", newline="")
    return folder


def test_the_benchmarks_packs_load_unchanged(shared_data):
    for folder in (shared_data / "role_packs").iterdir():
        pack, rulebooks = load_checked_pack(folder)
        assert len(pack.scenarios) == len(list(folder.glob("scenarios/*")))
        for file in folder.glob("roles/*"):
            written = yaml.safe_load(file.read_text(encoding="utf-8"))
            assert [rule.id for rule in rulebooks[written["id"]].rules] == [rule["id"] for rule in written["rules"]]


def test_scalars_stay_as_typed(tmp_path):
    pack = load_pack(make(tmp_path))
    profile = pack.roles["towa"].profile
    assert (pack.version, pack.description, pack.scenarios["rain"].user_messages) == ("1.10", "no", ("yes", "1.50"))
    assert (profile.aliases, profile.is_ai) == (("no",), False)
    assert profile.model_extra == {"notes": ["注意：本を濡らさない"], "story": "　雨の日：店は暇。\n"}


AS_TYPED = {
    "byte order mark": ("id: towa", "\ufeffid: towa"),
    "CRLF": ("\n", "\r\n"),
    "full-width colon": ("first_person: ", "first_person："),
    "full-width colon that opens a block": ("profile:", "profile："),
    "full-width colon in a list": ("- id: tone", "-　id：tone"),
    "full-width space after a colon": ("name: ", "name:　"),
    "full-width space at the end": ("トワ", "トワ　"),
    "full-width indent": ("  is_ai", "　is_ai"),
    "japanese key": ("first_person: ", "一人称："),
    "words in a row": ("[僕, ぼく]", "僕、ぼく"),
    "words in brackets": ("[僕, ぼく]", "「僕」「ぼく」"),
    "one word for a list": ("[no]", "no"),
    "a blank optional key": ("profile:", "language:\nprofile:"),
}


@pytest.mark.parametrize(("old", "new"), AS_TYPED.values(), ids=AS_TYPED)
def test_a_role_as_people_type_it_reads_as_a_clean_one(tmp_path, old, new):
    assert load_pack(make(tmp_path / "a", "towa.yml", old, new)).roles == load_pack(make(tmp_path / "b")).roles


FAULTS = {
    "missing manifest key": ("pack.yaml", "name: Shop\n", "", "name: missing"),
    "no roles": ("pack.yaml", "[towa.yml]", "[]", "roles: missing or empty"),
    "missing file": ("pack.yaml", "towa.yml", "towa.yaml", "Did you mean 'towa.yml'?"),
    "path that leaves the pack": ("pack.yaml", "towa.yml", "../towa.yml", "outside the pack"),
    "dataset beside roles": ("pack.yaml", "roles:", "dataset: rows.jsonl\nroles:", "in place of roles"),
    "misspelt rule key": ("towa.yml", "method: judge", "method: judge\n    severty: major", "mean 'severity'?"),
    "misspelt value": ("towa.yml", "method: judge", "method: Judge", "rules[1].method: must be"),
    "misspelt profile key": ("towa.yml", "first_person:", "firstPerson:", "Did you mean 'first_person'?"),
    "misspelt check": ("towa.yml", "type: allowed_first_person", "type: own_nmae", "Did you mean 'own_name'?"),
    "misspelt argument": ("towa.yml", "      type", "      alowed: 僕\n      type", "Did you mean 'allowed'?"),
    "bad pattern": ("towa.yml", "allowed_first_person", "forbidden_regex\n      patterns: ['(']", "rules[0].check"),
    "check on a judge rule": ("towa.yml", "deterministic", "judge", "never runs its `check`"),
    "no check": ("towa.yml", "method: judge", "method: deterministic", "needs a `check`"),
    "repeated rule id": ("towa.yml", "id: tone", "id: pronoun", "duplicate id 'pronoun'"),
    "repeated key": ("towa.yml", "name: トワ", "name: トワ\nname: ミナ", "line 3: duplicate key 'name'"),
    "id of two lines": ("towa.yml", "id: tone", 'id: "a\\nb"', "labels metrics"),
    "id with a slash": ("towa.yml", "id: towa", "id: a/b", "without slashes"),
    "country for a language": ("towa.yml", "profile:", "language: jp\nprofile:", "Did you mean 'ja'?"),
    "tab": ("towa.yml", "  is_ai", "\tis_ai", "line 6: not valid YAML: the line holds a tab"),
    "NUL": ("towa.yml", "トワ", "ト\0ワ", "line 2: holds the control character U+0000"),
    "alias bomb": ("towa.yml", "rules:", BOMB + "rules:", "aliases"),
    "alias that holds itself": ("towa.yml", "[no]", "&a [*a]", "aliases"),
    "deep nesting": ("towa.yml", "[no]", "[" * 5000, "nested more than 32"),
    "too large": ("towa.yml", "rules:", "#" * 2**20 + "\nrules:", "the limit is 1 MB"),
    "unknown role": ("rain.yaml", "role_id: towa", "role_id: toa", "Did you mean 'towa'?"),
    "no messages": ("rain.yaml", "[yes, 1.50]", "[]", "user_messages: is empty"),
    "probe of an unknown rule": ("rain.yaml", "[pronoun]", "[pronun]", "Did you mean 'pronoun'?"),
    "probe past the end": ("rain.yaml", "turn: 1", "turn: 3", "probes[0].turn: there is no turn 3"),
}


@pytest.mark.parametrize(("file", "old", "new", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_with_its_file(tmp_path, file, old, new, cause):
    with pytest.raises(InputError, match=f"{file}: .*{re.escape(cause)}"):
        load_checked_pack(make(tmp_path, file, old, new))


def test_a_role_listed_twice_is_refused(tmp_path):
    with pytest.raises(InputError, match="duplicate id 'towa'"):
        load_pack(make(tmp_path, "pack.yaml", "[towa.yml]", "[towa.yml, ./towa.yml]"))


@pytest.mark.parametrize("key", ["relationships", "user_age", "game", "second_person", "first_person_plural"])
def test_a_free_profile_key_is_no_near_miss(tmp_path, key):
    assert load_role(make(tmp_path, "towa.yml", "notes:", f"{key}:") / "towa.yml").profile.model_extra[key]


def test_a_probe_may_name_a_default_rule_but_no_unknown_one(tmp_path):
    make(tmp_path, "towa.yml", "rules:", "default_rules: yes\nrules:")
    scenario = tmp_path / "rain.yaml"
    scenario.write_text(FILES["rain.yaml"].replace("pronoun", "own_name"), encoding="utf-8")
    assert load_checked_pack(tmp_path)[0].scenarios["rain"].probes[0].rule_ids == ("own_name",)
    scenario.write_text(FILES["rain.yaml"].replace("pronoun", "own_nam"), encoding="utf-8")
    with pytest.raises(InputError, match="Did you mean 'own_name'"):
        load_checked_pack(tmp_path)


def test_escaped_emoji_are_joined_and_a_lone_half_is_replaced(tmp_path):
    make(tmp_path, "towa.yml", "穏やかに話す", r'"\ud83c\udf38 \ud83c"')
    assert load_role(tmp_path / "towa.yml").rules[1].description == "🌸 \ufffd"


def test_a_folder_wins_over_a_bundled_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "core-ja").mkdir()
    assert load_pack("core-ja").id == "core-ja"
    make(tmp_path / "core-ja")
    assert load_pack("core-ja").id == "shop"
    with pytest.raises(InputError, match="Did you mean 'long-horizon-ja'"):
        pack_folder("long-horizon")


@given(st.integers(0, 300), st.integers(0, 9), st.text(":：-　 \n\t[]{}&*!|>\"'\\#%?<=~a1", max_size=5))
def test_a_damaged_role_loads_or_is_refused(tmp_path, start, removed, added):
    text = FILES["towa.yml"]
    with contextlib.suppress(InputError):
        assert load_checked_pack(make(tmp_path, "towa.yml", text, text[:start] + added + text[start + removed :]))[1]
