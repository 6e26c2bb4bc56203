"""What a role's profile says of the character and of the user."""

import re

from monitors.claims.said import fold
from monitors.reply import Reply
from rolepacks.schema import Role

_PLACEHOLDER = re.compile(r"\{\{user\}\}|<user>|[○〇◯]{2}", re.IGNORECASE)
_NAME_PARTS = re.compile(r"[\s・=＝·]+")


def self_description(role: Role) -> str:
    """Return the names and the free text of the profile, folded."""
    return fold(
        " ".join(map(str, (*role.names, role.profile.relationship, *(role.profile.model_extra or {}).values())))
    )


def name_parts(name: str) -> list[str]:
    return [part for part in _NAME_PARTS.split(name) if part]


def user_names(role: Role, reply: Reply) -> list[str]:
    """Return the user's names and their parts, but none that the character shares."""
    whole = [name for name in (role.profile.user_name or reply.user_name, *role.profile.user_aliases) if name]
    own = {part for name in role.names for part in name_parts(name)}
    parts = [part for name in whole for part in name_parts(name) if len(part) > 1]
    return [name for name in dict.fromkeys((*whole, *parts)) if name not in own]


def user_addresses(role: Role, reply: Reply) -> list[str]:
    """Return the forms of address. One that holds `{{user}}` gives a form for each of the user's names, if any."""
    forms = []
    for form in role.profile.user_address:
        pieces = _PLACEHOLDER.split(form)
        forms += [name.join(pieces) for name in user_names(role, reply)] if len(pieces) > 1 else [form]
    return [form.strip() for form in forms if form.strip()]


def readable(form: str) -> str:
    """Write a form of address for a rule's description."""
    return _PLACEHOLDER.sub("<the user's name>", form)
