"""The parts of a reply, and views of them that remember where each character came from."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from monitors.findings import Span

Kind = Literal[
    "speech",  # The character's own words, in quotation marks or not.
    "narration",  # Actions, thoughts and description.
    "other",  # A line given to somebody else, the user included.
    "quotation",  # Words that the character cites without saying them as its own.
    "tag",  # Emotion tags, markup and speaker labels: never spoken.
    "reasoning",
]


@dataclass(frozen=True, slots=True)
class Segment:
    kind: Kind
    start: int
    end: int
    speaker: str | None = None  # Of an `other` line, where the reply names one.


@dataclass(frozen=True, slots=True)
class View:
    """Some kinds of segment, joined into one text to search."""

    text: str
    starts: tuple[int, ...]  # Where each piece starts in `text`...
    origins: tuple[int, ...]  # ...and in the reply.

    def span(self, start: int, end: int) -> Span:
        """Map a non-empty range of `text` back to the reply."""
        return self._origin(start), self._origin(end - 1) + 1

    def _origin(self, offset: int) -> int:
        piece = bisect_right(self.starts, offset) - 1
        return self.origins[piece] + offset - self.starts[piece]


@dataclass(frozen=True, slots=True)
class Speech:
    """A reply and its segments, which cover it in order with no gap."""

    text: str
    segments: tuple[Segment, ...]

    def view(self, *kinds: Kind) -> View:
        """Join the segments of `kinds`. Tags vanish; any other gap becomes a newline, so no match spans it."""
        pieces: list[str] = []
        starts: list[int] = []
        origins: list[int] = []
        length = 0
        for segment in self.segments:
            if segment.kind in kinds:
                piece = self.text[segment.start : segment.end]
            elif segment.kind == "tag":
                continue
            else:
                piece = "\n"
            pieces.append(piece)
            starts.append(length)
            origins.append(segment.start)
            length += len(piece)
        return View("".join(pieces), tuple(starts), tuple(origins))
