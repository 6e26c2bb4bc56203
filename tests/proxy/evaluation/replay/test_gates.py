import pytest

from monitors.findings import Finding
from monitors.scoring.challenge import score_challenge
from monitors.scoring.leaderboard import leaderboard
from monitors.scoring.statistics import compare
from monitors.turns import Turn
from proxy.evaluation.replay.gates import apply_gates, set_limits
from proxy.evaluation.replay.participants import choose_participants
from proxy.evaluation.replay.plan import Plan
from proxy.evaluation.replay.suites import load_suites
from proxy.reports.report import Protocol, Report, Run, write_report
from proxy.settings import Settings
from rolepacks.errors import InputError
from tests.support.replays import QUESTIONS, write_pack

SEVERITIES = {"name": "major", "voice": "major", "length": "minor"}


def run(model, broken=(), repeat=1, rules=SEVERITIES, questions=QUESTIONS, scenario="night_0"):
    findings = tuple(
        Finding(rule, "deterministic", rules[rule], "fail" if rule in broken else "pass") for rule in rules
    )
    turns = tuple(Turn(index, text, "はい。", findings=findings) for index, text in enumerate(questions, start=1))
    summary = score_challenge([findings] * len(turns)).summary
    return Run(model=model, scenario_id=scenario, repeat=repeat, summary=summary, turns=turns, role_id="keeper")


def repeated(times, *args):
    return [run(*args, repeat=repeat) for repeat in range(1, times + 1)]


def report(*runs, unranked=(), **fields):
    rows = leaderboard(runs, unranked)
    return Report(fingerprint="f", official=False, blockers=(), leaderboard=rows, runs=runs, **fields)


@pytest.fixture
def limits(tmp_path):
    def make(baseline=None, max_major=None, models=("new",), suite=None, **plan):
        participants = choose_participants(Settings(upstream="http://127.0.0.1:1/v1", model=models))
        suites = load_suites([suite or str(write_pack(tmp_path / "pack"))])
        path = write_report(baseline, tmp_path / "before").parent if baseline else None
        return set_limits(Plan(suites, participants, **plan), tmp_path / "run", max_major, path)

    return make


CHANGES = {
    "nothing changed": ([run("old", ["name"])], [run("new", ["name"])], True, [], []),
    "one major rule for another": ([run("old", ["name"])], [run("new", ["voice"])], False, ["voice"], ["name"]),
    "a minor rule is listed only": ([run("old")], [run("new", ["length"])], True, ["length"], []),
    "a removed rule is not fixed": ([run("old", ["name"])], [run("new", rules={"voice": "major"})], True, [], []),
    "broken there in another repeat": ([run("old"), run("old", ["name"], 2)], [run("new", ["name"])], True, [], []),
    "three repeats may be chance": (repeated(3, "old", []), repeated(3, "new", ["length"]), True, ["length"], []),
    "four are not": (repeated(4, "old", []), repeated(4, "new", ["length"]), False, ["length"], []),
    "more repeats there": (repeated(6, "old", []), repeated(4, "new", ["length"]), False, ["length"], []),
    "a rise is no failure": (repeated(4, "old", ["length"]), repeated(4, "new", []), True, [], ["length"]),
    "namesakes pair first": ([run("new"), run("old", ["name"])], [run("new", ["name"])], False, ["name"], []),
}


@pytest.mark.parametrize(("before", "after", "passed", "broken", "fixed"), CHANGES.values(), ids=CHANGES)
def test_a_run_fails_only_if_it_is_worse(limits, before, after, passed, broken, fixed):
    gate = apply_gates(limits(report(*before)), report(*after))
    (change,) = gate.changes
    listed = [[rule.rule_id for rule in rules] for rules in (change.newly_broken, change.newly_fixed)]
    assert (gate.passed, *listed) == (passed, broken, fixed)
    assert any("--repeats 4" in note for note in gate.notes) == (len(after) < 4)


def test_the_gate_and_the_leaderboard_each_say_which_question_they_answer(limits, tmp_path):
    def runs(model, broken):
        return [
            run(model, broken * (scenario == "night_0"), repeat, scenario=scenario)
            for scenario in ("night_0", "night_1")
            for repeat in range(1, 6)
        ]

    before, after = runs("old", []), runs("new", ["length"])
    gate = apply_gates(limits(report(*before), suite=str(write_pack(tmp_path / "two", 2))), report(*after))
    statistics = compare([*before, *after])
    assert "on these scenarios" in gate.failures[0] and not any(pair.better for pair in statistics.pairs)
    assert all("other scenarios" in notes[-1] and "these very" in notes[-1] for notes in (gate.notes, statistics.notes))


@pytest.mark.parametrize(("most", "passed"), [(5, False), (6, True)])
def test_the_limit_is_on_the_whole_run(limits, most, passed):
    assert apply_gates(limits(max_major=most), report(*repeated(2, "new", ["name"]))).passed == passed


def test_an_unranked_model_never_passes(limits):
    assert not apply_gates(limits(max_major=9), report(run("new"), unranked=["new"])).passed


REFUSALS = {
    "unranked there": {"baseline": report(run("old"), unranked=["old"])},
    "Judges: j there, none here": {"baseline": report(run("old"), protocol=Protocol(judges=("j",)))},
    "scripted model played there": {"baseline": report(run("old"), scripted=True)},
    "night_0 was not played": {"baseline": report(run("old", scenario="day"))},
    "other user messages": {"baseline": report(run("old", questions=QUESTIONS[:2]))},
    "no one counterpart": {"baseline": report(run("a"), run("b"))},
    "a pilot": {"max_major": 0, "pilot": True},
    "needs a judge": {"max_major": 0, "suite": "base-ja"},
    "no rules to gate": {"max_major": 0, "suite": "moral"},
}


@pytest.mark.parametrize(("cause", "arguments"), REFUSALS.items(), ids=REFUSALS)
def test_a_gate_that_cannot_be_decided_is_refused(limits, cause, arguments):
    with pytest.raises(InputError, match=cause):
        limits(**arguments)
