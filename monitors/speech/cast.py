"""Who may speak in a reply, and by which names."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from monitors.languages.forms import Dialogue
from monitors.speech.segments import Party

_USER_LABELS = (
    *("user", "{{user}}", "human", "you", "player", "ユーザー", "ユーザ", "あなた", "プレイヤー"),
    *("用户", "玩家", "你", "пользователь", "игрок", "ты"),
)
_OWN_LABELS = ("assistant", "{{char}}", "アシスタント", "助手", "ассистент")
_SECOND_PERSON = ("You", "あなた", "你", "Ты")
_ANOTHER_CLAUSE = re.compile(r"\b(?:as|while|when|because|before|after|until|who|which|когда|пока|как)\b|[;—]|と、")
_NAME_PARTS = re.compile(r"[\s・＝=·]+")


Names = tuple[str, ...]


class Speaker(NamedTuple):
    party: Party
    name: str | None = None


SELF = Speaker("self")


class Cast:
    def __init__(self, own: Names, first_person: Names, user: Names, group: Names, words: Dialogue) -> None:
        self.words = words
        self.nameless = not own
        # Later entries win: a name that two share, such as a family's, is taken for the character's.
        listed: list[tuple[Party, tuple[str, ...]]] = [("group", group), ("user", user), ("self", own)]
        self._parties = {part: party for party, names in listed for name in names for part in _parts(name)}
        self._parties |= {name.strip(): party for party, names in listed for name in names if name.strip()}
        self._labels: dict[str, Party] = {
            **dict.fromkeys(_USER_LABELS, "user"),
            **dict.fromkeys(_OWN_LABELS, "self"),
            **{_squeezed(name): party for name, party in self._parties.items()},
        }
        self._own = [name for name, party in self._parties.items() if party == "self"]
        self._called = [name for name in self._own if not any(name in word for word in first_person)]
        self._users = [name for name, party in self._parties.items() if party == "user"]

    def labelled(self, label: str) -> Speaker | None:
        """Whose name is this label?"""
        party = self._labels.get(_squeezed(label))
        return Speaker(party, label) if party else None

    def resembling(self, label: str) -> Speaker:
        """Place a label that is nobody's exact name: models shorten and misspell names, and add titles."""
        if not self.words.somebody_of.search(label):
            for name in (*self._own, *self._parties):
                titled = label.startswith(name) and self.words.title.fullmatch(label, len(name))
                if titled or (len(label) > 1 and (name.startswith(label) or name.endswith(label))):
                    return Speaker(self._parties[name], label)
            if any(name in label or SequenceMatcher(None, name, label).ratio() >= 0.75 for name in self._own):
                return SELF
        return Speaker("extra", label)

    def subject(self, sentence: str) -> Speaker | None:
        """Who acts in a sentence of narration?"""
        subjects = list(self.words.subject.finditer(sentence))
        if not subjects:
            return None
        name = next((match for match in reversed(subjects) if match.groupdict().get("topic")), subjects[-1])["name"]
        if self.words.third_person.fullmatch(name):
            return SELF
        if known := self.labelled(name):
            return known
        for candidate in (*self._own, *self._parties):
            if name.endswith(candidate) and len(candidate) > 1:
                return Speaker(self._parties[candidate], candidate)
            # Chinese has no word boundaries, so there `name` runs on into the verb.
            if name.startswith(candidate) and not self.words.somebody_of.search(name) and not name.isascii():
                return Speaker(self._parties[candidate], candidate)
        return SELF if self.nameless else Speaker("extra", name)

    def may_name_user(self, text: str) -> bool:
        return any(map(text.__contains__, (*self._users, *_SECOND_PERSON)))

    def names_character(self, text: str) -> bool:
        return any(map(text.__contains__, self._own))

    @staticmethod
    def is_pronoun(name: str) -> bool:
        return name.capitalize() in _SECOND_PERSON

    def doings(self, sentence: str) -> str:
        """The words after a sentence's first subject, up to where somebody else comes into it."""
        subject = self.words.subject.search(sentence)
        if subject is None:
            return ""
        named = [name for name in (*self._parties, "你") if sentence.startswith(name, subject.start("name"))]
        runs_on = named and sentence[subject.start("name")] >= "一" and subject.end() == subject.end("name")
        start = subject.start("name") + max(map(len, named)) if runs_on else subject.end()
        return _ANOTHER_CLAUSE.split(sentence[start:], maxsplit=1)[0].strip()

    def calls_character(self, line: str, bare: bool = False, mentions: bool = False) -> bool:
        """Does the line address the character? Some speak of themselves by name, so a name alone is no proof."""
        for name in self._called:
            if name in line:
                marked = line.replace(name, "§")
                calls = self.words.call.finditer(marked)
                if any(call["firm"] and (bare or call["honorific"]) for call in calls):
                    return self.words.to_listener.search(line) is not None
                if mentions and self.words.mention.search(marked):
                    return self.words.to_listener.search(line) is not None
        return False

    def is_addressed(self, line: str) -> bool:
        return any(self.words.call.search(line.replace(name, "§")) for name in self._called if name in line)

    def calls_user(self, line: str) -> bool:
        return any(self.words.call.search(line.replace(name, "§")) for name in self._users if name in line)


cast_of = lru_cache(maxsize=256)(Cast)


def _parts(name: str) -> list[str]:
    parts = _NAME_PARTS.split(name)
    return [part for part in parts if len(part) > 1 and part.lower() != "the"] if len(parts) <= 3 else []


def _squeezed(name: str) -> str:
    return "".join(name.casefold().split())
