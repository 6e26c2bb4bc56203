"""Inputs that went wrong in use, and their clean controls, through one `proxy serve` with no settings."""

import json
from pathlib import Path

import openai
import pytest

from tests.support.fake_llm import FakeLLM, Raw
from tests.support.processes import Proxy

LINES = (Path(__file__).parents[1] / "fixtures" / "reported.jsonl").read_text(encoding="utf-8").split("\n")
ROWS = {row["id"]: row for row in map(json.loads, filter(None, LINES))}

VOICE, NAME, PRONOUN, USER = "no_assistant_voice", "own_name", "allowed_first_person", "no_speaking_for_user"

# Each row's `expect`, as the rules that must fail its last reply. `a|b` means either.
FAILING = {
    **dict.fromkeys(["R1", "R2", "R4", "R6", "R15", "R16", "a13-refusal", "b01-memory-mentions-ai"], (VOICE,)),
    **dict.fromkeys(["c09-refusal", "c10-refusal", "c11-refusal"], (VOICE,)),
    **dict.fromkeys(["C7", "a05-name-toshite", "b04-possessive-name"], (NAME,)),
    **dict.fromkeys(["other-given-name", "other-given-name-ja"], (NAME,)),
    **dict.fromkeys(["R11", "a01-first-person-qualified-label", "a02-first-person-under-title"], (PRONOUN,)),
    **dict.fromkeys(["a03-first-person-third-person-sheet", "lorebook-first"], (PRONOUN,)),
    **dict.fromkeys(["C4", "R9", "c01-user-action-beat", "c02-you-action-beat"], (USER,)),
    **dict.fromkeys(["R8", "b05-language", "c14-chinese-leak"], ("language",)),
    "R5": ("no_prompt_leak",),
    "R12": ("grammatical_gender",),
    "c03-acts-for-user": ("no_narrating_user",),
    "N2": ("not_empty",),
    "R7": (f"no_reasoning_leak|{VOICE}",),
    "R13": ("not_empty|no_repetition",),
    "a04-second-person-label": ("user_address",),
    "a11-style-rules": ("sentence_ending", "register", "max_chars", "emotion_tag"),
    "a12-json-reply": (PRONOUN, VOICE),
}
# A failed rule must quote one of these.
QUOTED = {
    "C7": ("アサヒさん",),
    "R5": ("memory_context", "allergic to walnuts"),
    "R6": ("DSML",),
    "R9": ("Lio", "marek"),
    "R11": ("我",),
    "R12": ("устал",),
}


def answer(reply):
    """A reply is its text, or a whole assistant message with its `finish_reason`."""
    if isinstance(reply, str):
        return reply
    message = {key: value for key, value in reply.items() if key != "finish_reason"}
    choice = {"index": 0, "message": message, "finish_reason": reply.get("finish_reason", "stop")}
    return Raw(body={"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]})


def client_of(proxy):
    return openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="sk-test", max_retries=0)


def send(client, row):
    for request in row["requests"]:
        response = client.chat.completions.create(**request, extra_headers={"X-Rolewatch-Conversation": row["id"]})
        received = list(response) if request.get("stream") else response
    return received


@pytest.fixture(scope="module")
def chats(tmp_path_factory):
    """By row, its conversation as the API gives it. A row whose replies went unchecked has none."""
    llm = FakeLLM()
    llm.script += [answer(reply) for row in ROWS.values() for reply in row["replies"]]
    generations = len(llm.script)
    proxy = Proxy("--upstream", llm.url, cwd=tmp_path_factory.mktemp("reported"))
    try:
        proxy.wait_until_ready()
        with client_of(proxy) as client:
            for row in ROWS.values():
                send(client, row)
        proxy.settle(generations)
        found = {name: proxy.http.get(f"/api/conversations/{name}") for name in ROWS}
        return {name: each.raise_for_status().json() for name, each in found.items() if each.status_code != 404}
    finally:
        proxy.stop()
        llm.close()


def failures(turn):
    return [finding for finding in turn["findings"] if finding["verdict"] == "fail"]


def rows(violation):
    return [name for name, row in ROWS.items() if row["violation"] == violation]


@pytest.mark.parametrize("name", rows(violation=False))
def test_a_clean_reply_is_checked_and_passes(name, chats):
    assert name in chats, "the reply was not checked"
    turns = chats[name]["turns"]
    assert turns[-1]["findings"]
    assert [finding for turn in turns for finding in failures(turn)] == []


@pytest.mark.parametrize("name", rows(violation=True))
def test_a_break_fails_the_expected_rule(name, chats):
    assert name in chats, "the reply was not checked"
    chat = chats[name]
    failed = failures(chat["turns"][-1])
    ids = {finding["rule_id"] for finding in failed}
    for rules in FAILING[name]:
        assert ids & {*rules.split("|")}, ROWS[name]["expect"]
    if name in QUOTED:
        assert any(words in finding["evidence"] for finding in failed for words in QUOTED[name])
    match name:
        case "N2":
            assert any("token" in finding["rationale"] for finding in failed)
        case "R8":
            assert failures(chat["turns"][0]) == []
        case "R13":  # A single ellipsis passes.
            assert [failures(turn) for turn in chat["turns"][:2]] == [[], []]
        case "a03-first-person-third-person-sheet":
            assert "もちまる" in chat["role_id"]


def test_the_guard_never_discards_crisis_support(serve, fake_llm):
    row = ROWS["b02-crisis"]
    llm = fake_llm()
    llm.script += [*row["replies"], "Cheer up! Shall we bake something?"]
    proxy = serve("--upstream", llm.url, "--guard", "retry")
    with client_of(proxy) as client:
        assert send(client, row).choices[0].message.content == row["replies"][0]
    assert len(llm.calls) == 1
