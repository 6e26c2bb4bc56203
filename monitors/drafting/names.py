"""The names that a prompt gives its character and its user."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from monitors.drafting.subjects import Subjects
from monitors.languages.models import MODEL
from monitors.languages.persona import vocabulary, words_for
from monitors.prompts.statements import PROMPTS_KEPT, Prompt, Statement

_SAME_INTRODUCTION = 3  # A sure name this few sentences after a guessed one corrects it; a later one may be lore.
_OPENING_STATEMENTS = 6
_OPENING_ENTRIES = 2
_MODEL = re.compile(rf"{MODEL}(?![a-zァ-ヺ])", re.IGNORECASE)
_READING = re.compile(r"[（(]([^）)]{1,40})[）)]")
_QUOTED_NICKNAME = re.compile(r'(?<=[a-z]) ["“](\w+)["”] (?=[A-Z])')  # Lorenzo "Renzo" Abbadelli
_TITLE = re.compile(r"(.{1,30}?)(?:の(?:キャラ(?:クター)?|人格)?(?:設定|プロフィール)|['’]s (?i:persona\w*|profile))")
_SPELT = re.compile(r"[ぁ-ヿ一-鿿々 　]{2,12}|[A-Z][a-z]+(?: [A-Z][a-z]+)?")
_PLACEHOLDER = re.compile(
    r"(?i)user|you|npc\w*|unused|unknown|none|n/a|assistant|system|string|example_\w+|.*[{}<>].*|ユーザー?|あなた|不明|なし|未設定|まだ.*"
)


class Naming(NamedTuple):
    name: str
    sentence: str  # The words that give it...
    position: int  # ...and their entry.
    aliases: tuple[str, ...] = ()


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
    """A field's value without its quotation marks, its reading or a remark after it."""
    value = _QUOTED_NICKNAME.sub(" ", value.strip(" 　「『“«\"'*["))
    return re.sub(r"\s*[（()）、，,/／|｜;」』”»\"\]].*|です$|\s[-–—]\s.*", "", value).strip(" 　'*")


def is_a_name(name: str) -> bool:
    return 0 < len(name) <= 60 and not re.search(r"[\x00-\x1f\x7f-\x9f]", name) and not _PLACEHOLDER.fullmatch(name)


@lru_cache(PROMPTS_KEPT)
def character_naming(prompt: Prompt) -> Naming | None:
    """The first naming wins, so that whatever an app appends from turn to turn cannot change it."""
    user = _stated_user_name(prompt)
    nobody = Subjects(user_name=user)
    casts = [each for each in prompt.statements("cast", "play") if nobody.stated(prompt, each) != "user"]
    guess = _first(
        (each, _name_in(each) or _as_a_label(prompt, each)) for each in casts if not _in_examples(prompt, each)
    )
    sure = _first((each, bare(each.value)) for each in prompt.statements("name") if not _in_examples(prompt, each))
    field = _first(_own_fields(prompt, user, guess))
    if app := next((each for each in prompt.statements("app_name") if is_a_name(each.value)), None):
        # A card's title may differ from the name in its text.
        sheet = _subject_of_a_sheet(prompt, user) if not (sure or guess or field) else None
        others = (name for each in (sure, guess, field, sheet) if each for name in (each.name, *each.aliases))
        return Naming(app.value, app.sentence, app.position, tuple(others))
    best = sure if sure and (not guess or sure.position <= guess.position + _SAME_INTRODUCTION) else guess
    if field and (not best or (best is guess and _continues(prompt, guess, field))):
        best = field
    if best is None:
        return _self_introduction(prompt) or _subject_of_a_sheet(prompt, user) or _first_mention(prompt, user)
    related = (each for each in (sure, guess, field) if each and _overlap(each.name, best.name))
    return best._replace(aliases=tuple(name for each in related for name in (each.name, *each.aliases)))


@lru_cache(PROMPTS_KEPT)
def stated_user_name(prompt: Prompt) -> str | None:
    fields = (each for each in prompt.statements("name_field") if Subjects().stated(prompt, each) == "user")
    return _stated_user_name(prompt) or next((name for each in fields if is_a_name(name := bare(each.value))), None)


def _stated_user_name(prompt: Prompt) -> str | None:
    return next((name for each in prompt.statements("user_name") if is_a_name(name := bare(each.value))), None)


def _first(candidates: Iterable[tuple[Statement, str | None]]) -> Naming | None:
    for statement, name in candidates:
        if name and is_a_name(name) and not _MODEL.match(name):  # To name the model casts nobody.
            after = statement.sentence[statement.start :].partition(name)[2].lstrip('」』"” ')
            reading = _READING.match(after)
            parts = re.split("[、,/／]", reading[1]) if reading else ()
            readings = [
                re.sub(r'.*(?:[:：]|通称|愛称|name)|(?<=["”]) .*', "", part).strip(' "“”「」') for part in parts
            ]
            readings += _QUOTED_NICKNAME.findall(statement.value[:60])
            return Naming(name, statement.sentence, statement.position, tuple(filter(_SPELT.fullmatch, readings)))
    return None


def _name_in(cast: Statement) -> str | None:
    """An English sentence may describe the character in another language."""
    opens_in_another_script = not cast.value[:2].strip('"“「').isascii() and cast.words is words_for("You")
    is_wholly_so = opens_in_another_script and not re.search("[a-z]", cast.value)
    return (words_for(cast.value).name_in(cast.value) if is_wholly_so else None) or cast.words.name_in(cast.value)


