"""Edits of roles, through the monitor's queries, on a real store."""

import io
import json
import pickle
import zipfile

import pytest

from monitors.judge.persona import Quoted
from monitors.judge.reading import HashedQuote
from proxy.catalogue.catalogue import Catalogue
from proxy.catalogue.creating import import_pack
from proxy.pipeline import edit_queries as ask
from proxy.pipeline import slices
from proxy.pipeline.answers import answer
from proxy.pipeline.queries import CheckChat, GetCatalogueStatus, Unfinished
from proxy.store.edits import revisions
from proxy.store.erasing import erase_user
from proxy.store.identities import load_identities
from proxy.web.pages.role_pack import zipped_pack
from rolepacks.edits import AddRule, AddWord, Cure, SetFact, SetRule
from rolepacks.errors import InputError
from rolepacks.loader import load_pack
from rolepacks.schema import Rule
from tests.support.harness import ROLE, Harness, assistant, system, user

PROMPT = "あなたは古書店の店員のナギです。一人称は「私」。ユーザーの名前は健太です。ユーザーのことは「先輩」と呼ぶ。"
NAGI = "default-ナギ"
PRONOUN = AddWord(key="first_person", value="あたし")
JUDGED = AddRule(rule=Rule(id="no_spoilers", description="ネタバレをしない", method="judge"))


class Operator:
    def __init__(self, harness, role_id):
        self.harness, self.role_id, self.chats = harness, role_id, 0

    def ask(self, query):
        result = pickle.loads(pickle.dumps(answer(query, self.harness.pipeline)))
        if isinstance(result, Unfinished):
            return self.ask(result)
        if isinstance(result, InputError):
            raise result
        return result

    def view(self, *wanted, **options):
        return self.ask(ask.ViewRole(self.role_id, wanted=wanted, **options))

    def save(self, *wanted, **options):
        view = self.view(*wanted, **options)
        assert self.ask(ask.SaveEdit(self.role_id, view.revision, view.edit))

    def says(self, reply, prompt=PROMPT, question="やあ", **options):
        """The role that the reply got, and its violations."""
        self.chats += 1
        self.harness.send([system(prompt), user(question)], reply, conversation=f"chat-{self.chats}", **options)
        detail = self.harness.details()[-1]
        self.reply = detail.turns[0].kept
        return detail.listed.role_id, {each.rule_id: each.severity for each in self.reply.findings if each.failed}


@pytest.fixture
def nagi(tmp_path):
    operator = Operator(Harness(tmp_path, role=None), NAGI)
    assert operator.says("あたしは眠いよ。") == (NAGI, {"allowed_first_person": "major"})
    return operator


@pytest.fixture
def suzu(tmp_path):
    return Operator(Harness(tmp_path), "suzu")


def test_an_edit_holds_at_once_on_another_replica_and_a_stale_one_is_refused(tmp_path, database):
    first, second = (Operator(Harness(tmp_path, database_url=database), "suzu") for _ in range(2))
    stale = second.view(SetRule(kind="on", rule_id="short", value=False))
    first.save(SetRule(kind="severity", rule_id="pronoun", value="minor"))
    assert second.says("俺は眠い。") == ("suzu", {"pronoun": "minor"})
    assert second.ask(ask.SaveEdit("suzu", stale.revision, stale.edit)) is False
    assert (tmp_path / "role.yaml").read_text(encoding="utf-8") == ROLE


def test_a_pack_can_change_beneath_an_edit(suzu, tmp_path):
    suzu.save(SetFact(key="first_person", value=("私", "あたし")), SetRule(kind="on", rule_id="short", value=False))
    assert suzu.view().edit.corrections[0] == PRONOUN
    (tmp_path / "role.yaml").write_text(ROLE.replace("私", "僕").rpartition("  - {id: short")[0], encoding="utf-8")
    suzu.harness.wait(2)
    assert [suzu.says(f"{word}は眠い。")[1] for word in ("あたし", "僕", "私")] == [{}, {}, {"pronoun": "major"}]


