import json
import signal

import anthropic
import openai
import psutil
import pytest

from tests.support.fake_llm import Raw
from tests.support.harness import ROLE, assistant, system, user

BAD, WORSE, WORST, GOOD, QUIET = "俺の店だ。", "俺に聞くな。", "俺は知らん。", "私の店です。", "いい天気ですね。"
RULE = "一人称は私"


@pytest.fixture
def guarded(serve, fake_llm, tmp_path):
    def start(mode, *replies, role=ROLE):
        (tmp_path / "role.yaml").write_text(role, encoding="utf-8")
        llm = fake_llm()
        llm.script += replies
        return serve("--upstream", llm.url, "--role", "role.yaml", "--guard", mode), llm

    return start


def converse(proxy, turns, stream=False):
    """Each request follows its predecessor's reply at once. Return the requests and the replies."""
    client = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", max_retries=0)
    messages, sent = [system("店員")], []
    for turn in range(turns):
        messages.append(user(f"質問{turn}"))
        sent.append(list(messages))
        answer = client.chat.completions.create(model="m", messages=messages, stream=stream)
        parts = (
            [chunk.choices[0].delta.content or "" for chunk in answer]
            if stream
            else [answer.choices[0].message.content]
        )
        messages.append(assistant("".join(parts)))
    return sent, [message["content"] for message in messages[2::2]]


def interventions(proxy, **labels):
    return proxy.metric("rolewatch_guard_interventions_total", **labels)


def test_observe_changes_nothing(guarded):
    proxy, llm = guarded("observe", BAD, BAD)
    sent, replies = converse(proxy, 2)
    assert ([call.body["messages"] for call in llm.calls], replies) == (sent, [BAD, BAD])


@pytest.mark.parametrize("stream", [False, True])
def test_reinforce_reminds_on_the_very_next_request_and_stops_at_recovery(guarded, stream):
    proxy, llm = guarded("reinforce", GOOD, BAD, GOOD, GOOD)
    sent, _ = converse(proxy, 4, stream)
    assert [RULE in call.text for call in llm.calls] == [False, False, True, False]
    *earlier, last = llm.calls[2].body["messages"]
    assert (earlier, last["role"]) == (sent[2][:-1], "user")
    assert last["content"].startswith("質問2") and "短く" not in last["content"]
    proxy.settle(4)
    assert interventions(proxy) == interventions(proxy, mode="reinforce", outcome="fixed") == 1
    (chat,) = proxy.conversations()
    assert (chat["turns"][2]["user"], chat["turns"][2]["guard"]) == ("質問2", "reminded")


def test_reinforce_gives_up_after_two_tries(guarded):
    proxy, llm = guarded("reinforce", BAD, WORSE, QUIET, WORST, BAD)
    converse(proxy, 5)
    assert [RULE in call.text for call in llm.calls] == [False, True, True, False, False]
    assert (interventions(proxy, outcome="still_broken"), interventions(proxy, outcome="unverified")) == (1, 1)


def test_reinforce_leaves_swipes_chores_and_other_chats_alone(guarded):
    proxy, llm = guarded("reinforce", BAD, "要約", GOOD, GOOD)
    opening = [system("店員"), user("誰の店？")]
    for messages in (
        opening,
        [*opening, assistant(BAD), system("Summarize the story.")],
        [user("別の客です")],
        opening,
    ):
        proxy.chat(messages)
    assert not any(RULE in call.text for call in llm.calls)


def test_reinforce_speaks_anthropic_and_responses(guarded):
    said = [{"type": "text", "text": BAD}]
    message = Raw(body={"type": "message", "role": "assistant", "content": said, "stop_reason": "end_turn"})
    output = [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": BAD}]}]
    responses = [Raw(body={"id": name, "status": "completed", "output": output}) for name in ("r1", "r2")]
    proxy, llm = guarded("reinforce", message, message, *responses)
    create = anthropic.Anthropic(base_url=proxy.url, api_key="k").messages.create
    question = {"type": "text", "text": "本当？", "cache_control": {"type": "ephemeral"}}
    create(model="m", max_tokens=99, messages=[user("誰の店？")])
    create(model="m", max_tokens=99, messages=[user("誰の店？"), assistant(BAD), user([question])])
    kept, note = llm.calls[1].body["messages"][-1]["content"]
    assert kept == question and RULE in note["text"]
    create = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k").responses.create
    create(model="m", input="本当？", previous_response_id=create(model="m", input="やあ").id)
    assert RULE in llm.calls[3].body["input"]


@pytest.mark.parametrize("stream", [False, True])
def test_retry_holds_a_broken_reply_back_and_still_counts_it(guarded, stream):
    proxy, llm = guarded("retry", BAD, GOOD, QUIET)
    _, replies = converse(proxy, 2, stream)
    assert replies == [GOOD, QUIET]
    assert llm.calls[0].body == llm.calls[1].body
    proxy.settle(3)
    assert (proxy.metric("rolewatch_violations_total"), proxy.metric("rolewatch_breaks_total")) == (1, 0)
    assert interventions(proxy, mode="retry", outcome="fixed") == proxy.metric("rolewatch_guard_discarded_total") == 1
    (chat,) = proxy.conversations()
    assert [(each["assistant"], each["guard"]) for each in chat["turns"][0]["alternatives"]] == [(BAD, "discarded")]


def test_retry_asks_again_at_most_twice_and_relays_the_last_answer_unchanged(guarded):
    last = json.dumps({"choices": [{"message": assistant(WORST), "finish_reason": "stop"}]}, indent=3).encode()
    proxy, llm = guarded("retry", BAD, WORSE, Raw(body=last, headers={"X-Request-Id": "third"}))
    response = proxy.chat([user("誰の店？")])
    assert (response.content, response.headers["x-request-id"], len(llm.calls)) == (last, "third", 3)
    proxy.settle(3)
    assert (proxy.metric("rolewatch_violations_total"), interventions(proxy, outcome="still_broken")) == (3, 1)


def test_a_failed_retry_lets_the_original_through_and_an_error_is_not_retried(guarded):
    proxy, llm = guarded("retry", BAD, Raw(500), Raw(429, {"error": {"message": "slow down"}}))
    assert converse(proxy, 1)[1] == [BAD]
    assert (proxy.chat([user("次")]).status_code, len(llm.calls)) == (429, 3)
    proxy.settle(3)
    assert proxy.metric("rolewatch_unmonitored_total", reason="upstream_error") == 2
    assert proxy.conversations()[0]["turns"][0]["assistant"] == BAD


@pytest.mark.parametrize(("flag", "own", "reply"), [("observe", "retry", GOOD), ("retry", "observe", BAD)])
def test_a_roles_own_mode_wins(guarded, flag, own, reply):
    proxy, _ = guarded(flag, BAD, GOOD, role=f"{ROLE}guard: {own}\n")
    assert converse(proxy, 1)[1] == [reply]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="freezes a process")
def test_with_the_monitor_frozen_the_original_goes_through(guarded):
    proxy, _ = guarded("retry", BAD)
    (monitor,) = psutil.Process(proxy.process.pid).children()
    monitor.suspend()
    try:
        assert converse(proxy, 1)[1] == [BAD]
    finally:
        monitor.resume()
    proxy.settle(1)
    assert (proxy.metric("rolewatch_guard_failures_total"), proxy.metric("rolewatch_violations_total")) == (1, 1)
