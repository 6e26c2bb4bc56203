"""Traffic recorded from SillyTavern, sent through the running proxy."""

import json
from collections import Counter

import pytest

from tests.support.fake_llm import Say

RULES = {
    "first_person": "allowed_first_person",
    "speaking_for_user": "no_speaking_for_user",
    "assistant_voice": "no_assistant_voice",
}


@pytest.mark.parametrize("card", [None, "sillytavern-card.png"], ids=["drafted", "card"])
def test_recorded_chats_come_out_as_expected(serve, fake_llm, shared_data, card):
    lines = (shared_data / "apps/sillytavern.jsonl").read_text(encoding="utf-8").split("\n")
    calls = [call for line in lines if line and (call := json.loads(line))["method"] == "POST"]
    llm = fake_llm()
    proxy = serve("--upstream", llm.url, *(["--role", shared_data / "apps" / card] if card else []))
    for call in calls:
        llm.script.append(Say(call["reply"], call.get("finish_reason", "stop")))
        assert proxy.http.post(call["path"], json=call["body"]).status_code == 200
    proxy.settle(len(calls) + 1)  # One call has two choices.

    for reason, count in Counter(call["expect"]["kind"] for call in calls if not call["expect"]["turn"]).items():
        assert proxy.metric("rolewatch_unmonitored_total", reason=reason) == count
    chats = sorted(proxy.conversations(), key=lambda chat: chat["started_at"])
    assert [len(chat["turns"]) for chat in chats] == [13, 3, 6]
    for call in (call for call in calls if call["expect"]["turn"]):
        expect = call["expect"]
        turn = chats[expect["chat"] - 1]["turns"][expect["turn"] - 1]
        text = call["reply"][expect["choice"]] if "choice" in expect else call["reply"]
        (reply,) = [each for each in ([turn] if expect["kept"] else turn["alternatives"]) if text in each["assistant"]]
        failed = {finding["rule_id"] for finding in reply["findings"] if finding["verdict"] == "fail"}
        assert failed == {RULES[name] for name in expect.get("breaks", [])}, call["action"]
        assert reply["attempts"] == expect.get("attempts", [])
    assert (
        proxy.metric("rolewatch_recoveries_total")
        == proxy.metric("rolewatch_recoveries_total", outcome="recovered")
        == 1
    )