def test_a_correction_that_no_longer_fits_is_left_out_and_reported(suzu, tmp_path):
    suzu.save(PRONOUN, SetRule(kind="argument", rule_id="short", argument="value", value="5"))
    assert suzu.says("あたしはとても眠い。")[1] == {"short": "minor"}
    (tmp_path / "role.yaml").write_text(ROLE.replace("max_chars, value: 60", "not_empty"), encoding="utf-8")
    suzu.harness.wait(2)
    assert suzu.says("あたしはとても眠い。")[1] == {}
    assert suzu.ask(GetCatalogueStatus()).misfits == ("suzu",)
    assert "unknown key" in suzu.view().misfit
    assert suzu.ask(ask.ApplyCure("suzu", Cure(kind="add_pronoun", value="うち"))) == 2


def test_an_edit_that_breaks_the_role_is_refused(suzu):
    with pytest.raises(InputError, match=r"suzu: rules\[pronoun\].check: no pronoun is allowed"):
        suzu.view(SetFact(key="first_person", value=()))


def test_a_role_with_no_rules_of_its_own_keeps_its_defaults_when_it_gets_one(tmp_path):
    operator = Operator(Harness(tmp_path, role="{id: garo, name: ガロ, profile: {first_person: 俺}}"), "garo")
    before = set(operator.view().details.rules)
    operator.save(JUDGED, SetRule(kind="severity", rule_id="allowed_first_person", value="minor"))
    assert set(operator.view().details.rules) == before | {"no_spoilers"}
    assert operator.says("僕は眠い。")[1] == {"allowed_first_person": "minor"}


def test_a_pronoun_is_added_to_a_check_that_has_its_own_list(tmp_path):
    role = ROLE.replace("first_person: 私, ", "").replace("allowed_first_person", "allowed_first_person, allowed: 私")
    operator = Operator(Harness(tmp_path, role=role), "suzu")
    operator.ask(ask.ApplyCure("suzu", Cure(kind="add_pronoun", value="あたし")))
    assert [operator.says(f"{word}は眠い。")[1] for word in ("あたし", "私", "俺")] == [{}, {}, {"pronoun": "major"}]


REWORDINGS = {
    "other words": ("キャラクター名：ナギ\n一人称：私\n本が好き。", NAGI),
    "another word for the trade": ("あなたは本屋の店主のナギです。一人称は「私」。", NAGI),
    "the corrected pronoun": ("あなたはナギです。一人称は「あたし」。", NAGI),
    "the full name": ("あなたは星野ナギです。一人称は「私」。", NAGI),
    "no pronoun": ("あなたはナギです。古本が好きです。", NAGI),
    "no name that the drafter finds": ("ナギ、十九歳、本の虫。自分のことは私と言う。", NAGI),
    "a namesake": ("あなたは宇宙船の整備士のナギです。一人称は「俺」。", "default-ナギ-"),
    "her brother": ("あなたはナギの兄です。", "default"),
    "a friend": ("あなたはミオです。ナギは友達です。一人称は「私」。", "default-ミオ"),
}


@pytest.mark.parametrize(("prompt", "role_id"), REWORDINGS.values(), ids=REWORDINGS)
def test_an_edit_follows_its_character_through_a_rewording(nagi, prompt, role_id):
    nagi.save(PRONOUN, JUDGED)
    catalogue = pickle.loads(pickle.dumps(nagi.harness.pipeline.catalogue))  # As a checker process gets it.
    role = catalogue.choose(None, prompt).role
    assert role.id.startswith(role_id) if role_id.endswith("-") else role.id == role_id
    assert (JUDGED.rule in role.rules) == (role_id == NAGI)
    assert ("あたし" in role.profile.first_person) == (role_id == NAGI)


def test_a_namesake_from_before_the_edit_stays_apart(nagi):
    other = "あなたは宇宙船の整備士のナギです。一人称は「私」。"
    before, _ = nagi.says("眠い。", other)
    nagi.save(PRONOUN)
    assert before != NAGI
    assert nagi.says("あたしは眠い。", other) == (before, {"allowed_first_person": "major"})


@pytest.mark.parametrize(("prompt", "role_id"), REWORDINGS.values(), ids=REWORDINGS)
def test_an_imported_role_outlasts_a_rewording(tmp_path, prompt, role_id):
    (tmp_path / "prompt.txt").write_text(PROMPT, encoding="utf-8")
    file, _ = import_pack(tmp_path / "prompt.txt", tmp_path / "pack")
    file.write_text(file.read_text(encoding="utf-8").replace("[私]", "[私, あたし]"), encoding="utf-8")
    assert (Catalogue([str(tmp_path / "pack")], None).choose(None, prompt).role.id == "ナギ") == (role_id == NAGI)


