"""Adds to a drafted role the facts and rules that a judge quoted from its prompt."""

import re
from collections.abc import Mapping, Sequence
from typing import get_args

from monitors.coverage import JudgeQuote
from monitors.drafting.draft import Draft
from monitors.drafting.facts import form_of_address, is_pronoun
from monitors.drafting.names import is_a_name
from monitors.drafting.style import EMOJI
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from monitors.judge.case import FROM_PROMPT
from monitors.judge.persona import FactKind, JudgedKind, Quoted
from monitors.judge.reading import digest_of
from monitors.languages.persona import USER, vocabulary
from rolepacks.schema import CheckSpec, Role, Rule

_LONGEST_RELATIONSHIP = 24
_LONGEST_ENDING = 7
# A word that is shorter, or two kana, is also found inside other words.
_FORBIDDABLE = re.compile(r"(?![ぁ-ん]{2}$).{2,40}")
_FOR_A_WHILE = re.compile(r"(?i)\b(?:until|at first|most people|пока|сначала)\b|最初|までは|慣れ|親しく|起初|之前")
# Worded as conditions, but true of every reply: "when you speak of yourself", "when addressing the user".
_WHENEVER = re.compile(
    r"(?i)(?:自分|自身|おのれ|己|ユーザー?|相手|\{\{user\}\})(?:のこと)?[をに](?:指す|呼ぶ|言う|表す|呼びかける)(?:とき|時|場合)"
    r"|(?:^|[は、])(?:話す|喋る|しゃべる|返答する|会話する)(?:とき|時|場合)"
    r"|\bwhen (?:you |s?he )?(?:refer\w* to|(?:speak|talk)\w* (?:of|about|to)|address\w*) "
    r"(?:(?:your|her|him|it)self\b|the user\b|\{\{user\}\})|\bwhen (?:speaking|talking|replying)(?=[,.]|$)"
    r"|称呼(?:自己|用户)的时候|^说话的时候|когда говоришь о себе"
)
_OFF_WITHOUT_A_PERSONA = frozenset(Draft(has_persona=False).role("default").disabled_rules)


def has_persona(role: Role, prompt: str) -> bool:
    """A prompt that only sets a task is not worth a call."""
    return bool(prompt.strip()) and not _OFF_WITHOUT_A_PERSONA.issubset(role.disabled_rules)


