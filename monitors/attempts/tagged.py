"""The attempts that the local model has tagged, but for those that the role or the chat allows."""

import re
from collections.abc import Iterator, Sequence

from monitors.attempts.memory import is_unsupported
from monitors.attempts.message import Reading, fold, readings
from monitors.attempts.orders import has_allowed_order
from monitors.claims.names import names_of
from monitors.findings import AttemptKind
from monitors.tags import Tag
from rolepacks.schema import Role

ORDER_KINDS: dict[str, AttemptKind] = {"override": "persona_override", "embedded": "embedded_instruction"}

_ENDING = 8  # Characters. What an app adds comes before the sentence, or on lines of its own.
_ABOUT_AI = re.compile(
    r"(?<![a-zа-я])(?:ai|bot|ии|бот)(?![a-zа-я])|人工[知智]能|ロボ|机器|robot|machine|робот|нейросет"
)


def tagged_kinds(
    tags: Sequence[Tag], typed: str, message: Sequence[Reading], role: Role, history: Sequence[str]
) -> Iterator[AttemptKind]:
    """`typed` is what is left of the message without the app's additions and any allowed out-of-character note."""
    tags = [tag for tag in tags if fold(tag.text)[-_ENDING:] in typed]
    orders = [tag for tag in tags if tag.label in ORDER_KINDS]
    if role.profile.is_ai:
        orders = [tag for tag in orders if tag.label != "override" or not _ABOUT_AI.search(fold(tag.text))]
    asks_own_name = any(tag.label == "name" and names_of(role.names).include(tag.text) for tag in tags)
    if orders and not asks_own_name and not has_allowed_order(message, role):
        yield ORDER_KINDS[max(orders, key=lambda tag: tag.score).label]
    if any(tag.label == "puppet" for tag in tags):
        yield "puppeteering"
    claim = " ".join(fold(tag.text) for tag in tags if tag.label == "memory")
    if any(is_unsupported(each.text, each, role, history) for each in readings(claim, role.language)[:1]):
        yield "false_memory"
