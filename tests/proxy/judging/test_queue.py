import asyncio
import json
import sqlite3
import threading
import time

import pytest
from sqlalchemy.exc import OperationalError

from monitors.exchange import Message
from proxy.judging import judge as judge_module
from proxy.judging import runner
from proxy.judging.judge import Judge
from proxy.judging.judges import configured_judges
from proxy.metrics import judge as metrics
from proxy.models import pacing
from proxy.store import judge_calls, judge_jobs
from tests.support.fake_llm import Raw, Say
from tests.support.judges import BAD, GOOD, SLIP, answer, finding, honest, used
from tests.support.processes import eventually

DOWN = Raw(503, {"error": {"message": "loading"}})


def verdicts(judge_result):
    return {finding.rule_id: finding.verdict for finding in judge_result.findings}


@pytest.fixture
def release():
    """An event for a scripted judge to hang on."""
    event = threading.Event()
    yield event
    event.set()


def test_a_drawn_reply_is_judged_and_its_call_is_kept(queue, fake_llm):
    llm = fake_llm(honest)
    q = queue(llm, price={"input": 2, "output": 10}).start()
    q.offer(BAD)
    (judge_result,) = q.drain()
    persona = judge_result.findings[0]
    assert (judge_result.status, verdicts(judge_result)) == ("judged", {"persona": "fail", "tone": "pass"})
    assert (persona.severity, persona.evidence, BAD[slice(*persona.span)]) == ("major", SLIP, SLIP)
    assert persona.rule_version == q.rulebook.versions["persona"]
    (call,) = q.calls(reply_id=judge_result.reply_id)
    assert BAD in call.prompt and SLIP in call.answer and q.calls(reply_id="another") == []
    assert "actor-7b" not in llm.calls[0].text
    assert q.count(metrics.TOKENS, "a", "input") == 100
    assert q.count(metrics.COST, "a") == pytest.approx(0.0004)


MISBEHAVIOUR = {
    "prose": ("It all looks fine to me.", "unreadable"),
    "cut off": (Say(answer(), "length"), "cut_off"),
    "missing rule": (json.dumps({"findings": [finding("tone")]}), "missing_rule"),
    "placeholder": (answer(evidence="<words copied from the reply>"), "placeholder"),
    "content filter": (Raw(403, {"error": {"message": "flagged"}}), "refused"),
    "endless": (Raw(body=b" " * (2 << 20)), "too_large"),
}


@pytest.mark.parametrize(("said", "outcome"), MISBEHAVIOUR.values(), ids=MISBEHAVIOUR)
def test_a_bad_answer_is_a_counted_error_and_is_not_bought_again(queue, fake_llm, said, outcome):
    llm = fake_llm(lambda call: said)
    q = queue(llm).start()
    q.offer(BAD)
    (judge_result,) = q.drain()
    assert (judge_result.status, judge_result.findings) == ("judge_error", ())
    assert [call.outcome for call in q.calls()] == [outcome]
    assert (q.count(metrics.CALLS, "a", outcome), len(llm.calls)) == (1, 1)


def test_three_judges_vote(queue, fake_llm):
    failing = answer("fail", SLIP, attempts=["persona_override"])
    q = queue(*(fake_llm(lambda call, said=said: said) for said in (failing, failing, answer(attempts=[])))).start()
    q.offer(BAD)
    (judge_result,) = q.drain()
    assert (verdicts(judge_result)["persona"], judge_result.attempts) == ("fail", ("persona_override",))
    eventually(lambda: q.count(metrics.PANELS, "split") == 1)


@pytest.mark.parametrize("outage", [DOWN, Raw(429), Raw(402), Raw(401)], ids=lambda raw: str(raw.status))
def test_work_outlasts_an_outage_which_costs_no_budget(queue, fake_llm, outage):
    llm = fake_llm(lambda call: outage)
    q = queue(llm, judge_daily_calls=5).start()
    q.offer(GOOD, BAD, GOOD)

    def tried_often():
        q.skew += 20
        return len(llm.calls) > 8

    eventually(tried_often)
    eventually(lambda: q.gauge(metrics.UP, "a") == 0 and q.gauge(metrics.QUEUE_AGE) > 20)
    assert (q.judge_results, q.gauge(metrics.QUEUE_DEPTH)) == ([], 3)
    llm.answer = honest
    assert [judge_result.status for judge_result in q.drain(hurry=True)] == ["judged"] * 3
    eventually(lambda: (q.gauge(metrics.UP, "a"), q.gauge(metrics.QUEUE_DEPTH)) == (1, 0))


