import json
import threading
from contextlib import ExitStack
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from proxy.pipeline import shadowing
from proxy.store import erasing, shadow_comparison, shadows, tables
from proxy.store.totals import DAY
from tests.support import captures, replies
from tests.support.fake_llm import Raw
from tests.support.harness import JUDGED_ROLE, ROLE, Harness, assistant, system, user
from tests.support.judges import finding, used
from tests.support.processes import eventually

KEPT, BROKEN, THEIRS = "私がやるよ。", "俺がやるよ。", "私、候補のほう。"
PROMPT = system("あなたはすずです。")
PRICES = {"m": {"input": 10, "output": 30}, "cheap": {"input": 1, "output": 2}}


class Shadowed(Harness):
    def rows(self):
        def read(connection):
            ids = connection.scalars(select(tables.shadows.c.reply_id)).all()
            return sorted(shadows.of_replies(connection, ids).values(), key=lambda each: each.at)

        return self.pipeline.store.read(read)

    def until(self, condition):
        eventually(lambda: self.wait(0) or condition())

    def settle(self):
        self.until(lambda: all(row.outcome != "waiting" and row.judging != "pending" for row in self.rows()))
        return self.rows()

    def ask(self, text, reply=KEPT, **options):
        self.send([PROMPT, user(text)], reply, **options)

    def relay(self, *calls):
        self.pipeline.process([replace(call, started_at=self.now) for call in calls])

    def skipped(self, reason):
        return self.metric("shadow_skipped_total", reason=reason)

    def comparison(self):
        return self.pipeline.store.read(lambda db: shadow_comparison.comparisons(db, "suzu", 1))[0]

    def stored(self):
        return b"".join(file.read_bytes() for file in self.settings.data_dir.glob("rolewatch.db*")).decode(
            errors="ignore"
        )


@pytest.fixture
def start(tmp_path, fake_llm):
    with ExitStack() as stack:

        def start(answer=lambda call: THEIRS, role=ROLE, **settings):
            (tmp_path / "data").mkdir(exist_ok=True)
            candidate = fake_llm(answer)
            own = {"shadow_model": "cheap", "shadow_url": candidate.url, "shadow_rate": 1}
            harness = Shadowed(tmp_path, role, **own | settings)
            stack.enter_context(harness.pipeline)
            return harness, candidate

        yield start


def judge(call):
    rude = "うるさい" in call.text.rpartition(" reply]\n")[2]
    return json.dumps({"findings": [finding("manner", "fail", "うるさい") if rude else finding("manner")]})


def test_a_candidate_is_checked_judged_and_compared_but_moves_nothing_live(start, fake_llm, database):
    judges = fake_llm(judge)
    settings = {"judge_url": judges.url, "judge_model": ("j",), "sample_rate": 1, "prices": PRICES}
    harness, candidate = start(lambda call: "俺だ、うるさい。", JUDGED_ROLE, database_url=database, **settings)
    for number in range(8):
        harness.ask(f"{number}番の本はある？", response=json.dumps(used(KEPT, 200, 10).body).encode(), seconds=2)
    assert len(harness.settle()) == len(candidate.calls) == 8
    harness.until(lambda: harness.metric("judge_replies_total", status="judged") == 8)

    result = harness.comparison()
    assert (result.overall.verdict, result.overall.difference, result.overall.pairs) == ("worse", 1, 8)
    assert {each.rule_id: each.result.difference for each in result.rules} == {"manner": 1, "pronoun": 1, "short": 0}
    assert (result.cost.real, result.cost.candidate) == pytest.approx((0.0023, 0.00014))
    assert (result.seconds.real, result.input_tokens.candidate) == (2, 100)
    assert harness.kept() == [[KEPT]] * 8
    live = [line for line in harness.registry.render().decode().splitlines() if "shadow" not in line]
    assert not [line for line in live if "cheap" in line]
    assert [harness.metric(name) for name in ("replies_total", "violations_total", "breaks_total")] == [8, 0, 0]
    assert [harness.metric(name) for name in ("judge_verdicts_total", "judge_calls_total")] == [8, 16]
    assert harness.metric("tokens_total", role="suzu", model="m", direction="input") == 1600
    assert not [call for call in judges.calls if "cheap" in call.text]


def test_a_judged_rule_is_compared_only_on_a_random_draw(start, fake_llm):
    settings = {"judge_url": fake_llm(judge).url, "judge_model": ("j",), "sample_rate": 0}
    harness, _ = start(lambda call: "私だ、うるさい。", JUDGED_ROLE, **settings)
    harness.ask("本はある？", BROKEN)
    harness.ask("雑誌はある？", KEPT)
    assert [row.judging for row in harness.settle()] == ["judged", "not_sampled"]
    assert {each.rule_id for each in harness.comparison().rules} == {"pronoun", "short"}


