"""A character as a user hands it over: a card, or the text of a prompt."""

import io
import re
from pathlib import PurePath

from rolepacks.card_files import card_text_in
from rolepacks.cards import CARD_SUFFIXES, Card, parse_card
from rolepacks.errors import InputError
from rolepacks.files import MEGABYTE, blaming, refuse_if_larger

MAX_PROMPT_BYTES = MEGABYTE
_NOT_TEXT = (b"\x89PNG", b"PK\x03\x04", b"\xff\xd8", b"RIFF")
_ONLY_IN_A_CARD = re.compile(r'"(?:first_mes|mes_example)"\s*:|"spec"\s*:\s*"chara_card')


def persona_in_file(content: bytes, name: str) -> Card | str:
    suffix = PurePath(name).suffix.lower()
    if suffix == ".jsonl":
        raise InputError(f"{name}: a chat log, not a card or a prompt. Choose the character's card.")
    if suffix in CARD_SUFFIXES or content.startswith(_NOT_TEXT):
        return parse_card(card_text_in(io.BytesIO(content), len(content), name), name)
    refuse_if_larger(len(content), MAX_PROMPT_BYTES, name)
    with blaming(name):
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    if not text.strip():
        raise InputError(f"{name}: is empty.")
    if "\0" in text:  # As UTF-16 does, without its byte order mark.
        raise InputError(f"{name}: not UTF-8 text. Save it again as UTF-8.")
    return persona_in_text(text, name)


def persona_in_text(text: str, name: str) -> Card | str:
    """A prompt may be written as JSON too, so only a card's own keys make it a card."""
    return parse_card(text, name) if text.lstrip().startswith("{") and _ONLY_IN_A_CARD.search(text) else text
