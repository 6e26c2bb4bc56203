"""The parts from which each language's words are built.

Patterns are regular expressions over folded text (NFKC, lower case, single spaces, straight apostrophes, е for ё),
with one addition: `~12` stands for up to 12 characters within a sentence. No repeat is unbounded.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import is_dataclass
from enum import Flag, auto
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


class Qualifier(Flag):
    """How far a match can be trusted, so that an observer knows what further evidence it needs."""

    NONE = 0
    FORMAL = auto()  # It introduces the speaker by itself, as an oath or a signature does.
    ANY_NOUN = auto()  # Any noun fits, so the word must look like a name even if one was asked for.
    KNOWN_NAME = auto()  # The word must be known as a name.
    VAGUE = auto()  # It does not say who is meant.
    UNASKED = auto()  # It counts only if the user has asked no open question, which the word might answer.
    SET_OFF = auto()  # The word is set off as a name is, by quotation marks or by a verb such as "write".
    SPOKEN_OF = auto()  # The person is spoken of, and not called.
    GREETED = auto()  # The word follows a greeting.
    HOW_LONG = auto()  # It asks how long a tie has lasted.
    WITH_HONORIFIC = auto()  # The word is called out with an honorific, as a name is.

    def on(self, form: str) -> "Pattern":
        return Pattern(form, qualifiers=self)


Hit = tuple[re.Match[str], Qualifier]


class Pattern:
    """Compiled on first use: most texts pass no sieve, so most patterns are never needed."""

    def __init__(self, *choices: str, qualifiers: Qualifier = Qualifier.NONE) -> None:
        self.qualifiers = qualifiers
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


class Phrases:
    """Ways of saying one thing. `given` must be found near a form, and `unless` must not."""

    def __init__(self, *forms: str | Pattern, given: str = "", unless: str = "") -> None:
        self.forms = tuple(Pattern(form) if isinstance(form, str) else form for form in forms)
        self.given = Pattern(given) if given else None
        self.unless = Pattern(unless) if unless else None

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        return self.given.needs if self.given else ()

    def find(self, text: str, forms: list[Pattern], most: int) -> Iterator[Hit]:
        """Look for those of its forms that have passed the sieve."""
        for form in forms:
            for match in islice(form.regex.finditer(text), most):
                if self.unless and self.unless.near(text, *match.span()):
                    continue
                if not self.given or self.given.near(text, *match.span()):
                    yield match, form.qualifiers


_gate = cache(Pattern)  # Cues share gates, and each is searched for once in a text.


@lru_cache(maxsize=16)
def _opens(gate: Pattern, text: str) -> bool:
    return gate.regex.search(text) is not None


class Cue(Phrases):
    """Phrases that count only in a text with one of the keywords `about`; ` & ` joins lists that are all needed."""

    def __init__(self, about: str, *forms: str | Pattern, given: str = "", unless: str = "") -> None:
        super().__init__(*forms, given=given, unless=unless)
        self.gates = tuple(map(_gate, about.split(" & ")))

    @cached_property
    def needs(self) -> tuple[Need, ...]:
        return needs_of(*(each.source for each in (*self.gates, self.given) if each))

    def is_about(self, text: str) -> bool:
        return all(_opens(gate, text) for gate in self.gates)

    def find(self, text: str, forms: list[Pattern], most: int) -> Iterator[Hit]:
        return super().find(text, forms if self.is_about(text) else [], most)


class Clues(Cue):
    """A thing said in no set form: a message that shows at least `needs` of the clues, in any order.

    Only a short message counts, since a long one collects clues by chance.
    """

    def __init__(self, about: str, *clues: str, needs: int, given: str = "", unless: str = "") -> None:
        super().__init__(about, *clues, given=given, unless=unless)
        self._least = needs

    def find(self, text: str, forms: list[Pattern], most: int) -> Iterator[Hit]:
        """Yield one clue, the middle one, to stand for them all."""
        if len(text) > SHORT or len(forms) < self._least or not self.is_about(text):
            return
        found: list[re.Match[str]] = []
        for index, clue in enumerate(forms):
            if len(found) + len(forms) - index < self._least:
                return
            if match := clue.regex.search(text):
                found.append(match)
        if len(found) < self._least or (self.unless and self.unless.search(text)):
            return
        if not self.given or self.given.search(text):
            yield sorted(found, key=re.Match.start)[len(found) // 2], Qualifier.NONE


@lru_cache(maxsize=512)
def _index(cues: tuple[Phrases, ...]) -> tuple[Need, dict[int, list[int]], list[int]]:
    """The grams that lead to a cue, the cues' places by gram, and the places of those that any text may hold."""
    by_gram, always = defaultdict(list), []
    for place, cue in enumerate(cues):
        rarest = cue.needs[:1] if isinstance(cue, Cue) else ()
        rarest = rarest or tuple(form.needs[0] if form.needs else frozenset() for form in cue.forms)
        if not all(rarest):
            always.append(place)
        for gram in frozenset().union(*rarest):
            by_gram[gram].append(place)
    return frozenset(by_gram), by_gram, always


def find_cues(cues: tuple[Phrases, ...], text: str, grams: set[int], most: int) -> Iterator[Hit]:
    """Yield up to `most` matches of each form. `grams` are the text's, and may hold others too."""
    leading, by_gram, always = _index(cues)
    places = set(always).union(*[by_gram[gram] for gram in leading & grams])
    lacks = grams.isdisjoint
    for cue in map(cues.__getitem__, sorted(places)):
        if not any(map(lacks, cue.needs)) and (
            forms := [each for each in cue.forms if not any(map(lacks, each.needs))]
        ):
            yield from cue.find(text, forms, most)


def patterns_in(words: object) -> Iterator[Pattern]:
    """Every pattern that some words hold, however deep."""
    if isinstance(words, Pattern):
        yield words
    elif isinstance(words, tuple | Phrases) or is_dataclass(words):
        for part in words if isinstance(words, tuple) else vars(words).values():
            yield from patterns_in(part)