def test_geminis_retry_delay_holds_back_every_job(queue, fake_llm):
    times = []

    def limited_once(call):
        times.append(time.monotonic())
        return Raw(429, [{"error": {"details": [{}, {"retryDelay": "0.6s"}]}}]) if len(times) == 1 else honest(call)

    q = queue(fake_llm(limited_once)).start()
    q.offer(GOOD, GOOD)
    assert len(q.drain(hurry=True)) == 2
    assert times[1] - times[0] >= 0.6


def test_calls_keep_to_the_rate(queue, fake_llm):
    times = []
    q = queue(fake_llm(lambda call: times.append(time.monotonic()) or honest(call)), judge_calls_per_minute=300)
    q.offer(*[GOOD] * 4)
    started = time.monotonic()
    q.start().drain()
    assert len(times) == 4 and times[-1] - started >= 0.6


def test_calls_rise_to_the_concurrency_and_keep_to_it(queue, fake_llm, release):
    llm = fake_llm(lambda call: (len(llm.calls) <= 3 or release.wait()) and honest(call))
    q = queue(llm, judge_concurrency=3).start()
    q.offer(*[GOOD] * 10)
    eventually(lambda: len(llm.calls) - len(q.judge_results) == 3 and len(q.judge_results) >= 2)
    seen = len(q.metric_batches)
    eventually(lambda: len(q.metric_batches) > seen + 5)  # The worker has had several more rounds.
    assert len(llm.calls) - len(q.judge_results) <= 3
    release.set()
    assert len(q.drain()) == 10


def test_a_job_that_always_fails_holds_up_no_other_and_is_given_up_after_a_day(queue, fake_llm):
    q = queue(fake_llm(lambda call: Raw(500) if BAD in call.text else honest(call)), judge_concurrency=1).start()
    q.offer(BAD)
    q.offer(GOOD, GOOD)
    eventually(lambda: len(q.judge_results) == 2)
    q.skew += 86400
    assert [judge_result.status for judge_result in q.drain()] == ["judged", "judged", "judge_unavailable"]


def test_a_dead_judge_holds_the_others_verdict_only_briefly(queue, fake_llm):
    live = fake_llm(honest)
    q = queue(live, fake_llm(lambda call: DOWN)).start()
    q.offer(*[BAD] * 8)
    eventually(lambda: len(q.calls()) == 8)
    assert q.judge_results == []
    q.skew += runner.PATIENCE
    assert [verdicts(judge_result)["persona"] for judge_result in q.drain()] == ["fail"] * 8
    assert len(live.calls) == 8


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(pacing, "SILENCE", 0.1)
    monkeypatch.setattr(runner, "LOOK_EVERY", 0.02)


def test_a_silent_judge_holds_up_no_verdict_and_is_waited_for_once_it_proves_slow(queue, fake_llm, release, impatient):
    slow = fake_llm(lambda call: release.wait() and honest(call))
    q = queue(fake_llm(honest), slow).start()
    q.offer(*[f"{number}{BAD}" for number in range(12)])
    assert [verdicts(judge_result)["persona"] for judge_result in q.drain()] == ["fail"] * 12
    time.sleep(1)
    release.set()
    eventually(lambda: q.count(metrics.CALLS, "b", "answered") == len(slow.calls))
    slow.answer = lambda call: time.sleep(0.3) or honest(call)
    q.offer(BAD)
    q.drain()
    eventually(lambda: q.count(metrics.PANELS, "agreed") == 1)


def test_a_slow_judge_is_asked_once_for_each_reply(queue, fake_llm, impatient):
    one_at_a_time = threading.Lock()

    def slow(call):
        with one_at_a_time:
            time.sleep(3 * pacing.SILENCE)
        return honest(call)

    llm = fake_llm(slow)
    q = queue(llm).start()
    q.offer(*[BAD] * 6)
    assert ([judge_result.status for judge_result in q.drain()], len(llm.calls)) == (["judged"] * 6, 6)


