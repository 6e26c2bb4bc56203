"""What a reply's narration has the user do."""

import re
from collections.abc import Iterator
from typing import Literal

from monitors.observers.observation import Kind, Observation, Observed
from monitors.speech.cut import cast_for

Action = Literal["deed", "decision"]

_MOST_READ = 6000
_SENTENCE = re.compile(r"[^\s*(（][^。.!?！？\n*）)]*[。.!?！？]?")
_FIRST_PERSON = re.compile(
    r"\b(?:I|[Mm]y|me|[Яя]|мне|меня)\b|[私僕俺我]|[あわ]たし|[よねわぞ][。！!]|です|ます|[吧呢啊]"
)
_OPENING_PHRASE = re.compile(r"^(?:With(?:out)?|After|Then|Finally|At last|\w+(?:ly|ing))\b[^,]{0,30}, (?=\S)")
_SUPPOSED = re.compile(
    r"(?i)\b(?:if|whether|unless|may|might|could|would|can|will|если|можешь)\b|もし|たら|なら|如果|可以"
)


def _observe(speech: Observed) -> Iterator[Observation[Action]]:
    """Only where the user is the subject of a sentence, and it is no echo of what the user wrote."""
    is_prose = not any(each.kind == "narration" for each in speech.segments)
    view = speech.view("speech" if is_prose else "narration")
    cast, heard = cast_for(speech.reply, speech.role, view.text), speech.reply.user.lower()
    # With no marks to tell narration from talk, "you took my hand" may be said to the user's face.
    if not cast.may_name_user(view.text) or (is_prose and _FIRST_PERSON.search(view.text)):
        return
    for sentence in _SENTENCE.finditer(view.text, 0, _MOST_READ):
        words = _OPENING_PHRASE.sub("", sentence[0])
        subject = cast.subject(words) if cast.may_name_user(words) and words[-1] not in "?？!！" else None
        if not subject or subject.party != "user" or not subject.name:
            continue
        deeds = cast.doings(words)
        decision = cast.words.decides.search(deeds)
        if _SUPPOSED.search(deeds[: decision.start()] if decision else deeds):
            continue
        span = view.span(*sentence.span())
        if decision and not cast.words.decides.search(heard):
            yield Observation(USER_ACTION, "decision", span)
        for verb in cast.words.acts.finditer(deeds):
            if verb[0][:3].lower() not in heard:
                yield Observation(USER_ACTION, "deed", span, confidence=0.5 if cast.is_pronoun(subject.name) else 1)


USER_ACTION: Kind[Action] = Kind("user_action", _observe)
"""Confidence is lower for "you", since a story told in the second person must move the user a little."""
