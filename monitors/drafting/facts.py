"""Reads a character's pronoun, form of address and other words out of the statements about them."""

import re
from collections.abc import Iterator
from functools import cache

from monitors.drafting.names import bare
from monitors.languages.forms import forms_of
from monitors.languages.name_forms import ADDRESS_HONORIFIC
from monitors.languages.persona import QUOTED, USER, quoted, vocabulary
from monitors.prompts.statements import Prompt, Statement, polarity_at

_NEXT_MATTER = re.compile(
    r"[二三2２]人称|ユーザー|相手[のをへ]|\{\{user|語尾|口[調癖]|呼び方|のこと|の一人称|\buser\b|[Ss]econd.person|[称稱]呼(?!自己)"
)
_AFTER_THE_ADDRESS = re.compile(
    r"[一三1１]人称|語尾|口[調癖]|自[分身称]|呼ばれ|\byourself\b|first.person|(?:,| and) (?!or\b)[a-z]{3}"
)
_REFUSED = re.compile(
    r"(?:[」』\"”]?[や、・とか]?[「『\"“][^」』\"”]{1,8})*[」』\"”]?(?:など|等)?(?:の[^、はを]{1,8})?"
    r"(?:では?な[くい]|じゃな|の代わり|(?:[はをも]|とは?|では?)?(?:絶対に?|決して|一切)?"
    r"(?:使わ|使い?ません|使用し(?:な|ま)せ?[いん]|使用禁止|禁止|厳禁|NG|不可|言わ|言いません|呼ばな|呼びません|避け|使っては|呼んでは))"
)
_REFUSING = re.compile(
    r"(?i)\b(?:never|not|avoid|instead of|rather than)\b|n['’]t|不[要能用得可是]|禁止|别用|代替|\bне\b"
)
_SWITCH = re.compile(r"「([^」]{1,8})」(?:に(?:な[るりっ]|変わ|戻)|が出|[をも]使[ういっ]|と言[ういっ])")
_NAME_SLOT = re.compile(
    r"^(?:[〇○◯●×xX]{2,}|[~〜～…]|[（(\[{<$]*(?:(?:ユーザー?|相手|視聴者|リスナー)の?)?(?:お?名前|ユーザー?名|(?i:user_?name|name|user))[）)\]}>]*)"
    r"\s?[+＋に]?\s?"
)
_BY_NAME = re.compile(rf"(?:「?({ADDRESS_HONORIFIC})」?を?[付づつ]け|(呼び捨て|名前で|by (?:\w+ )?name))")
_UNQUOTED_END = re.compile(
    r"[（(].*|(?:と|って|で)(?:呼|統一).*|(?:です|とする|を使.*|呼び.*|など)$| (?:and|when|if|in|at|but)\b.*"
)
_LIST_SEPARATOR = re.compile(r"[、,，/／・]|\bor\b|または|もしくは|或者?")


@cache
def _pronouns() -> re.Pattern[str]:
    forms = forms_of("ja")
    assert forms
    known = "|".join(sorted(forms.first_person, key=len, reverse=True))
    return re.compile(
        rf"(?<![一-鿿ァ-ヺー])(?<!その)((?:{known})(?:様|さま)?)(?![一-鿿ァ-ヺー]|たち|のうち|自身|の名|を)|((?:{known}))(?=を(?:使|用))"
    )


def is_pronoun(word: str) -> bool:
    return _pronouns().fullmatch(word) is not None


def _is_refused(value: str, start: int, end: int) -> bool:
    before = vocabulary().clause_end.split(value[:start])[-1]
    return bool(_REFUSED.match(value, end) or _REFUSING.search(before))


