from dataclasses import replace

from proxy.evaluation.replay.rendering import write_renderings
from proxy.reports.report import PlayedRole
from tests.support.reports import report_of, run


def test_a_reports_score_says_how_many_checks_it_rests_on(tmp_path):
    played = run("m", "s", 4)
    turns = (
        replace(each, findings=(replace(each.findings[0], shown=False), *each.findings[1:])) for each in played.turns
    )
    roles = {"r": PlayedRole("R", dict.fromkeys("abcdefghij", ""))}
    write_renderings(report_of([replace(played, role_id="r", turns=tuple(turns))], roles=roles), tmp_path)
    page, text = ((tmp_path / name).read_text(encoding="utf-8") for name in ("report.html", "report.md"))
    assert "from 8 of 40 checks" in page
    assert all("4 did not come up, and 28 were not made" in each for each in (page, text))