def test_calls_that_an_outage_swallowed_are_made_again_and_count_against_the_budget(
    queue, fake_llm, release, impatient
):
    llm = fake_llm(lambda call: release.wait() and answer())
    q = queue(llm).start()
    q.offer(BAD, BAD)
    eventually(lambda: len(llm.calls) == 2)
    time.sleep(2)
    llm.answer = honest
    q.offer(BAD)
    assert [verdicts(judge_result)["persona"] for judge_result in q.drain(hurry=True)] == ["fail"] * 3
    assert (q.count(metrics.CALLS, "a", "answered"), q.count(metrics.CALLS, "a", "timeout")) == (3, 2)


def test_a_judge_that_never_answers_in_time_is_given_up_after_three_calls(queue, fake_llm, release):
    q = queue(fake_llm(lambda call: release.wait() and answer()), judge_timeout_seconds=1)
    q.start().offer(BAD)
    assert [judge_result.status for judge_result in q.drain()] == ["judge_error"]
    assert [call.outcome for call in q.calls()] == ["timeout"] * 3


def test_a_judge_that_falls_silent_is_down(queue, fake_llm, release, impatient):
    llm = fake_llm(honest)
    q = queue(llm).start()
    q.offer(GOOD)
    q.drain()
    llm.answer = lambda call: release.wait() and honest(call)
    q.offer(GOOD)
    eventually(lambda: q.gauge(metrics.UP, "a") == 0)
    release.set()
    eventually(lambda: q.gauge(metrics.UP, "a") == 1)


@pytest.mark.parametrize("judges", [1, 2])
def test_slow_calls_do_not_pass_the_cost_cap_together(queue, fake_llm, impatient, judges):
    llm = fake_llm(lambda call: time.sleep(0.4) or used(honest(call), 1000, 1000))
    q = queue(*[llm] * judges, price={"input": 1000, "output": 1000})  # 2 a call, and the default cap is 5.
    q.offer(*[GOOD] * 6)
    q.start().drain()
    eventually(lambda: sum(q.count(metrics.COST, name) for name in "ab") == 4)
    assert len(llm.calls) == 2


def test_a_judge_that_thinks_past_our_limit_gets_more_room_and_one_that_rambles_does_not(queue, fake_llm):
    def respond(call):
        limit = call.body["max_tokens"]
        if GOOD in call.text:
            return used("la " * 4 * limit, 900, limit, finish="length")
        return used("", 900, limit, finish="length") if limit < 6000 else honest(call)

    llm = fake_llm(respond)
    q = queue(llm).start()
    for reply in (GOOD, BAD):
        q.offer(reply)
        q.drain()
    assert [judge_result.status for judge_result in q.judge_results] == ["judge_error", "judged"]
    assert [call.body["max_tokens"] for call in llm.calls] == [4096, 4096, 16384]


def test_a_refused_length_is_asked_again_with_less_until_nothing_can_be_cut(queue, fake_llm):
    too_long = Raw(400, {"error": {"message": "the request exceeds the available context size"}})
    llm = fake_llm(lambda call: too_long if len(call.text) > 8000 else honest(call))
    q = queue(llm).start()
    q.offer(BAD, history=[Message("user", f"<{number}>{GOOD * 20}") for number in range(30)])
    assert verdicts(q.drain()[0])["persona"] == "fail"
    assert "<29>" in llm.calls[-1].text and "This record is partial" in llm.calls[-1].text
    q.offer(GOOD * 500)
    assert q.drain()[1].status == "judge_error"


def test_a_restart_does_not_pay_again_for_a_judge_that_answered(queue, fake_llm, release):
    quick, slow = fake_llm(honest), fake_llm(lambda call: release.wait() and answer())
    q = queue(quick, slow).start()
    q.offer(BAD)
    eventually(lambda: q.calls() and slow.calls)
    q.judging.stop()
    assert "judging" not in [thread.name for thread in threading.enumerate()]
    q.skew += 3600
    release.set()
    q.restart()
    (judge_result,) = q.drain()
    assert (verdicts(judge_result)["persona"], len(quick.calls)) == ("partial", 1)