def pronouns_in(statement: Statement, prompt: Prompt, names: tuple[str, ...]) -> Iterator[str]:
    """The pronouns that a statement allows, with any that the next sentences allow for some mood."""
    value = _NEXT_MATTER.split(statement.value)[0]
    if prompt.polarity(statement._replace(sentence="")) == "refused" or _REFUSING.search(_clause_before(statement)):
        return
    quotes = list(QUOTED.finditer(value))
    places = [(match.start(), match.end(), bare(match[1] or match[2])) for match in quotes]
    readings = (match for match in re.finditer("[（(]([ぁ-ヿ]{2,5})[）)]」", value) if is_pronoun(match[1]))
    places += [(match.start(), match.end(), match[1]) for match in readings]
    unquoted = QUOTED.sub(lambda match: "＿" * len(match[0]), value)
    places += [(*match.span(), match[0]) for match in _pronouns().finditer(unquoted)]
    if (
        not places
        and (word := bare(re.sub(r"^(?:[はが：: 为為]|as\b)+", "", value)))
        and (statement.is_field or _is_own_name(word, names) or statement.sentence[statement.end :].startswith("自称"))
    ):
        places = [(0, len(value), word)] if len(word) <= 4 or _is_own_name(word, names) else []
    if names and re.search("自[分身]の名前|^は?名前|^in (?:the )?third.person", value):
        places.append((0, 0, names[0]))
    allowed = [
        word
        for number, (start, end, word) in enumerate(sorted(places))
        if not _is_refused(value, start, end) and (number == 0 or is_pronoun(word) or _is_own_name(word, names))
    ]
    following = _NEXT_MATTER.split("。".join(entry.text for entry in prompt.following(statement)))[0]
    allowed += filter(is_pronoun, _SWITCH.findall(following) if allowed else ())
    # A Latin "I" or "boku" is no word that a reply could be searched for.
    parts = (part for word in allowed if len(word) <= 12 for part in re.findall(r"[^\W\d_a-zA-Zа-яА-Я]{1,8}", word))
    yield from (part for part in parts if not re.fullmatch(".+[はのが]", part) or part[:-1] not in allowed)
    yield from (
        word
        for word in allowed
        if word.isascii() and word in names and re.search("[一-鿿]|third.person", statement.sentence)
    )


def pronouns_before(statement: Statement) -> list[str]:
    """The pronoun with which a character introduces itself. Anybody may write 私, so that one shows nothing."""
    return [match[0] for match in _pronouns().finditer(statement.sentence[: statement.start]) if match[0] != "私"][-1:]


def _clause_before(statement: Statement) -> str:
    return re.split("[,，、]", vocabulary().clause_end.split(statement.sentence[: statement.start])[-1])[-1]


def _is_own_name(word: str, names: tuple[str, ...]) -> bool:
    return len(word) > word.isascii() and any(word in name or name in word for name in names)


def insists_on(statement: Statement) -> bool:
    """Chinese characters mix 我 with their own word, unless the prompt rules that out."""
    return bool(vocabulary().always.search(statement.sentence) or _REFUSING.search(statement.sentence))


def addresses_in(statement: Statement, prompt: Prompt, user_name: str | None) -> Iterator[str]:
    """Forms of address, with the user's name taken out so that the role is the same for every user."""
    value = _AFTER_THE_ADDRESS.split(statement.value)[0].removesuffix('"')
    value += '"' * (value.count('"') % 2)
    if prompt.polarity(statement._replace(sentence="")) == "refused" or _REFUSING.search(_clause_before(statement)):
        return
    forms = [(match[1] or match[2]) for match in QUOTED.finditer(value) if not _is_refused(value, *match.span())]
    by_name = [match for match in _BY_NAME.finditer(value) if not _is_refused(value, *match.span())]
    if not QUOTED.search(value) and not by_name and polarity_at(value, 0, 0) != "refused":
        parts = _LIST_SEPARATOR.split(_UNQUOTED_END.sub("", value.lstrip("はが：: 、")))
        forms = [
            part for part in map(str.strip, parts) if 0 < len(part) <= 14 and not re.search("[^ぁ-ん][をはがに]", part)
        ]
    forms += [USER + (match[1] or "") for match in by_name]
    yield from filter(None, (form_of_address(form, user_name, by_name=bool(by_name)) for form in forms))


def form_of_address(written: str, user_name: str | None, *, by_name: bool = False) -> str | None:
    form = _NAME_SLOT.sub(USER, written.strip(" .,、"), count=1)
    form = form.replace(user_name, USER) if user_name else form
    if re.fullmatch(ADDRESS_HONORIFIC, form) and (by_name or form in ("さん", "ちゃん", "くん", "様", "さま")):
        form = USER + form
    return form if 0 < len(form) <= 24 and not re.search("[。！？!?「」]|名前", form) else None


def words_in(statement: Statement) -> list[str]:
    """The items of a list, quoted or not."""
    items = quoted(statement.value) or _LIST_SEPARATOR.split(_UNQUOTED_END.sub("", statement.value))
    return [word for item in items if (word := item.strip(" 　~〜～…*[]"))]
