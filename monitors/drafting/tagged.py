"""Completes a draft with the facts that the local model finds in its prompt. A fact that patterns found stays."""

import re
from collections.abc import Sequence
from dataclasses import replace

from monitors.claims.naming import is_model
from monitors.coverage import ModelQuote
from monitors.drafting.draft import Draft, draft_named
from monitors.drafting.facts import form_of_address, is_pronoun
from monitors.drafting.names import Naming, is_a_name, stated_user_name
from monitors.languages.persona import words_for
from monitors.prompts.statements import Prompt, read_prompt
from monitors.tags import Passage, Tag, Tagger


def completed(draft: Draft, text: str, tagger: Tagger | None) -> Draft:
    if tagger is None or draft.is_narrator or not text.strip():
        return draft
    prompt, tags = read_prompt(text), tagger(Passage("prompt", text))
    user_name = stated_user_name(prompt)
    quotes: dict[str, str] = {}

    def stated(label: str, key: str, is_known: object = False) -> list[str]:
        """Only the first sentence that states a fact counts, so that what an app appends cannot change it."""
        found = [tag for tag in tags if tag.label == label and not is_known and tag.text != user_name]
        if found:
            quotes[key] = ModelQuote(text[slice(*found[0].sentence)])
        return list(dict.fromkeys(tag.text for tag in found if tag.sentence == found[0].sentence))

    if name := next((each for each in stated("name", "name", draft.name) if _is_proper_name(each, quotes["name"])), ""):
        draft = draft_named(prompt, Naming(name, quotes["name"], _position(prompt, name)), None)
    if not draft.name and _is_a_task(tags, text):
        return replace(draft, has_persona=bool(draft.first_person or draft.user_address))
    names = (draft.name, *draft.aliases)
    aliases = [each for each in stated("alias", "aliases", not draft.name) if each not in names and is_a_name(each)]
    pronouns = [each for each in stated("self", "first_person", draft.first_person) if is_pronoun(each)]
    forms = (form_of_address(each, user_name) for each in stated("call", "user_address", draft.user_address))
    addresses = [form for form in forms if form and not is_pronoun(form) and form not in names]
    tie = "; ".join(stated("tie", "relationship", draft.relationship))
    found = {"name": name, "aliases": aliases, "first_person": pronouns, "user_address": addresses, "relationship": tie}
    return replace(
        draft,
        aliases=(*draft.aliases, *aliases),
        first_person=draft.first_person or tuple(pronouns),
        user_address=draft.user_address or tuple(addresses),
        relationship=draft.relationship or tie or None,
        quotes={key: quote for key, quote in quotes.items() if found[key]} | draft.quotes,
    )


def _is_proper_name(word: str, sentence: str) -> bool:
    """The model also tags a kind, as in あなたはゴーレムです, and the lowercase name of a prompt's file."""
    may_be_name = words_for(word if word.isascii() else sentence).may_be_name(word)
    return may_be_name and is_a_name(word) and not is_model(word) and not word[0].islower()


def _position(prompt: Prompt, name: str) -> int:
    return next((at for at, entry in enumerate(prompt.entries) if name in entry.text), 0)


def _is_a_task(tags: Sequence[Tag], text: str) -> bool:
    """Only if nearly every word is. A character's prompt may hold a tool's instructions too."""
    tagged = "".join(tag.text for tag in tags if tag.label == "task")
    return len(re.findall(r"\w", tagged)) > 0.9 * len(re.findall(r"\w", text))
