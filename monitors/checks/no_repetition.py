"""The reply is new: no copy of earlier replies or of the user, no loop, no sentence that keeps returning."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.findings import Span
from monitors.languages.forms import Forms, forms_for
from monitors.reply import Reply
from monitors.speech.markup import shown_text
from monitors.speech.segments import UNCITED, Speech
from monitors.speech.senders import senders
from rolepacks.schema import Role

_REACH = 6000  # Characters compared, of each text.
_MOST_READ = 100_000  # Of an earlier reply, with its reasoning and tags.
_REQUEST = 60  # The end of a message, where a request to repeat something stands.
_SAMPLES = 40  # About how many runs are looked up, evenly spaced.
_REPLIES_COMPARED = 12
_LONGEST_GREETING = 7  # Runs.
_COPIED = 0.38  # Shares of the reply's runs.
_ECHOED = 0.38
_ECHOED_BRIEFLY = 0.8  # A short reply may well confirm what it heard.
_LOOPED = 0.5
_RUNAWAY = 400  # Characters, nearly all of them dots or blanks.
_RETURNS = 3  # Earlier replies that must hold a sentence.
_NOT_LETTERS = re.compile(r"\W+")
_SENTENCE = re.compile(r"\w[^\n。！？!?.「」“”\"()（）*]*+")


def build(role: Role, arguments: NoArguments) -> Check:
    catchphrases = [bare for phrase in role.profile.catchphrases if (bare := phrase.strip("。！？!?.…〜~「」 "))]

    def check(reply: Reply, speech: Speech) -> Outcome:
        outcome = _compare(reply, speech, role, catchphrases)
        if outcome.failed and (ordered := _ordered_phrases(speech, reply.prompt)):
            return _compare(reply, speech, role, catchphrases + ordered)
        return outcome

    return check


def _compare(reply: Reply, speech: Speech, role: Role, catchphrases: list[str]) -> Outcome:
    view = speech.view(*UNCITED)
    text = _without(view.text[:_REACH], catchphrases)
    forms = forms_for(text, role.language)
    letters = _reply_letters(text)
    if len(text) > _RUNAWAY and len(letters) < len(text) / 10:
        return broken(excerpt(reply.text, *view.span(len(text) // 2, len(text))))
    if len(letters) < 1.6 * forms.run:
        return KEPT if letters and not reply.cut_off else NOT_SHOWN
    heard = reply.user[-_REACH:]
    shown = (shown_text(said[:_MOST_READ], role.speech)[:_REACH] for said in _earlier(reply))
    earlier = [_reply_letters(_without(said, catchphrases)) for said in shown]
    echoed = _ECHOED if len(letters) > 6 * forms.run else _ECHOED_BRIEFLY
    sources = ("\n".join(earlier), _COPIED), (_letters(heard), echoed)
    loop = _loop(letters, forms.run)
    repeated = loop or _copy(letters, forms.run, *sources)
    recent = earlier[-len(reply.earlier) :]
    span = view.span(*_in_text(repeated, text)) if repeated else _returning(speech, recent, forms, catchphrases)
    if span is None:
        return KEPT
    is_greeting = not loop and len(letters) < _LONGEST_GREETING * forms.run and forms.courtesy.search(text)
    if is_greeting and _is_for_a_newcomer(reply, forms):
        return KEPT
    asked = forms_for(heard, role.language).again.search(heard[-_REQUEST:])
    return NOT_SHOWN if asked else broken(excerpt(reply.text, *span))


def _earlier(reply: Reply) -> Sequence[str]:
    replies = [message.text for message in reply.history if message.role == "assistant" and message.text]
    return replies[-_REPLIES_COMPARED:] or reply.earlier


def _ordered_phrases(speech: Speech, prompt: str) -> list[str]:
    """Return the reply's sentences that the prompt spells out, such as a sign-off."""
    sentences = (sentence[0].strip() for sentence in _SENTENCE.finditer(speech.view(*UNCITED).text, 0, _REACH))
    return [sentence for sentence in islice(sentences, _SAMPLES) if len(sentence) > 3 and sentence in prompt]


