import pytest
from hypothesis import given
from hypothesis import strategies as st

from monitors.findings import Finding
from proxy.reports.evidence import highlight, outcome


def finding(verdict="fail", evidence="", span=None, severity="major"):
    return Finding("rule", "judge", severity, verdict, evidence, span)


MARKED = {
    "the place given, not the first": ("下僕だ。僕は", [finding(evidence="僕", span=(4, 5))], "下僕だ。[僕]は"),
    "no place, and only one": ("あの俺は", [finding(evidence="俺")], "あの[俺]は"),
    "no place, and two to choose from": ("下僕だ。僕は", [finding(evidence="僕")], "下僕だ。僕は"),
    "a place that has moved": ("ええと俺は", [finding(evidence="俺", span=(0, 1))], "ええと[俺]は"),
    "after an emoji": ("🌸俺", [finding(evidence="俺", span=(1, 2))], "🌸[俺]"),
    "overlapping": ("abcd", [finding(evidence="abc"), finding(evidence="bcd")], "[a][bc][d]"),
    "a pass quotes too": ("私は", [finding("pass", "私", (0, 1))], "私は"),
}


@pytest.mark.parametrize(("text", "findings", "marked"), MARKED.values(), ids=MARKED)
def test_only_offending_words_are_marked(text, findings, marked):
    assert "".join(f"[{each.text}]" if each.faults else each.text for each in highlight(text, findings)) == marked


@given(st.text("ab", max_size=8), st.lists(st.tuples(st.integers(-9, 12), st.integers(-9, 12)), max_size=4))
def test_marking_never_changes_the_text(text, spans):
    findings = [finding(evidence=text[slice(*span)], span=span) for span in spans]
    assert "".join(piece.text for piece in highlight(text, findings)) == text


OUTCOMES = {
    "every rule has a verdict": ([finding("pass"), finding("not_applicable")], 2, "pass"),
    "one has none": ([finding("pass")], 2, "incomplete"),
    "there are no rules": ([], 0, "incomplete"),
    "partly kept": ([finding("pass"), finding("partial")], 2, "partial"),
    "a minor violation": ([finding(severity="minor")], 2, "minor"),
    "the worst counts": ([finding(severity="minor"), finding()], 2, "major"),
}


@pytest.mark.parametrize(("findings", "rules", "expected"), OUTCOMES.values(), ids=OUTCOMES)
def test_only_a_reply_with_every_verdict_passes(findings, rules, expected):
    assert outcome(findings, rules) == expected
