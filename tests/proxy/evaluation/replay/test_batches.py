"""Waves of batches, with the real caller and the stand-in providers, but no monitor."""

import asyncio
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest

from proxy.evaluation.replay import batches
from proxy.evaluation.replay.batch_files import batch_file, read_batches, uncollected
from proxy.evaluation.replay.caller import Caller
from proxy.evaluation.replay.folder import claimed
from proxy.evaluation.replay.journal import open_journal
from proxy.evaluation.replay.participants import Participants
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.rollout import RolloutRunner
from proxy.evaluation.replay.suites import load_suites
from proxy.models import retrying
from proxy.models.batches import anthropic, api
from proxy.models.batches.gemini import GeminiBatches
from proxy.models.target import Target
from proxy.settings import Endpoint
from rolepacks.errors import InputError
from tests.support.fake_llm import Raw
from tests.support.providers import EXPIRED, REFUSED, Providers
from tests.support.replays import QUESTIONS, ROW, write_json, write_pack

EACH_PROVIDER = pytest.mark.parametrize("dialect", ["chat", "anthropic", "gemini"])
NO_MONITOR = SimpleNamespace(
    restore=lambda *_: None, headers=lambda rollout: {}, url=lambda target, purpose: target.url
)
FAULT = Raw(500, {"error": {"message": "Something broke."}})


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    for module, name in ((api, "FIRST_PAUSE"), (anthropic, "FIRST_PAUSE"), (batches, "LISTING_SECONDS")):
        monkeypatch.setattr(module, name, 0)
    monkeypatch.setattr(retrying, "backoff", lambda failures: 0)


@pytest.fixture
def providers():
    with Providers() as providers:
        yield providers


@pytest.fixture
def plan(providers, tmp_path):
    def target(name, dialect, batch=True):
        endpoint = Endpoint(model=name, dialect=dialect, batch=batch, price={"input": 1e4, "output": 0})
        return Target(name, endpoint, providers.url(dialect))

    def build(dialect="chat", *, suite=None, judged=False, user=None, batch=True, **options):
        suite = suite or write_pack(tmp_path / "pack", 2)
        judges = (target("judge", dialect),) * judged
        participants = Participants(
            (target("m", dialect, batch),), user and target("u", dialect, user == "batch"), judges
        )
        return Plan(load_suites([str(suite)]), participants, **options)

    return build


async def playing(plan, folder, started=lambda caller: None):
    """Why answers are missing, if any are."""

    async def unchecked(*_):
        return []

    with claimed(folder, plan):
        async with Caller(plan, open_journal(folder), NO_MONITOR) as caller:
            started(caller)
            async with caller.batching():
                runners = [RolloutRunner(each, plan.participants, caller, unchecked, int) for each in plan.rollouts()]
                results = await asyncio.gather(*(each.run() for each in runners))
    return {cause for result in results for cause in result.missing}


@pytest.fixture
def play(tmp_path):
    return lambda plan, folder="run": asyncio.run(playing(plan, tmp_path / folder))


def is_creating(seen):
    return seen.method == "POST" and not seen.path.endswith("/files")


def give_up_open_batches(folder):
    for batch in read_batches(folder):
        if batch.items:
            batch_file(folder, batch).unlink()


def once(answer, when):
    first = iter([answer])
    return lambda seen: next(first, None) if when(seen) else None


@pytest.mark.parametrize(("user", "waves"), [("batch", 9), ("direct", 0)])
def test_every_ready_call_goes_in_one_wave_and_judging_comes_last(providers, plan, play, tmp_path, user, waves):
    rows = write_json(tmp_path / "base.jsonl", *(ROW | {"id": number} for number in range(20)))
    assert play(plan(suite=rows, judged=True, user=user, concurrency=1)) == set()
    assert (providers.sizes("m"), providers.sizes("u"), providers.sizes("judge")) == ([20] * 10, [20] * waves, [20])
    assert len(providers.direct) == 20 * (9 - waves)


