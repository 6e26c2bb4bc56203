"""Drafts a role. Rules are on unless there is a reason, but a fact that is unclear is left out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from monitors.conversation.layout import Layout
from monitors.drafting.facts import addresses_in, insists_on, is_pronoun, pronouns_before, pronouns_in, words_in
from monitors.drafting.ids import plain_id
from monitors.drafting.names import Naming, bare, character_naming, is_a_name, is_short_for, stated_user_name
from monitors.drafting.style import style_rules
from monitors.drafting.subjects import ORDERS, Subjects
from monitors.languages.forms import KANA
from monitors.languages.persona import Topic, vocabulary, words_for
from monitors.prompts.statements import Prompt, Statement, read_prompt
from monitors.rulebook import Rulebook
from rolepacks.schema import Profile, Role, Rule

_MOST_VALUES = 12
_MANNERS: tuple[Topic, ...] = ("polite", "casual", "ending", "feminine", "masculine")
_NOT_FOR_AN_ASSISTANT = ("no_assistant_voice", "keeps_persona", "keeps_habits")
_NOT_FOR_A_NARRATOR = ("own_name", "keeps_habits")


@dataclass(frozen=True, slots=True)
class Draft:
    """Equal drafts make equal roles."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    kind: str | None = None  # A trade or a species.
    first_person: tuple[str, ...] = ()
    user_address: tuple[str, ...] = ()
    relationship: str | None = None
    catchphrases: tuple[str, ...] = ()
    is_ai: bool | None = None
    discloses_ai: bool = False
    language: str = "und"
    has_persona: bool = False
    is_narrator: bool = False
    # By field or rule id: the words that state it.
    quotes: dict[str, str] = field(default_factory=dict, compare=False)
    rules: tuple[Rule, ...] = field(default=(), hash=False)

    @property
    def default_id(self) -> str:
        return plain_id(self.name)

    def role(self, role_id: str, match: tuple[str, ...] = ()) -> Role:
        stated = {key: getattr(self, key) for key in Profile.model_fields if key != "name" and hasattr(self, key)}
        kind = {"kind": self.kind} if self.kind else {}
        disabled = () if self.has_persona else _NOT_FOR_AN_ASSISTANT
        return Role(
            id=role_id,
            name=self.name,
            language=self.language,
            profile=Profile.model_validate(stated | {"accepts_nicknames": True} | kind),
            rules=self.rules,
            default_rules=True,
            disabled_rules=_NOT_FOR_A_NARRATOR if self.is_narrator else disabled,
            allow_ooc=True,
            match=match,
        )

    def rulebook(self, role_id: str, match: tuple[str, ...] = (), source: str | None = None) -> Rulebook:
        return Rulebook(self.role(role_id, match), source, quotes=self.quotes)


def persona_in(layout: Layout) -> str:
    """The text that describes the character. A user's message is that only if it plainly casts one."""
    text = layout.persona_text
    return text if text is layout.prompt or _casts_a_character(text) else ""


@lru_cache(64)
def _casts_a_character(text: str) -> bool:
    prompt = read_prompt(text)
    naming = character_naming(prompt)
    is_named = naming and not any(each.position == naming.position for each in prompt.statements("self_name"))
    return bool(prompt.statements("name", "app_name") or (prompt.statements("cast", "play") and is_named)) or any(
        vocabulary().role_play.search(each.sentence) for each in prompt.statements("play", "first_person")
    )


def draft_from(text: str, name: str | None = None) -> Draft:
    """Draft the character that `text` casts, or the one called `name` where that is known from elsewhere."""
    prompt = read_prompt(text)
    return draft_named(prompt, character_naming(prompt), name)


def draft_named(prompt: Prompt, naming: Naming | None, name: str | None, *, addressed: bool = False) -> Draft:
    """Unless `addressed` says so, a prompt that casts somebody else speaks to that one, not to `name`."""
    addressed = addressed or not name or not naming or is_short_for(name, naming.name)
    naming = naming if addressed else None
    name = name or (naming.name if naming else "")
    names = tuple(dict.fromkeys((name, naming.name, *naming.aliases) if naming else (name,) if name else ()))
    user_name = stated_user_name(prompt)
    own_headings = prompt.entries[naming.position].headings if naming else ()
    reader = _Reader(prompt, Subjects(names, user_name, addressed, own_headings))
    if naming:
        reader.quotes["name"] = naming.sentence
    is_narrator = reader.is_narrator(name)
    names += reader.read("nickname", "aliases", lambda each: map(bare, words_in(each)))
    pronouns = () if is_narrator else reader.first_person(names)
    addresses = reader.read("user_address", "user_address", lambda each: addresses_in(each, prompt, user_name))
    addresses = tuple(form for form in addresses if not is_pronoun(form) and not any(map(form.endswith, names)))
    styles = list(style_rules(prompt, reader.about(*ORDERS, *(() if is_narrator else _MANNERS))))
    reader.quotes |= {style.rule.id: style.sentence for style in styles}
    has_persona = bool(name or pronouns or addresses or is_narrator or not prompt.sets_a_task)
    return Draft(
        name=name,
        aliases=tuple(alias for alias in dict.fromkeys(names) if name and alias != name and is_a_name(alias)),
        kind=reader.kind(names),
        first_person=pronouns,
        user_address=() if is_narrator else addresses,
        relationship="; ".join(reader.read("relationship", "relationship", _relationship_in)) or None,
        catchphrases=reader.read("catchphrase", "catchphrases", _catchphrases_in),
        is_ai=reader.is_ai(name),
        discloses_ai=bool(reader.read("discloses_ai", "discloses_ai", lambda each: [each.sentence])),
        language=reader.language(),
        has_persona=has_persona,
        is_narrator=is_narrator,
        quotes=reader.quotes,
        rules=tuple(style.rule for style in styles),
    )


