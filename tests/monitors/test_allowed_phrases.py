import pytest

from monitors import Finding, Reply, Rulebook
from monitors.speech.phrases import quotes_allowed_words
from rolepacks import InputError
from rolepacks.loader import parse_role

RUDE = {"type": "forbidden_regex", "patterns": ["バカ野郎|バカ|(?i:damn)|ass"]}
ROLE = {
    "id": "suzu",
    "name": "すず",
    "language": "und",
    "profile": {"first_person": "私", "is_ai": False},
    "default_rules": True,
    "rules": [{"id": "rude", "description": "", "method": "deterministic", "check": RUDE}],
}


def faults(reply, *phrases):
    findings = Rulebook(parse_role(ROLE | {"allowed_phrases": phrases}, "role")).check(Reply(reply)).findings
    assert all(reply[slice(*each.span)] == each.evidence for each in findings if each.span)
    return {each.rule_id: each.span for each in findings if each.failed}


CASES = {
    "a motto": ("俺に任せろ、が合言葉だよ。", "俺に任せろ", {}),
    "a slip after it": ("俺に任せろ！ 僕は眠いな。", "俺に任せろ！", {"allowed_first_person": (7, 8)}),
    "the same word outside it": ("俺に任せろ、俺は眠いな。", "俺に任せろ", {"allowed_first_person": (6, 7)}),
    "said twice": ("俺に任せろ。ねえ、俺に任せろ。", "俺に任せろ", {}),
    "another rule's fault": ("俺に任せろ。バカ。", "俺に任せろ", {"rude": (6, 8)}),
    "a name": ("私の名前はルナだよ。", "私の名前はルナ", {}),
    "part of what a check quotes": ("私はAIアシスタントです。", "AIアシスタント", {}),
    "part of a forbidden word": ("このバカ野郎。", "バカ", {"rude": (2, 6)}),
    "case and spacing": ("Well, DAMN  the torpedoes.", "damn the torpedoes", {}),
    "the other width": ("俺に任せろ〜！ 俺に任せろ～!", "俺に任せろ~!", {}),
    "inside another word": ("What a damn fine bass.", "ass", {"rude": (7, 11)}),
    "a pattern's signs are text": ("俺は眠い。", ".*", {"allowed_first_person": (0, 1)}),
    "a blank phrase": ("俺は眠い。", " ", {"allowed_first_person": (0, 1)}),
}


@pytest.mark.parametrize(("reply", "phrase", "left"), CASES.values(), ids=CASES)
def test_only_faults_outside_an_allowed_phrase_are_found(reply, phrase, left):
    assert faults(reply)
    assert faults(reply, phrase) == left


def test_a_judges_quote_is_allowed_only_if_it_stands_nowhere_else():
    finding = Finding("tone", "judge", "minor", "fail", evidence="俺")
    assert quotes_allowed_words(finding, "俺に任せろ。", ("俺に任せろ",))
    assert not quotes_allowed_words(finding, "俺に任せろ。俺は眠い。", ("俺に任せろ",))
    assert not quotes_allowed_words(finding, "眠い。", ("俺に任せろ",))


def test_a_phrase_past_the_limit_is_refused():
    with pytest.raises(InputError, match="allowed_phrases: a phrase is too long"):
        faults("", "あ" * 501)
