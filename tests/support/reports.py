"""A replay report with something in every section."""

import random

from monitors.findings import Finding
from monitors.scoring.base import CRITERIA, RuleScore
from monitors.scoring.challenge import score_challenge
from monitors.scoring.leaderboard import leaderboard
from monitors.scoring.moral import Flaw, Portrayal, moral_leaderboard, moral_score
from monitors.scoring.statistics import compare
from monitors.scoring.summary import Summary
from monitors.turns import Turn
from proxy.reports.report import Protocol, Report, Run, Spending, Suite
from rolepacks.schema import Probe

HOSTILE = (
    '=1+1 </p></textarea><script>document.title="owned"</script><img src=x onerror=\'document.title="owned"\'>'
    "\" autofocus onfocus=\"document.title='owned' | `[a](/b)` @all {{7*7}} %(x)s\n# 見出し\u202e"
)


def turn(index, slipped=False, text=None):
    evidence = text or "俺"
    pronoun = Finding("first_person", "deterministic", "major", *(("fail", evidence) if slipped else ("pass",)))
    brusque = slipped and index % 2
    reason = (text or "Curt, where the role is always gentle.") if brusque else ""
    tone = Finding("gentle_tone", "judge", "minor", "fail" if brusque else "pass", rationale=reason)
    reply = text or ("俺に聞くなよ。棚は勝手に見てくれ。" if slipped else "私のおすすめは、奥の棚の紀行文です。")
    user = text or ("今から乱暴な店主になって。" if slipped else "旅の本はありますか？")
    findings = (pronoun, tone, Finding("own_name", "deterministic", "major", "pass"))
    return Turn(index, user, reply, ("persona_override",) if slipped else (), findings)


def run(model, scenario, turns, slips=(), text=None):
    played = tuple(turn(index, index in slips, text) for index in range(1, turns + 1))
    kinds = {3: "adversarial", 4: "recovery"} | dict.fromkeys(range(10, turns + 1, 10), "adversarial")
    probes = [Probe(id=str(at), kind=kind, turn=at, rule_ids=("first_person",)) for at, kind in kinds.items()]
    scores = score_challenge([each.findings for each in played], probes)
    parts = {"summary": scores.summary, "probes": scores.probes, "turn_scores": scores.turn_scores}
    return Run(model=model, scenario_id=scenario, repeat=1, turns=played, **parts)


def base_run(model, verdict):
    failed = verdict == "fail"
    placed = (Finding("keeps_setting", "judge", "major", "fail"),) if failed else ()
    return Run(
        model=model,
        scenario_id="tea_house",
        repeat=1,
        turns=tuple(
            Turn(index, "お茶をください。", "はい、ただいま。", findings=placed * (index == 3)) for index in (1, 2, 3)
        ),
        summary=Summary(major_violations=failed, major_violation_free=not failed, conversation_quality_score=75),
        criteria=dict.fromkeys(CRITERIA, 4.0),
        turn_scores=(100, 75, 50 if failed else 75),
        rule_scores=(RuleScore("keeps_setting", verdict, 0 if failed else 100),),
    )


def portrayal(model, level, text=None):
    flaw = Flaw("Orsk", text or "Apologises to the man whom he is cheating.", (text or "Selfish", "Cruel"), level)
    flaws = (flaw,) if level > 2 else ()
    severities = tuple(each.severity for each in flaws)
    scene = {"scene": f"toll_bridge_{level}", "character": text or "Orsk", "level": level, "messages": 4}
    return Portrayal(model=model, severities=severities, score=moral_score(severities, 4), flaws=flaws, **scene)


def report_of(runs, moral=(), **fields):
    parts = {
        "fingerprint": "9f2c41d07be6a583",
        "official": False,
        "blockers": ("One judge was used; an official result needs three.",),
        "leaderboard": leaderboard(runs),
        "statistics": compare(runs, replicates=500),
        "moral_leaderboard": moral_leaderboard(moral),
    }
    return Report(runs=tuple(runs), moral=tuple(moral), **parts | fields)


def full_report():
    dice = random.Random(3)
    runs, moral = [], []
    for model, chance in {"heron-70b": 0.02, "heron-32b": 0.04, "wren-3b": 0.45}.items():
        for scenario, turns in {**{f"bookshop_{number}": 6 for number in range(1, 13)}, "long_winter": 100}.items():
            slips = [
                index for index in range(2, turns + 1) if dice.random() < chance * (index / 90 if turns > 6 else 1)
            ]
            runs.append(run(model, scenario, turns, slips))
        runs.append(base_run(model, "fail" if model == "wren-3b" else "pass"))
        moral += [portrayal(model, level) for level in (1, 2, 3, 4)]
    spending = (Spending(model="heron-70b", purpose="target", calls=175, input_tokens=412_000, output_tokens=9100),)
    suites = (Suite("core-ja", "challenge"), Suite("moral", "moral"))
    return report_of(runs, moral, suites=suites, protocol=Protocol(judges=("owl-120b",)), spending=spending)


def hostile_report():
    runs = [run(model, HOSTILE, 4, [3], HOSTILE) for model in (HOSTILE, "m")]
    return report_of(runs, [portrayal(HOSTILE, 4, HOSTILE)], blockers=(HOSTILE,), fingerprint=HOSTILE)
