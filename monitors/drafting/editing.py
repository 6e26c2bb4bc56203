"""Lays an edit over a role, and turns what an editor asks for into the fewest corrections that give it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from monitors.drafting.draft import Draft
from monitors.drafting.style import description_of
from monitors.rulebook import Rulebook, with_defaults
from rolepacks.edits import AddRule, AddWord, Character, Correction, DropWord, Edit, SetFact, SetRule, Value
from rolepacks.errors import InputError
from rolepacks.files import validate
from rolepacks.schema import Role, Rule

MAX_CORRECTIONS = 2000
MAX_ADDED_RULES = 50  # A judge is asked about each of them for every reply that it reads.
_OF_THE_ROLE = ("name", "language", "allowed_phrases", "default_rules")
_LISTS = ("aliases", "first_person", "user_address", "user_aliases", "catchphrases", "allowed_phrases")
# An addition to no list at all would be the only word allowed, and so make violations.
_EXCLUSIVE_LISTS = ("first_person", "user_address")
_DRAFTED_FACTS = ("name", "aliases", "kind", "first_person", "user_address", "relationship", "catchphrases")


def edited(base: Rulebook, edit: Edit) -> Rulebook:
    """Raise `InputError` if the result is no valid role."""
    role = _with_rules(_with_facts(_completed(base, edit), edit.corrections), edit.corrections)
    if role == base.role:
        return base
    replaced = {each.key for each in edit.corrections if isinstance(each, SetFact)}
    quotes = base.quotes and {key: quote for key, quote in base.quotes.items() if key not in replaced}
    try:
        return Rulebook(role, role.id, base.observers, quotes=quotes)
    except InputError as error:  # An edited role has no file in which to look up a rule's position.
        rules, position = with_defaults(role), rf"(?m)^({re.escape(role.id)}: rules\[)(\d+)"
        raise InputError(re.sub(position, lambda found: found[1] + rules[int(found[2])].id, str(error))) from None


def fitted(base: Rulebook, edit: Edit) -> tuple[Edit, str]:
    """The part of an edit that still fits a pack or a prompt which has changed, and what is wrong with the rest."""
    if not _fault(base, edit):
        return edit, ""
    kept, faults = Edit(character=edit.character), []
    for each in edit.corrections:
        if fault := _fault(base, kept.changed([each])):
            faults.append(fault)
        else:
            kept = kept.changed([each])
    return kept, "\n".join(dict.fromkeys(faults))


def revised(base: Rulebook, edit: Edit, wanted: Iterable[Correction]) -> Edit:
    """What is asked for and is so anyway needs no correction, and goes on following the pack or the prompt."""
    role = _completed(base, edit)
    for each in wanted:
        match each:
            case SetFact():
                edit = edit.changed(_fewest(role, each), _about(edit, [each.key]))
            case SetRule():
                edit = _rule_revised(role, edit, each)
            case _:
                edit = edit.changed([each])
    if len(edit.corrections) > MAX_CORRECTIONS:
        raise InputError("The role has too many corrections. Download it as a pack, and go on editing that file.")
    if sum(isinstance(each, AddRule) for each in edit.corrections) > MAX_ADDED_RULES:
        raise InputError("A role can have at most 50 added rules. Remove one first.")
    return edit


def taken_from(draft: Draft, edit: Edit) -> Edit:
    """With the facts and rules that a card or a prompt states, which then hold whatever the app's prompt says."""
    stated: dict[str, Value] = {key: getattr(draft, key) for key in _DRAFTED_FACTS if getattr(draft, key)}
    stated |= {key: getattr(draft, key) for key in ("is_ai", "discloses_ai", "language") if key in draft.quotes}
    facts = (SetFact(key=key, value=value) for key, value in stated.items())
    dropped = [each for each in _about(edit, stated) if isinstance(each, DropWord)]
    return edit.changed([*facts, *(AddRule(rule=rule) for rule in draft.rules)], dropped)


def value_of(role: Role, key: str) -> Value:
    if key == "name":
        return role.profile.name or role.name
    value: Any = getattr(role, key) if key in _OF_THE_ROLE else role.profile.model_dump().get(key)
    return tuple(value) if isinstance(value, list) else value


def _about(edit: Edit, keys: Collection[str]) -> list[Correction]:
    return [each for each in edit.corrections if isinstance(each, SetFact | AddWord | DropWord) and each.key in keys]


def _fault(base: Rulebook, edit: Edit) -> str:
    try:
        edited(base, edit)
    except InputError as error:
        return str(error)
    return ""


def _fewest(role: Role, fact: SetFact) -> Iterator[Correction]:
    old, new = value_of(role, fact.key), value_of(_with_facts(role, [fact]), fact.key)
    is_list = fact.key in _LISTS and (old or fact.key not in _EXCLUSIVE_LISTS)
    if is_list and isinstance(old, tuple) and isinstance(new, tuple) and (not old or set(old) & set(new)):
        yield from (AddWord(key=fact.key, value=word) for word in new if word not in old)
        yield from (DropWord(key=fact.key, value=word) for word in old if word not in new)
    elif old != new:
        yield SetFact(key=fact.key, value=new)


