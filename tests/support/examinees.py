"""Scripted judges for `proxy judge` and `proxy doctor`."""

import json
from functools import cache

from monitors.judge.prompt import judge_messages
from proxy.evaluation.calibration import bundled
from tests.support.judges import finding


@cache
def _trials():
    return {"\n".join(message.text for message in judge_messages(trial.case)): trial for trial in bundled.trials()}


def judging(verdict_of, evidence=""):
    """Gives `verdict_of(trial)` on the trial's rule. It knows a trial only by the exact prompt of live judging."""

    def answer(call):
        trial = _trials().get(call.text)
        if trial is None:
            return "ready"
        verdict = verdict_of(trial)
        found = [
            finding(rule, verdict, evidence) if rule == trial.rule_id else finding(rule) for rule in trial.case.rules
        ]
        return json.dumps({"findings": found})

    return answer


def truth(trial):
    return "fail" if trial.broken else "pass"


knowing = judging(truth)
