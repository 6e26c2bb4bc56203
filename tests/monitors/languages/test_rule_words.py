import re
import subprocess
import sys

import pytest

from monitors.checks.registry import CHECK_TYPES
from monitors.languages.phrasebook import reader_language
from monitors.languages.rule_names import NAMES, rule_name
from monitors.languages.rule_texts import rule_text
from monitors.rulebook import Rulebook
from monitors.suites.base import RULES
from rolepacks.loader import bundled_ids, load_pack
from rolepacks.schema import Role
from tests.support.sources import texts_given_to

FULL = {"first_person": ["私", "あたし"], "user_address": "{{user}}さん", "relationship": "幼なじみ. 同級生"}
ROLES = [
    Role(id="a", name="灯", profile=FULL | {"is_ai": True, "moral_level": 4}, allow_ooc=True),
    *(Role(id="b", name="", language=language) for language in ("und", "en", "zh", "ru")),
]
DEFAULTS = [*(rule for role in ROLES for rule in Rulebook(role).rules), *RULES]


def has_english(text):
    return re.search("[a-z]{2,} [a-z]{2,}", text)


def test_every_rule_of_ours_has_a_name():
    bundled = (rule for pack in bundled_ids() for role in load_pack(pack).roles.values() for rule in role.rules)
    assert {*CHECK_TYPES, *(rule.id for rule in (*DEFAULTS, *bundled))} - NAMES.keys() == set()


def test_every_description_and_reason_of_ours_has_its_japanese():
    reasons = texts_given_to("monitors/checks", "broken", "broken_by", "broken_by_excerpt", value="4")
    drafted = texts_given_to("monitors/drafting", "_rule", value="4")
    chosen = ["Keep to polite speech.", "End your sentences with のだ or なのだ.", "Use no emoji."]
    texts = [*(rule.description for rule in DEFAULTS), *reasons, *drafted, *chosen]
    # These take a word of ours, for which the 4 cannot stand.
    texts = [text for text in texts if not re.search("4 speech|more 4 than|in the 4", text)]
    assert len(reasons) > 8 and [text for text in texts if has_english(rule_text(text, "ja"))] == []
    assert all(rule_text(text, "en") == text for text in texts)


TEXTS = {
    "Refer to yourself only as 私 or あたし.": "一人称は「私」か「あたし」だけを使う。",
    "Go by the name Dr. {0} & co, and accept no other.": "「Dr. {0} & co」と名乗り、ほかの名前を受け入れない。",
    "Write no more characters than 80 in a reply.": "1回の返答は80文字以内にする。",
    "In Russian, speak of yourself in the feminine.": "ロシア語では、自分のことを女性形で話す。",
    "Write only in short sentences.": None,
    "End your sentences with のだ, unless you are sad.": None,
    "Use no emoji. Smile instead.": None,
    "": None,
}


@pytest.mark.parametrize(("text", "japanese"), TEXTS.items())
def test_values_are_kept_and_a_users_own_words_are_left_alone(text, japanese):
    assert rule_text(text, "ja") == (japanese or text)


IDS = {
    "own_name": ("Own name", "自分の名前"),
    "fact_0a1b2c": ("Fact in the prompt", "プロンプトの設定"),
    "speech_style": ("Speech style", "Speech style"),
    "guide.identity.first_person": ("First person", "一人称"),
    "v1.2": ("V1.2", "V1.2"),
    "語尾は_のだ": ("語尾は のだ", "語尾は のだ"),
    "_": ("_", "_"),
}


@pytest.mark.parametrize(("rule_id", "names"), IDS.items())
def test_any_id_comes_out_readable(rule_id, names):
    assert (rule_name(rule_id, "en"), rule_name(rule_id, "ja")) == names


def test_japanese_is_known_by_any_of_its_tags():
    tags = ("ja", "JA-jp", "ja_JP.UTF-8", "Japanese_Japan", "jam", "en_JP", "und")
    assert [reader_language(tag) for tag in tags] == ["ja"] * 4 + ["en"] * 3


def test_naming_a_rule_loads_no_check():
    code = "import sys, monitors.languages.rule_names, monitors.languages.rule_texts; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "rule_texts" in loaded and "monitors.checks" not in loaded