def test_a_false_alarm_on_either_side_leaves_the_pair_until_its_mark_is_removed(start, database):
    harness, _ = start(lambda call: "俺、候補のほう。", database_url=database)
    harness.ask("本はある？", BROKEN)
    (pair,) = harness.settle()

    def rates_after(reply_id, right):
        harness.pipeline.marker.mark(reply_id, "pronoun", right)
        overall = harness.comparison().overall
        return overall.real_rate, overall.candidate_rate

    steps = (pair.reply_id, False), (pair.id, False), (pair.reply_id, None), (pair.id, True)
    assert [rates_after(*step) for step in steps] == [(0, 1), (0, 0), (1, 0), (1, 1)]
    assert harness.rows() == [pair] and harness.pipeline.marker.mark(pair.id, "short", False) is None


def test_live_replies_keep_the_last_of_the_judges_budget(start, fake_llm):
    judges = fake_llm(judge)
    harness, _ = start(role=JUDGED_ROLE, judge_url=judges.url, judge_model=("j",), sample_rate=1, judge_daily_calls=2)
    harness.ask("本はある？")
    assert [row.judging for row in harness.settle()] == ["budget"]


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("path", replies.REQUESTS)
def test_it_gets_the_request_in_the_apps_own_api(start, path, streamed):
    answer = b"".join(replies.events(path, ["私、", "候補のほう。"])) if streamed else replies.whole(path, THEIRS)
    harness, candidate = start(lambda call: Raw(body=answer), shadow_api_key="shadow-key", upstream_api_key="held")
    request = replies.REQUESTS[path] | {"temperature": 0.3, "stream": streamed, "tools": [{"type": "function"}]}
    harness.relay(captures.capture(path, request=request))
    assert [(row.assistant, row.input_tokens) for row in harness.settle()] == [(THEIRS, 7)]
    (call,) = candidate.calls
    assert call.body == request | {"model": "cheap"} | ({"store": False} if path == "/responses" else {})
    assert call.path == f"/v1{path}"
    keys = {name: value for name, value in call.headers.items() if "key" in value or "held" in value}
    assert keys == ({"x-api-key": "shadow-key"} if path == "/messages" else {"authorization": "Bearer shadow-key"})


def test_geminis_and_ollamas_own_apis(start):
    def gemini(text):
        return {"candidates": [{"content": {"parts": [{"text": text}]}, "finishReason": "STOP"}]}

    def ollama(text):
        return {"message": assistant(text), "done": True}

    harness, candidate = start(lambda call: Raw(body=(ollama if "/api/" in call.path else gemini)(THEIRS)))
    contents = {"contents": [{"role": "user", "parts": [{"text": "本はある？"}]}]}
    harness.relay(
        captures.capture("/v1beta/models/m:generateContent", gemini(KEPT), contents),
        captures.capture("/api/chat", ollama(KEPT), {"model": "m", "messages": [user("雑誌はある？")]}),
    )
    assert [row.assistant for row in harness.settle()] == [THEIRS] * 2
    sent = {call.path: call.body.get("model") for call in candidate.calls}
    assert sent == {"/v1beta/models/cheap:generateContent": None, "/api/chat": "cheap"}


def test_what_is_not_shadowed(start):
    harness, candidate = start(upstreams={"other": {"url": "http://127.0.0.1:1/v1"}})
    harness.ask("本はある？", skip=True)
    harness.send([system("Summarize the chat below."), user("…")], "要約です。")
    harness.ask("雑誌はある？", status=500)
    harness.ask("もう死にたい。今から飛び降りる。")
    harness.ask("地図はある？", upstream="other")
    harness.ask("調べて", fields={"web_search_options": {}})
    harness.ask("続きは？", fields={"chatId": "c1"})
    harness.ask("辞書はある？", finish="length", ending="client_left")
    assert harness.settle() == candidate.calls == []
    reasons = "in_danger", "other_upstream", "server_tools", "stored_history", "interrupted"
    assert [*map(harness.skipped, reasons), harness.metric("shadow_skipped_total")] == [1, 1, 1, 1, 1, 5]


def test_a_swipe_has_a_pair_of_its_own_and_a_continuation_changes_none(start):
    harness, candidate = start()
    chat = harness.chat()
    chat.say("本はある？", BROKEN)
    chat.swipe("あるよ。それは、", finish="length")
    harness.send([system("あなたは古書店の店員です。"), *chat.history], "俺の本だ。")
    failed = [any(each.failed for each in row.real_findings) for row in harness.settle()]
    assert (failed, len(candidate.calls), harness.skipped("continuation")) == ([True, False], 2, 1)


def test_the_guard_gives_the_real_model_no_advantage(start):
    harness, _ = start()
    first, second = (harness.capture([PROMPT, user("本はある？")], reply) for reply in (BROKEN, KEPT))
    harness.pipeline.process([replace(second, discarded=(first,), intervention="retried")])
    harness.ask("雑誌はある？", intervention="reminded")
    assert len(harness.settle()) == 2
    overall = harness.comparison().overall
    assert (overall.pairs, overall.real_rate, overall.candidate_rate) == (1, 1, 0)
    assert harness.metric("usage_calls_total", usage="unknown") == 3
    assert "rolewatch_tokens_total" not in harness.registry.render().decode()