def _relationship_in(statement: Statement) -> list[str]:
    is_plain = len(statement.value) <= 24 and statement.value not in statement.sentence[: statement.start]
    return [statement.value] if is_plain and (not statement.is_field or ":" in statement.sentence) else []


def _catchphrases_in(statement: Statement) -> list[str]:
    is_listed = statement.is_field or re.search('[「“"«]', statement.value)
    return [phrase for phrase in words_in(statement) if len(phrase) > 1] if is_listed else []


class _Reader:
    """Reads what is said about the character, and notes the words behind each fact."""

    def __init__(self, prompt: Prompt, subjects: Subjects) -> None:
        self._prompt = prompt
        self._subjects = subjects
        self.quotes: dict[str, str] = {}

    def about(self, *topics: Topic) -> list[Statement]:
        prompt, subjects = self._prompt, self._subjects
        is_from_an_app = bool(prompt.statements("app_name"))
        is_self_spoken = not prompt.statements("cast", "play", "name", "app_name")
        found: list[Statement] = []
        sure: set[Topic] = set()
        for statement in prompt.statements(*topics):
            is_user = subjects.may_be_user if statement.topic == "user_address" else subjects.is_user
            if statement.target and (not is_user(statement.target) or (is_self_spoken and statement.target == "me")):
                continue
            who = subjects.stated(prompt, statement)
            if who == "character" and is_from_an_app and statement.topic not in (*sure, *ORDERS):
                # Apps put the user's own profile, often with no subject, before the card.
                found = [each for each in found if each.topic != statement.topic]
                sure.add(statement.topic)
            if (
                who == "character"
                or (who is None and subjects.addressed)
                or (who == "user" and statement.topic in ORDERS)
            ):
                found.append(statement)
        return found

    def read(self, topic: Topic, key: str, values_in: Callable[[Statement], Iterable[str]]) -> tuple[str, ...]:
        values: list[str] = []
        for statement in self.about(topic):
            values += values_in(statement)
            if values:
                self.quotes.setdefault(key, statement.sentence)
        return tuple(dict.fromkeys(values))[:_MOST_VALUES]

    def first_person(self, names: tuple[str, ...]) -> tuple[str, ...]:
        pronouns = self.read("first_person", "first_person", lambda each: pronouns_in(each, self._prompt, names))
        said = self.about("first_person")
        if not said and names:  # A prompt that the character itself speaks shows its pronoun.
            own = [each for each in self._prompt.statements("self_name") if names[0] in each.value][:1]
            pronouns = tuple(word for each in own for word in pronouns_before(each))
            self.quotes |= {"first_person": own[0].sentence} if pronouns else {}
        is_chinese = pronouns and not any(KANA.search(each.sentence) for each in said) and not is_pronoun(pronouns[0])
        is_chinese = is_chinese and any(re.search("自[称稱己]|第一人称", each.sentence) for each in said)
        return (*pronouns, "我") if is_chinese and "我" not in pronouns and not any(map(insists_on, said)) else pronouns

    def is_narrator(self, name: str) -> bool:
        """A narrator, or a model that plays a whole cast, speaks with many names and pronouns."""
        said = [each for each in self.about("narrator") if self._prompt.polarity(each) != "refused"]
        if said:
            self.quotes["is_narrator"] = said[0].sentence
        return bool(said or vocabulary().narrator.search(name) or re.search(r"\w (?:&|and) [A-Z]|＆", name))

    def is_ai(self, name: str) -> bool:
        if self.read("not_ai", "is_ai", lambda each: [each.sentence]) and not self.about("discloses_ai"):
            return False
        self.quotes.pop("is_ai", None)
        entries, subjects = self._prompt.entries, self._subjects
        said = self.read(
            "is_ai", "is_ai", lambda each: [] if subjects.speaks_of_a_thing(entries[each.position]) else [""]
        )
        is_named_as_one = re.match(rf"(?i)the (?:{vocabulary().machine.pattern})", self.quotes.get("name", ""))
        return bool(said or is_named_as_one or re.search(r"(?<![A-Za-z])AI(?![a-z])|(?i:bot)$", name))

    def language(self) -> str:
        """Only an order settles it. Otherwise the chat does."""
        ordered = self.read("language", "language", lambda each: [each.words.languages[each.value.lower()]])
        if len(ordered) == 1 and not self._prompt.statements("any_language"):
            return ordered[0]
        self.quotes.pop("language", None)
        return "und"

    def kind(self, names: tuple[str, ...]) -> str | None:
        """What the prompt's introduction, or a field, says that the character is."""
        introductions = [each.sentence for each in self.about("cast", "play")[:1]]
        introductions += [entry.text for entry in self._prompt.entries[:3] if entry.text.startswith(names)]
        for sentence in introductions:
            masked = re.sub("|".join(map(re.escape, names)) or "§", "§", sentence)
            if found := words_for(masked).kind.search(masked):
                self.quotes["kind"] = sentence
                return found[1]
        return next(
            iter(self.read("kind", "kind", lambda each: [kind] if len(kind := bare(each.value)) <= 20 else [])), None
        )
