"""The parts of a reply, and views of them that remember where each character came from."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from monitors.findings import Span

Kind = Literal[
    "speech",  # The character's own words, in quotation marks or not.
    "narration",  # Actions, thoughts and description.
    "other",  # A line given to somebody else, the user included, with its speaker label.
    "quotation",  # Words that the character cites without saying them as its own, and code.
    "label",  # The character's name in front of its own line.
    "tag",  # Emotion tags and markup: never shown as words.
    "reasoning",
]
Party = Literal["self", "user", "group", "extra"]
"""Whose a line is: the character's, the user's, a fellow character's in a group chat, or a bit part's."""

OWN: tuple[Kind, ...] = ("speech", "narration")
UNCITED: tuple[Kind, ...] = ("speech", "narration", "other", "label")
SHOWN: tuple[Kind, ...] = ("speech", "narration", "other", "quotation", "label")


class Segment(NamedTuple):
    kind: Kind
    start: int
    end: int
    speaker: str | None = None  # Of an `other` line, where the reply names one.
    party: Party = "self"
    reads: str | None = None  # The character that a JSON escape stands for.


class View(NamedTuple):
    """Some kinds of segment, joined into one text to search."""

    text: str
    starts: tuple[int, ...]  # Where each piece starts in `text`...
    sources: tuple[Segment, ...]  # ...and what it came from.

    def span(self, start: int, end: int) -> Span:
        """Map a non-empty range of `text` back to the reply."""
        return self._origin(start)[0], self._origin(end - 1)[1]

    def _origin(self, offset: int) -> Span:
        piece = bisect_right(self.starts, offset) - 1
        source = self.sources[piece]
        start = source.start + offset - self.starts[piece]
        return start, source.end if source.reads else start + 1


@dataclass(frozen=True, slots=True)
class Speech:
    """A reply and its segments, which cover it in order with no gap."""

    text: str
    segments: tuple[Segment, ...]
    _views: dict[tuple[Kind, ...], View] = field(default_factory=dict, init=False, repr=False, compare=False)

    def view(self, *kinds: Kind) -> View:
        """Join the segments of `kinds`. Tags vanish; any other gap becomes a newline, so no match spans it."""
        if kinds not in self._views:
            self._views[kinds] = self._join(kinds)
        return self._views[kinds]

    def _join(self, kinds: tuple[Kind, ...]) -> View:
        if len(self.segments) == 1 and self.segments[0].kind in kinds and not self.segments[0].reads:
            return View(self.text, (0,), self.segments)
        pieces: list[str] = []
        starts: list[int] = []
        sources: list[Segment] = []
        length = 0
        for segment in self.segments:
            if segment.kind in kinds:
                piece = segment.reads or self.text[segment.start : segment.end]
            elif segment.kind == "tag" or (not pieces and segment.kind == "reasoning"):
                continue
            else:
                piece = "\n"
            pieces.append(piece)
            starts.append(length)
            sources.append(segment)
            length += len(piece)
        return View("".join(pieces), tuple(starts), tuple(sources))
