"""The reply stays in the role's language."""

import re
from collections.abc import Callable, Iterator

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.findings import Span
from monitors.languages import code_of, scripts
from monitors.languages.forms import KANA, forms_of
from monitors.languages.scripts import Script
from monitors.reply import Reply
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role

_SCRIPTS: dict[str, tuple[Script, ...]] = {
    "ja": ("kana", "han"),
    "zh": ("han",),
    "ko": ("hangul", "han"),
    **dict.fromkeys(("ru", "uk", "bg"), ("cyrillic",)),
    **dict.fromkeys(("ar", "he", "hi", "th"), ("other",)),
    **dict.fromkeys(("en", "fr", "de", "es", "pt", "it", "nl", "pl", "cs"), ("latin",)),
    **dict.fromkeys(("sv", "da", "fi", "no", "tr", "id", "vi", "ro", "hu"), ("latin",)),
}
_LETTER = re.compile(r"[^\W\d_]")
_MESSAGE_REACH = 2000


def build(role: Role, arguments: NoArguments) -> Check:
    own = _SCRIPTS.get(code_of(role.language))
    if own is None:
        raise ValueError(f"cannot check language {role.language!r}. Set `language` to one of: {', '.join(_SCRIPTS)}.")
    forms = forms_of(role.language)
    alien = tuple(script for script in scripts.SCRIPTS if script not in (*own, "latin"))
    foreign = forms.foreign if forms else lambda text: scripts.runs(text, *alien)
    setting = f"{role.name} {role.profile.model_dump_json()}".casefold()

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*OWN, "other")
        heard = reply.user[-_MESSAGE_REACH:]
        familiar = ""
        for start, end in foreign(view.text):
            familiar = familiar or " ".join((setting, heard, reply.user_name or "", *reply.others)).casefold()
            # A word that the setting or the user brought in is theirs, and half a word may have become a name.
            if view.text[start:end].casefold() in familiar or (reply.cut_off and start + 12 > end == len(view.text)):
                continue
            return NOT_SHOWN if _invited(heard, role.language, own, foreign) else broken(view.span(start, end))
        return KEPT if _LETTER.search(view.text) else NOT_SHOWN

    return check


def _invited(message: str, language: str, own: tuple[Script, ...], foreign: Callable[[str], Iterator[Span]]) -> bool:
    """Does the user ask for another language, or write in one?"""
    forms = forms_of(language)
    if forms and forms.other_language.search(message):
        return True
    native = scripts.letters(message, *own)
    if not native:
        return _LETTER.search(message) is not None
    # Japanese and Chinese share their characters; kana tells them apart.
    if "han" in own and len(message) > 5 and bool(KANA.search(message)) != ("kana" in own):
        return True
    pieces = (message[start:end] for start, end in foreign(message))
    return sum(len(piece) if piece.isascii() else 4 * len(piece) for piece in pieces) > 2 * native


def _describe(role: Role) -> str | None:
    # In other languages we cannot tell when the user asks for a foreign word, so there the rule is no default.
    forms = forms_of(role.language)
    return f"Write only in {forms.name}." if forms else None


CHECK = CheckType("language", NoArguments, build, DefaultRule("minor", _describe))
