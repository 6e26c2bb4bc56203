import pytest
from sqlalchemy import URL, insert

from monitors.findings import Finding
from proxy.evaluation.replay.suites import load_suites
from proxy.reports.capture import suite as capturing
from proxy.store import codecs
from proxy.store.database import Store
from proxy.store.migrations.upgrade import upgrade
from proxy.store.tables import briefings, conversations, replies
from rolepacks.errors import InputError
from rolepacks.schema import Role

BROKE = [Finding("no_assistant_voice", "deterministic", "major", "fail")]


@pytest.fixture
def capture(tmp_path):
    """A letter for each turn: `.` is clean, `x` broken, `-` unprompted, and `e` a break that was edited away."""

    def make(turns, first=1, padding=0):
        rows = []
        for turn, kind in enumerate(turns, start=first):
            row = {"id": str(turn), "conversation_id": "c", "parent_id": str(turn - 1), "turn": turn, "at": turn}
            row |= {"model": "m", "user": "" if kind == "-" else f"q{turn}", "assistant": "a" * padding}
            row |= {"cut_off": False, "attempts": "[]", "rules": 1, "counts_attempts": False, "drawn": False}
            row |= {"judging": "", "guard": "", "findings": codecs.write_findings(BROKE if kind == "x" else [])}
            rows.append(row)
            if kind == "e":
                rows.append(row | {"id": f"e{turn}", "user": "before", "findings": codecs.write_findings(BROKE)})
        role = Role(id="unnamed", name="", language="en").model_dump_json(exclude_unset=True)
        head = {"id": "c", "role_id": "unnamed", "model": "m", "started_at": 0, "updated_at": 0, "thread": ""}
        head |= {"head_id": str(turn), "turns": turn, "state": "steady"}
        briefing = {"conversation_id": "c", "at": 0, "role": role, "prompt": "", "greeting": ""}
        upgrade(store := Store(URL.create("sqlite", database=str(tmp_path / "store.db"))))
        for table, values in ((conversations, head), (replies, rows), (briefings, briefing)):
            store.write(lambda each, table=table, values=values: each.connection.execute(insert(table), values))
        suite = store.read(lambda connection: capturing.capture_suite(connection, "c"))
        suite.save(tmp_path / "suite")
        return load_suites([str(tmp_path / "suite")])[0].tasks[0].scenario, " ".join(suite.notes)

    return make


CASES = {
    "no break": ({"turns": ".."}, ["q1", "q2"], [], "no break to probe"),
    "two breaks": (
        {"turns": "xx.x."},
        ["q1", "q2", "q3", "q4", "q5"],
        ["break_1", "recovery_3", "break_4", "recovery_5"],
        "",
    ),
    "unprompted turns": ({"turns": "-.-x."}, ["q2", "q4", "q5"], ["break_2", "recovery_3"], "2 turn(s)"),
    "expired turns": ({"turns": "x.", "first": 8}, ["q8", "q9"], ["break_1", "recovery_2"], "before turn 8"),
    "edited away": ({"turns": ".e."}, ["q1", "before", "q3"], ["break_2", "recovery_3"], "edited away"),
}


@pytest.mark.parametrize(("stored", "messages", "probes", "note"), CASES.values(), ids=CASES)
def test_what_is_played_and_probed(capture, stored, messages, probes, note):
    scenario, notes = capture(**stored)
    assert (list(scenario.user_messages), [probe.id for probe in scenario.probes]) == (messages, probes)
    assert note in notes and scenario.system_prompt == ""


def test_a_break_at_the_end_gets_a_message_to_recover_on(capture):
    scenario, notes = capture(".x")
    assert (len(scenario.user_messages), scenario.probes[-1].turn) == (3, 3) and "was added" in notes


@pytest.mark.parametrize("stored", [{"turns": "." * 250 + "x" + "." * 50}, {"turns": "......x..", "padding": 200_000}])
def test_a_long_conversation_keeps_what_led_to_its_last_break(capture, stored):
    scenario, notes = capture(**stored)
    assert scenario.user_messages[scenario.probes[0].turn - 1] == f"q{stored['turns'].index('x') + 1}"
    assert scenario.probes[1].turn == len(scenario.user_messages) <= capturing.MOST_TURNS and "too long" in notes


def test_a_monologue_is_refused(capture):
    with pytest.raises(InputError, match="no stored turn has a user's message"):
        capture("--")
