"""What a character is: roles, rules and the packs that hold them. Only the names in `__all__` are public."""

from rolepacks.cards import Card, load_card
from rolepacks.errors import InputError
from rolepacks.loader import load_pack, load_role
from rolepacks.schema import Pack, Role

__all__ = ["Card", "InputError", "Pack", "Role", "load_card", "load_pack", "load_role"]
