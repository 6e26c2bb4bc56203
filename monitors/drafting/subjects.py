"""Tells whom a statement is about, since prompts also describe the user and side characters."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from monitors.drafting.statements import SENTENCE_END, Languages, Statement

Who = Literal["character", "user", "other"]

_LOOK_BACK = 1500
_SENTENCES_READ = 8  # Further up than this, only a heading or a name field still sets the subject.
_NO_SECTION_ENDED = 7  # Deeper than any Markdown heading.
_HEADING = re.compile(
    r"\s*(?:(?P<level>#{1,6})\s*(.{1,40}?)|[■◆●▼]\s*([^:：。]{1,40}?)|[【\[<＜《]([^/].{0,39}?)[】\]>＞》]"
    r"|={2,} ?(.{1,40}?) ?=+"
    r"|(?:- )?\**([^:：。]{1,30}?)\**[:：]\**|\*\*(.{1,40}?)\*\*)\s*"
)
_NAME_FIELD = re.compile(
    r"[\s\-*・\"【]*(?:名前|氏名|姓名|名字|[Nn]ame|Имя)[\"*\s]*(?:[:：】]|は(?=[^ぁ-ん]))[\s\"「*]*([^\n、。,\"」（(]{1,40})"
)
_CLOSING_TAG = re.compile(r"\s*</([^>]{1,40})>\s*")
_SENTENCES = re.compile(SENTENCE_END)
_ASIDE = re.compile(r"\s*[（(].*|[「」『』\"*]|^[\s\-・]+|です$")
_ADDRESSING = re.compile("^(?!.*(?:自[分身]|あなた)(?:のこと)?を).*(?:と呼|呼び方|呼称)")
# An owner is taken for somebody unless it is a pronoun or an occasion, as 普段 and 配信中 are.
_NO_OWNER = re.compile(
    r"(?:[時段常中本頭準彼話詞際合でへ]|とき|いつも|彼女|自[分身]|キャラ(?:クター)?|デフォルト|モード)$"
)


class Subjects(NamedTuple):
    languages: Languages
    names: tuple[str, ...] = ()
    user_name: str | None = None
    addressed: bool = True  # False when the prompt's "you" is another member of a group.

    def of(self, statement: Statement, text: str) -> Who:
        """Its stated owner, else the last person whom `text` turned to, else the one whom it addresses."""
        return self.stated(statement, text) or self._you

    def stated(self, statement: Statement, text: str) -> Who | None:
        if "value" in statement.match.re.groupindex:
            opening = statement.match.string[: statement.match.start("value")]
            if opening.count("「") > opening.count("」"):
                return "other"  # Somebody's words, quoted.
        if owner := statement.part("owner"):
            if who := _who(self, owner):
                return who
            if not _NO_OWNER.search(owner):
                return "other"
        before = text[max(0, statement.start - _LOOK_BACK) : statement.start]
        return _about(self, statement.sentence) or _latest(self, before, bool(statement.part("target")))

    def is_user(self, phrase: str) -> bool:
        if self.user_name and phrase.removesuffix("さん").endswith(self.user_name):
            return True
        return any(words.user.search(phrase) for words in self.languages)

    def is_person(self, phrase: str) -> bool:
        return any(words.is_person(phrase) for words in self.languages)

    @property
    def _you(self) -> Who:
        return "character" if self.addressed else "other"


@lru_cache(1024)
def _who(subjects: Subjects, phrase: str) -> Who | None:
    """Whom a phrase stands for; None for a trait, a thing or a pronoun."""
    phrase = _ASIDE.sub("", phrase).strip()
    if phrase.endswith(subjects.names):
        return "character"
    if subjects.is_user(phrase):
        return "user"
    for name in subjects.names:
        if phrase.startswith(name):  # ミオの口調 is still about her; ミオの兄 is not.
            return "other" if subjects.is_person(re.sub("^(?:の|['’]s )", "", phrase[len(name) :])) else "character"
    if any(words.you.search(phrase) for words in subjects.languages):
        return "other" if subjects.is_person(phrase.partition("の")[2]) else subjects._you
    return "other" if phrase != "彼女" and subjects.is_person(phrase) else None


def _headed(subjects: Subjects, heading: str) -> Who | None:
    foreign = any(words.foreign_heading.search(heading) for words in subjects.languages)
    return _who(subjects, heading) or ("other" if foreign else None)


@lru_cache(1024)
def _about(subjects: Subjects, sentence: str) -> Who | None:
    if _ADDRESSING.search(sentence) and not sentence.lstrip().startswith(subjects.names):
        return None  # ユーザーは「先輩」と呼ぶ has the user as its object.
    found = (words.subject.match(sentence) for words in subjects.languages)
    return next(filter(None, (_who(subjects, subject[1]) for subject in found if subject)), None)


@lru_cache(512)
def _latest(subjects: Subjects, text: str, addresses_user: bool) -> Who | None:
    """Whoever addresses the user is not the user."""
    return next((who for who in _people(subjects, text) if not (addresses_user and who == "user")), None)


def _people(subjects: Subjects, text: str) -> Iterator[Who]:
    """Those whom `text` is about, from its end backwards, leaving out sections that have ended."""
    sentences_left = _SENTENCES_READ
    ended = _NO_SECTION_ENDED  # Headings of this depth or deeper head such sections.
    closed_tag: str | None = None
    for number, line in enumerate(reversed(text.split("\n"))):
        if closed_tag:
            closed_tag = None if f"<{closed_tag}" in line else closed_tag
        elif not line.strip():
            sentences_left = 0 if number else sentences_left
        elif tag := _CLOSING_TAG.fullmatch(line):
            closed_tag = tag[1]
        elif number and (heading := _HEADING.fullmatch(line.rpartition("。")[2])):
            depth = len(heading["level"] or "") or _NO_SECTION_ENDED - 1
            if depth < ended and (who := _headed(subjects, heading[heading.lastindex or 0])):
                yield who
            ended, sentences_left = min(ended, depth) if heading["level"] else ended, 0
        elif ended > 1:
            if subjects.names and (field := _NAME_FIELD.match(line)):
                yield "character" if _who(subjects, field[1]) == "character" else "other"
            if sentences_left > 0:
                sentences = [each[:80] for each in _SENTENCES.split(line) if each.strip()][-sentences_left:]
                sentences_left -= len(sentences)
                yield from filter(None, (_about(subjects, sentence) for sentence in reversed(sentences)))