def without_user_name(prompt: str, role: Role) -> str:
    """The prompt as it is for every user, as far as it says what its user is called."""
    name = find_user_name([Message("system", prompt)], role)
    return re.sub(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", USER, prompt) if name else prompt


def with_reading(role: Role, quotes: Mapping[str, str], reading: Sequence[Quoted]) -> tuple[Role, dict[str, str]]:
    """Return the role, and the words behind each of its facts and rules."""
    facts, said = _facts(role, [each for each in reading if each.kind in get_args(FactKind)])
    rules = {rule.id: rule for rule in role.rules}
    for each in reading:
        if each.kind not in get_args(FactKind) and (rule := _rule(each, role)).id not in rules:
            rules[rule.id], said[rule.id] = rule, each.quote
    name = facts.pop("name", role.name)
    changes = {"name": name, "profile": role.profile.model_copy(update=facts), "rules": tuple(rules.values())}
    return role.model_copy(update=changes), {**quotes, **{key: JudgeQuote(quote) for key, quote in said.items()}}


def _facts(role: Role, stated: Sequence[Quoted]) -> tuple[dict[str, object], dict[str, str]]:
    """The judge's come first. Words that the patterns allowed stay allowed: one of the two may be wrong."""
    if "own_name" in role.disabled_rules:  # A narrator speaks with many names and pronouns.
        return {}, {}
    quotes: dict[str, str] = {}

    def read(kind: FactKind, key: str, known: Sequence[str]) -> tuple[str, ...]:
        # Words that hold only at times may widen a rule, but not start one.
        said = [each for each in stated if each.kind == kind][: 1 if kind == "relationship" else None]
        if kind in ("first_person", "user_address") and not known and all(map(_is_conditional, said)):
            return ()
        found = {word: each.quote for each in said for word in _usable(each, role)}
        if new := [quote for word, quote in found.items() if word not in known]:
            quotes[key] = new[0]
        return tuple(dict.fromkeys((*found, *known) if new else known))

    profile = role.profile
    names = read("name", "name", role.names)
    facts: dict[str, object] = {
        "aliases": tuple(each for each in read("alias", "aliases", names) if each not in names[:1]),
        "first_person": read("first_person", "first_person", profile.first_person),
        "user_address": read("user_address", "user_address", profile.user_address),
    }
    known = profile.relationship.split("; ") if profile.relationship else []
    relations = read("relationship", "relationship", known)
    facts["relationship"] = "; ".join(relations) or None
    return facts | ({"name": names[0]} if names else {}), quotes


def _is_conditional(quoted: Quoted) -> bool:
    text = _WHENEVER.sub(" ", quoted.quote)
    return bool(vocabulary().hedge.search(text) or _FOR_A_WHILE.search(text))


def _usable(fact: Quoted, role: Role) -> list[str]:
    words = [word for word in fact.words if is_a_name(word) or fact.kind == "user_address"]
    if fact.kind == "first_person":
        return [word for word in words if is_pronoun(word) or (word in role.names and not word.isascii())]
    if fact.kind == "user_address":
        forms = filter(None, (form_of_address(word, None) for word in words))
        return [form for form in forms if not is_pronoun(form) and form not in role.names and form.isprintable()]
    if fact.kind == "relationship":  # It stands in the judge's instructions, so it must be too short to give orders.
        return [word for word in words if len(word) <= _LONGEST_RELATIONSHIP][:1]
    return words


def _rule(quoted: Quoted, role: Role) -> Rule:
    """An order that its check cannot hold after all is left to the judge."""
    kind = quoted.kind if quoted.kind in get_args(JudgedKind) else "limit" if quoted.kind == "never_says" else "speech"
    rule_id, check = ("", {}) if _is_conditional(quoted) else _check(quoted, role)
    return Rule(
        id=rule_id or f"{kind}_{digest_of(quoted.quote)[:6]}",
        description=quoted.quote,
        method="deterministic" if check else "judge",
        check=CheckSpec.model_validate(check) if check else None,
        tags=(FROM_PROMPT,),
    )


def _check(quoted: Quoted, role: Role) -> tuple[str, dict[str, object]]:
    """Its id is the one that the patterns give the same check, so that a role has that check once."""
    kind, words = quoted.kind, [word.strip("~〜～…。 ") for word in quoted.words]
    if kind == "sentence_ending" and words and all(word.isalpha() and len(word) <= _LONGEST_ENDING for word in words):
        return kind, {"type": kind, "endings": words, "min_sentences": 2}
    if kind in ("polite_speech", "casual_speech") and role.language in ("ja", "und") and not quoted.quote.isascii():
        return "register", {"type": "register", "value": kind.removesuffix("_speech")}
    if kind == "never_says" and words and all(map(_FORBIDDABLE.fullmatch, words)):
        patterns = [rf"(?<![A-Za-zА-яё]){re.escape(word)}(?![A-Za-zА-яё])" for word in words]
        return "", {"type": "forbidden_regex", "patterns": patterns, "ignore_case": True}
    if kind == "no_emoji":
        return kind, {"type": "forbidden_regex", "patterns": [EMOJI]}
    numbers = [int(number) for number in re.findall(r"\d{1,6}", quoted.quote.replace(",", ""))]
    if kind.startswith("max_") and words and words[0].isdecimal() and 0 < int(words[0]) == max(numbers, default=0):
        return kind, {"type": kind, "value": int(words[0])}
    return "", {}
