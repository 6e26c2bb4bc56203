"""A judge reads the persona, behind a real `proxy serve` and in `proxy pack import`."""

import json
import random

import pytest

from proxy.catalogue.catalogue import Catalogue
from tests.support.fake_llm import Raw
from tests.support.judges import SLIP, entry, honest, is_reading, tokens
from tests.support.processes import eventually

BIRTHDAY, SECRET = "誕生日は三月三日", "ケンは先月離婚した"
PERSONA = f"あなたは「ナギ」です。岬の灯台守。{BIRTHDAY}。魚が苦手。おのれを指すときの言葉は拙者。"


def reader(call):
    """A careless one: it takes a user's memory for a rule, and invents another."""
    if not is_reading(call):
        return honest(call)
    rules = [entry("fact", quote) for quote in (BIRTHDAY, "魚が苦手", SECRET, "空を飛べる")]
    return json.dumps({"facts": [entry("first_person", "おのれを指すときの言葉は拙者", "拙者")], "rules": rules})


@pytest.fixture
def start(serve, fake_llm):
    upstream = fake_llm(lambda call: call.body["say"])

    def started(judge, *flags, **env):
        judging = "--judge-url", judge.url, "--judge-model", "a", "--sample-rate", 1
        return serve("--upstream", upstream.url, *judging, *flags, env=env)

    return started


def failed(proxy, user, text, memory="", persona=PERSONA):
    """The rules that a new chat's reply fails, once it is judged."""
    prompt = f"{persona}\n\n## 記憶\n- {memory}" if memory else persona
    proxy.chat([{"role": "system", "content": prompt}, {"role": "user", "content": "元気？"}], user=user, say=text)

    def turn():
        chats = proxy.http.get("/api/conversations", params={"user": user}).json()["items"]
        return chats and proxy.http.get(f"/api/conversations/{chats[0]['id']}").json()["turns"][0]

    eventually(lambda: turn() and turn()["judging"] != "pending")
    return [each["rule_id"] for each in turn()["findings"] if each["verdict"] == "fail"]


def readings(judge):
    return sum(map(is_reading, judge.calls))


def test_a_persona_is_read_once_for_all_users_and_restarts(start, fake_llm, database):
    proxy = start(judge := fake_llm(reader), "--database-url", database)
    assert failed(proxy, "ken", "俺は元気だ。", SECRET) == []
    eventually(lambda: BIRTHDAY in proxy.http.get("/roles/default-ナギ").text)
    calls = len(judge.calls)
    for number in range(3):
        rules = failed(proxy, f"user{number}", f"俺は元気だ。{SLIP}。", f"[2026/08/0{number + 1}] 猫を{number}匹飼った")
        assert {"allowed_first_person", "fact"} == {
            each.partition("_")[0] if "fact_" in each else each for each in rules
        }
    later = [call.text for call in judge.calls[calls:]]
    assert len(later) == 3 and not any(SECRET in text or "空を飛べる" in text for text in later)
    proxy.stop()
    proxy = start(judge, "--database-url", database)
    assert failed(proxy, "again", "俺は元気だ。") == ["allowed_first_person"] and readings(judge) == 1
    for user in "xyz":
        failed(proxy, user, "元気だ。", persona=PERSONA.replace("魚が苦手", "魚が好き"))
    eventually(lambda: readings(judge) == 2)


def test_without_stored_text_the_reading_leaves_none_on_disk(start, fake_llm, tmp_path):
    proxy = start(fake_llm(reader), ROLEWATCH_STORE_TEXT="false")
    failed(proxy, "ken", "元気だ。", SECRET)
    eventually(lambda: proxy.metric("rolewatch_judge_readings_total", outcome="answered"))
    assert failed(proxy, "aya", "俺は元気だ。") == ["allowed_first_person"]
    on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert SECRET.encode() not in on_disk and BIRTHDAY.encode() not in on_disk


def test_after_a_failed_reading_the_default_rules_go_on(start, fake_llm):
    proxy = start(judge := fake_llm(lambda call: "Sure!" if is_reading(call) else honest(call)))
    assert [failed(proxy, user, f"{SLIP}。") for user in "abc"] == [["keeps_persona"]] * 3
    assert readings(judge) == 1 == proxy.metric("rolewatch_judge_readings_total", outcome="unreadable")


def test_a_long_prompt_is_fitted_to_a_judge_with_the_context_of_the_apps_own_model(start, fake_llm):
    def small(call):
        too_long = {"error": {"message": "the request exceeds the available context size"}}
        return Raw(400, too_long) if tokens(call) > 8192 - 1024 else reader(call)

    lore = "".join(f"第{number}港は霧が深く、冬には船が出ない。\n" for number in range(480))
    proxy = start(fake_llm(small))
    assert len(failed(proxy, "ken", f"{SLIP}。", persona=f"{PERSONA}\n\n{lore}")) == 1
    eventually(lambda: proxy.metric("rolewatch_judge_readings_total", outcome="answered"))


def test_import_writes_the_judges_rules_with_their_quotes(cli, fake_llm, tmp_path):
    (tmp_path / "nagi.txt").write_text(PERSONA, encoding="utf-8")

    def imported(judge, out):
        return cli("pack", "import", "nagi.txt", "--out", out, "--judge-url", judge.url, "--judge-model", "a")

    assert imported(judge := fake_llm(reader), "read").returncode == 0
    (rulebook,) = Catalogue([str(tmp_path / "read")], None).rulebooks.values()
    assert rulebook.role.profile.first_person == ("拙者",)
    quoted = [rule.description for rule in rulebook.judged if "from_prompt" in rule.tags]
    assert quoted == [BIRTHDAY, "魚が苦手"] and "keeps_facts" in rulebook.versions
    assert (imported(judge, "read").returncode, len(judge.calls)) == (2, 1)
    unread = imported(fake_llm(lambda call: "Sure!"), "unread")
    assert unread.returncode == 0 and "none of the judge's rules" in unread.stderr
    assert imported(fake_llm(lambda call: Raw(401)), "none").returncode == 3 and not (tmp_path / "none").exists()


UNLABELLED = [
    "港の鐘は朝に鳴る。",
    "島の祭りは秋にある。",
    "沖の岩には龍が住む。",
    "北の森は立入禁止だ。",
    "村長は元船乗りだ。",
]


def test_lore_that_comes_and_goes_causes_no_new_reading(start, fake_llm):
    proxy, draw = start(judge := fake_llm(reader)), random.Random(0)
    for number in range(16):
        failed(proxy, f"user{number}", "元気だ。", persona=f"{PERSONA}\n{draw.choice(UNLABELLED)}\nいまは{number}時。")
    assert readings(judge) == 1


def test_another_persona_under_the_same_id_is_read_at_its_first_reply(start, fake_llm):
    proxy = start(judge := fake_llm(reader))
    failed(proxy, "ken", "元気だ。")
    eventually(lambda: proxy.metric("rolewatch_judge_readings_total", outcome="answered"))
    failed(proxy, "aya", "元気だ。", persona="あなたは「ナギ」です。峠の茶屋の娘。団子を焼くのが得意。")
    eventually(lambda: readings(judge) == 2)
