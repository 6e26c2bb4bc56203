import re

import pytest
from fastapi import Request

from monitors.drafting.editing import edited
from monitors.rulebook import Rulebook
from proxy.web.pages.input_errors import explained, field_errors
from rolepacks.edits import Edit, SetFact, SetRule
from rolepacks.errors import InputError
from rolepacks.loader import parse_role
from rolepacks.personas import persona_in_file
from tests.support.sources import texts_given_to

JAPANESE = Request({"type": "http", "query_string": b"", "headers": [(b"accept-language", b"ja")]})
CHECKS = {
    "a.b": {"type": "max_occurrences", "pattern": "x", "value": 1},
    "rude": {"type": "forbidden_regex", "patterns": ["x"]},
    "tone": {"type": "register", "value": "polite"},
}
RULES = [{"id": key, "description": "", "method": "deterministic", "check": check} for key, check in CHECKS.items()]


def argument(rule_id, name, value):
    return SetRule(kind="argument", rule_id=rule_id, argument=name, value=value)


def is_japanese(text):
    return not re.search("[a-z]+ [a-z]+ [a-z]+", re.sub("（.*）", "", text)) and not text.isascii()


EDITS = {
    "no number": (argument("a.b", "value", "many"), "a.b", "value"),
    "too low": (argument("a.b", "value", "-1"), "a.b", "value"),
    "too high": (argument("a.b", "value", "9999999"), "a.b", "value"),
    "no pattern": (argument("rude", "patterns", ()), "rude", "patterns"),
    "an open bracket": (argument("rude", "patterns", ("(a: b",)), "rude", ""),
    "a huge pattern": (argument("rude", "patterns", ("(a{999}){999}",)), "rude", ""),
    "no such choice": (argument("tone", "value", "polte"), "tone", "value"),
    "a language without that rule": (SetFact(key="language", value="fr"), "tone", ""),
    "a long phrase": (SetFact(key="allowed_phrases", value=("あ" * 501,)), "", "allowed_phrases"),
    "many phrases": (SetFact(key="allowed_phrases", value=tuple(map(str, range(1001)))), "", "allowed_phrases"),
}


@pytest.mark.parametrize(("correction", "rule_id", "key"), EDITS.values(), ids=EDITS)
def test_a_bad_edit_is_placed_and_said_in_japanese(correction, rule_id, key):
    with pytest.raises(InputError) as refusal:
        edited(
            Rulebook(parse_role({"id": "すず", "name": "すず", "rules": RULES}, "")), Edit(corrections=(correction,))
        )
    (error,) = field_errors(refusal.value, "すず", JAPANESE)
    assert (error.rule_id, error.key, is_japanese(error.cause)) == (rule_id, key, True)


@pytest.mark.parametrize("card", [b'{"name": ', b'{\n"name": ,}', b'{"description": ""}', b'{"first_mes": []}'])
def test_a_bad_card_is_refused_in_japanese(card):
    with pytest.raises(InputError) as refusal:
        persona_in_file(card, "card.json")
    assert all(map(is_japanese, explained(refusal.value, JAPANESE).split("\n")))


def test_every_fault_of_an_upload_has_its_japanese():
    files = (f"rolepacks/{name}.py" for name in ("card_files", "cards", "personas"))
    texts = [text for file in files for text in texts_given_to(file, "InputError", value="1") if text != "1: 1."]
    assert len(texts) > 10
    assert [text for text in texts if not is_japanese(explained(text, JAPANESE))] == []
