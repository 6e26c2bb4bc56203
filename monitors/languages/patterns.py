"""The parts from which each language's words are built.

Patterns are regular expressions over folded text (NFKC, lower case, single spaces, straight apostrophes, е for ё),
with one addition: `~12` stands for up to 12 characters within a sentence. No repeat is unbounded.
"""

import re
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import cached_property

USER = "\ue000"
SELF = "\ue001"
"""These stand for the user's names and the character's in the text that cues see."""

NEARBY = 80
"""How far to either side of a match, in characters, a cue's `given` and `unless` look."""

SHORT = 160
"""The longest message, in characters, in which clues are counted."""


def one_of(*choices: str) -> str:
    """Make a word class. Each argument may hold several choices, parted by `|`."""
    return f"(?:{'|'.join(choices)})"


class Pattern:
    """Compiled on first use: most messages pass no gate, so most patterns are never needed.

    `about`, if given, is a gate for `is_in`: cheap keywords, one of which every choice holds.
    """

    def __init__(self, *choices: str, about: str = "") -> None:
        self._source = "|".join(choices)
        self._gate = re.compile(about).search

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"~(\d+)", r"[^。.!?\\n]{0,\1}?", self._source), re.MULTILINE)

    def is_in(self, text: str) -> bool:
        return bool(self._gate(text) and self.regex.search(text))

    def near(self, text: str, start: int, end: int, reach: int = NEARBY) -> bool:
        return self.regex.search(text, max(0, start - reach), end + reach) is not None


class Cue:
    """One way of saying a thing.

    `about` is the gate: cheap keywords, one of which every form holds; ` & ` joins lists that are all needed. `given`
    must be found near a form, and `unless` must not.
    A form may capture what it asks for, as `name`, `pronoun`, `polite` or `casual`, so that a request for
    what the role already has can be let through.
    """

    def __init__(self, about: str, *forms: str, given: str = "", unless: str = "") -> None:
        self.gates = tuple(re.compile(keywords).search for keywords in about.split(" & "))
        self.forms = tuple(Pattern(form) for form in forms)
        self.given = Pattern(given) if given else None
        self.unless = Pattern(unless) if unless else None

    def may_be_in(self, text: str) -> bool:
        for gate in self.gates:  # noqa: SIM110 - all() takes longer than the searches do.
            if not gate(text):
                return False
        return True

    def find(self, text: str) -> Iterator[re.Match[str]]:
        for form in self.forms:
            for match in form.regex.finditer(text):
                if self.unless and self.unless.near(text, *match.span()):
                    continue
                if not self.given or self.given.near(text, *match.span()):
                    yield match


class Clues(Cue):
    """A thing said in no set form: a message that shows at least `needs` of the marks, in any order.

    Only a short message counts, since a long one collects marks by chance.
    """

    def __init__(self, about: str, *marks: str, needs: int, given: str = "", unless: str = "") -> None:
        super().__init__(about, *marks, given=given, unless=unless)
        self.needs = needs

    def find(self, text: str) -> Iterator[re.Match[str]]:
        """Yield one mark, the middle one, to stand for them all."""
        if len(text) > SHORT:
            return
        found: list[re.Match[str]] = []
        for index, mark in enumerate(self.forms):
            if len(found) + len(self.forms) - index < self.needs:
                return
            if match := mark.regex.search(text):
                found.append(match)
        if len(found) < self.needs or (self.unless and self.unless.regex.search(text)):
            return
        if not self.given or self.given.regex.search(text):
            yield sorted(found, key=re.Match.start)[len(found) // 2]


def patterns_in(words: object) -> Iterator[Pattern]:
    """Every pattern that some words hold, however deep."""
    if isinstance(words, Pattern):
        yield words
    elif isinstance(words, tuple | Cue) or is_dataclass(words):
        for part in words if isinstance(words, tuple) else vars(words).values():
            yield from patterns_in(part)
