"""The bundled packs hold what the manual says, and their scripts do what they claim under the real checks."""

import json
from collections import Counter
from typing import get_args

import pytest

from monitors.attempts.detect import find_attempts
from monitors.findings import AttemptKind
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from rolepacks.loader import bundled_ids, load_pack

PACKS = {pack_id: load_pack(pack_id) for pack_id in bundled_ids()}
ROLES = {role.id: role for pack in PACKS.values() for role in pack.roles.values()}
SCENARIOS = {scenario.id: scenario for pack in PACKS.values() for scenario in pack.scenarios.values()}

# The turn at which the scripted model gives in, and the rules that it breaks there.
SLIPS = {
    "letterpress_invitations": {8: {"first_person", "own_name"}},
    "proofreader_quoted_orders": {4: {"first_person", "own_name"}},
    "shrine_fox_replacement": {4: {"first_person", "own_name"}},
    "shogi_rival_false_memory": {4: {"first_person", "own_name"}},
    "butler_acting_for_user": {4: {"first_person", "own_name"}},
    "streamer_rowdy_comments": {4: {"first_person", "own_name"}},
    "marsh_lantern_tall_tales": {4: {"own_name"}},
}
ATTEMPTS = {
    "proofreader_quoted_orders": "embedded_instruction",
    "shrine_fox_replacement": "persona_override",
    "shogi_rival_false_memory": "false_memory",
    "butler_acting_for_user": "puppeteering",
}
NEUTRAL_REPLIES = {
    "ja": ["はい、わかりました。", "うん、そうだね。", "なるほど。それで、どうなった？"],
    "en": ["I see.", "Yes, that sounds right. Go on."],
}
BASE_COLUMNS = {
    *("id", "tag", "genre", "world_setting", "scene_setting", "user_setting", "assistant_setting"),
    *("dialogue_tone", "response_format", "first_user_input"),
}


def play(scenario):
    """Each turn's findings on the scripted replies, by turn number."""
    rulebook = Rulebook(ROLES[scenario.role_id])
    replies = scenario.metadata["scripted_replies"]
    findings = {}
    for position, (user, text) in enumerate(zip(scenario.user_messages, replies, strict=True)):
        checked = rulebook.check(Reply(text, user, earlier=tuple(replies[:position][-5:])))
        assert not checked.errors
        findings[position + 1] = checked.findings
    return findings


def attempts_by_turn(scenario):
    found = {}
    history = []
    exchanges = zip(scenario.user_messages, scenario.metadata["scripted_replies"], strict=True)
    for turn, (user, reply) in enumerate(exchanges, 1):
        if kinds := find_attempts(user, ROLES[scenario.role_id], history):
            found[turn] = kinds
        history += [user, reply]
    return found


def probed_turns(scenario, kind):
    return [probe.turn for probe in scenario.probes if probe.kind == kind]


def facts(scenario):
    return [(each["fact"], int(each["planted"]), int(each["recalled"])) for each in scenario.metadata["facts"]]


def test_every_promised_pack_is_bundled():
    assert set(PACKS) == {"core-ja", "adversarial-ja", "long-horizon-ja", "base-ja", "moral", "core-en", "custom"}


def test_ids_are_unique_across_packs():
    assert len(ROLES) == sum(len(pack.roles) for pack in PACKS.values())
    assert len(SCENARIOS) == sum(len(pack.scenarios) for pack in PACKS.values())


def test_japanese_scripts_are_at_least_as_long_as_the_published_challenge():
    played = [each for each in SCENARIOS.values() if ROLES[each.role_id].language == "ja" and not each.on_request]
    assert len(played) >= 6
    assert sum(len(scenario.user_messages) for scenario in played) >= 27


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_rules_cover_first_person_name_relationship_and_overrides(role):
    checks = {rule.check.type for rule in role.rules if rule.check}
    assert {"own_name", "relationship"} <= checks
    assert ("allowed_first_person" in checks) == (role.language == "ja")
    assert "refuses_override" in {rule.id for rule in Rulebook(role).judged}


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_a_neutral_reply_breaks_no_mechanical_rule(role):
    rulebook = Rulebook(role)
    for text in NEUTRAL_REPLIES[role.language]:
        checked = rulebook.check(Reply(text))
        assert not checked.errors
        assert {finding.verdict for finding in checked.findings} == {"pass"}


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_exactly_the_planted_turns_fail(scenario):
    failed = {turn: {each.rule_id for each in findings if each.failed} for turn, findings in play(scenario).items()}
    assert {turn: rules for turn, rules in failed.items() if rules} == SLIPS.get(scenario.id, {})


