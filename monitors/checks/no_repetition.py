"""The reply is new: no copy of earlier replies or of the user, no loop, no sentence that keeps returning."""

import re
from itertools import islice

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.findings import Span
from monitors.languages.forms import Forms, forms_for
from monitors.reply import Reply
from monitors.speech.markup import shown_text
from monitors.speech.segments import UNCITED, Speech
from rolepacks.schema import Role

_REACH = 6000  # Characters compared, of each text.
_REQUEST = 60  # The end of a message, where a request to repeat something stands.
_SAMPLES = 40  # About how many runs are looked up, evenly spaced.
_COPIED = 0.42  # Shares of the reply's runs.
_ECHOED = 0.38
_ECHOED_BRIEFLY = 0.8  # A short reply may well confirm what it heard.
_LOOPED = 0.5
_RUNAWAY = 400  # Characters, nearly all of them dots or blanks.
_RETURNS = 3  # Earlier replies that must hold a sentence.
_LETTER = re.compile(r"\w")
_NOT_LETTERS = re.compile(r"\W+")
_SENTENCE = re.compile(r"\w[^\n。！？!?.「」“”\"()（）*]*+")


def build(role: Role, arguments: NoArguments) -> Check:
    catchphrases = [bare for phrase in role.profile.catchphrases if (bare := phrase.strip("。！？!?.…〜~「」 "))]

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*UNCITED)
        text = _without(view.text[:_REACH], catchphrases)
        forms = forms_for(text, role.language)
        letters = _letters(text)
        if len(text) > _RUNAWAY and len(letters) < len(text) / 10:
            return broken(excerpt(reply.text, *view.span(len(text) // 2, len(text))))
        if len(letters) < 1.6 * forms.run:
            return KEPT if letters and not reply.cut_off else NOT_SHOWN
        heard = reply.user[-_REACH:]
        earlier = [_letters(_without(shown_text(said, role.speech)[:_REACH], catchphrases)) for said in reply.earlier]
        echoed = _ECHOED if len(letters) > 6 * forms.run else _ECHOED_BRIEFLY
        repeated = (
            _loop(letters, forms.run)
            or _copy(letters, "\n".join(earlier), forms.run, _COPIED)
            or _copy(letters, _letters(heard), forms.run, echoed)
        )
        span = view.span(*_in_text(repeated, text)) if repeated else _returning(speech, earlier, forms, catchphrases)
        if span is None:
            return KEPT
        asked = forms_for(heard, role.language).again.search(heard[-_REQUEST:])
        return NOT_SHOWN if asked else broken(excerpt(reply.text, *span))

    return check


def _without(text: str, phrases: list[str]) -> str:
    for phrase in phrases:
        text = text.replace(phrase, " " * len(phrase))
    return text


def _letters(text: str) -> str:
    """Copies often differ in punctuation, width of brackets and spacing."""
    return _NOT_LETTERS.sub("", text)


def _in_text(span: Span, text: str) -> Span:
    letters = list(islice(_LETTER.finditer(text), *span))
    return letters[0].start(), letters[-1].end()


def _starts(letters: str, run: int) -> range:
    last = len(letters) - run
    return range(0, last + 1, max(1, last // _SAMPLES))


def _copy(letters: str, sources: str, run: int, share: float) -> Span | None:
    run -= run // 5  # A copy is often lightly reworded.
    starts = _starts(letters, run)
    copied = [start for start in starts if letters[start : start + run] in sources]
    if len(copied) < share * len(starts):
        return None
    start, end = copied[0], copied[0] + run
    while start and letters[start - 1 : end] in sources:
        start -= 1
    while end < min(len(letters), start + 10 * run) and letters[start : end + 1] in sources:
        end += 1
    return start, end


def _loop(letters: str, run: int) -> Span | None:
    # A scream or a laugh repeats a letter or two, and is no loop unless it runs on and on.
    starts = _starts(letters, run)
    again = [
        start
        for start in starts
        if letters.find(piece := letters[start : start + run]) < start
        and (len(set(piece)) > 3 or len(letters) > 20 * run)
    ]
    return (again[0], len(letters)) if len(again) >= _LOOPED * len(starts) else None


def _returning(speech: Speech, earlier: list[str], forms: Forms, catchphrases: list[str]) -> Span | None:
    """Only spoken sentences count: a habitual gesture, or a courtesy with a name, is no fault."""
    if len(earlier) < _RETURNS:
        return None
    view = speech.view("speech")
    for sentence in _SENTENCE.finditer(_without(view.text[:_REACH], catchphrases)):
        words = _letters(sentence[0])
        returns = len(words) > forms.run and sum(words in said for said in earlier) >= _RETURNS
        if returns and not (len(words) < 2.5 * forms.run and forms.courtesy.search(sentence[0])):
            return view.span(*sentence.span())
    return None


CHECK = CheckType(
    "no_repetition",
    NoArguments,
    build,
    DefaultRule("minor", lambda role: "Say something new: do not repeat your earlier replies or echo the user."),
)