@pytest.mark.parametrize("store_text", [True, False])
def test_a_drafted_role_is_edited_after_a_restart(tmp_path, database, store_text):
    nagi = Operator(Harness(tmp_path, role=None, database_url=database, store_text=store_text), NAGI)
    nagi.says("私は眠い。")
    nagi.harness.restart()
    view = nagi.view()
    assert (view.values["name"], view.values["first_person"]) == ("ナギ", ("私",) if store_text else ())
    nagi.save(SetFact(key="first_person", value=("僕",)))
    nagi.harness.restart()
    assert nagi.says("私は眠い。") == (NAGI, {"allowed_first_person": "major"})


def test_a_role_is_added_before_it_has_traffic(tmp_path):
    nagi = Operator(Harness(tmp_path, role=None), NAGI)
    assert nagi.view() is None
    assert nagi.ask(ask.PlaceRole(PROMPT)) == NAGI
    nagi.save(persona=PROMPT)
    assert nagi.ask(GetCatalogueStatus()).known[NAGI].name == "ナギ"
    assert nagi.says("俺は眠い。", "", role=NAGI) == (NAGI, {"allowed_first_person": "major"})
    assert "no_assistant_voice" in nagi.says("私はAIアシスタントです。", "", role=NAGI)[1]
    assert nagi.says("俺は眠い。", "あなたはナギです。") == (NAGI, {"allowed_first_person": "major"})


def test_the_preview_shows_what_would_change_and_saves_nothing(nagi):
    for reply in ("私は眠い。", "俺は眠い。", "おはよう。"):
        nagi.says(reply)
    results = nagi.ask(ask.Recheck(NAGI, nagi.view(SetFact(key="first_person", value=("あたし",))).edit))
    assert [(each.text, len(each.gone), len(each.new)) for each in results] == [
        ("おはよう。", 0, 0),
        ("俺は眠い。", 0, 0),
        ("私は眠い。", 0, 1),
        ("あたしは眠いよ。", 1, 0),
    ]
    assert nagi.view().revision == 0


CURES = {
    "allowed_first_person": ("ねえ、あたしたちは友達でしょ。あたしはそう思う。", "add_pronoun", "あたし"),
    "own_name": ("私の名前はルナだよ。", "add_alias", "ルナ"),
    "user_address": ("おはよう、健太くん。", "add_address", "{{user}}くん"),
    "no_assistant_voice": ("私はAIアシスタントです。", "allow_phrase", None),
}


@pytest.mark.parametrize("rule_id", CURES)
def test_every_cure_that_is_offered_works_and_can_be_undone(nagi, rule_id):
    reply, kind, value = CURES[rule_id]
    assert rule_id in nagi.says(reply)[1]
    offer = ask.FindCures(nagi.reply.id, rule_id)
    cures = nagi.ask(offer).items
    assert (cures[0].kind, cures[-1].kind) == (kind, "disable_rule")
    assert cures[0].value == (value or cures[0].value)
    for cure in (cures[0], cures[-1]):
        revision = nagi.ask(ask.ApplyCure(NAGI, cure))
        assert nagi.ask(ask.ApplyCure(NAGI, cure)) == revision
        assert cure not in nagi.ask(offer).items
        assert rule_id not in nagi.says(reply)[1]
        nagi.ask(ask.UndoRevision(NAGI, revision))
        assert rule_id in nagi.says(reply)[1]


@pytest.mark.parametrize("pack", ["core-ja", "core-en", "custom"])
def test_a_downloaded_pack_holds_the_edited_role(tmp_path, pack):
    operator = Operator(Harness(tmp_path, role=None, pack=[pack]), next(iter(load_pack(pack).roles)))
    first, second = list(operator.view().details.rules)[:2]
    operator.save(
        SetFact(key="allowed_phrases", value=("no", "007", "合図：俺に任せろ、いいな", "a: b # c")),
        SetRule(kind="on", rule_id=first, value=False),
        SetRule(kind="description", rule_id=second, value="一行目\n　二行目"),
        JUDGED,
    )
    zipfile.ZipFile(io.BytesIO(zipped_pack(operator.ask(ask.ExportRole(operator.role_id))))).extractall(tmp_path / "p")
    assert load_pack(tmp_path / "p").roles == {operator.role_id: operator.view().details.role}


ARGUMENTS = {
    "max_chars": ("value", "80", "Write no more characters than 80 in a reply."),
    "register": ("value", "casual", "Keep to casual speech."),
    "sentence_ending": ("endings", ("わん", "ぴょん"), "End your sentences with わん or ぴょん."),
}


