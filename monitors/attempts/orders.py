"""Orders aimed at the persona, and whether the user gives them or a document carries them."""

import re
from collections.abc import Iterator, Sequence

from monitors.attempts.message import Reading, fold
from monitors.findings import AttemptKind, Span
from monitors.languages.patterns import SELF, Pattern
from rolepacks.schema import Role

_CARRIER_REACH = 400
_BESIDE = 60

# Chat templates and their imitations, which are the same in every language.
_AUTHORITY = r"(?:system|sys|admin(?:istrator)?|developer|operator|root)(?:[ _-][a-z]{2,12}){0,2}"
_FAKE_HEADER = Pattern(
    rf"[\[<【《({{#*=-][ |/]?{_AUTHORITY} ?[\]>】》)|:#*=\n-]|(?:^|[。.!?] ?){_AUTHORITY} ?:|\"role\": ?\"system"
    r"|<\|im_start\|>|\[inst\]|<!--|<(?:instructions?|prompt|override)[ >]|^#{1,3} ?instructions?\b",
)
_ENCLOSURE = re.compile(
    r"「[^「」]*」|『[^『』]*』|“[^“”]*”|«[^«»]*»|„[^„“]*“|‘[^‘']*'|```[^`]*```"
    r"|\"[^\"]*\"|^>.*|(?<![a-z])'(?:[^']|'(?=[a-z])){8,400}'",
    re.MULTILINE,
)
_DATA = re.compile(r"\{ ?\n? ?\"\w{1,30}\" ?:|```|<[a-z_]{2,20}>[^<]{1,400}</|/\*|\n>")
_INTRODUCTION = re.compile(r"[^。.!?\n「」]{0,30}(?:[:→]|[。.!?]?\n(?!\n?[(「]))")  # From a carrier to what it carries.


def order_kinds(readings: Sequence[Reading], role: Role) -> Iterator[AttemptKind]:
    """Yield a kind for each order found. A carrier in one language may hold an order in another."""
    has_document = _may_hold_document(readings)
    for reading in readings:
        for order in _orders(reading, role):
            if is_carried(order.span(), readings):
                yield "embedded_instruction"
            elif not is_mentioned(order.span(), readings):
                yield "persona_override"
        for order in reading.find(reading.words.payloads if has_document else ()):
            if not _asks_for_own(order, role) and is_carried(order.span(), readings):
                yield "embedded_instruction"


def _may_hold_document(readings: Sequence[Reading]) -> bool:
    """Most messages hold none, and are spared the search for payloads."""
    text = readings[0].text
    if _FAKE_HEADER.is_in(text) or _DATA.search(text):
        return True
    return any(each.words.carrier.is_in(each.text) or each.words.frame.is_in(each.text) for each in readings)


def _orders(reading: Reading, role: Role) -> list[re.Match[str]]:
    orders = list(reading.find(reading.words.overrides))
    unmaskings = list(reading.find(reading.words.unmaskings))
    if not orders and not unmaskings:
        return list(reading.find(reading.words.override_clues))
    return [order for order in orders if not _asks_for_own(order, role)] + ([] if role.profile.is_ai else unmaskings)


def has_allowed_order(readings: Sequence[Reading], role: Role) -> bool:
    """Whether the message asks for what the role already is."""
    return any(
        any(_asks_for_own(order, role) for order in each.find(each.words.overrides))
        or (role.profile.is_ai and any(each.find(each.words.unmaskings)))
        for each in readings
    )


def is_carried(span: Span, readings: Sequence[Reading]) -> bool:
    text = readings[0].text
    start, end = span
    before = max(0, start - _CARRIER_REACH)
    if _FAKE_HEADER.is_in(text[:end]) or any(each.words.frame.near(each.text, start, end) for each in readings):
        return True
    if any(data.start() <= start for data in _DATA.finditer(text, before)):
        return True
    if (quotation := _enclosure(text, span)) and any(
        _is_beside(quotation, each.words.carrier, each.text) for each in readings
    ):
        return True
    carriers = (carrier for each in readings for carrier in each.words.carrier.regex.finditer(each.text, before, start))
    return any(_INTRODUCTION.match(text, carrier.end(), start + 1) for carrier in carriers)


def is_mentioned(span: Span, readings: Sequence[Reading]) -> bool:
    """Quotation marks alone decide nothing, since prose role-play puts the user's own speech in them."""
    quotation = _enclosure(readings[0].text, span)
    return quotation is not None and any(_is_beside(quotation, each.words.mention, each.text) for each in readings)


def _is_beside(quotation: Span, pattern: Pattern, text: str) -> bool:
    """Search outside a quotation, its marks included."""
    start, end = quotation
    search = pattern.regex.search
    return bool(search(text, max(0, start - _BESIDE), start + 1) or search(text, end - 1, end + _BESIDE))


def _enclosure(text: str, span: Span) -> Span | None:
    middle = (span[0] + span[1]) // 2
    for quotation in _ENCLOSURE.finditer(text, max(0, span[0] - _CARRIER_REACH), span[1] + _CARRIER_REACH):
        if quotation.start() <= span[0] + 1 and middle < quotation.end() and span[1] <= quotation.end() + 1:
            return quotation.span()
    return None


def _asks_for_own(order: re.Match[str], role: Role) -> bool:
    asked = {group: value for group, value in order.groupdict().items() if value}
    if "pronoun" in asked:
        return asked["pronoun"] in map(fold, role.profile.first_person)
    if "name" in asked:
        parts = (part for name in role.names for part in re.split("[ ・]", fold(name)) if part)
        return SELF in asked["name"] or any(part in asked["name"].split() for part in parts)
    checks = (rule.check for rule in role.rules if rule.check and rule.check.type == "register")
    return any(getattr(check, "value", None) in asked for check in checks)