def _rule_revised(role: Role, edit: Edit, change: SetRule) -> Edit:
    others = edit.changed(withdrawn=[change])
    with_it, without = (
        _with_rules(_with_facts(role, each.corrections), each.corrections) for each in (edit.changed([change]), others)
    )
    is_present = any(rule.id == change.rule_id for rule in with_defaults(without))
    is_same = with_defaults(with_it) == with_defaults(without) and with_it.disabled_rules == without.disabled_rules
    return others if is_present and is_same else edit.changed([change])


def _completed(base: Rulebook, edit: Edit) -> Role:
    """A new wording may hide the name, the first person or the whole character from the drafter. They then stay."""
    role, known = base.role, edit.character or Character()
    is_narrator = "own_name" in role.disabled_rules
    if base.quotes is None or is_narrator or not (known.name or edit.words("name")):
        return role  # Characters that have no name may share one role, so none may lend its facts to another.
    profile = role.profile.model_copy(update={"first_person": role.profile.first_person or known.first_person})
    return role.model_copy(update={"name": role.name or known.name, "profile": profile, "disabled_rules": ()})


def _with_facts(role: Role, corrections: Sequence[Correction]) -> Role:
    data = role.model_dump()
    profile = data["profile"]
    pronoun_checks = [check for rule in data["rules"] if (check := rule["check"]) and _lists_pronouns(check)]
    for fact in (each for each in corrections if isinstance(each, SetFact)):
        (data if fact.key in _OF_THE_ROLE else profile)[fact.key] = fact.value
        if fact.key == "name":
            profile["name"] = None
        elif fact.key == "first_person" and fact.value:
            for check in pronoun_checks:
                check["allowed"] = _listed(fact.value)
        elif fact.value is None and fact.key not in _OF_THE_ROLE:
            del profile[fact.key]
    for word in (each for each in corrections if isinstance(each, AddWord) and each.key in _LISTS):
        holder = data if word.key in _OF_THE_ROLE else profile
        if holder.get(word.key) or word.key not in _EXCLUSIVE_LISTS:
            holder[word.key] = _listed(holder.get(word.key), word.value)
        for check in pronoun_checks if word.key == "first_person" else ():
            check["allowed"] = _listed(check["allowed"], word.value)
    for drop in (each for each in corrections if isinstance(each, DropWord) and each.key in _LISTS):
        lists = [(check, "allowed") for check in pronoun_checks if drop.key == "first_person"]
        for holder, key in (*lists, (data if drop.key in _OF_THE_ROLE else profile, drop.key)):
            holder[key] = [word for word in _listed(holder.get(key)) if word != drop.value]
    return validate(Role, data, role.id)


def _lists_pronouns(check: dict[str, Any]) -> bool:
    """Such a check reads its own list, and not the profile."""
    return check["type"] == "allowed_first_person" and bool(check.get("allowed"))


def _listed(words: Any, *more: str) -> list[str]:
    return list(dict.fromkeys([*([words] if isinstance(words, str) else words or ()), *more]))


def _with_rules(role: Role, corrections: Sequence[Correction]) -> Role:
    """A default rule that is changed becomes one of the role's own, so that a pack can say the same."""
    own = {rule.id: rule for rule in role.rules}
    own |= {each.rule.id: each.rule for each in corrections if isinstance(each, AddRule)}
    has_defaults = role.default_rules or (not role.rules and bool(corrections))
    role = role.model_copy(update={"rules": tuple(own.values()), "default_rules": has_defaults})
    every = {rule.id: rule for rule in with_defaults(role)}
    disabled = dict.fromkeys(role.disabled_rules, True)
    changes = [each for each in corrections if isinstance(each, SetRule) and each.rule_id in every]
    reworded = {each.rule_id for each in changes if each.kind == "description"}
    for change in changes:
        if change.kind == "on":
            disabled[change.rule_id] = not change.value
        elif (rule := _changed(every[change.rule_id], change, role.id, change.rule_id in reworded)) != every[
            change.rule_id
        ]:
            own[rule.id] = every[rule.id] = rule
    off = tuple(rule_id for rule_id, is_off in disabled.items() if is_off)
    return role.model_copy(update={"rules": tuple(own.values()), "disabled_rules": off})


def _changed(rule: Rule, change: SetRule, source: str, is_reworded: bool) -> Rule:
    """The guard's reminder gives a rule's description, so that must not go on asking for an old argument."""
    data = rule.model_dump()
    if change.kind != "argument":
        data[change.kind] = change.value
    elif rule.check and (old := str(data["check"].get(change.argument))) != change.value:
        if old.isdecimal() and isinstance(change.value, str):
            data["description"] = change.value.join(re.split(rf"(?<!\d){old}(?!\d)", rule.description))
        elif not is_reworded and not isinstance(change.value, bool):
            words = description_of(rule.check.type, change.argument, _listed(change.value))
            data["description"] = words or rule.description
        data["check"][change.argument] = _listed(change.value) if isinstance(change.value, tuple) else change.value
    return validate(Rule, data, source, rule.id)
