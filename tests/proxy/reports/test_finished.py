import os
import shutil

from proxy.reports.finished import finished_runs
from proxy.reports.report import Report, write_report


def finish(data_dir, name, at, fingerprint="f"):
    report = Report(fingerprint=fingerprint, official=False, blockers=(), leaderboard=(), runs=())
    file = write_report(report, data_dir / "runs" / name)
    os.utime(file, (at, at))
    return file


def test_no_folder_means_no_runs(tmp_path):
    assert finished_runs(tmp_path / "nothing") == []


def test_the_newest_comes_first_and_a_deleted_one_goes(tmp_path):
    finish(tmp_path, "old", 1000)
    newest = finish(tmp_path, "new", 2000)
    assert [(run.name, run.finished_at) for run in finished_runs(tmp_path)] == [("new", 2000), ("old", 1000)]
    shutil.rmtree(newest.parent)
    assert [run.name for run in finished_runs(tmp_path)] == ["old"]


def test_a_report_is_read_again_only_once_it_has_changed(tmp_path):
    finish(tmp_path, "run", 1000)
    assert finished_runs(tmp_path)[0] is finished_runs(tmp_path)[0]
    finish(tmp_path, "run", 2000, fingerprint="g")
    assert finished_runs(tmp_path)[0].report.fingerprint == "g"


def test_an_unreadable_report_is_left_out_and_named_once(tmp_path, caplog):
    finish(tmp_path, "good", 1000)
    finish(tmp_path, "cut", 1000).write_text('{"schema": 1, "finger')
    for _ in range(2):
        assert [run.name for run in finished_runs(tmp_path)] == ["good"]
    assert ["cut" in message for message in caplog.messages] == [True]
