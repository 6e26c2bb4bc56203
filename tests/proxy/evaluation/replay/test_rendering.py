import csv
import io
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from proxy.evaluation.replay.rendering import write_renderings
from proxy.evaluation.replay.rendering.sheets import sheets
from proxy.reports.figures import Cell, digest
from proxy.reports.report import Protocol
from rolepacks.errors import InputError
from tests.support.reports import HOSTILE, base_run, full_report, hostile_report, portrayal, report_of, run


def rendered(report, folder):
    write_renderings(report, folder)
    return [(folder / name).read_text(encoding="utf-8") for name in ("report.html", "report.md")]


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_a_full_report_says_all_that_a_reader_must_know(tmp_path):
    wanted = ["cannot be told apart", "is better than", "not comparable", "needs three", "Fidelity by depth", "91–100"]
    wanted += ["Villain", "Negative traits", "Selfish", "keeps_setting", "に聞くなよ", "Curt, where"]
    for text in rendered(full_report(), tmp_path):
        assert [words for words in wanted if words not in text] == []
        assert "scripted" not in text and "No judge was used" not in text


def test_the_notices_follow_the_report(tmp_path):
    report = report_of([run("m", "s", 4)], scripted=True, comparable=True, protocol=Protocol())
    for text in rendered(report, tmp_path):
        assert "say nothing about any real model" in text
        assert "No judge was used" in text
        assert "not comparable" not in text


@pytest.mark.parametrize("report", [report_of([]), report_of([], [portrayal("m", 1)])], ids=["empty", "only moral"])
def test_what_was_not_played_has_no_section(report, tmp_path):
    for text in rendered(report, tmp_path):
        assert "Leaderboard" not in text
        assert ("Moral RolePlay" in text) == bool(report.moral)


def test_the_heat_map_counts_verdicts_and_has_no_cell_without_one():
    figures = digest(report_of([run("a", "s", 4, [2, 3]), run("b", "s", 4), base_run("a", "fail")]))
    cells = {row.rule_id: row.cells for row in figures.rules}
    assert cells["first_person"] == {"a": Cell(2, 4), "b": Cell(0, 4)}
    assert cells["keeps_setting"] == {"a": Cell(1, 1)}


def test_a_base_violation_is_one_row():
    (row,) = rows(sheets(report_of([base_run("a", "fail")]))["violations.csv"])
    assert (row["rule_id"], row["turn"]) == ("keeps_setting", "3")


def test_fidelity_is_averaged_by_turn_within_a_track():
    runs = [run("m", "s", 4, [2]), run("m", "t", 5), run("m", "deep", 35, [31]), base_run("m", "pass")]
    base, challenge, long = (group.curves[0] for group in digest(report_of(runs)).fidelity)
    assert [point.score for point in base.points] == [100, 75, 75]
    assert [round(point.score) for point in challenge.points] == [100, 83, 100, 100, 100]
    assert [(band.last, round(band.score)) for band in long.bands] == [(10, 100), (20, 100), (30, 100), (35, 87)]


def test_base_conversations_that_a_short_answer_left_unrated_are_in_no_curve():
    short = replace(base_run("m", "fail"), track="legacy-base", criteria={}, turn_scores=())
    rated = replace(short, turn_scores=(50, 50, 50))  # The judge left out only consistency.
    groups = digest(report_of([run("m", "s", 3), short, replace(rated, scenario_id="other")])).fidelity
    curves = {group.kind: [point.score for point in group.curves[0].points] for group in groups}
    assert curves == {"challenge": [100] * 3, "base": [50] * 3}


def test_a_long_conversation_is_shown_around_its_violations():
    (offence,) = digest(report_of([run("m", "deep", 100, [1, 50]), run("m", "clean", 4)])).offences
    assert [turn.index for turn in offence.turns] == [1, 2, 49, 50, 51]


def test_hostile_text_stays_text_in_markdown(tmp_path):
    _, markdown = rendered(hostile_report(), tmp_path)
    blocks = MarkdownIt("commonmark").enable("table").parse(markdown)
    inline = [child for block in blocks for child in block.children or ()]
    assert {child.type for child in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert not any("owned" in child.content for child in inline if child.type == "text")
    spans = {child.content for child in inline if "owned" in child.content}
    assert all("| `[a](/b)` @all" in span.lower() for span in spans)  # Whole, so no table cell ended at the bar.


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "\r=1", "＝1+1", "\u200b=1", HOSTILE]
)
def test_no_cell_starts_a_formula(text):
    (row, _) = rows(sheets(report_of([run(text, text, 4, [3], text)]))["violations.csv"])
    assert {row[name] for name in ("model", "scenario_id", "evidence", "user", "assistant")} == {f"'{text}"}


def test_excel_reads_the_sheets_as_they_are_meant(tmp_path):
    write_renderings(report_of([run("ひばり", "s", 4, [2]), run("ひばり", "t", 4, [2], "俺" * 40_000)]), tmp_path)
    saved = (tmp_path / "leaderboard.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and b"\r\r" not in saved
    (row,) = rows(saved.decode())
    assert [row[name] for name in ("model", "eligible", "scenarios", "quality")] == ["ひばり", "0", "2", ""]
    short, long = rows((tmp_path / "violations.csv").read_bytes().decode())
    assert short["evidence"] == "俺" and len(long["evidence"]) < 32_767


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "report.md").mkdir()
    with pytest.raises(InputError, match=r"report\.md"):
        write_renderings(report_of([]), tmp_path)
