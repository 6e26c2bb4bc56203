"""The editor's form. Only the fields that differ from what was shown are changes, so the rest follow the prompt."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from unicodedata import normalize

from pydantic import Field

from monitors.languages.phrasebook import Language
from monitors.languages.rule_texts import rule_text
from proxy.pipeline.edit_queries import RoleView, RuleRow
from rolepacks.cards import Card
from rolepacks.edits import MAX_REVISION, AddRule, Correction, Edit, SetFact, SetRule, Value
from rolepacks.errors import InputError
from rolepacks.files import parse_json, validate
from rolepacks.personas import MAX_PROMPT_BYTES, persona_in_text
from rolepacks.schema import Rule, Strict
from rolepacks.text import composed, one_line

LONGEST_FIELD = 20_000
LONGEST_NAME = 100
LONGEST_RULE = 1000
ON_ONE_LINE = ("fact:aliases", "fact:first_person", "fact:user_address")  # Lists of words, parted by commas.
_YES_OR_NO = ("is_ai", "discloses_ai", "default_rules")


class Shown(Strict):
    """What the page was made from. It comes back with the form."""

    revision: int = Field(ge=0, le=MAX_REVISION)
    edit: Edit
    fields: dict[str, Value]

    @classmethod
    def of(cls, view: RoleView, language: Language) -> "Shown":
        fields = {f"fact:{key}": value for key, value in view.values.items()}
        for row in view.rows:
            fields |= _rule_fields(row, language)
        return cls(revision=view.revision, edit=view.edit, fields=fields)

    @property
    def texts(self) -> dict[str, str]:
        return {name: _as_text(name, value) for name, value in self.fields.items()}

    def is_rewritten(self, rule_id: str, typed: Mapping[str, str]) -> bool:
        """Whether the rule's words or its check's arguments were typed over, as in a form that was refused."""
        names = (name for name in self.fields if name.endswith(f":{rule_id}") and not name.startswith("level:"))
        return any(_differs(typed[name], _as_text(name, self.fields[name])) for name in names)


@dataclass(frozen=True, slots=True)
class Changes:
    edit: Edit  # Without the added rules that are to go.
    wanted: tuple[Correction, ...]
    persona: Card | str | None


def read_shown(form: Mapping[str, str]) -> Shown:
    return validate(Shown, parse_json(form.get("shown", ""), "shown"), "shown")


def read_changes(form: Mapping[str, str], shown: Shown) -> Changes:
    typed = {name: form[name].strip() for name, text in shown.texts.items() if _differs(form.get(name, text), text)}
    if any(len(text) > LONGEST_FIELD for text in typed.values()):
        raise InputError("A field is too long: the limit is 20,000 characters.")
    removed = {
        name.removeprefix("level:") for name, text in typed.items() if name.startswith("level:") and text == "remove"
    }
    wanted = [each for name, text in typed.items() for each in _corrections(name, text, shown.fields[name])]
    if sentence := one_line(form.get("new_rule", "")):
        wanted.append(_new_rule(sentence, form.get("new_severity", "minor")))
    edit = shown.edit.changed(withdrawn=[each for each in shown.edit.corrections if _rule_of(each) in removed])
    return Changes(edit, tuple(each for each in wanted if _rule_of(each) not in removed), read_persona(form))


def read_persona(form: Mapping[str, str]) -> Card | str | None:
    text = form.get("persona", "").strip()
    if len(text) > MAX_PROMPT_BYTES:
        raise InputError("The card or prompt is too long: the limit is a million characters.")
    return persona_in_text(text, "card") if text else None


def _rule_fields(row: RuleRow, language: Language) -> dict[str, Value]:
    rule = row.rule
    fields: dict[str, Value] = {f"level:{rule.id}": rule.severity if row.on else "off"}
    if row.personal:
        return fields
    if not rule.check or row.origin.source != "default":  # Such a rule's words come from the facts.
        fields[f"description:{rule.id}"] = rule_text(rule.description, language)
    for name, value in ((rule.check and rule.check.model_extra) or {}).items():
        if not isinstance(value, dict | None):
            is_list = isinstance(value, list | tuple)
            fields[f"argument:{name}:{rule.id}"] = (
                tuple(map(str, value)) if is_list else _as_text(name, value if isinstance(value, bool) else str(value))
            )
    return fields


def _as_text(name: str, value: Value) -> str:
    if isinstance(value, tuple):
        return (", " if name in ON_ONE_LINE else "\n").join(value)
    return str(value).lower() if isinstance(value, bool) else value or ""


def _differs(typed: str, shown: str) -> bool:
    return typed.strip().splitlines() != shown.strip().splitlines()


def _corrections(name: str, text: str, shown: Value) -> Iterator[Correction]:
    kind, _, key = name.partition(":")
    value: Value = tuple(filter(None, map(str.strip, text.split("\n")))) if isinstance(shown, tuple) else text
    if kind == "fact":
        yield SetFact(key=key, value=_fact(key, value))
    elif kind == "level":
        yield SetRule(kind="on", rule_id=key, value=text != "off")
        if text != "off":
            yield SetRule(kind="severity", rule_id=key, value=text)
    elif kind == "description":
        yield SetRule(kind="description", rule_id=key, value=_sentence(text))
    else:
        argument, _, rule_id = key.partition(":")
        if str(shown).isdecimal():  # A Japanese keyboard types ４０.
            value = normalize("NFKC", text)
        yield SetRule(kind="argument", rule_id=rule_id, argument=argument, value=value)


def _fact(key: str, value: Value) -> Value:
    if key in _YES_OR_NO:
        return {"true": True, "false": False}.get(str(value))
    if key == "name" and len(value := one_line(str(value))) > LONGEST_NAME:
        raise InputError("The name is too long: the limit is 100 characters.")
    return None if value == "" and key != "name" else value


def _new_rule(sentence: str, severity: str) -> AddRule:
    """Its id comes from its words, so two editors' rules never share one, and a rule that is added again keeps it."""
    rule_id = "custom_" + hashlib.blake2b(sentence.encode(), digest_size=3).hexdigest()
    fields = {"id": rule_id, "description": _sentence(sentence), "method": "judge", "severity": severity}
    return AddRule(rule=validate(Rule, fields, "new_rule"))


def _sentence(text: str) -> str:
    if not text or len(text) > LONGEST_RULE:
        raise InputError("A rule needs a sentence of at most 1,000 characters.")
    return composed(text)


def _rule_of(correction: Correction) -> str | None:
    return correction.place[1] if isinstance(correction, AddRule | SetRule) else None
