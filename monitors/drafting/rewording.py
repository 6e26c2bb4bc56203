"""Knows a corrected role again when its prompt has been reworded, and still keeps it apart from its namesakes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from monitors.drafting.draft import Draft
from monitors.drafting.identities import kind_hash
from monitors.drafting.ids import read_id
from monitors.drafting.names import is_short_for, name_parts
from monitors.drafting.wording import CONTENT_WORD, Wording, is_unlike, wording_of
from monitors.prompts.outline import MAX_PROMPT_READ, SENTENCE_END
from rolepacks.edits import Character, Edit
from rolepacks.schema import Role

_LEAST_RESEMBLANCE = 0.4
_LEAST_WORDS = 3
_FEWEST_TO_OUTWEIGH = 8  # Words, before their difference counts for more than a name or a first person that agrees.
_OPENING = 200
# ナギの兄, ナギに仕える and "Wren's sister" are about somebody else.
_NOT_ANOTHER = r"(?![A-Za-zァ-ヶー]|の(?!設定|役|ロール|プロフィール)|に(?!なり)|と(?!し|い|名|呼)|['’]s)"


@dataclass(frozen=True, slots=True)
class CorrectedRole:
    id: str
    names: tuple[str, ...]  # As drafted, and as corrected.
    first_person: frozenset[str]
    kinds: frozenset[str]
    words: frozenset[str] = frozenset()  # Of the passages that it was imported with.
    namesakes: tuple[str, ...] = ()
    wording: Wording = ()  # Of the prompt that it had when it was edited.

    @classmethod
    def loaded(cls, role: Role) -> "CorrectedRole":
        kind = _kind_of(role)
        passages = " ".join(role.match).replace("{{user}}", " ").casefold()
        words = {word for word in CONTENT_WORD.findall(passages) if word not in " ".join(role.names).casefold()}
        return cls(
            role.id, role.names, frozenset(role.profile.first_person), frozenset({kind} - {""}), frozenset(words)
        )

    @classmethod
    def drafted(cls, role_id: str, edit: Edit) -> "CorrectedRole | None":
        if (known := edit.character) is None:
            return None
        drafted = read_id(role_id)  # A judge may have read another name than the one that gave the id.
        names = tuple(
            filter(None, (known.name, drafted.name if drafted else "", *edit.words("name"), *edit.words("aliases")))
        )
        pronouns = frozenset({*known.first_person, *edit.words("first_person")})
        kinds = frozenset({known.kind, *map(kind_hash, edit.words("kind"))} - {""})
        return cls(role_id, names, pronouns, kinds, namesakes=known.namesakes, wording=known.wording)


class CorrectedRoles:
    def __init__(self, roles: Iterable[CorrectedRole]) -> None:
        self._roles = {role.id: role for role in roles}
        self._by_name: dict[str, list[CorrectedRole]] = defaultdict(list)
        for role in self._roles.values():
            for part in set().union(*map(name_parts, role.names)):
                self._by_name[part].append(role)

    def called(self, name: str) -> list[CorrectedRole]:
        if not self._roles:
            return []
        near = {role.id: role for part in name_parts(name) for role in self._by_name.get(part, ())}
        return [role for role in near.values() if any(is_short_for(name, each) for each in role.names)]

    def find(self, draft: Draft, text: str, drafted_id: str = "") -> str | None:
        """The id of the one role that the prompt is a new wording of. `drafted_id` is what it would get otherwise."""
        if not self._roles or not draft.has_persona:
            return None
        text = text[:MAX_PROMPT_READ]
        if draft.name:
            fitting = [role for role in self.called(draft.name) if _is_same(role, draft, text)]
            fitting = [role for role in fitting if drafted_id not in role.namesakes]
        else:
            fitting = [role for role in self._roles.values() if _is_unnamed_form_of(role, draft, text, drafted_id)]
        return fitting[0].id if len(fitting) == 1 else None

    def excludes(self, role_id: str, draft: Draft, text: str) -> bool:
        """Whether a prompt that names nobody, and so would get this id, is of another character than the edited one."""
        return not draft.name and role_id in self._roles and _is_another_unnamed(self._roles[role_id], draft, text)


def character_of(role: Role, prompt: str, earlier: Character | None) -> Character:
    """Of a drafted role. What its present prompt does not state stays as it was."""
    known = earlier or Character()
    return Character(
        name=role.name or known.name,
        first_person=role.profile.first_person or known.first_person,
        kind=_kind_of(role) or known.kind,
        wording=wording_of(prompt, role.names) or known.wording,
        namesakes=known.namesakes,
    )


def _kind_of(role: Role) -> str:
    return kind_hash(str((role.profile.model_extra or {}).get("kind", "")))


def _is_same(role: CorrectedRole, draft: Draft, text: str) -> bool:
    """For a prompt that gives the role's name. A trade is easily put in other words, and a first person is not."""
    pronoun, kind = _agreement(role, draft)
    if kind is False and is_unlike(role.wording, text, role.names, _FEWEST_TO_OUTWEIGH):
        return False
    if pronoun is False:
        is_misread = kind is None and any(each in text for each in role.first_person)
        return bool(kind) or is_misread or _resembles(role, text)
    # An edit corrects a few facts. A loaded role replaces them all, so it needs more proof.
    return kind is not False or bool(pronoun) or not role.words or _resembles(role, text)


def _is_unnamed_form_of(role: CorrectedRole, draft: Draft, text: str, drafted_id: str) -> bool:
    """For a prompt in which the drafter found no name."""
    pronoun, kind = _agreement(role, draft)
    if not role.names:
        is_alike = _resembles(role, text) if role.words else bool(pronoun or kind)
        is_another = pronoun is False or drafted_id in role.namesakes or _is_another_unnamed(role, draft, text)
        return is_alike and not is_another
    starts = (found.start() for name in role.names if name in text and (found := _mention(name, text)))
    if pronoun is False or (start := min(starts, default=None)) is None:
        return False
    opens_it = not re.search(SENTENCE_END, text[:start].strip()) and start < _OPENING
    return opens_it or _resembles(role, text) or (start < _OPENING and kind is not False and bool(pronoun or kind))


def _is_another_unnamed(role: CorrectedRole, draft: Draft, text: str) -> bool:
    _, kind = _agreement(role, draft)
    if kind or any(name in text for name in role.names):
        return False
    has_its_pronoun = any(each in text for each in role.first_person)
    return is_unlike(role.wording, text, role.names, _FEWEST_TO_OUTWEIGH if has_its_pronoun else 0)


def _mention(name: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<![A-Za-zァ-ヶー]){re.escape(name)}{_NOT_ANOTHER}", text)


def _agreement(role: CorrectedRole, draft: Draft) -> tuple[bool | None, bool | None]:
    """On the first person, and on the trade. None where either side does not state it."""
    pronoun = not role.first_person.isdisjoint(draft.first_person) if role.first_person and draft.first_person else None
    return pronoun, kind_hash(draft.kind) in role.kinds if role.kinds and draft.kind else None


def _resembles(role: CorrectedRole, text: str) -> bool:
    folded = text.casefold()
    shared = sum(word in folded for word in role.words)
    return shared >= max(_LEAST_WORDS, _LEAST_RESEMBLANCE * len(role.words))
