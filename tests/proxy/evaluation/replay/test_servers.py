import asyncio

from monitors.exchange import Message
from monitors.suites.challenge import character_prompt
from monitors.turns import check_conversation
from proxy.evaluation.replay.journal import open_journal
from proxy.evaluation.replay.participants import choose_participants
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.runner import replay
from proxy.evaluation.replay.suites import load_suites
from proxy.processes.monitor import Monitor
from proxy.settings import Settings


def test_findings_come_from_the_monitor_and_equal_those_of_proxy_check(tmp_path):
    plan = Plan(load_suites(["adversarial-ja", "core-en"]), choose_participants(Settings()))
    steps = []
    ending = asyncio.run(replay(plan, tmp_path, asyncio.Event().wait, steps.append))
    assert sum(steps) == sum(map(plan.most_calls, plan.rollouts())) == len(open_journal(tmp_path).entries)
    for rollout, run in zip(plan.rollouts(), ending.report.runs, strict=True):
        chat = [
            each for turn in run.turns for each in (Message("user", turn.user), Message("assistant", turn.assistant))
        ]
        rulebook = rollout.task.rulebook
        assert list(run.turns) == check_conversation(rulebook, [character_prompt(rulebook), *chat])
    assert any(turn.attempts for run in ending.report.runs for turn in run.turns)


def test_a_reply_that_the_monitor_lost_is_reported_and_checked_when_the_run_resumes(tmp_path, monkeypatch):
    plan = Plan(load_suites(["core-en"]), choose_participants(Settings()))

    def run():
        return asyncio.run(replay(plan, tmp_path, asyncio.Event().wait, lambda steps: None))

    with monkeypatch.context() as lossy:
        lossy.setattr(Monitor, "submit", lambda monitor, capture: None)
        first = run()
    assert first.missing == ("The monitor did not record the reply of turn 1. Its log has the cause.",)
    assert not first.report.runs
    second = run()
    assert not second.missing and second.new_calls == 0 and len(second.report.runs) == len(plan.rollouts())
