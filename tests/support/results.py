"""Benchmark results made to order."""

from monitors.scoring.summary import Result, Summary

SCORES = ("role_fidelity", "conversation_quality", "persona_stability", "robustness", "recovery")


def result(model, scenario="s", repeat=1, score=80.0, major=0, criteria=None, **fields):
    """A conversation with `score` in all five columns, but for those given by name."""
    scores = {f"{name}_score": score for name in SCORES} | fields
    summary = Summary(major_violations=major, major_violation_free=not major, **scores)
    return Result(model=model, scenario_id=scenario, repeat=repeat, summary=summary, criteria=criteria or {})