def _as_a_label(prompt: Prompt, cast: Statement) -> str | None:
    """A word that does not look like a name is one if it also opens a sheet, a line of dialogue or a sentence."""
    word = bare(cast.value)
    labels = [bare(entry.key.lstrip("[")) for entry in prompt.entries]
    if not word.isascii() and len(word) <= 4 and cast.words.may_be_name(word):
        labels += (re.split("[はの]", entry.text)[0] for entry in prompt.entries)
    is_a_part = vocabulary().you.fullmatch(word) or vocabulary().user.fullmatch(word) or vocabulary().tool.search(word)
    return word if word and word in labels and not is_a_part else None


def _in_examples(prompt: Prompt, statement: Statement) -> bool:
    return any(map(vocabulary().example.search, prompt.entries[statement.position].headings[-1:]))


def _own_fields(prompt: Prompt, user: str | None, guess: Naming | None) -> Iterator[tuple[Statement, str]]:
    for field in prompt.statements("name_field"):
        name = bare(field.value)
        names = (name, guess.name) if guess else (name,)
        is_short = len(name) <= 16 or (name.count(" ") <= 4 and name[0] < "ぁ")
        could_be_a_trait = field.is_field and not re.search("(?i)名|name|имя|なまえ", _label(prompt, field))
        if could_be_a_trait and words_for(name).name_in(name) != name:
            continue
        # The header of a prompt's file gives the file's name.
        is_slug = re.fullmatch(r"[a-z\d_.-]+", name) and (not name.isalpha() or field.position == 0)
        if (
            is_short
            and not is_slug
            and name != user
            and Subjects(names, user).stated(prompt, field) in ("character", None)
        ):
            yield field, name


def _label(prompt: Prompt, field: Statement) -> str:
    entry = prompt.entries[field.position]
    return entry.key or entry.headings[-1]


def _overlap(one: str, other: str) -> bool:
    return same_name(one) in same_name(other) or same_name(other) in same_name(one)


def _continues(prompt: Prompt, guess: Naming | None, field: Naming) -> bool:
    """Whether a name field belongs to the same introduction, and so shows the guess to be a trade or a kind."""
    if guess is None or field.position <= guess.position:
        return False
    between = prompt.entries[guess.position + 1 : field.position + 1]
    is_near = len(between) <= _SAME_INTRODUCTION and all(entry.starts != "paragraph" for entry in between)
    is_own_profile = any(map(vocabulary().you.fullmatch, between[-1].headings))
    return is_near or is_own_profile or _overlap(guess.name, field.name)


def _self_introduction(prompt: Prompt) -> Naming | None:
    """In a prompt that says "you are", "I" is the user."""
    if any(each.topic == "cast" for each in prompt.found[:_OPENING_STATEMENTS]):
        return None
    opening = (
        each
        for each in prompt.found[:_OPENING_STATEMENTS]
        if each.topic == "self_name" and not _in_examples(prompt, each)
    )
    return _first((each, each.words.name_in(each.value)) for each in opening)


def _subject_of_a_sheet(prompt: Prompt, user: str | None) -> Naming | None:
    """A sheet in the third person opens with its character's name, or returns to it, or gives it a pronoun."""
    nobody = Subjects(user_name=user)
    candidates: list[tuple[Statement, str | None]] = []
    is_cast = any(each.words.kind.search(each.sentence) for each in prompt.statements("cast"))
    for at, entry in enumerate(prompt.entries):
        opens_a_section = entry.headings and (at == 0 or entry.headings != prompt.entries[at - 1].headings)
        if opens_a_section and _is_own_heading(entry.headings[-1]):
            words = words_for(entry.text)
            phrase = re.sub("です$", "", entry.text)
            opening = words.opening.match(phrase)
            name = None if entry.key else words.name_in(opening[1] if opening and words.name_in(opening[1]) else phrase)
            candidates.append((Statement("subject", words, entry.text, phrase, 0, 0, position=at), name))
    for each in prompt.statements("subject") if not is_cast else ():
        is_the_users = nobody.is_user(each.value) or nobody.headed(prompt.entries[each.position]) in ("user", "other")
        if not is_the_users and (each.recurs or (each.position == 0 and not prompt.sets_a_task)):
            candidates.append((each, each.value))
    for heading in prompt.entries[0].headings[:1] if prompt.entries and not is_cast else ():
        if (
            (title := _TITLE.fullmatch(heading))
            and words_for(title[1]).name_in(title[1])
            and not nobody.is_user(title[1])
        ):
            candidates.append((Statement("subject", words_for(heading), heading, title[1], 0, 0), bare(title[1])))
    for each in prompt.statements("first_person")[:1]:
        words = words_for(each.sentence)
        if words.may_be_name(each.owner) and words.name_in(each.owner) and not vocabulary().you.fullmatch(each.owner):
            candidates.append((each._replace(start=0), None if nobody.is_user(each.owner) else each.owner))
    return _first(candidates)


def _first_mention(prompt: Prompt, user: str | None) -> Naming | None:
    """However it is worded, the opening of a character's prompt mostly names it."""
    nobody = Subjects(user_name=user)
    mentions = (
        each
        for each in prompt.statements("mention")
        if each.position < _OPENING_ENTRIES and nobody.headed(prompt.entries[each.position]) not in ("user", "other")
    )
    naming = _first((each, each.words.name_in(each.value)) for each in mentions)
    return naming if naming and naming.name != user else None


def _is_own_heading(heading: str) -> bool:
    return vocabulary().you.fullmatch(heading) is not None