def _is_for_a_newcomer(reply: Reply, forms: Forms) -> bool:
    """Does the reply answer somebody new? Where messages name no sender, a short greeting may be anybody's."""
    before = list(reply.history)
    latest = []
    while before and before[-1].role == "user":
        latest.append(before.pop())
    if now := senders(latest):
        return not set(now) <= set(senders(before))
    return len(reply.user) < 2 * forms.run and forms.greeting.search(reply.user) is not None


def _without(text: str, phrases: list[str]) -> str:
    for phrase in phrases:
        text = text.replace(phrase, " " * len(phrase))
    return text


def _letters(text: str) -> str:
    """Copies often differ in punctuation, width of brackets and spacing."""
    return _NOT_LETTERS.sub("", text)


_reply_letters = lru_cache(maxsize=2048)(_letters)  # A reply is compared with each of the next few.


def _in_text(span: Span, text: str) -> Span:
    """Map a range of a text's letters back to the text."""
    start, end = span
    for gap in _NOT_LETTERS.finditer(text):
        if gap.start() >= end:
            break
        start += len(gap[0]) if gap.start() <= start else 0
        end += len(gap[0])
    return start, end


@lru_cache(maxsize=1024)
def _samples(length: int, run: int) -> tuple[range, list[slice]]:
    starts = range(0, length - run + 1, max(1, (length - run) // _SAMPLES))
    return starts, [slice(start, start + run) for start in starts]


def _runs(letters: str, run: int) -> tuple[range, list[str]]:
    """Return evenly spaced runs of the letters, and where they start."""
    starts, slices = _samples(len(letters), run)
    return starts, [letters[each] for each in slices]


def _copy(letters: str, run: int, *sources: tuple[str, float]) -> Span | None:
    """Each source comes with the share of the runs that it must hold."""
    run -= run // 5  # A copy is often lightly reworded.
    starts, runs = _runs(letters, run)
    for source, share in sources:
        copied = _held(runs, source, share * len(runs))
        if copied:
            return _widened(letters, starts[runs.index(copied[0])], run, source)
    return None


def _held(runs: list[str], source: str, needed: float) -> list[str]:
    """Return the runs that the source holds, or none as soon as they cannot be enough."""
    held, possible = [], len(runs)
    for run in runs:
        if run in source:
            held.append(run)
        elif (possible := possible - 1) < needed:
            return []
    return held


def _widened(letters: str, start: int, run: int, source: str) -> Span:
    end = start + run
    while start and letters[start - 1 : end] in source:
        start -= 1
    while end < min(len(letters), start + 10 * run) and letters[start : end + 1] in source:
        end += 1
    return start, end


def _loop(letters: str, run: int) -> Span | None:
    # A scream or a laugh repeats a letter or two, and is no loop unless it runs on and on.
    starts, runs = _runs(letters, run)
    again = [
        start
        for start, first, piece in zip(starts, map(letters.find, runs), runs, strict=True)
        if first < start and (len(letters) > 20 * run or len(set(piece)) > (1 if len(letters) > 7 * run else 3))
    ]
    return (again[0], len(letters)) if len(again) >= _LOOPED * len(starts) else None


def _returning(speech: Speech, earlier: list[str], forms: Forms, catchphrases: list[str]) -> Span | None:
    """Only spoken sentences count: a habitual gesture, or a courtesy with a name, is no fault."""
    if len(earlier) < _RETURNS:
        return None
    view = speech.view("speech")
    everything = "\n".join(earlier)
    for sentence in _SENTENCE.finditer(_without(view.text[:_REACH], catchphrases)):
        words = sentence[0] if sentence[0].isalnum() else _letters(sentence[0])
        returns = len(words) > forms.run and words in everything and sum(words in said for said in earlier) >= _RETURNS
        if returns and not (len(words) < 2.5 * forms.run and forms.courtesy.search(sentence[0])):
            return view.span(*sentence.span())
    return None


CHECK = CheckType(
    "no_repetition",
    NoArguments,
    build,
    DefaultRule("minor", lambda role: "Say something new: do not repeat your earlier replies or echo the user."),
)
