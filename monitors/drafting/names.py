"""The names that a prompt gives its character and its user."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from monitors.drafting.statements import PROMPTS_KEPT, Prompt, Statement
from monitors.drafting.subjects import Subjects
from monitors.languages.models import MODEL

_SAME_BREATH = 120  # A sure name this soon after a guessed one corrects it; a later one may be lore or a memory.
_MODEL = re.compile(rf"{MODEL}(?![a-zァ-ヺ])", re.IGNORECASE)
_PROFILE_HEADING = re.compile(r"(?im)^\W*(?:キャラ\w*|基本\w*|設定|プロフィール|character\b.{0,12}|profile)\W*$")
_READING = re.compile(r"[（(]([^）)]{1,30})[）)][」』\"]?$")
_PLACEHOLDER = re.compile(
    r"(?i)user|you|unused|unknown|none|assistant|system|example_\w+|\{\{.*|ユーザー?|あなた|不明|なし|未設定|まだ.*"
)


@dataclass(frozen=True, slots=True)
class Naming:
    name: str
    statement: Statement

    @property
    def aliases(self) -> tuple[str, ...]:
        """The reading that follows a name in brackets."""
        reading = _READING.search(self.statement.value)
        spelt = reading and re.fullmatch(r"[ぁ-ヿ 　]+|[A-Z][a-z]+(?: [A-Z][a-z]+)?", reading[1])
        return (spelt[0],) if spelt else ()


def same_name(name: str) -> str:
    """A form in which two spellings of a name are equal, whatever their width, case and spacing."""
    return re.sub(r"[\s・·_-]", "", unicodedata.normalize("NFKC", name).casefold())


def name_parts(name: str) -> set[str]:
    """A name and its given and family names, as `same_name` gives them. 星野ミオ parts where its script changes."""
    mixed = re.fullmatch("([一-鿿々]+)([ぁ-ヿ]{2,})", name)
    parts = mixed.groups() if mixed else name.replace("・", " ").split()
    return {same_name(part) for part in (name, *(parts if len(parts) <= 3 else ()))}


def is_short_for(one: str, other: str) -> bool:
    return same_name(one) in name_parts(other) or same_name(other) in name_parts(one)


def bare(value: str) -> str:
    return re.sub(r"\s*[（(].*", "", value).strip(' 　「」『』“”«»"*')


def is_a_name(name: str) -> bool:
    return 0 < len(name) <= 60 and not re.search(r"[\x00-\x1f\x7f-\x9f]", name) and not _PLACEHOLDER.fullmatch(name)


@lru_cache(PROMPTS_KEPT)
def character_naming(prompt: Prompt) -> Naming | None:
    """The first naming wins, so that whatever an app appends from turn to turn cannot change it."""
    for statement in prompt.statements("app_name"):
        if is_a_name(statement.value):
            return Naming(statement.value, statement)
    sure = _first(prompt.statements("name"))
    casts = (Naming(name, each) for each in prompt.statements("cast") if (name := each.words.name_in(each.value)))
    guess = next((naming for naming in casts if _names_a_character(naming.name)), None)
    if sure and (guess is None or sure.statement.start < guess.statement.start + _SAME_BREATH):
        return sure
    subjects = Subjects(prompt.languages, (guess.name,) if guess else ())
    field = _first([each for each in prompt.statements("name_field") if subjects.of(each, prompt.text) == "character"])
    if guess and field and _continues(prompt, guess.statement, field.statement):
        return field
    return guess or field


@lru_cache(PROMPTS_KEPT)
def stated_user_name(prompt: Prompt) -> str | None:
    found = next(
        (Naming(name, each) for each in prompt.statements("user_name") if is_a_name(name := bare(each.value))), None
    )
    if found is None:
        subjects = Subjects(prompt.languages)
        found = _first([each for each in prompt.statements("name_field") if subjects.of(each, prompt.text) == "user"])
    return found.name if found else None


def _first(statements: list[Statement]) -> Naming | None:
    return next((Naming(name, each) for each in statements if _names_a_character(name := bare(each.value))), None)


def _names_a_character(name: str) -> bool:
    """To name the model casts nobody."""
    return is_a_name(name) and not _MODEL.match(name)


def _continues(prompt: Prompt, cast: Statement, field: Statement) -> bool:
    """Whether a name field belongs to the same introduction, and so shows the guess to be a trade or a kind."""
    between = prompt.text[cast.start : field.start]
    near = 0 < len(between) < _SAME_BREATH and "\n\n" not in between
    return near or (len(between) < 4 * _SAME_BREATH and _PROFILE_HEADING.search(between) is not None)
