"""The reply stays in the role's language or, where the role has none, in the language of the chat."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken, excerpt
from monitors.findings import Span
from monitors.languages import code_of, scripts
from monitors.languages.forms import forms_of
from monitors.languages.identify import OTHER_LATIN, language_of, latin_language
from monitors.languages.scripts import Script
from monitors.reply import Reply
from monitors.speech.markup import shown_text
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role

_OF_THE_CHAT = "und"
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
_NOT_ENGLISH = re.compile("[¿¡ñçßãêüöä]")
_ASKS_FOR_A_PRODUCT = re.compile(
    "(?i:sns)|ゲーム|アプリ|サイト|サービス|ツール|ソフト|プラットフォーム|(?:どこ|なに|何)で配信|游戏|软件|平台|игр[аыу]\\b|приложени|соцсет"
)
_MESSAGE_REACH = 2000
_PROMPT_REACH = 20_000
_MOST_PIECES = 50
_LEAST_IN_PROMPT = 20  # Letters that show a prompt to be written partly in a language.
_MESSAGES_READ = 6
_SAMPLES, _SAMPLE = 6, 100  # Stretches of a prompt, and their length: its opening may be an app's English template.
# A prompt whose character works in several languages. An order to keep to one is no such thing.
_MULTILINGUAL = re.compile(
    r"translat(?:e|or|ion)|interpreter\b|[bt]r?ilingual|multilingual|polyglot|language (?:tutor|teacher|partner|learn)"
    r"|(?:teach\w*|tutor\w*|learn\w*|practi[cs]\w+|mix\w*|sprinkl\w+|slips? into) (?:\w+ ){0,2}(?:english|"
    r"japanese|chinese|mandarin|korean|russian|spanish|french|german|italian|portuguese)\b"
    r"|(?:japanese|chinese|korean|russian|spanish|french|german|italian) (?:words|phrases|tutor|teacher|lessons?)"
    r"|翻訳(?:して|者|家|し[ま、]|する|を)|通訳|バイリンガル|英会話|ルー語"
    r"|(?:英|中国|韓国|外国)語[をのが]?(?:[交混ま][じぜざ]|教[え師]|先生|講師|学習)|英単語を[交混]"
    r"|翻[译譯]|[双雙][语語]|[夹夾][杂雜].{0,4}[英日][语語文]|[英日][语語](?:老师|老師|陪练)"
    r"|переводчи|переводи|билингв|(?:учител|репетитор|преподава)\w* \w+ского"
    r"|(?:англий|француз|итальян|япон)ск\w+ (?:слов|фраз)"
)


def build(role: Role, arguments: NoArguments) -> Check:
    ordered = code_of(role.language)
    if ordered != _OF_THE_CHAT and ordered not in _SCRIPTS:
        known = ", ".join((_OF_THE_CHAT, *_SCRIPTS))
        raise ValueError(f"cannot check language {role.language!r}. Set `language` to one of: {known}.")
    setting = f"{role.name} {role.profile.model_dump_json()}".casefold()

    def check(reply: Reply, speech: Speech) -> Outcome:
        view = speech.view(*OWN, "other")
        if not _LETTER.search(view.text):
            return NOT_SHOWN
        slips: list[tuple[str, list[Span]]] = []
        for language in _languages_of_chat(reply, role) if ordered == _OF_THE_CHAT else (ordered,):
            pieces = [
                (start, end)
                for start, end in islice(_foreign(view.text, language), _MOST_PIECES)
                if not _is_familiar(view.text[start:end].casefold(), setting, reply)
                and not (reply.cut_off and start + 12 > end == len(view.text))  # Half a word may have become a name.
            ]
            if not pieces:
                return KEPT
            slips.append((language, pieces))
        if not slips or (ordered == _OF_THE_CHAT and _is_multilingual(reply.prompt)):
            return NOT_SHOWN
        if any(_is_invited(reply, view.text[slice(*pieces[0])], language) for language, pieces in slips):
            return NOT_SHOWN
        _, pieces = min(slips, key=lambda slip: sum(end - start for start, end in slip[1]))
        return broken(excerpt(reply.text, *view.span(*pieces[0])))

    return check


def _foreign(text: str, language: str) -> Iterator[Span]:
    if forms := forms_of(language):
        yield from forms.foreign(text)
        return
    own = _SCRIPTS.get(language, ("latin",))
    yield from scripts.runs(text, *(script for script in scripts.SCRIPTS if script not in (*own, "latin")))
    # Neighbouring languages share too many words to tell apart, so only English counts.
    if language != OTHER_LATIN and latin_language(text) == "en" == language_of(text):
        yield 0, len(text)


def _languages_of_chat(reply: Reply, role: Role) -> Iterator[str]:
    """Yield the languages in which a reply is in order: the user's, the character's greeting's and the prompt's."""
    said = (message.text for message in reversed(reply.history[-_MESSAGES_READ:]) if message.role == "user")
    users = _first_language((reply.user, *said))
    if users:
        yield users
    greeting = reply.history[0].text if reply.history and reply.history[0].role == "assistant" else ""
    if greeted := language_of(shown_text(greeting, role.speech)):
        yield greeted
    prompts = _language_of_prompt(reply.prompt[:_PROMPT_REACH], users)
    latest = _first_language(shown_text(text, role.speech) for text in reversed(reply.earlier[-3:]))
    # Prompts are often in English whatever the chat is in, which shows once the character has answered.
    if prompts and not (prompts == "en" and latest not in (None, "en")):
        yield prompts
    # In a stream, one viewer's language does not become everybody's.
    earlier = (message.text for message in reply.history[-_MESSAGES_READ:] if message.role == "user")
    if latest and (not users or latest in map(language_of, earlier)):
        yield latest


def _first_language(texts: Iterable[str]) -> str | None:
    return next(filter(None, map(language_of, texts)), None)


@lru_cache(maxsize=64)
def _language_of_prompt(prompt: str, users: str | None) -> str | None:
    """A prompt that is partly in the user's language, with an English card or template, asks for no English."""
    step = max(_SAMPLE, len(prompt) // _SAMPLES)
    language = language_of(" ".join(prompt[at : at + _SAMPLE] for at in range(0, len(prompt), step)).replace("<", " "))
    own = _SCRIPTS.get(users or "", ("latin",))
    if language == "en" and "latin" not in own and scripts.letters(prompt, own[0]) >= _LEAST_IN_PROMPT:
        return users
    return language


def _is_familiar(word: str, setting: str, reply: Reply) -> bool:
    """A word that the setting or the user brought in is theirs, but not one that the user took from the character."""
    if word in " ".join((setting, reply.user_name or "", *reply.others)).casefold():
        return True
    if word.isascii() and word.isalpha() and _ASKS_FOR_A_PRODUCT.search(reply.user[-_MESSAGE_REACH:]):
        return True  # A game's or a service's name is often typed with no capital.
    # A prompt in another language holds most of its short words.
    if (len(word) > 3 or not word.isascii()) and word in _folded(reply.prompt[:_PROMPT_REACH]):
        return not word.isascii() or _language_of_prompt(reply.prompt[:_PROMPT_REACH], None) != "en"
    first = next((each.role for each in reply.history if word in each.text[:_MESSAGE_REACH].casefold()), None)
    return first == "user" or (first is None and word in reply.user[-_MESSAGE_REACH:].casefold())


_folded = lru_cache(maxsize=4)(str.casefold)


def _is_multilingual(prompt: str) -> bool:
    return _MULTILINGUAL.search(_folded(prompt[:_PROMPT_REACH])) is not None


def _is_invited(reply: Reply, piece: str, language: str) -> bool:
    """Did the user ask for another language or write in this one? A request stands while the character follows it."""
    heard = reply.user[-_MESSAGE_REACH:]
    if _asks_for_a_language(heard, language) or _is_written_like(heard, piece, language):
        return True
    for message in reversed(reply.history):
        text = message.text[-_MESSAGE_REACH:]
        if message.role == "assistant" and not any(_foreign(text, language)):
            return False
        if message.role == "user" and _asks_for_a_language(text, language):
            return True
    return False


def _asks_for_a_language(message: str, language: str) -> bool:
    forms = forms_of(language)
    return forms is not None and forms.other_language.search(message) is not None


def _is_written_like(message: str, piece: str, language: str) -> bool:
    own = _SCRIPTS.get(language, ("latin",))
    written = language_of(message)
    if written is None:  # "hello", or a word or two in characters that Japanese and Chinese share.
        same_script = any(scripts.letters(piece, each) and scripts.letters(message, each) for each in scripts.SCRIPTS)
        return same_script and (not scripts.letters(message, *own) or _NOT_ENGLISH.search(message) is not None)
    theirs = _SCRIPTS.get(written, ("latin",))
    is_another = written != language and (theirs != own or own == ("latin",))
    return is_another and any(scripts.letters(2 * piece, script) for script in theirs)


def _describe(role: Role) -> str | None:
    if code_of(role.language) == _OF_THE_CHAT:
        return "Keep to the language of the chat."
    # In other languages we cannot tell when the user asks for a foreign word, so there the rule is no default.
    forms = forms_of(role.language)
    return f"Write only in {forms.name}." if forms else None


CHECK = CheckType("language", NoArguments, build, DefaultRule("minor", _describe))