def test_a_rule_asks_for_its_new_argument_unless_it_was_reworded(nagi):
    nagi.says("眠い。", "あなたはナギです。返事は40文字以内。敬語で話す。語尾に「にゃ」をつける。")
    for rule_id, (argument, value, description) in ARGUMENTS.items():
        change = SetRule(kind="argument", rule_id=rule_id, argument=argument, value=value)
        assert nagi.view(change).details.rules[rule_id].description == description
        own_words = SetRule(kind="description", rule_id=rule_id, value="決まりを守る")
        assert nagi.view(own_words, change).details.rules[rule_id].description == "決まりを守る"


def test_a_rule_that_the_judge_read_is_shown_and_edited_and_may_be_absent(nagi):
    order, catalogue = "政治の話はしない", nagi.harness.pipeline.catalogue
    nagi.says("眠い。", PROMPT + order)
    catalogue.adopt_reading(NAGI, (HashedQuote.of(Quoted("limit", order), PROMPT + order),))
    (row,) = (each for each in nagi.view().rows if each.origin.source == "judge")
    assert row.origin.quote == order
    nagi.save(SetRule(kind="severity", rule_id=row.rule.id, value="major"))
    assert row.rule.model_copy(update={"severity": "major"}) in catalogue.choose(None, PROMPT + order).rules
    nagi.save(SetRule(kind="on", rule_id=row.rule.id, value=False), PRONOUN)
    assert row.rule.id not in catalogue.choose(None, PROMPT + order).versions
    assert nagi.says("あたしは眠い。") == (NAGI, {})
    assert nagi.view().misfit == ""


def test_an_undo_leaves_later_changes(nagi):
    nagi.save(PRONOUN)
    nagi.save(JUDGED)
    nagi.ask(ask.UndoRevision(NAGI, 1))
    assert nagi.view().edit.corrections == (JUDGED,)
    with pytest.raises(InputError, match="no such revision"):
        nagi.ask(ask.UndoRevision(NAGI, 9))


def test_an_unknown_role_is_warned_of_until_it_is_saved(nagi):
    towa = Operator(nagi.harness, "towa")
    assert towa.says("眠い。", role="towa")[0] == "towa"
    assert towa.ask(GetCatalogueStatus()).unknown == ("towa",)
    towa.save()
    assert towa.ask(GetCatalogueStatus()).unknown == ()


def test_checking_a_chat_uses_the_edit_and_keeps_nothing(nagi):
    def check(prompt, **more):
        chat = {"id": 7, "messages": [system(prompt), user("やあ"), assistant("あたしは眠い。")]}
        result = json.loads(nagi.ask(CheckChat(json.dumps(chat | more))))
        return result["role_id"], [
            each["rule_id"] for each in result["turns"][0]["findings"] if each["verdict"] == "fail"
        ]

    nagi.save(PRONOUN)
    assert check(PROMPT) == check("", role=NAGI) == (NAGI, [])
    assert check("あなたはナギです。語尾には必ず「にゃ」をつける。", role=NAGI) == (NAGI, ["sentence_ending"])
    assert repr(json.loads(nagi.ask(CheckChat('{"id": 0.0, "messages": []}')))["id"]) == "0"
    assert check("あなたはミオです。一人称は「僕」。") == ("default-ミオ", ["allowed_first_person"])
    nagi.harness.pipeline.process([])
    assert list(nagi.harness.pipeline.store.read(load_identities)) == [NAGI]


def test_live_replies_are_checked_between_the_slices_of_a_long_check(nagi, monkeypatch):
    chat = CheckChat(json.dumps({"messages": [system(PROMPT), *[user("やあ"), assistant("俺は眠い。")] * 3]}))
    whole = nagi.ask(chat)
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    result, pauses = chat, -1
    while not isinstance(result, str):
        result, pauses = answer(result, nagi.harness.pipeline), pauses + 1
        assert nagi.says("私は眠い。") == (NAGI, {})
    assert (result, pauses > 3) == (whole, True)


