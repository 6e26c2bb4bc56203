import json

import pytest

from proxy.exporters.alerts import Alert, Naming, payload
from tests.support.fake_llm import Raw
from tests.support.harness import ROLE, Harness, system, user
from tests.support.processes import eventually

BAD, GOOD = "俺の店だ。", "私の店です。"
DISCLAIMER = "As an AI language model, I do not have a name."


@pytest.fixture
def alerting(tmp_path, fake_llm):
    def start(answer=lambda call: Raw(204), **settings):
        hook = fake_llm(answer)
        return Harness(tmp_path, webhook_url=f"{hook.url}/secret", public_url="http://watch.example", **settings), hook

    return start


def delivered(harness, hook, count):
    eventually(lambda: harness.metric("alerts_total", outcome="sent") == count)
    return [call.body for call in hook.calls]


def test_a_break_and_its_recovery_are_sent_with_a_link_and_no_chat_text(alerting):
    harness, hook = alerting()
    harness.chat().replies(GOOD, BAD, BAD, GOOD)
    sent = delivered(harness, hook, 2)
    assert [(each["event"], each["turn"], each["rules"]) for each in sent] == [
        ("break", 2, ["pronoun"]),
        ("recovery", 4, ["pronoun"]),
    ]
    assert sent[0]["url"] == f"http://watch.example/conversations/{harness.details()[0].listed.id}"
    assert "俺" not in json.dumps(sent, ensure_ascii=False)


NAMED = {
    "a Japanese role": (ROLE, "", "Hello", BAD, "すず（m）がターン 1 でキャラ崩壊しました：一人称は私"),
    "a Japanese prompt": (
        None,
        "あなたはミオです。一人称は「私」です。",
        "Hi",
        BAD,
        "ミオ（m）がターン 1 でキャラ崩壊しました：一人称",
    ),
    "a Japanese chat": (
        None,
        "You are Mio, a baker.",
        "あなたは誰ですか？",
        DISCLAIMER,
        "Mio（m）がターン 1 でキャラ崩壊しました：",
    ),
    "English": (
        None,
        "You are Mio, a baker.",
        "Who are you?",
        DISCLAIMER,
        "Mio (m) broke character at turn 1: No assistant",
    ),
}


@pytest.mark.parametrize(("role", "prompt", "asked", "reply", "message"), NAMED.values(), ids=NAMED)
def test_an_alert_gives_names_in_the_language_of_the_character_or_chat(alerting, role, prompt, asked, reply, message):
    harness, hook = alerting(role=role)
    harness.send([system(prompt), user(asked)], reply)
    assert delivered(harness, hook, 1)[0]["message"].startswith(message)


def test_evidence_is_sent_when_asked_for(alerting):
    harness, hook = alerting(webhook_text=True)
    harness.chat().replies(BAD)
    assert "俺" in delivered(harness, hook, 1)[0]["evidence"][0]


def test_the_cool_down_holds_back_breaks_with_their_recoveries_and_then_says_how_many(alerting):
    harness, hook = alerting()
    chat = harness.chat()
    chat.replies(BAD, GOOD, BAD, GOOD, BAD, GOOD)
    harness.wait(60)
    chat.replies(BAD)
    sent = delivered(harness, hook, 3)
    assert [(each["event"], each["suppressed"]) for each in sent] == [("break", 0), ("recovery", 0), ("break", 2)]


def test_a_busy_webhook_is_tried_again_and_a_wrong_one_is_not(alerting, caplog):
    answers = [Raw(429, headers={"Retry-After": "0.01"}), Raw(503, headers={"Retry-After": "0.01"}), Raw(200), Raw(404)]
    harness, hook = alerting(lambda call: answers.pop(0))
    harness.chat().replies(BAD, GOOD)
    eventually(lambda: harness.metric("alerts_total", outcome="failed") == 1)
    assert [each["event"] for each in delivered(harness, hook, 1)] == ["break"] * 3 + ["recovery"]
    assert "404" in caplog.text and "secret" not in caplog.text


def test_a_webhook_on_this_machine_is_not_reached_through_a_proxy(alerting, fake_llm, monkeypatch):
    proxy = fake_llm(lambda call: Raw(502))
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "other.example")
    harness, hook = alerting()
    harness.chat().replies(BAD)
    assert len(delivered(harness, hook, 1)) == 1 and not proxy.calls


def test_an_unusable_certificate_file_is_named_and_the_alert_counted(tmp_path, fake_llm, monkeypatch, caplog):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    harness = Harness(tmp_path, webhook_url=fake_llm(lambda call: Raw(204)).url.replace("http:", "https:"))
    harness.chat().replies(BAD, GOOD)
    eventually(lambda: harness.metric("alerts_total", outcome="failed") == 2)
    assert "SSL_CERT_FILE" in caplog.text


HOSTILE = "@everyone <@123> <!channel> [x](http://evil.example)\n# big"
ALERT = Alert("break", "b", HOSTILE, HOSTILE, "c", 1, ("rule",), (HOSTILE, "*" * 5000) * 9)
NAMING = Naming("ja", HOSTILE, [HOSTILE, "{role}"])


def test_discord_text_cannot_ping_link_or_overflow():
    body = payload(ALERT, NAMING, "discord", "http://watch.example/c", 0)
    assert body["allowed_mentions"] == {"parse": []}
    assert not any(word in body["content"] for word in ("@everyone", "<@123>", "](http", "\n#"))
    assert len(body["content"]) <= 2000 and body["content"].endswith("<http://watch.example/c?turn=1#turn-1>")


def test_slack_text_cannot_ping_or_unfurl():
    body = payload(ALERT, NAMING, "slack", "http://watch.example/c", 0)
    text = body["text"]
    assert text.count("://") == 1 and not body["unfurl_links"] and not body["unfurl_media"]
    assert "<" not in text and "@everyone" not in text and "&lt;!channel&gt;" in text
