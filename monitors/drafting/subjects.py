"""Tells whom a statement is about, since prompts also describe the user and side characters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from monitors.drafting.statements import SENTENCE_END, Prompt, Statement

Who = Literal["character", "user", "other"]

_LOOK_BACK = 1500
_SENTENCES_READ = 8  # Further up than this, only a heading or a name field still sets the subject.
_HEADING = re.compile(
    r"\s*(?:(?P<level>#{1,6})\s*(.{1,40}?)|[■◆●▼]\s*([^:：。]{1,40}?)|[【\[<]([^/].{0,39}?)[】\]>]"
    r"|(?:- )?\**([^:：。]{1,30}?)\**[:：]\**|\*\*(.{1,40}?)\*\*)\s*"
)
_NAME_FIELD = re.compile(
    r"[\s\-*・\"]*(?:名前|氏名|姓名|名字|[Nn]ame|Имя)[\"*\s]*(?:[:：]|は)[\s\"「*]*([^\n、。,\"」（(]{1,40})"
)
_CLOSING_TAG = re.compile(r"\s*</([^>]{1,40})>\s*")
_SENTENCES = re.compile(SENTENCE_END)
_ASIDE = re.compile(r"\s*[（(].*|[「」『』\"*]|^[\s\-・]+")


@dataclass(frozen=True, slots=True)
class Subjects:
    prompt: Prompt
    names: tuple[str, ...] = ()
    user_name: str | None = None
    addressed: bool = True  # False when the prompt's "you" is another member of a group.

    def of(self, statement: Statement) -> Who:
        """Its stated owner, else the last person whom the prompt turned to."""
        if owner := statement.part("owner"):
            if who := self.who(owner):
                return who
            if re.fullmatch(r"[^\Wぁ-ん]{1,4}", owner) and not re.search("[時段常中本頭準彼]", owner):
                return "other"  # A name that we cannot tell from a noun, unlike 普段の or 配信中の.
        earlier = self._earlier(statement.start)
        if statement.part("target"):  # Whoever addresses the user is not the user.
            earlier = (who for who in earlier if who != "user")
        return self._about(statement.sentence) or next(earlier, None) or self._you

    def who(self, phrase: str) -> Who | None:
        """Whom a phrase stands for; None for a trait, a thing or a pronoun."""
        phrase = _ASIDE.sub("", phrase).strip()
        languages = self.prompt.languages
        if self.names and phrase.endswith(self.names):
            return "character"
        if self.is_user(phrase):
            return "user"
        rest = next((phrase.removeprefix(name) for name in self.names if phrase.startswith(name)), None)
        if rest is not None:  # ミオの口調 is still about her; ミオの兄 is not.
            return "other" if any(words.is_person(rest.lstrip("の'’s ")) for words in languages) else "character"
        if any(words.you.search(phrase) for words in languages):
            owned = phrase.rpartition("の")[2] if "の" in phrase else ""
            return "other" if any(words.is_person(owned) for words in languages) else self._you
        if phrase not in ("彼", "彼女") and any(words.is_person(phrase) for words in languages):
            return "other"
        return None

    def is_user(self, phrase: str) -> bool:
        if self.user_name and phrase.removesuffix("さん").endswith(self.user_name):
            return True
        return any(words.user.search(phrase) for words in self.prompt.languages)

    @property
    def _you(self) -> Who:
        return "character" if self.addressed else "other"

    def _about(self, sentence: str) -> Who | None:
        if re.search("と呼|呼び方|呼称", sentence) and not sentence.lstrip().startswith(self.names):
            return None  # ユーザーは「先輩」と呼ぶ has the user as its object.
        subjects = (words.subject.match(sentence) for words in self.prompt.languages)
        return next(filter(None, (self.who(subject[1]) for subject in subjects if subject)), None)

    def _earlier(self, position: int) -> Iterator[Who]:
        """The people whom the text before `position` is about, nearest first."""
        text = self.prompt.text[max(0, position - _LOOK_BACK) : position]
        sentences_left = _SENTENCES_READ
        level = 7  # Headings at this depth or deeper head sections that have ended.
        closed: str | None = None
        for number, line in enumerate(reversed(text.split("\n"))):
            if closed:
                closed = None if f"<{closed}" in line else closed
            elif not line.strip():
                sentences_left = 0 if number else sentences_left
            elif tag := _CLOSING_TAG.fullmatch(line):
                closed = tag[1]
            elif number and (heading := _HEADING.fullmatch(line)):
                depth = len(heading["level"] or "")
                if (depth < level if depth else level == 7) and (who := self.who(heading[heading.lastindex or 0])):
                    yield who
                level, sentences_left = min(level, depth or level), 0
            elif level > 1:
                if self.names and (field := _NAME_FIELD.match(line)):
                    yield "character" if self.who(field[1]) == "character" else "other"
                if sentences_left > 0:
                    sentences = [sentence for sentence in _SENTENCES.split(line) if sentence.strip()][-sentences_left:]
                    sentences_left -= len(sentences)
                    yield from filter(None, map(self._about, reversed(sentences)))
