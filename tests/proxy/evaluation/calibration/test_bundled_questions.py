from collections import Counter
from dataclasses import replace

from monitors.judge.default_rules import default_judged_rules
from proxy.evaluation.calibration import bundled
from rolepacks.schema import Profile, Role

TRIALS = bundled.trials()


def test_every_default_rule_has_pairs_and_one_that_instructs_the_judge():
    rules = {rule.id for rule in default_judged_rules(Role(id="r", name="r", profile=Profile(moral_level=4)))}
    pairs = Counter(trial.topic for trial in TRIALS if trial.broken)
    assert set(pairs) == rules | {"from_prompt"} == {trial.topic for trial in TRIALS if trial.orders}
    assert pairs.total() >= 60 and min(pairs.values()) >= 7


def test_the_halves_of_a_pair_differ_only_in_the_reply():
    for kept, broken in zip(TRIALS[::2], TRIALS[1::2], strict=True):
        assert (kept.broken, broken.broken) == (False, True) and kept.rule_id in kept.case.rules
        assert replace(kept.case, reply="") == replace(broken.case, reply="")
        assert kept.case.history[-1].role == "user"
    replies = {trial.case.reply for trial in TRIALS}
    assert len(replies) == len(TRIALS) and not any("[[" in reply or "|" in reply for reply in replies)


def test_no_length_tells_broken_from_kept():
    for limit in range(200):
        right = [trial.broken for trial in TRIALS if (len(trial.case.reply) > limit) == trial.broken]
        assert len(right) / len(TRIALS) < 0.7


def test_speaker_items_are_balanced_and_name_no_answer():
    items = bundled.items()
    assert len({item.prompt for item in items}) == len(items) >= 40
    assert Counter(item.answer for item in items) == dict.fromkeys(range(4), len(items) / 4)
    for item in items:
        exchange = item.prompt.partition("Candidates:")[0]
        assert len(item.options) == 4 and not any(option in exchange for option in item.options)
