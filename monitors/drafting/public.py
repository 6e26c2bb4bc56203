"""Drafting, for programs."""

from monitors.drafting.cards import draft_from_card, passages_of
from monitors.drafting.draft import draft_from
from rolepacks.cards import Card
from rolepacks.errors import InputError
from rolepacks.schema import Role
from rolepacks.text import as_id, whole


def draft_role(source: str | Card) -> Role:
    """Draft a role from the text of a system prompt, or from a card, as `proxy pack import` does."""
    if isinstance(source, Card):
        draft, texts = draft_from_card(source), source.persona
    elif isinstance(source, str):
        draft, texts = draft_from(whole(source)), (whole(source),)
    else:
        raise InputError(f"draft_role: takes a prompt's text or a card, not {type(source).__name__}. Use load_card.")
    return draft.role(as_id(draft.name) or "character", passages_of(texts))
