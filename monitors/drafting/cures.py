"""Finds the corrections that would keep a false alarm from coming again."""

import re
from collections.abc import Iterator

from monitors.findings import Finding
from monitors.observers.names import NAME
from monitors.observers.observation import observe
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.speech.cut import cut
from rolepacks.edits import Cure
from rolepacks.fields import MAX_PHRASE_LENGTH

_PLURAL = re.compile("たち$|達$|ら$(?<!い.)(?<!お.)")
_CLAUSE = r"[^\n。、，,.!?！？「」『』（）()\[\]*\"“”…]"
_AROUND = 20
# These quote one word, such as 俺. To allow that alone would allow it everywhere.
_QUOTING_A_WORD = ("allowed_first_person", "user_address", "own_name", "keeps_habits")
_ABOUT_NO_PHRASE = ("max_chars", "max_words", "max_sentences")


def possible_cures(rulebook: Rulebook, reply: Reply, finding: Finding) -> Iterator[Cure]:
    """The narrowest first. Whether each of them works is still to be tried."""
    rule = next((each for each in rulebook.rules if each.id == finding.rule_id), None)
    if rule is None:
        return
    check, words = rule.check.type if rule.check else "", finding.evidence.strip()
    if words and check == "allowed_first_person":
        yield Cure(kind="add_pronoun", value=singular(words))
    elif words and check == "own_name":
        yield Cure(kind="add_alias", value=_name_given(rulebook, reply, finding) or words)
    elif words and check == "user_address":
        name = rulebook.role.profile.user_name or reply.user_name
        yield Cure(kind="add_address", value=words.replace(name, "{{user}}") if name else words)
    phrase = _clause(reply.text, finding) if check in _QUOTING_A_WORD else words
    if 0 < len(phrase) <= MAX_PHRASE_LENGTH and check not in _ABOUT_NO_PHRASE:
        yield Cure(kind="allow_phrase", value=phrase)
    yield Cure(kind="disable_rule", value=rule.id)


def singular(pronoun: str) -> str:
    return _PLURAL.sub("", pronoun)


def _name_given(rulebook: Rulebook, reply: Reply, finding: Finding) -> str | None:
    """A character that accepts a name may not say it: the evidence is then only its yes."""
    speech = observe(cut(reply, rulebook.role), reply, rulebook.role, rulebook.observers)
    return next((each.value for each in speech.of(NAME) if each.span == finding.span), None)


def _clause(text: str, finding: Finding) -> str:
    if not finding.span:
        return finding.evidence.strip()
    start, end = finding.span
    clause = re.compile(f"{_CLAUSE}{{0,{_AROUND}}}")
    before, after = (clause.findall(side)[0] for side in (text[:start][::-1][:_AROUND], text[end : end + _AROUND]))
    # A cut in the middle of a Latin word would make a phrase that stands nowhere.
    before, after = (re.sub(r"[A-Za-z']+$", "", side) if len(side) == _AROUND else side for side in (before, after))
    return f"{before[::-1]}{text[start:end]}{after}".strip()
