"""Drafts a role. A wrong fact would make false major violations, so whatever is unclear is left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from monitors.drafting.facts import addresses_in, language_of, pronouns_in
from monitors.drafting.names import Naming, bare, character_naming, is_a_name, is_short_for, stated_user_name
from monitors.drafting.statements import Prompt, Statement, read_prompt
from monitors.drafting.subjects import Subjects
from monitors.languages.persona import Topic
from monitors.rulebook import Rulebook
from rolepacks.schema import Profile, Role
from rolepacks.text import as_id


@dataclass(frozen=True, slots=True)
class Draft:
    """Equal drafts make equal roles."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    first_person: tuple[str, ...] = ()
    user_address: tuple[str, ...] = ()
    relationship: str | None = None
    is_ai: bool | None = None
    language: str = "und"
    has_persona: bool = False
    reasons: dict[str, str] = field(default_factory=dict, compare=False)  # By field: the sentence that it rests on.

    @property
    def default_id(self) -> str:
        return as_id(f"default-{self.name}")

    @property
    def profile(self) -> Profile:
        return Profile(
            aliases=self.aliases,
            first_person=self.first_person,
            user_address=self.user_address,
            relationship=self.relationship,
            is_ai=self.is_ai,
        )

    def role(self, role_id: str, match: tuple[str, ...] = ()) -> Role:
        role = Role(id=role_id, name=self.name, language=self.language, profile=self.profile, match=match)
        if self.has_persona:
            return role
        dropped = ("no_assistant_voice", "keeps_persona")  # To speak as an assistant is no slip for one.
        rules = tuple(rule for rule in Rulebook(role).rules if rule.id not in dropped)
        return role.model_copy(update={"rules": rules})


def draft_from(text: str, name: str | None = None) -> Draft:
    """Draft the character that `text` casts, or the one called `name` where that is known from elsewhere."""
    prompt = read_prompt(text)
    return draft_named(prompt, character_naming(prompt), name)


def draft_named(prompt: Prompt, naming: Naming | None, name: str | None, *, addressed: bool = False) -> Draft:
    """Unless `addressed` says so, a prompt that casts somebody else speaks to that one, not to `name`."""
    addressed = addressed or not name or not naming or is_short_for(name, naming.name)
    naming = naming if addressed else None
    name = name or (naming.name if naming else "")
    names = (name, naming.name, *naming.aliases) if naming else (name,) if name else ()
    user_name = stated_user_name(prompt)
    reader = _Reader(prompt, Subjects(prompt.languages, names, user_name, addressed))
    nicknames = reader.read("nickname", "aliases", lambda each: [bare(each.value)])
    pronouns = reader.read("first_person", "first_person", lambda each: pronouns_in(each, prompt, name))
    has_persona = bool(name or pronouns or prompt.statements("persona"))
    language, reader.reasons["language"] = language_of(prompt, pronouns, has_persona)
    if naming:
        reader.reasons["name"] = naming.statement.sentence
    return Draft(
        name=name,
        aliases=tuple(alias for alias in dict.fromkeys(names + nicknames) if alias != name and is_a_name(alias)),
        first_person=pronouns,
        user_address=reader.read("user_address", "user_address", lambda each: addresses_in(each, user_name)),
        relationship="; ".join(reader.read("relationship", "relationship", lambda each: [each.value])) or None,
        is_ai=reader.is_ai(),
        language=language,
        has_persona=has_persona,
        reasons=reader.reasons,
    )


class _Reader:
    """Reads what is said about the character, and notes the sentence behind each field."""

    def __init__(self, prompt: Prompt, subjects: Subjects) -> None:
        self._prompt = prompt
        self._subjects = subjects
        self.reasons: dict[str, str] = {}

    def read(self, topic: Topic, key: str, values_in: Callable[[Statement], Iterable[str]]) -> tuple[str, ...]:
        values: list[str] = []
        for statement in self._about_character(topic):
            values += values_in(statement)
            if values:
                self.reasons.setdefault(key, statement.sentence)
        return tuple(dict.fromkeys(values))

    def is_ai(self) -> bool | None:
        if self.read("not_ai", "is_ai", lambda each: [each.sentence]):
            return False
        if self.read("is_ai", "is_ai", lambda each: [each.sentence]):
            return True
        if self._subjects.names and not self._prompt.blank and not self._prompt.statements("machine"):
            self.reasons["is_ai"] = "Nothing in the text speaks of an AI."
            return False
        return None

    def _about_character(self, topic: Topic) -> list[Statement]:
        subjects, text = self._subjects, self._prompt.text
        found: list[Statement] = []
        sure = False
        for statement in self._prompt.statements(topic):
            if (target := statement.part("target")) and not subjects.is_user(target):
                continue
            who = subjects.stated(statement, text)
            if who == "character" and subjects.user_name and not sure:
                found, sure = [], True  # Apps put the user's own profile, often with no subject, before the card.
            if who == "character" or (who is None and subjects.addressed):
                found.append(statement)
        return found