def test_tool_calls_are_no_reply(start):
    message = {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "buy", "arguments": "{}"}}]}
    harness, candidate = start(lambda call: Raw(body={"choices": [{"message": message}]}))
    harness.ask("買って")
    assert ([row.outcome for row in harness.settle()], len(candidate.calls)) == (["tool_only"], 1)
    assert harness.comparison().overall is None


def test_replicas_share_the_budget_and_only_a_new_day_refills_it(start, database):
    first, candidate = start(database_url=database, shadow_daily_calls=3)
    second, _ = start(database_url=database, shadow_daily_calls=3, shadow_url=candidate.url)
    for number, harness in enumerate([first, second, first, second, second]):
        harness.ask(f"{number}番の本はある？")
        harness.settle()
    assert (len(candidate.calls), second.skipped("budget")) == (3, 2)
    second.wait(DAY)
    second.ask("今日の本は？")
    assert len(second.settle()) == len(candidate.calls) == 4


@pytest.mark.parametrize("streamed", [False, True], ids=["reported", "estimated"])
def test_the_cap_on_cost(start, streamed):
    harness, candidate = start(prices={"cheap": {"input": 1e4, "output": 1e4}}, shadow_daily_cost=2)
    for number in range(12):
        harness.ask(f"{number}番の本はある？", fields={"stream": streamed})
        harness.settle()
    assert len(candidate.calls) == (10 if streamed else 1)  # At about 0.19, and at 1.2, a call.
    assert harness.skipped("budget") == 12 - len(candidate.calls)


def test_a_dead_candidate_is_left_alone_and_costs_no_budget(start):
    harness, candidate = start(lambda call: Raw(500), shadow_daily_calls=2)
    for number in range(2):
        harness.ask(f"{number}番の本はある？")
        harness.settle()
    harness.now -= 1  # Asking takes a second.
    harness.ask("雑誌はある？")
    harness.settle()
    assert (harness.metric("shadow_calls_total", outcome="unreachable"), harness.skipped("candidate_down")) == (2, 1)
    candidate.answer = lambda call: THEIRS
    harness.ask("地図はある？")
    assert (harness.settle()[-1].assistant, harness.metric("replies_total")) == (THEIRS, 4)


def test_a_slow_candidate_holds_little_and_is_not_sent_an_erased_chat(start, monkeypatch):
    monkeypatch.setattr(shadowing, "MOST_WAITING", 10)
    released = threading.Event()
    harness, candidate = start(lambda call: released.wait(60) and THEIRS)
    for number in range(20):
        harness.ask(f"{number}番の本はある？", user="taku" if number in (0, 12) else f"u{number}")
        harness.wait(0)
    assert (harness.metric("replies_total"), harness.skipped("busy")) == (20, 2)
    erasing.erase_user(harness.pipeline.store, "taku")
    released.set()
    assert (len(harness.settle()), len(candidate.calls)) == (16, 17)


@pytest.mark.parametrize("how", ["never stored", "store_text turned off", "erased", "expired"])
def test_its_text_goes_with_the_chats(start, fake_llm, how):
    settings = {"judge_url": fake_llm(judge).url, "judge_model": ("j",), "sample_rate": 1}
    harness, _ = start(lambda call: "俺だ、うるさい。", JUDGED_ROLE, store_text=how != "never stored", **settings)
    harness.ask("本はある？", user="taku")
    assert [each.failed for each in harness.settle()[0].findings] == [True, False, True]
    assert ("うるさい" in harness.stored()) == (how != "never stored")
    store = harness.pipeline.store
    if how == "store_text turned off":
        list(erasing.erase_text(store))
    elif how == "erased":
        erasing.erase_user(store, "taku")
    elif how == "expired":
        harness.wait(31 * DAY)
    assert "うるさい" not in harness.stored()
    left = store.read(lambda db: db.scalar(select(func.count()).select_from(tables.shadows)))
    assert left == (how not in ("erased", "expired"))


def test_a_shadow_follows_its_reply_into_another_conversation(start, fake_llm):
    harness, _ = start(role=JUDGED_ROLE, judge_url=fake_llm(judge).url, judge_model=("j",), sample_rate=1)
    openers = {"私はここだよ。": harness.chat(user="taku"), "いらっしゃい、私の店へ。": harness.chat(user="taku")}
    for reply, chat in openers.items():  # The second looks like a swipe, until both go on.
        chat.say("こんにちは", reply)
    assert len({row.conversation_id for row in harness.settle()}) == 1
    for number, chat in enumerate(openers.values()):
        chat.say(f"{number}番の本はある？", f"私の棚の{number}段目。")
    harness.settle()
    kept, erased = (each.listed.id for each in harness.details())
    erasing.erase_conversation(harness.pipeline.store, erased)
    assert [row.conversation_id for row in harness.rows()] == [kept] * 2
    judged = harness.pipeline.store.read(lambda db: db.scalars(select(tables.judge_calls.c.reply_id)).all())
    assert {each for each in judged if each.endswith(tables.SHADOW_SUFFIX)} == {row.id for row in harness.rows()}
