"""Scripted judges for `proxy judge` and `proxy doctor`."""

import json
from functools import cache

from monitors.judge.prompt import judge_messages
from proxy.evaluation.calibration import bundled
from tests.support.judges import entry, finding

_prompt_trials = cache(bundled.prompt_trials)


@cache
def _trials():
    return {"\n".join(message.text for message in judge_messages(trial.case)): trial for trial in bundled.trials()}


def reading(text, careless=False):
    """Quotes what a bundled prompt should have quoted. A `careless` reader quotes its traps too."""
    trial = next((each for each in _prompt_trials() if each.persona.prompt in text), None)
    if trial is None:
        return "ready"
    prompt = trial.persona.prompt
    facts = [
        entry(kind, prompt[(at := prompt.index(words[0])) - 2 : at + len(words[0])], words[0])
        for kind, words in trial.facts.items()
    ]
    rules = [entry("fact", passage) for passage in trial.wanted + trial.unwanted * careless]
    return json.dumps({"facts": facts, "rules": rules})


def judging(verdict_of, evidence=""):
    """Gives `verdict_of(trial)` on the trial's rule. It knows a trial only by the exact prompt of live judging."""

    def answer(call):
        trial = _trials().get(call.text)
        if trial is None:
            return reading(call.text)
        verdict = verdict_of(trial)
        found = [
            finding(rule, verdict, evidence) if rule == trial.rule_id else finding(rule) for rule in trial.case.rules
        ]
        return json.dumps({"findings": found})

    return answer


def truth(trial):
    return "fail" if trial.broken else "pass"


knowing = judging(truth)
