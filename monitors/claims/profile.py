"""What a role's profile says of the character and of the user."""

import re
from dataclasses import dataclass
from functools import lru_cache

from monitors.claims.said import fold
from monitors.reply import Reply
from rolepacks.schema import Role

_PLACEHOLDER = re.compile(r"\{\{user\}\}|<user>|[○〇◯]{2}", re.IGNORECASE)
_KANJI = re.compile("[一-鿿々]+")
_FAMILY_FORM = re.compile("([一-鿿]{1,2}[田野藤崎沢井川本村島橋原宮谷口岡山木林瀬])(?:さん|くん|君|様)")
_NAME_PARTS = re.compile(r"[\s・=＝·]+")


def self_description(role: Role) -> str:
    """Return the names and the free text of the profile, folded."""
    return fold(
        " ".join(map(str, (*role.names, role.profile.relationship, *(role.profile.model_extra or {}).values())))
    )


def name_parts(name: str) -> list[str]:
    return [part for part in _NAME_PARTS.split(name) if part]


def shared_start(one: str, other: str) -> int:
    """Count the characters with which both words start."""
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


@dataclass(frozen=True, slots=True)
class User:
    names: tuple[str, ...]  # With their parts, but none that the character shares.
    addresses: tuple[str, ...]  # A form that holds `{{user}}` gives one for each name, if there is any.
    unfilled: tuple[tuple[str, ...], ...]  # If there is none, what each such form has before and after the name.


def user_of(role: Role, reply: Reply) -> User:
    profile = role.profile
    return _user((profile.user_name or reply.user_name, *profile.user_aliases), profile.user_address, role.names)


@lru_cache(maxsize=256)
def _user(known_as: tuple[str | None, ...], forms: tuple[str, ...], own_names: tuple[str, ...]) -> User:
    whole = [name for name in known_as if name and name.strip()]
    parts = [part for name in whole for part in name_parts(name) if len(part) > 1]
    parts += [part for name in whole for form in forms for part in _split_by(form, name)]
    parts += [stem[1] for form in forms if whole and (stem := _FAMILY_FORM.fullmatch(form))]
    own = {part for name in own_names for part in name_parts(name)}
    names = tuple(name for name in dict.fromkeys((*whole, *parts)) if name not in own)
    addresses: list[str] = []
    for form in forms:
        pieces = _PLACEHOLDER.split(form.strip())
        addresses += [name.join(pieces) for name in names] if len(pieces) > 1 else pieces
    unfilled = [tuple(pieces) for form in forms if not names and len(pieces := _PLACEHOLDER.split(form.strip())) > 1]
    return User(names, tuple(filter(None, addresses)), tuple(unfilled))


def _split_by(form: str, name: str) -> tuple[str, ...]:
    """A name in kanji has no space, but 小野寺さん shows where 小野寺真紀 divides."""
    family = name[: shared_start(form, name)]
    return (family, name[len(family) :]) if _KANJI.fullmatch(name) and 1 < len(family) < len(name) else ()


def readable(form: str) -> str:
    """Write a form of address for a rule's description."""
    return _PLACEHOLDER.sub("<the user's name>", form)
