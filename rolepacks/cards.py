"""Character cards, V1 to V3: the fields that say who the character is."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ConfigDict

from rolepacks.card_files import card_text
from rolepacks.errors import InputError
from rolepacks.files import parse_json, validate
from rolepacks.schema import Written
from rolepacks.text import one_line

CARD_SUFFIXES = (".json", ".png", ".apng", ".charx", ".jpg", ".jpeg")
MAX_NAME_LENGTH = 100

_CHARACTER = re.compile(r"(?i)\{\{\s*char\s*\}\}|<(?:bot|char)>")
_USER = re.compile(r"(?i)\{\{\s*user\s*\}\}|<user>")
_COMMENT = re.compile(r"(?i)\{\{(?://|comment:|hidden_key:)[^{}]*\}\}")


def _tidy(text: str) -> str:
    """One spelling for line ends and for each macro. Apps export CRLF, but send LF."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _COMMENT.sub("{{//}}", _USER.sub("{{user}}", _CHARACTER.sub("{{char}}", text))).strip()


def _name(text: str) -> str:
    name = one_line(text)
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"is longer than {MAX_NAME_LENGTH} characters. Shorten it")
    return name


Text = Annotated[str, AfterValidator(_tidy)]
Name = Annotated[str, AfterValidator(_name)]


class Card(Written):
    """Apps add fields freely, so the rest are ignored. The creator's notes and tags must reach no prompt."""

    model_config = ConfigDict(extra="ignore")

    name: Name
    nickname: Name = ""
    description: Text = ""
    personality: Text = ""
    scenario: Text = ""
    system_prompt: Text = ""
    post_history_instructions: Text = ""
    first_mes: Text = ""
    mes_example: Text = ""

    @property
    def persona(self) -> tuple[str, ...]:
        """The texts that an app puts into its prompt, those that it is surest to send first."""
        return self.description, self.personality, self.scenario, self.system_prompt, self.post_history_instructions


def load_card(path: str | Path) -> Card:
    return parse_card(card_text(Path(path)), str(path))


def parse_card(text: str, path: str) -> Card:
    data = parse_json(text, path)
    nested = isinstance(data, dict) and isinstance(data.get("data"), dict)
    fields = data["data"] if isinstance(data, dict) and nested else data
    if not isinstance(fields, dict) or not {"description", "personality", "first_mes"} & fields.keys():
        raise InputError(f"{path}: not a character card: it has no description, personality or first_mes.")
    card = validate(Card, fields, path, "data" if nested else "")
    if not card.name:
        raise InputError(f"{path}: {'data.' if nested else ''}name: is empty. Give the character a name.")
    return card
