"""A reply as if its role's `allowed_phrases` had not been said."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from monitors.findings import Span
from monitors.observers.observation import Observed
from monitors.speech.phrases import overlaps, phrase_spans

_BLANK = "〓"  # It is no letter and no space, so the words on its two sides stay apart.
_ENDS_A_SENTENCE = re.compile(r"[。.!?！？]")


@dataclass(frozen=True)
class AllowedPhrases:
    """Nothing is searched until a check has failed."""

    speech: Observed

    @cached_property
    def spans(self) -> list[Span]:
        return phrase_spans(self.speech.text, self.speech.role.allowed_phrases)

    @cached_property
    def blanked(self) -> Observed:
        """Of the same length, and cut into the same segments, so that every offset holds."""
        speech, letters = self.speech, list(self.speech.text)
        for start, end in self.spans:
            letters[start:end] = _BLANK * (end - start)
            if _ENDS_A_SENTENCE.match(speech.text, end - 1):
                letters[end - 1] = "\n"
        text = "".join(letters)
        tags = tuple(tag for tag in speech.reply.tags if not overlaps(self.spans, tag.span))
        return replace(speech, text=text, reply=replace(speech.reply, text=text, tags=tags))
