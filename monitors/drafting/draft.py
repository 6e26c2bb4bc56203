"""Drafts a role. A wrong fact would make false major violations, so whatever is unclear is left out."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from monitors.drafting.facts import addresses_in, language_of, pronouns_in
from monitors.drafting.names import Naming, bare, character_naming, is_a_name, is_short_for, stated_user_name
from monitors.drafting.statements import Prompt, Statement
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
        if self.has_persona and not self.is_ai:
            return role
        # To speak as an assistant is no slip for one, nor clearly so for a character who is an AI.
        dropped = ("no_assistant_voice",) if self.has_persona else ("no_assistant_voice", "keeps_persona")
        rules = tuple(rule for rule in Rulebook(role).rules if rule.id not in dropped)
        return role.model_copy(update={"rules": rules})


def draft_from(text: str, name: str | None = None) -> Draft:
    """Draft the character that `text` casts, or the one called `name` where that is known from elsewhere."""
    prompt = Prompt(text)
    return draft_named(prompt, character_naming(prompt), name)


def draft_named(prompt: Prompt, naming: Naming | None, name: str | None, *, addressed: bool = False) -> Draft:
    """Unless `addressed` says so, a prompt that casts somebody else speaks to that one, not to `name`."""
    addressed = addressed or not name or not naming or is_short_for(name, naming.name)
    naming = naming if addressed else None
    name = name or (naming.name if naming else "")
    aliases = [naming.name, *naming.aliases] if naming else []
    subjects = Subjects(prompt, tuple(filter(None, (name, *aliases))), stated_user_name(prompt), addressed)
    reasons = {"name": naming.statement.sentence} if naming else {}

    def about(topic: Topic) -> Iterator[Statement]:
        for statement in prompt.statements(topic):
            target = statement.part("target")
            if (not target or subjects.is_user(target)) and subjects.of(statement) == "character":
                yield statement

    def gather(key: str, found: Iterator[tuple[str, Statement]]) -> tuple[str, ...]:
        values = dict(found)
        if values:
            reasons[key] = next(iter(values.values())).sentence
        return tuple(values)

    aliases += gather("aliases", ((bare(each.value), each) for each in about("nickname")))
    pronouns = gather(
        "first_person", ((word, each) for each in about("first_person") for word in pronouns_in(each, prompt))
    )
    address = gather(
        "user_address",
        ((form, each) for each in about("user_address") for form in addresses_in(each, subjects.user_name)),
    )
    relations = gather("relationship", ((each.value, each) for each in about("relationship")))
    is_ai: bool | None = None
    if gather("is_ai", (("", each) for each in about("not_ai"))):
        is_ai = False
    elif gather("is_ai", (("", each) for each in about("is_ai"))):
        is_ai = True
    elif name and len(prompt.text) > len(name) and not prompt.touches("is_ai"):
        is_ai, reasons["is_ai"] = False, "Nothing in the text speaks of an AI."
    has_persona = bool(name or pronouns or prompt.statements("persona"))
    language, reasons["language"] = language_of(prompt, pronouns, has_persona)
    return Draft(
        name=name,
        aliases=tuple(alias for alias in dict.fromkeys(aliases) if alias != name and is_a_name(alias)),
        first_person=pronouns,
        user_address=address,
        relationship="; ".join(relations) or None,
        is_ai=is_ai,
        language=language,
        has_persona=has_persona,
        reasons=reasons,
    )