@EACH_PROVIDER
@pytest.mark.parametrize("hook", ["before", "after"])
def test_dying_at_any_request_submits_nothing_twice(providers, plan, play, tmp_path, dialect, hook):
    """Cancelling stands in for kill -9, which leaves the same files: nothing is written on the way out."""
    plan = plan(dialect, suite=write_pack(tmp_path / "short", 2, user_messages=QUESTIONS[:2]))
    last = None

    async def die_at(point, folder):
        loop, task, numbers = asyncio.get_running_loop(), asyncio.create_task(playing(plan, folder)), count()

        def die(seen):
            nonlocal last
            if next(numbers) == point:
                last = seen
                asyncio.run_coroutine_threadsafe(cancel(), loop).result()
                return FAULT
            return None

        async def cancel():
            task.cancel()

        setattr(providers, hook, die)
        with suppress(asyncio.CancelledError):
            await task
        return task.cancelled()

    for point in count():
        earlier = len(providers.jobs)  # Those of other runs stay listed, with the same size and the same prompts.
        died = asyncio.run(die_at(point, tmp_path / str(point)))
        if died and hook == "before" and is_creating(last):  # Nothing can show that this one never arrived.
            give_up_open_batches(tmp_path / str(point))
        assert play(plan, str(point)) == set()
        assert [len(job.items) for job in providers.jobs[earlier:]] == [2, 2]
        assert len(open_journal(tmp_path / str(point)).entries) == 4
        if not died:
            break
    assert point >= 6


def test_dying_while_saving_answers_saves_none_twice(providers, plan, play, tmp_path):
    records = []
    providers.after = lambda seen: records.extend((file, file.read_bytes()) for file in tmp_path.glob("run/batches/*"))
    play(plan := plan(suite=write_pack(tmp_path / "short", 2, user_messages=QUESTIONS[:1])))
    providers.after = lambda seen: None
    (file, still_open), journal = records[-1], tmp_path / "run" / "calls.jsonl"
    file.write_bytes(still_open)
    journal.write_bytes(journal.read_bytes()[:-20])
    assert (play(plan), providers.sizes("m"), len(open_journal(tmp_path / "run").entries)) == (set(), [2], 2)


@EACH_PROVIDER
def test_a_submission_with_no_clear_answer_is_looked_up(providers, plan, play, dialect):
    providers.after = once(FAULT, is_creating)
    assert (play(plan(dialect)), providers.sizes("m")) == (set(), [2, 2, 2])


@EACH_PROVIDER
def test_a_batch_that_the_list_does_not_show_yet_is_never_submitted_again(providers, plan, play, dialect):
    def lagging(seen):
        return FAULT if is_creating(seen) else Raw(body={"data": []}) if seen.method == "GET" else None

    providers.after = lagging
    for _ in range(2):
        (cause,) = play(plan(dialect))
        assert cause.endswith("does not list it.") and providers.sizes("m") == [2]
    providers.after = lambda seen: None
    assert (play(plan(dialect)), providers.sizes("m")) == (set(), [2, 2, 2])


def test_a_rate_limited_submission_is_not_left_open_while_it_waits(providers, plan, play, tmp_path, monkeypatch):
    open_in_the_pause = []
    monkeypatch.setattr(retrying, "backoff", lambda _: open_in_the_pause.append(uncollected(tmp_path / "run")) or 0)
    providers.before = once(Raw(429, {"error": {"message": "Slow down."}}), is_creating)
    assert (play(plan()), providers.sizes("m"), open_in_the_pause) == (set(), [2, 2, 2], [[]])


@EACH_PROVIDER
def test_an_unknown_submission_stops_the_model_until_it_is_known(providers, plan, play, tmp_path, dialect, caplog):
    providers.after = lambda seen: None if seen.path.endswith("/files") else FAULT
    for each in (plan(dialect), plan(dialect, batch=False)):
        (cause,) = play(each)
        assert cause.startswith("It is not known whether a batch was accepted.")
    assert (providers.sizes("m"), providers.direct) == ([2], [])
    assert str(next(tmp_path.glob("run/batches/*.json"))) in caplog.text
    with pytest.raises(InputError, match="another configuration"):
        play(plan(dialect, repeats=2))
    providers.after = lambda seen: None
    assert (play(plan(dialect)), providers.sizes("m")) == (set(), [2, 2, 2])


