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
from proxy.pipeline.answers import answer
from proxy.pipeline.queries import CheckChat, GetCatalogueStatus
from proxy.store.identities import load_identities
from proxy.store.recent_replies import recent_reply_ids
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
    with pytest.raises(InputError, match="no pronoun is allowed"):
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
    ids = tuple(nagi.harness.pipeline.store.read(lambda connection: recent_reply_ids(connection, NAGI, 10)))
    results = nagi.ask(ask.Recheck(NAGI, nagi.view(SetFact(key="first_person", value=("あたし",))).edit, ids))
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


def test_a_new_limit_is_the_one_that_the_rule_states(nagi):
    nagi.says("眠い。", PROMPT + "返事は40文字以内。")
    view = nagi.view(SetRule(kind="argument", rule_id="max_chars", argument="value", value="80"))
    assert view.details.rules["max_chars"].description == "Write no more characters than 80 in a reply."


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
    assert check("あなたはミオです。一人称は「僕」。") == ("default-ミオ", ["allowed_first_person"])
    nagi.harness.pipeline.process([])
    assert list(nagi.harness.pipeline.store.read(load_identities)) == [NAGI]
