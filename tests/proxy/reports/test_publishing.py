import json

from proxy.reports.finished import finished_runs, started_runs
from proxy.reports.publishing import announce, publish
from tests.support.reports import report_of


def play(folder, data_dir, fingerprint):
    announce(folder, data_dir, ["m"], ["core-ja"])
    publish(report_of([], fingerprint=fingerprint), folder, data_dir)


def test_a_run_is_listed_from_its_start(tmp_path):
    data, folder = tmp_path / "data", tmp_path / "秋"
    announce(folder, data, ["m"], ["core-ja"])
    (started,) = started_runs(data)
    assert (started.name, started.folder, started.models, started.suites) == ("秋", str(folder), ("m",), ("core-ja",))
    publish(report_of([]), folder, data)
    assert (started_runs(data), [run.name for run in finished_runs(data)]) == ([], ["秋"])


def test_a_killed_run_in_the_data_folder_is_listed_and_never_overwritten(tmp_path):
    home = tmp_path / "runs" / "run"
    home.mkdir(parents=True)
    (home / "run.json").write_text(json.dumps({"configuration": {"models": {"own": {}}, "suites": {}}}))
    announce(home, tmp_path, ["own"], [])
    play(tmp_path / "elsewhere" / "run", tmp_path, "other")
    assert [(run.name, run.models) for run in started_runs(tmp_path)] == [("run", ("own",))]
    assert [run.report.fingerprint for run in finished_runs(tmp_path)] == ["other"]


def test_folders_of_one_name_are_both_listed_and_each_replaces_only_its_own_copy(tmp_path):
    for parent, fingerprint in (("a", "1"), ("b", "2"), ("a", "3"), ("b", "4")):
        play(tmp_path / parent / "run", tmp_path, fingerprint)
    assert sorted(run.report.fingerprint for run in finished_runs(tmp_path)) == ["3", "4"]


def test_a_data_folder_that_cannot_be_written_fails_no_run(tmp_path, caplog):
    (tmp_path / "data").touch()
    play(tmp_path / "run", tmp_path / "data", "1")
    assert "will not be listed" in caplog.text
