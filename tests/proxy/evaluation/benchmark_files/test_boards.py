import json
from dataclasses import asdict, replace

import pytest

from monitors.scoring.base import CRITERIA
from monitors.scoring.leaderboard import leaderboard
from monitors.scoring.summary import Summary
from proxy.cli.leaderboard_table import leaderboard_table, statistics_table
from proxy.cli.terminal import output
from proxy.evaluation.benchmark_files.boards import read_board
from proxy.reports.report import Protocol, Report, Run, Suite, read_report, write_report
from rolepacks.errors import InputError
from tests.support.results import result


def write_evaluations(path, model, ratings):
    lines = [json.dumps({"target_model_name": model, "id": n, **rating}) for n, rating in enumerate(ratings)]
    path.write_text("\n".join(lines))


def write_run(folder, model, score=80, incomplete=(), **fields):
    runs = [Run(**vars(result(model, f"s{n}", score=score + n, judges=("j",))), turns=()) for n in range(8)]
    rows = leaderboard(runs, incomplete)
    write_report(Report(fingerprint="f", official=True, blockers=(), runs=runs, leaderboard=rows, **fields), folder)
    return folder


def test_all_32_published_means_of_2024_follow_from_their_sums(shared_data, tmp_path):
    published = json.loads((shared_data / "leaderboard_2024.json").read_bytes())["rows"]
    for position, row in enumerate(reversed(published)):
        # Deal each sum out over 30 settings of four judges.
        ratings = [{name: (total + n) // 30 / 4 for name, total in row["score_sums"].items()} for n in range(30)]
        write_evaluations(tmp_path / f"{position}.jsonl", row["model"], ratings)
    board = read_board([tmp_path])
    assert [(row.rank, row.model, row.legacy_mean) for row in board.rows] == [
        (row["rank"], row["model"], row["mean"]) for row in published
    ]
    assert board.notes == ()


def test_the_published_table_is_read_as_it_is(shared_data):
    path = shared_data / "leaderboard_v2.json"
    assert [asdict(row) for row in read_board([path]).rows] == json.loads(path.read_bytes())["rows"]


def test_a_2024_model_with_fewer_settings_is_unranked(tmp_path):
    write_evaluations(tmp_path / "a.jsonl", "brief", [dict.fromkeys(CRITERIA, 5)])
    write_evaluations(tmp_path / "B.JSONL", "full", [dict.fromkeys(CRITERIA, 3)] * 2)
    assert [(row.rank, row.model) for row in read_board([tmp_path]).rows] == [(1, "full"), (None, "brief")]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"Creativity": 6}, "line 2: Creativity"),
        ({"Creativity": None}, "line 2: Creativity"),
        ({"id": 0}, "line 2: id"),
    ],
)
def test_a_bad_evaluation_is_named(tmp_path, second, message):
    write_evaluations(tmp_path / "a.jsonl", "m", [dict.fromkeys(CRITERIA, 3), dict.fromkeys(CRITERIA, 3) | second])
    with pytest.raises(InputError, match=message):
        read_board([tmp_path])


def test_runs_are_ranked_together_and_compared_in_words(tmp_path):
    for model, score in (("[b]\x1b", 50), ("high", 80), ("twin", 80)):
        write_run(tmp_path / str(len(list(tmp_path.iterdir()))), model, score)
    board = read_board([tmp_path, tmp_path / "1"])
    assert [(row.rank, row.model) for row in board.rows] == [(1, "high"), (2, "twin"), (3, "[b]\x1b")]
    with output.capture() as shown:
        output.print(statistics_table(board.statistics))
    assert "high and twin cannot be told apart." in shown.get()
    assert "high is superior to [b]\\x1b in Core" in shown.get()


def test_an_unjudged_conversation_does_not_count_as_clean(tmp_path):
    report = read_report(write_run(tmp_path, "m"))
    unjudged = replace(
        report.runs[0], scenario_id="base", summary=Summary(major_violations=0, major_violation_free=True)
    )
    write_report(report.model_copy(update={"runs": (*report.runs, unjudged)}), tmp_path)
    assert read_board([tmp_path]).statistics.scenarios == 8


def test_a_long_name_is_folded_not_cut():
    with output.capture() as shown:
        output.print(leaderboard_table(leaderboard([result("org/" + "x" * 300 + "-v2", score=12.3)])))
    assert "-v2" in "".join(shown.get().split())
    assert shown.get().count("12.3") == 6


def test_one_model_in_two_runs_is_two_rows(tmp_path):
    folders = [write_run(tmp_path / "old", "m", 50), write_run(tmp_path / "new", "m", 80)]
    assert [row.model for row in read_board(folders).rows] == [f"m ({folder})" for folder in reversed(folders)]


def test_an_incomplete_model_stays_unranked_and_uncompared(tmp_path):
    board = read_board([write_run(tmp_path / "a", "cut", 90, incomplete=["cut"]), write_run(tmp_path / "b", "whole")])
    assert [(row.rank, row.model) for row in board.rows] == [(1, "whole"), (None, "cut")]
    assert board.statistics.pairs == ()


DIFFERENCES = {
    "suites": {"suites": [Suite("other", "challenge")]},
    "judges": {"protocol": Protocol(judges=("k",))},
    "guard": {"protocol": Protocol(guard="retry")},
    "whether the model was scripted": {"scripted": True},
}


@pytest.mark.parametrize("name", DIFFERENCES)
def test_unlike_runs_are_said_to_be_so_and_get_no_statistics(tmp_path, name):
    board = read_board([write_run(tmp_path / "a", "a"), write_run(tmp_path / "b", "b", **DIFFERENCES[name])])
    assert f"differ in {name}." in board.notes[0]
    assert board.statistics is None


def test_paths_with_nothing_to_rank_are_refused(tmp_path):
    with pytest.raises(InputError, match="holds no report"):
        read_board([tmp_path])
    with pytest.raises(InputError, match="absent"):
        read_board([tmp_path / "absent"])
    write_evaluations(tmp_path / "a.jsonl", "m", [dict.fromkeys(CRITERIA, 3)])
    with pytest.raises(InputError, match="cannot be ranked with runs"):
        read_board([tmp_path / "a.jsonl", write_run(tmp_path / "run", "m")])