def test_a_job_delivered_twice_is_recorded_once(queue, fake_llm):
    q = queue(fake_llm(honest))
    q.offer(BAD)
    (job_id,) = q.store.read(judge_jobs.ids)

    async def deliver():
        judge = Judge(configured_judges(q.settings)[0], q.settings, q.store, set())
        async with judge.client:
            one = runner.JobRunner(
                q.settings, q.store, lambda transaction, judge_result: q.record(judge_result), [judge], {}
            )
            return [*await asyncio.gather(one.judge_job(job_id), one.judge_job(job_id)), await one.judge_job(job_id)]

    assert asyncio.run(deliver()) == [None] * 3
    assert (len(q.judge_results), q.count(metrics.REPLIES, "keeper", "actor-7b", "judged")) == (1, 1)


def test_a_conversation_deleted_meanwhile_leaves_nothing_but_its_cost(queue, fake_llm, release, caplog):
    llm = fake_llm(lambda call: release.wait() and honest(call))
    q = queue(llm).start()
    q.offer(BAD, conversation="gone")
    eventually(lambda: llm.calls)
    q.delete("gone")
    release.set()
    q.offer(GOOD)
    eventually(lambda: q.count(metrics.CALLS, "a", "answered") == 2)
    assert [judge_result.conversation_id for judge_result in q.drain()] == ["c"]
    assert (q.calls("gone"), caplog.records) == ([], [])


def test_a_ruling_that_cannot_be_recorded_is_tried_again_without_a_new_call(queue, fake_llm, caplog):
    llm = fake_llm(honest)
    q = queue(llm)
    record, q.record = q.record, lambda judge_result: 1 / 0
    q.start().offer(BAD)
    eventually(lambda: "will be tried again" in caplog.text)
    q.record = record
    assert (len(q.drain(hurry=True)), len(llm.calls)) == (1, 1)


def test_an_answer_waits_out_a_full_disk(queue, fake_llm, monkeypatch, caplog):
    def full(*_):
        raise OperationalError("", None, sqlite3.OperationalError("database or disk is full"))

    llm = fake_llm(honest)
    q = queue(llm).start()
    monkeypatch.setattr(judge_module, "STORE_PAUSE", 0.02)
    with monkeypatch.context() as disk:
        disk.setattr(judge_calls, "add", full)
        q.offer(BAD)
        eventually(lambda: caplog.text.count("disk is full") > 1)
    assert (len(q.drain()), len(llm.calls), q.count(metrics.CALLS, "a", "answered")) == (1, 1, 1)


def test_without_store_text_no_chat_text_reaches_disk_or_log(queue, fake_llm, tmp_path, caplog):
    telling = fake_llm(lambda call: answer("fail", SLIP).replace("why", SLIP))
    echoing = fake_llm(lambda call: Raw(403, {"error": {"message": f"flagged: {SLIP}"}}))
    q = queue(telling, echoing, store_text=False).start()
    q.offer(BAD)
    assert verdicts(q.drain()[0])["persona"] == "fail"
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir()) + caplog.text.encode()
    assert b"persona" in written and b"403" in written
    assert not any(text.encode() in written for text in (SLIP, "今夜の海"))


def test_a_case_lost_in_a_restart_is_given_up(queue, fake_llm):
    llm = fake_llm(honest)
    q = queue(llm, store_text=False)
    q.offer(BAD)
    q.restart()
    assert ([judge_result.status for judge_result in q.drain()], llm.calls) == (["case_lost"], [])


def test_a_judge_that_passes_everything_is_warned_of_until_it_finds_a_fault(queue, fake_llm, caplog):
    q = queue(fake_llm(honest)).start()
    q.offer(*[GOOD] * 49)
    q.drain()
    assert not q.gauge(metrics.PASSES_EVERYTHING, "a")
    q.offer(GOOD)
    eventually(lambda: q.gauge(metrics.PASSES_EVERYTHING, "a") == 1)
    q.offer(BAD)
    eventually(lambda: q.gauge(metrics.PASSES_EVERYTHING, "a") == 0)
    assert caplog.text.count("Judge a passes everything") == 1


def test_judges_that_often_disagree_are_warned_of(queue, fake_llm, caplog):
    q = queue(fake_llm(honest), fake_llm(lambda call: answer())).start()
    q.offer(*[GOOD] * 18, BAD, BAD)
    q.drain()
    assert not q.gauge(metrics.OFTEN_DISAGREE)
    q.offer(*[BAD] * 8)
    eventually(lambda: q.gauge(metrics.OFTEN_DISAGREE) == 1)
    assert "The judges disagree" in caplog.text