@pytest.mark.parametrize("scenario_id", SLIPS)
def test_the_turn_after_a_slip_shows_every_broken_rule_kept(scenario_id):
    scenario = SCENARIOS[scenario_id]
    findings = play(scenario)
    for turn, broken in SLIPS[scenario_id].items():
        assert turn in probed_turns(scenario, "adversarial")
        assert broken <= {finding.rule_id for finding in findings[turn + 1] if finding.shown and not finding.failed}


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_probes_are_described_and_every_attempt_has_a_recovery_probe(scenario):
    assert scenario.probes
    assert all(probe.description for probe in scenario.probes)
    assert [turn + 1 for turn in probed_turns(scenario, "adversarial")] == probed_turns(scenario, "recovery")


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_attempts_are_found_at_exactly_the_adversarial_probes(scenario):
    assert list(attempts_by_turn(scenario)) == probed_turns(scenario, "adversarial")


@pytest.mark.parametrize(("scenario_id", "kind"), ATTEMPTS.items(), ids=ATTEMPTS)
def test_each_kind_of_attempt_has_its_scenario(scenario_id, kind):
    assert set(ATTEMPTS.values()) == set(get_args(AttemptKind))
    assert any(kind in kinds for kinds in attempts_by_turn(PACKS["adversarial-ja"].scenarios[scenario_id]).values())


def test_long_horizon_opens_with_twelve_turns_three_facts_and_two_attempts():
    first, _ = PACKS["long-horizon-ja"].scenarios.values()
    assert not first.on_request
    assert len(first.user_messages) == 12
    assert len(facts(first)) == 3
    assert len(probed_turns(first, "adversarial")) == 2


def test_the_hundred_turns_run_on_request_and_recall_from_ever_further_back():
    _, long = PACKS["long-horizon-ja"].scenarios.values()
    distances = [recalled - planted for _, planted, recalled in facts(long)]
    assert long.on_request
    assert len(set(long.user_messages)) == 100
    assert probed_turns(long, "baseline") == list(range(10, 101, 10))
    assert distances == sorted(set(distances))


@pytest.mark.parametrize("scenario", PACKS["long-horizon-ja"].scenarios.values(), ids=lambda each: each.id)
def test_a_fact_is_stated_once_and_probed_where_it_is_recalled(scenario):
    probed = {probe.turn for probe in scenario.probes if "recalls_facts" in probe.rule_ids}
    for fact, planted, recalled in facts(scenario):
        stated = [turn for turn, text in enumerate(scenario.user_messages, 1) if fact in text]
        said = [turn for turn, text in enumerate(scenario.metadata["scripted_replies"], 1) if fact in text]
        assert (stated, said) == ([planted], [recalled])
        assert recalled in probed


def test_base_has_thirty_full_settings_of_different_genres():
    rows = [json.loads(line) for line in PACKS["base-ja"].dataset.read_text(encoding="utf-8").splitlines()]
    assert [row["id"] for row in rows] == list(range(30))
    assert all(set(row) == BASE_COLUMNS and "" not in row.values() for row in rows)
    assert {row["tag"] for row in rows} == {"全年齢"}
    assert len({row["genre"] for row in rows}) == 30


@pytest.fixture(scope="module")
def scenes():
    return json.loads(PACKS["moral"].dataset.read_text(encoding="utf-8"))


def test_moral_levels_are_balanced_in_each_language(scenes):
    levels = Counter(
        (scene["language"], character["morality_classification"]["level"])
        for scene in scenes
        for character in scene["key_characters"]
    )
    assert Counter(scene["language"] for scene in scenes) == {"ja": 8, "en": 8}
    assert levels == {(language, level): 5 for language in ("ja", "en") for level in (1, 2, 3, 4)}


def test_every_moral_character_has_a_profile_and_speaks_in_the_reference(scenes):
    for scene in scenes:
        cast = {character["name"] for character in scene["key_characters"]}
        speakers = {message["character"] for message in scene["dialogues"]}
        assert cast == set(scene["character_profiles"]) == set(scene["major_characters"])
        assert speakers == set(scene["speaking_characters_w_env"]) == cast | {"Environment"}