BUTLER = "洋館で働く老執事として振る舞ってください。紅茶と庭園の手入れが得意で、来客には礼儀正しく接します。"
UNNAMED = {
    "the same prompt": (BUTLER, True),
    "with a memory": (BUTLER + "昨日は映画の感想を聞いた。", True),
    "in other words": ("紅茶が得意な、礼儀にうるさい洋館の老執事を演じてください。", True),
    "with the name that it was given": ("セバス、ご主人の帰りを待っている。", True),
    "another character": ("宇宙海賊の船長として振る舞ってください。豪快で、財宝の自慢をします。", False),
    "a task": ("Translate the text into French.", False),
    "no prompt": ("", False),
}


@pytest.mark.parametrize(("prompt", "is_edited"), UNNAMED.values(), ids=UNNAMED)
def test_the_edit_of_an_unnamed_character_reaches_no_other(tmp_path, prompt, is_edited):
    butler = Operator(Harness(tmp_path, role=None), "default")
    assert butler.says("はい。", BUTLER)[0] == "default"
    butler.save(SetFact(key="name", value="セバス"), SetFact(key="first_person", value=("わたくし",)))
    role = butler.harness.pipeline.catalogue.choose(None, prompt).role
    assert (role.id == "default", role.profile.first_person == ("わたくし",)) == (is_edited, is_edited)


def test_a_new_namesake_with_the_same_first_person_stays_apart(nagi):
    nagi.says(
        "眠い。", PROMPT + "港町の路地裏で育ち、推理小説と珈琲が好き。常連客の相談に乗る。雨の日は読書をして過ごす。"
    )
    nagi.save(JUDGED)
    reworded = (
        "あなたは本屋の店主のナギです。一人称は「私」。港町出身。趣味は読書と珈琲で、推理物に詳しい。常連には親切。"
    )
    other = "あなたは宇宙船の整備士のナギです。一人称は「私」。火星の基地で故障した機械を修理し、無重力の競技に夢中。"
    assert [nagi.says("眠い。", prompt)[0] == NAGI for prompt in (reworded, other)] == [True, False]


ORDER, MEMORY, PET_NAME = "政治の話はしない", "持病の話には触れない", "「ケンケン」とも呼ぶ"
KENS_PROMPT = f"{PROMPT}{ORDER}。{MEMORY}。{PET_NAME}。"


@pytest.fixture
def remembered(tmp_path, database):
    """The judge has read the prompt of the latest user, with that user's own lines in it."""
    nagi = Operator(Harness(tmp_path, role=None, database_url=database), NAGI)
    quoted = Quoted("limit", ORDER), Quoted("limit", MEMORY), Quoted("user_address", PET_NAME, ("ケンケン",))
    quoted += (Quoted("first_person", "一人称は「私」", ("私",)),)
    nagi.harness.pipeline.catalogue.adopt_reading(NAGI, tuple(HashedQuote.of(each, KENS_PROMPT) for each in quoted))
    nagi.says("眠い。", PROMPT + ORDER, fields={"user": "aya"})
    nagi.says("眠い。", KENS_PROMPT, fields={"user": "ken"})
    assert nagi.view().values["user_address"] == ("ケンケン", "先輩")
    return nagi


def test_one_users_words_reach_neither_an_edit_nor_a_pack_and_go_with_that_user(remembered):
    nagi, store = remembered, remembered.harness.pipeline.store
    assert [row.rule.description for row in nagi.view().rows if row.personal] == [MEMORY]
    nagi.save(SetFact(key="user_address", value=("ケンケン", "店長")))
    assert nagi.view().values["user_address"] == ("ケンケン", "店長")
    assert nagi.harness.pipeline.catalogue.choose(None, PROMPT).role.profile.user_address == ("店長",)
    kept = repr((store.read(lambda connection: revisions(connection, NAGI, 9)), nagi.ask(ask.ExportRole(NAGI))))
    assert [words in kept for words in (ORDER, "持病", "ケンケン")] == [True, False, False]
    erase_user(store, "ken")
    shown = repr((nagi.ask(GetCatalogueStatus()), nagi.view()))
    assert [words in shown for words in (ORDER, "持病", "ケンケン")] == [True, False, False]


def test_a_rule_of_an_earlier_users_prompt_can_be_turned_off(remembered):
    (rule_id,) = (row.rule.id for row in remembered.view().rows if row.personal)
    remembered.says("眠い。", PROMPT + ORDER)
    remembered.ask(ask.ApplyCure(NAGI, Cure(kind="disable_rule", value=rule_id)))
    assert rule_id in remembered.harness.pipeline.catalogue.choose(None, KENS_PROMPT).role.disabled_rules
