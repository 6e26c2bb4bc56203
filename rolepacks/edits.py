"""An edit: corrections that lie over whatever a role comes from, so that its pack or prompt can still change."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from rolepacks.fields import MAX_PHRASE_LENGTH
from rolepacks.schema import Line, Rule, Strict
from rolepacks.text import whole

MAX_REVISION = 2**31 - 1

Value = bool | str | tuple[str, ...] | None
Place = tuple[str, ...]
"""What a correction is about. An edit has one correction for each."""

_CURED_LISTS = {
    "add_alias": "aliases",
    "add_pronoun": "first_person",
    "add_address": "user_address",
    "allow_phrase": "allowed_phrases",
}


class SetFact(Strict):
    kind: Literal["fact"] = "fact"
    key: str  # Of the role or its profile.
    value: Value

    @property
    def place(self) -> Place:
        return self.kind, self.key


class AddWord(Strict):
    """Adds to a list, such as the aliases, and leaves the rest of it to the pack or the prompt."""

    kind: Literal["word"] = "word"
    key: str
    value: str

    @property
    def place(self) -> Place:
        return self.kind, self.key, self.value


class DropWord(Strict):
    """Takes a word from a list. The rest of the list is not stored, since it may come from one user's prompt."""

    kind: Literal["drop"] = "drop"
    key: str
    value: str

    @property
    def place(self) -> Place:
        return "word", self.key, self.value  # Adding the word again takes its place.


class AddRule(Strict):
    kind: Literal["rule"] = "rule"
    rule: Rule

    @property
    def place(self) -> Place:
        return self.kind, self.rule.id


class SetRule(Strict):
    """It does nothing while the role has no such rule."""

    kind: Literal["on", "severity", "description", "argument"]
    rule_id: str
    value: Value
    argument: str = ""  # Of the rule's check.

    @property
    def place(self) -> Place:
        return self.kind, self.rule_id, self.argument


Correction = Annotated[SetFact | AddWord | DropWord | AddRule | SetRule, Field(discriminator="kind")]


class Character(Strict):
    """Whom the prompt of a drafted role described when it was edited, so that a new wording finds the role again."""

    name: str = ""
    first_person: tuple[str, ...] = ()
    kind: str = ""  # A hash of its trade or species.
    wording: tuple[int, ...] = ()  # Short hashes of some of the prompt's words.
    namesakes: tuple[str, ...] = ()  # The ids of the roles that were apart from it by then, and stay so.


class Difference(NamedTuple):
    made: tuple[Correction, ...]
    withdrawn: tuple[Correction, ...]


class Edit(Strict):
    corrections: tuple[Correction, ...] = ()
    character: Character | None = None  # None for a role that was loaded from a file.

    @property
    def subjects(self) -> set[str]:
        """The keys of the facts that it corrects, and the ids of the rules that it turns on or off."""
        return {each.place[1] for each in self.corrections if each.kind in ("fact", "word", "drop", "on")}

    def words(self, key: str) -> list[str]:
        """Those that it gives a fact."""
        values = (each.value for each in self.corrections if isinstance(each, SetFact | AddWord) and each.key == key)
        listed = (value if isinstance(value, tuple) else (value,) for value in values)
        return [word for words in listed for word in words if word and isinstance(word, str)]

    def changed(self, made: Iterable[Correction] = (), withdrawn: Iterable[Correction] = ()) -> "Edit":
        gone = {each.place for each in withdrawn}
        kept = {each.place: each for each in self.corrections if each.place not in gone}
        return Edit(corrections=tuple((kept | {each.place: each for each in made}).values()), character=self.character)

    def since(self, earlier: "Edit") -> Difference:
        before, now = ({each.place: each for each in edit.corrections} for edit in (earlier, self))
        made = tuple(each for place, each in now.items() if before.get(place) != each)
        return Difference(made, tuple(each for place, each in before.items() if place not in now))

    def without(self, before: "Edit", after: "Edit") -> "Edit":
        """Take back the change from `before` to `after`, but for what has been changed again since."""
        later = {each.place for part in self.since(after) for each in part}
        made, withdrawn = ([each for each in part if each.place not in later] for part in before.since(after))
        return self.changed(made, withdrawn)


class Cure(Strict):
    """A correction in one click, after a false alarm."""

    kind: Literal["add_alias", "add_pronoun", "add_address", "allow_phrase", "disable_rule"]
    value: Annotated[Line, AfterValidator(whole), Field(min_length=1, max_length=MAX_PHRASE_LENGTH)]  # Or a rule's id.

    @property
    def correction(self) -> Correction:
        if self.kind == "disable_rule":
            return SetRule(kind="on", rule_id=self.value, value=False)
        return AddWord(key=_CURED_LISTS[self.kind], value=self.value)


@dataclass(frozen=True, eq=False, slots=True)
class Revision:
    """An edit as it was saved. Revisions count from 1 for each role, and the latest holds."""

    role_id: str
    number: int = 0
    at: float = 0
    edit: Edit = field(default_factory=Edit)
