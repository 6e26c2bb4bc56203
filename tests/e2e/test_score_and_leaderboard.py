import json

from tests.support.score_files import read_vectors, write_score_files


def test_score_writes_the_report_that_it_would_print_and_keeps_it_on_bad_input(cli, shared_data, tmp_path):
    vector = read_vectors(shared_data)[50]
    files = write_score_files(tmp_path, vector["conversation"], vector["judgments"])
    command = ["score", "--role-pack", shared_data / "role_packs" / vector["pack"], *files]
    printed = json.loads(cli(*command).stdout)
    assert printed["summary"] == vector["expected"]
    assert cli(*command, "--output", "out/report.json").returncode == 0
    (tmp_path / "judgments.jsonl").write_text('\n{"judge_id": ')
    refused = cli(*command, "--output", "out/report.json")
    assert refused.returncode == 2
    assert "judgments.jsonl: line 2: not valid JSON" in refused.stderr
    assert json.loads((tmp_path / "out" / "report.json").read_bytes()) == printed


def test_leaderboard_of_2024_prints_only_json_and_says_that_settings_are_missing(cli, shared_data):
    done = cli("leaderboard", shared_data / "evaluations-2024", "--json")
    rows = json.loads(done.stdout)["leaderboard"]
    assert [row["rank"] for row in rows] == list(range(1, 33))
    assert "Only 16 of the 30 settings" in done.stderr


def test_leaderboard_shows_every_digit_in_a_narrow_terminal(cli, shared_data):
    shown = cli("leaderboard", shared_data / "leaderboard_v2.json", env={"COLUMNS": "60"}).stdout
    assert {"35/36", "96.7", "86.3", "4.425"} <= set(shown.split())
    assert max(map(len, shown.splitlines())) <= 60