@EACH_PROVIDER
@pytest.mark.parametrize("fate", [EXPIRED, REFUSED])
def test_only_failed_items_are_asked_again(providers, plan, play, tmp_path, dialect, fate):
    providers.fate = once(fate, lambda call: True)
    assert play(plan(dialect)) == set()
    lost = 2 if (dialect, fate) == ("gemini", EXPIRED) else 1
    assert (sum(providers.sizes("m")), len(open_journal(tmp_path / "run").entries)) == (6 + lost, 6)


@EACH_PROVIDER
def test_an_item_is_tried_three_times_and_never_directly(providers, plan, play, dialect):
    providers.fate = lambda call: EXPIRED
    (cause,) = play(plan(dialect))
    assert "unanswered" in cause and "expired" in cause
    assert (providers.sizes("m"), providers.direct) == ([2, 2, 2], [])


def test_a_judge_that_refuses_the_schema_is_asked_without_it(providers, plan, play):
    providers.fate = lambda call: REFUSED if "response_format" in call.body["sent"] else None
    assert (play(plan(judged=True)), providers.sizes("judge")) == (set(), [6, 6])


def test_a_wrong_key_leaves_nothing_open(providers, plan, play, tmp_path):
    providers.before = lambda seen: Raw(401, {"error": {"message": "Bad key."}})
    (cause,) = play(plan("anthropic"))
    assert ("key is missing" in cause, len(providers.seen), uncollected(tmp_path / "run")) == (True, 1, [])


def test_a_wave_is_split_at_the_accounts_limit_and_the_providers(providers, plan, play, monkeypatch):
    providers.fail_whole = lambda job: len(job.items) > 1 and {"code": "token_limit_exceeded", "message": "Too many."}
    assert (play(plan()), providers.sizes("m")) == (set(), [2] + [1] * 6)
    providers.jobs.clear()
    monkeypatch.setattr(GeminiBatches, "MOST_BYTES", 1000)
    assert (play(plan("gemini"), "other"), providers.sizes("m")) == (set(), [1] * 6)


def test_the_cost_cap_holds_at_half_price(providers, plan, play):
    """Each answer costs 0.5, and reserves more."""
    (cause,) = play(plan(max_cost=2))
    assert ("--max-cost 2" in cause, sum(providers.sizes("m"))) == (True, 4)
    assert (play(plan(max_cost=100)), sum(providers.sizes("m"))) == (set(), 6)


def test_ctrl_c_leaves_the_batch_to_the_next_start(providers, plan, play, tmp_path):
    def interrupt_when_polled(caller):
        loop = asyncio.get_running_loop()
        providers.before = lambda seen: seen.method == "GET" and loop.call_soon_threadsafe(caller.interrupt) and FAULT

    assert asyncio.run(playing(plan(), tmp_path / "run", interrupt_when_polled)) == {"The run was interrupted."}
    providers.before = lambda seen: None
    assert (play(plan()), providers.sizes("m")) == (set(), [2, 2, 2])


REFUSALS = {
    "the guard": ("https://api.openai.com/v1", "retry", "--guard: acts on live calls"),
    "Anthropic's imitation": ("https://api.anthropic.com/v1", "observe", "dialect: anthropic"),
    "Gemini's imitation": ("https://generativelanguage.googleapis.com/v1beta/openai", "observe", "dialect: gemini"),
    "Azure": ("https://a.openai.azure.com/openai/deployments/m?api-version=1", "observe", "Azure"),
}


@pytest.mark.parametrize(("url", "guard", "said"), REFUSALS.values(), ids=REFUSALS)
def test_what_cannot_be_batched_is_refused_before_any_call(url, guard, said):
    with pytest.raises(InputError, match=said):
        Plan((), Participants((Target("m", Endpoint(model="m", batch=True), url),), None, ()), guard=guard)
