"""Reads a character's pronoun, form of address and language out of the statements about them."""

import re
from collections.abc import Iterator
from functools import cache

from monitors.drafting.statements import Prompt, Statement
from monitors.languages.forms import forms_of
from monitors.languages.persona import QUOTED, USER

_OPENING = re.compile(r"[\s、,*\[（(\"']*(?:(?:基本的に|基本|必ず|常に|いつも|普段|通常|主に|原則)[は、]*)?")
_NEXT_MATTER = re.compile(
    r"[二三]人称|ユーザー|相手[のをへ]|\{\{user|語尾|口[調癖]|呼び方|のこと|の一人称|\buser\b|[Ss]econd.person"
)
_REFUSED = re.compile(
    r"(?:[」』\"]?[や、・とか]?[「『\"][^」』\"]{1,8})*[」』\"]?(?:など)?"
    r"(?:では?な[くい]|じゃな|(?:[はをも]|とは?)?(?:絶対に?|決して)?(?:使わ|使い?ません|使用し(?:な|ま)せ?[いん]|使用禁止|禁止|NG|言わ|言いません|避け|使っては))"
)
_REFUSING = re.compile(r"(?i)\b(?:never|not|avoid|instead of)\b")
_SWITCH = re.compile(r"「([^」]{1,8})」(?:に(?:な[るりっ]|変わ|戻)|が出|[をも]使[ういっ]|と言[ういっ])")


@cache
def _pronouns() -> re.Pattern[str]:
    forms = forms_of("ja")
    assert forms
    known = "|".join(sorted(forms.first_person, key=len, reverse=True))
    ends = r"(?![一-鿿ァ-ヺー]|たち|のうち)"
    return re.compile(rf"{QUOTED.pattern}|(?<![一-鿿ァ-ヺー])(?<!その)((?:{known})(?:様|さま)?){ends}")


def pronouns_in(statement: Statement, prompt: Prompt, name: str) -> tuple[str, ...]:
    """The pronouns that a statement allows, with any that the next sentences allow for some mood."""
    value = _NEXT_MATTER.split(statement.value)[0]
    if (word := value.strip().removesuffix("です")) and word in name and not word.isascii():
        return (word,)  # Some characters call themselves by name.
    opening = _OPENING.match(value)
    found = list(_pronouns().finditer(value))
    if not (found and opening and found[0].start() <= opening.end()):
        return ()
    allowed = [
        match[1] or match[2]
        for match in found
        if not _REFUSED.match(value, match.end())
        and not _REFUSING.search(value, 0, match.start())
        and (match is found[0] or _is_pronoun(match[1] or match[2]))
    ]
    following = _NEXT_MATTER.split(prompt.following(statement))[0]
    allowed += filter(_is_pronoun, _SWITCH.findall(following) if allowed else ())
    # A Latin "I" or "boku" is no word that a reply could be searched for.
    return tuple(part for word in allowed for part in re.findall(r"[^\W\d_a-zA-Z]{1,8}", word))


def _is_pronoun(word: str) -> bool:
    return _pronouns().fullmatch(word) is not None


def addresses_in(statement: Statement, user_name: str | None) -> Iterator[str]:
    """Forms of address, with the user's name taken out so that the role is the same for every user."""
    for form in QUOTED.findall(statement.value) or [statement.value]:
        form = re.sub(r"^(?:[〇○◯]{2}|名前\+?|ユーザー名)", USER, form.strip(" .,"))
        yield form.replace(user_name, USER) if user_name else form


def language_of(prompt: Prompt, first_person: tuple[str, ...], has_persona: bool) -> tuple[str, str]:
    """The language of replies and the reason for it. Apps' boilerplate is English, so English proves nothing."""
    orders = prompt.statements("language")
    ordered = {order.words.languages[order.value.lower()] for order in orders}
    doubts = {doubt.start for doubt in prompt.statements("other_language")} - {order.start for order in orders}
    if doubts or len(ordered) > 1:
        return "und", "The text speaks of more than one language."
    if ordered:
        return ordered.pop(), orders[0].sentence
    if first_person and prompt.script != "zh" and any(map(_is_pronoun, first_person)):
        return "ja", "The first person is Japanese."
    if prompt.script and has_persona:
        return prompt.script, "The text is written in this language."
    return "und", "The text does not settle it."
