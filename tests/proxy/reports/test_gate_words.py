from types import SimpleNamespace

from proxy.reports.gate_words import gate_failure


def test_a_gate_names_its_scores_as_the_tables_do():
    worse = [SimpleNamespace(metric=metric, better="baseline") for metric in ("core", "major_free", "major_rate")]
    report = SimpleNamespace(gate=SimpleNamespace(changes=[SimpleNamespace(newly_broken=(), differences=worse)]))
    text = "m is worse than the baseline by more than chance on these scenarios: core, major_free, major_rate."
    assert gate_failure(text, report, "en").endswith(": Core, Eligible, Major.")
    assert "忠実度" in gate_failure(text, report, "ja")
