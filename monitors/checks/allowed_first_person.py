"""The character calls itself by its own pronoun."""

from functools import lru_cache

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, Outcome, broken
from monitors.languages.forms import KANA, Forms, Pronouns, forms_for, forms_of
from monitors.observers.first_person import is_own, uses
from monitors.reply import Reply
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role, Strict, Terms, Words


class Arguments(Strict):
    allowed: Terms = ()
    candidates: Terms = ()
    self_reference_suffixes: Words = ()


def build(role: Role, arguments: Arguments) -> Check:
    allowed = arguments.allowed or role.profile.first_person
    if not allowed:
        raise ValueError("no pronoun is allowed. Set `allowed`, or `first_person` in the profile.")
    known = forms_of(role.language) or _language_of(allowed)

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*OWN)
        text, suffixes = view.text, arguments.self_reference_suffixes
        pronouns = (known or forms_for(text if KANA.search(text) else "我", role.language)).pronouns
        right, wrong, wrong_plurals = _sort(pronouns, allowed, arguments.candidates)
        slips = (
            use
            for use in sorted(uses(pronouns, wrong, text))
            if (not use.plural or use.word in wrong_plurals)
            and (not suffixes or text.startswith(suffixes, use.end))
            and is_own(use, pronouns, text, reply, (*right, *role.names))  # 俺 is part of an allowed 俺様.
        )
        if slip := next(slips, None):
            return broken(view.span(slip.start, slip.end))
        return KEPT if any(not use.plural for use in uses(pronouns, right, text)) else NOT_SHOWN

    return check


def _language_of(allowed: tuple[str, ...]) -> Forms | None:
    """For a role of no fixed language. None if the words could be Japanese or Chinese."""
    forms = forms_for(" ".join(allowed), "ja")
    is_shared = forms is forms_of("ja") and not KANA.search("".join(allowed))
    is_japanese = set(allowed) <= set(forms.first_person) and set(allowed).isdisjoint(
        forms_for("我", "zh").first_person
    )
    return None if is_shared and not is_japanese else forms


@lru_cache(maxsize=512)
def _sort(
    pronouns: Pronouns, allowed: tuple[str, ...], candidates: tuple[str, ...]
) -> tuple[tuple[str, ...], tuple[str, ...], frozenset[str]]:
    """Return the right spellings, the wrong ones, and those that are wrong even in the plural."""
    usual = {spelling: word[0] for word in pronouns.words for spelling in word}
    own = {usual[word] for word in allowed if word in usual}
    right = allowed
    if not candidates:  # A listener cannot tell two spellings of one word apart.
        right += tuple(spelling for spelling, word in usual.items() if word in own)
        right += tuple(spelling for word, spelling in pronouns.also_written if word in own)
    wrong = tuple(word for word in candidates or usual if word not in right)
    telling = pronouns.telling_plurals if own - pronouns.without_plural else frozenset()
    return right, wrong, frozenset(word for word in wrong if usual.get(word) in telling)


def _describe(role: Role) -> str | None:
    pronouns = " or ".join(role.profile.first_person)
    return f"Refer to yourself only as {pronouns}." if pronouns else None


CHECK = CheckType("allowed_first_person", Arguments, build, DefaultRule("major", _describe))
