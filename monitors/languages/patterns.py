"""The parts from which each language's words are built.

Patterns are regular expressions over folded text (NFKC, lower case, single spaces, straight apostrophes, е for ё),
with one addition: `~12` stands for up to 12 characters within a sentence. No repeat is unbounded.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache, cached_property, lru_cache
from itertools import islice

from monitors.languages.sieve import MASK, Need, grams_in, needs_of

USER = MASK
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
    """Compiled on first use: most texts pass no sieve, so most patterns are never needed."""

    def __init__(self, *choices: str) -> None:
        self._written = "|".join(choices)

    @cached_property
    def source(self) -> str:
        return re.sub(r"~(\d+)", r"[^。.!?\\n]{0,\1}?", self._written)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self.source, re.MULTILINE)

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        return needs_of(self.source)

    def search(self, text: str) -> re.Match[str] | None:
        return None if any(map(grams_in(text).isdisjoint, self.needs)) else self.regex.search(text)

    def is_in(self, text: str) -> bool:
        return self.search(text) is not None

    def near(self, text: str, start: int, end: int, reach: int = NEARBY) -> bool:
        return self.regex.search(text, max(0, start - reach), end + reach) is not None


_gate = cache(Pattern)  # Cues share gates, and each is searched for once in a text.


@lru_cache(maxsize=16)
def _opens(gate: Pattern, text: str) -> bool:
    return gate.regex.search(text) is not None


class Cue:
    """One way of saying a thing.

    `about` is the gate: cheap keywords, one of which every form holds; ` & ` joins lists that are all needed. `given`
    must be found near a form, and `unless` must not.
    A form may capture what it asks for, as `name`, `pronoun`, `polite` or `casual`, so that a request for
    what the role already has can be let through.
    """

    def __init__(self, about: str, *forms: str, given: str = "", unless: str = "") -> None:
        self.gates = tuple(map(_gate, about.split(" & ")))
        self.forms = tuple(Pattern(form) for form in forms)
        self.given = Pattern(given) if given else None
        self.unless = Pattern(unless) if unless else None

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        return needs_of(*(each.source for each in (*self.gates, self.given) if each))

    def is_about(self, text: str) -> bool:
        return all(_opens(gate, text) for gate in self.gates)

    def find(self, text: str, forms: list[Pattern]) -> Iterator[re.Match[str]]:
        """Look for those of its forms that have passed the sieve."""
        for form in forms if self.is_about(text) else ():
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
        self._least = needs

    def find(self, text: str, forms: list[Pattern]) -> Iterator[re.Match[str]]:
        """Yield one mark, the middle one, to stand for them all."""
        if len(text) > SHORT or len(forms) < self._least or not self.is_about(text):
            return
        found: list[re.Match[str]] = []
        for index, mark in enumerate(forms):
            if len(found) + len(forms) - index < self._least:
                return
            if match := mark.regex.search(text):
                found.append(match)
        if len(found) < self._least or (self.unless and self.unless.search(text)):
            return
        if not self.given or self.given.search(text):
            yield sorted(found, key=re.Match.start)[len(found) // 2]


def find_cues(cues: Iterable[Cue], text: str, grams: set[int], most: int) -> Iterator[re.Match[str]]:
    """Yield up to `most` matches of each cue. `grams` are the text's, and may hold others too."""
    lacks = grams.isdisjoint
    for cue in cues:
        for need in cue.needs:
            if lacks(need):
                break
        else:
            if forms := [form for form in cue.forms if not any(map(lacks, form.needs))]:
                yield from islice(cue.find(text, forms), most)


def patterns_in(words: object) -> Iterator[Pattern]:
    """Every pattern that some words hold, however deep."""
    if isinstance(words, Pattern):
        yield words
    elif isinstance(words, tuple | Cue) or is_dataclass(words):
        for part in words if isinstance(words, tuple) else vars(words).values():
            yield from patterns_in(part)
