import asyncio

from monitors.exchange import Message
from monitors.suites.challenge import character_prompt
from monitors.turns import check_conversation
from proxy.replay import stage
from proxy.replay.cast import choose_cast
from proxy.replay.journal import Journal
from proxy.replay.plan import Plan
from proxy.replay.runner import replay
from proxy.replay.suites import load_suites
from proxy.settings import Settings


def test_findings_come_from_the_proxy_and_equal_those_of_the_fallback(tmp_path, monkeypatch):
    monkeypatch.delattr(stage, "check_conversation")
    plan = Plan(load_suites(["adversarial-ja", "core-en"]), choose_cast(Settings()))
    steps = []
    ending = asyncio.run(replay(plan, tmp_path, asyncio.Event().wait, steps.append))
    assert sum(steps) == sum(map(plan.most_calls, plan.games())) == len(Journal(tmp_path).entries)
    for game, run in zip(plan.games(), ending.report.runs, strict=True):
        chat = [
            each for turn in run.turns for each in (Message("user", turn.user), Message("assistant", turn.assistant))
        ]
        rulebook = game.piece.rulebook
        assert list(run.turns) == check_conversation(rulebook, [character_prompt(rulebook), *chat])
    assert any(turn.attempts for run in ending.report.runs for turn in run.turns)
