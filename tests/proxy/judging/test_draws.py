from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from monitors.judge.case import MAX_REPLY
from monitors.rulebook import Rulebook
from proxy.judging import queue as queue_module
from proxy.judging.results import SamplingDecision
from proxy.metrics import judge as metrics
from proxy.metrics import live
from proxy.web.estimates import router
from rolepacks.schema import Role
from tests.support.judges import BAD, GOOD, SLIP, answer, honest


def statuses(draws):
    return [draw.status for draw in draws]


def api(q):
    app = FastAPI()
    app.include_router(router(SimpleNamespace(store=q.store, survey=AsyncMock(return_value=None))))
    return TestClient(app)


def rates(q, **params):
    return {row["rule_id"]: row for row in api(q).get("/api/roles/keeper/estimates", params=params).json()["rules"]}


def test_the_dice_are_rolled_for_suspect_replies_too(queue, fake_llm):
    q = queue(fake_llm(), sample_rate=0.1)
    q.rolls = [0.05, 0.5] * 2
    assert q.offer(GOOD, GOOD) == [SamplingDecision("pending", 0.1, random=True), SamplingDecision("not_sampled", 0.1)]
    assert q.offer(GOOD, GOOD, suspect=True) == [
        SamplingDecision("pending", 1, random=True),
        SamplingDecision("pending", 1, random=False),
    ]
    assert q.depth == 3


def test_a_reply_says_why_it_is_not_judged(queue, fake_llm, monkeypatch):
    assert statuses(queue().offer(GOOD)) == ["no_judge"]
    monkeypatch.setattr(queue_module, "MAX_QUEUE", 1)
    q = queue(fake_llm())
    assert statuses(q.offer("あ" * (MAX_REPLY + 1), GOOD, GOOD)) == ["too_long", "pending", "queue_full"]
    short = {"id": "short", "description": "", "method": "deterministic", "check": {"type": "max_chars", "value": 9}}
    q.rulebook = Rulebook(Role(id="terse", name="", rules=[short]))
    assert statuses(q.offer(GOOD)) == ["no_judged_rules"]
    assert q.count(metrics.REPLIES, "keeper", "actor-7b", "queue_full") == 1


def test_the_default_budget_leaves_a_thousand_calls_untouched(queue, fake_llm):
    assert {draw.probability for draw in queue(fake_llm()).offer(*[GOOD] * 1000)} == {1}


def test_chances_fall_before_the_budget_ends_and_the_cap_outlives_a_restart(queue, fake_llm):
    first, second = fake_llm(honest), fake_llm(honest)
    q = queue(first, second, judge_daily_calls=17).start()
    q.rolls = [0] * 10
    draws = q.offer(*[GOOD] * 10, suspect=True)
    assert statuses(draws) == ["pending"] * 8 + ["budget"] * 2
    assert [draw.probability for draw in draws] == pytest.approx([1] * 7 + [12 / 17, 0, 0])
    q.drain()
    q.restart()
    assert statuses(q.offer(GOOD, suspect=True)) == ["budget"]
    assert len(first.calls) + len(second.calls) == 16
    q.skew += 43200
    assert statuses(q.offer(GOOD)) == ["pending"]


def test_the_cost_cap_stops_jobs_that_are_already_queued(queue, fake_llm):
    llm = fake_llm(honest)
    q = queue(llm, price={"input": 10_000, "output": 0}, judge_daily_cost=2, judge_concurrency=1)
    q.offer(*[GOOD] * 4)
    assert [judge_result.status for judge_result in q.start().drain()] == ["judged", "judged", "budget", "budget"]
    q.skew += 1
    assert (statuses(q.offer(GOOD)), len(llm.calls)) == (["budget"], 2)


def test_the_rate_is_weighted_by_each_replys_chance(queue, fake_llm):
    q = queue(fake_llm(honest), sample_rate=0.1).start()
    q.offer(*[BAD] * 6, *[GOOD] * 14, suspect=True)
    q.rolls = [0] * 18
    q.offer(BAD, *[GOOD] * 179)
    q.drain()
    row = rates(q)["persona"]
    assert (row["replies"], row["judged"], row["answered"]) == (200, 38, 1)
    assert (row["violation_rate"], row["low"], row["high"]) == pytest.approx((0.08, 0.00792, 0.27721), abs=1e-5)
    assert (rates(q)["tone"]["violation_rate"], rates(q)["tone"]["high"]) == pytest.approx((0, 0.15451), abs=1e-5)


def test_verdicts_lost_among_suspect_replies_do_not_lower_the_rate(queue, fake_llm):
    q = queue(fake_llm(lambda call: "I cannot help." if "filtered" in call.text else honest(call))).start()
    q.offer(BAD, *[BAD + "filtered"] * 4, suspect=True)
    q.offer(*[GOOD] * 5)
    q.drain()
    row = rates(q)["persona"]
    assert (row["judged"], row["violation_rate"], row["answered"]) == (6, 0.5, 0.6)


def test_replies_that_had_no_chance_widen_the_interval(queue, fake_llm):
    q = queue(fake_llm(honest), sample_rate=0).start()
    q.offer(*[BAD] * 10, suspect=True)
    q.offer(*[GOOD] * 90)
    q.drain()
    row = rates(q)["persona"]
    assert row["low"] < 0.1 and row["answered"] == pytest.approx(0.1)


def test_an_invented_quote_is_neither_a_fail_nor_a_pass(queue, fake_llm):
    q = queue(fake_llm(lambda call: answer("fail", SLIP))).start()
    q.offer(GOOD)
    q.drain()
    assert [(row["judged"], row["violation_rate"]) for row in rates(q).values()] == [(0, None), (1, 0)]


def test_a_rule_with_no_sample_is_listed_as_unknown(queue):
    q = queue()
    q.offer(GOOD, BAD)
    row = rates(q)["persona"]
    assert [row[key] for key in ("replies", "judged", "violation_rate", "low", "high")] == [2, 0, None, None, None]


def test_rates_are_for_a_window_and_a_model(queue, fake_llm):
    q = queue(fake_llm(honest)).start()
    q.offer(BAD, model="old")
    q.drain()
    q.skew += 30 * 3600
    q.offer(GOOD, model="new")
    q.drain()
    found = [rates(q, **params)["persona"] for params in ({}, {"hours": 48}, {"hours": 48, "model": "old"})]
    assert [row["violation_rate"] for row in found] == [0, 0.5, 1]
    assert api(q).get("/api/roles/nobody/estimates").json() == {"rules": []}


@pytest.mark.parametrize("hours", ["0", "-1", "nan", "inf", "soon"])
def test_a_senseless_window_is_refused(queue, hours):
    assert api(queue()).get("/api/roles/keeper/estimates", params={"hours": hours}).status_code == 422


def test_a_mechanical_rule_needs_no_weights_and_its_errors_are_no_passes(queue):
    def count(transaction):
        transaction.metric_batch.count(live.CHECKS, "keeper", "m", "own_name", amount=8)
        transaction.metric_batch.count(live.RULE_ERRORS, "keeper", "m", "own_name", amount=2)
        transaction.metric_batch.count(live.VIOLATIONS, "keeper", "m", "own_name", "major", "deterministic", amount=2)

    q = queue()
    q.store.write(count)
    row = rates(q)["own_name"]
    assert [row[key] for key in ("method", "replies", "judged", "violation_rate")] == ["deterministic", 10, 8, 0.25]
