"""Tells which language a text is written in: by its script, and in Latin letters by its commonest words."""

import re
from collections import Counter
from functools import lru_cache

from monitors.languages import scripts
from monitors.languages.forms import KANA

OTHER_LATIN = "und-latn"
"""Latin letters, in a language that has no list below, or in too few of its words to tell."""

# Words that English shares are left out of the other lists.
_COMMON_WORDS = {
    "en": "the and is are you your it its to of that this with for my not what have has be we how i i'm it's don't "
    "at on but if can will just they she he his her there here about like would from know think please thanks",
    "es": "el la los las que es una un por para pero muy estoy está y en de del se si su lo al con como qué cómo "
    "más te tu yo mi hola gracias",
    "fr": "le la les des est et je vous nous pas une un dans suis tu de du que qui pour mais ne ce il elle sur avec "
    "mon ma j'ai c'est oui très bien bonjour merci",
    "de": "der das und ist ich nicht ein eine mit sie du zu auf den dem sich auch noch nie wie wir aber mir dir mich "
    "habe sind für es nur schon hallo danke",
    "pt": "não você uma um eu com que é foi para por mas muito de da em os meu minha está e ainda hoje mais isso "
    "olá obrigado",
    "it": "il che di sono è non una un la le per con ma mi ti si del della gli più anche questo molto ho e ancora "
    "ciao grazie",
    "nl": "het een ik je niet en de dat zijn op te voor maar wat ook nog heb jij",
    "id": "yang dan saya aku kamu tidak ini itu di ke dengan untuk ada apa sudah juga bisa",
}
_LANGUAGES_OF: dict[str, list[str]] = {}
for _code, _words in _COMMON_WORDS.items():
    for _word in _words.split():
        _LANGUAGES_OF.setdefault(_word, []).append(_code)

_MOST_READ = 600
_LETTERS_A_CHARACTER = 3  # A Chinese, Japanese or Korean character says about as much as this many letters.
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
# What an app adds to a message: a sender, a time, a block of context.
_ADDED = re.compile(r"\A\s*+\[[^\]\n]{0,80}\]|<(\w{1,30})>[^<]{0,600}(?:</\1>|\Z)|https?://\S+")
_CHINESE = re.compile("[，的了吗嗎呢吧啊你您我是很这這那没沒]")


@lru_cache(maxsize=256)
def language_of(text: str) -> str | None:
    """Return the code of the language in which most of the text is written, or None if it is too short to tell."""
    text = _ADDED.sub(" ", text[:_MOST_READ])
    if text.isascii():
        return _in_latin_letters(text)
    counts = {script: scripts.letters(text, script) for script in scripts.SCRIPTS}
    east_asian = _LETTERS_A_CHARACTER * (counts["kana"] + counts["han"] + counts["hangul"])
    most = max(east_asian, counts["cyrillic"], counts["other"])
    if counts["latin"] > 2 * most or not most:  # Every language borrows Latin letters for names and terms.
        return _in_latin_letters(text)
    if most != east_asian:
        return "ru" if most == counts["cyrillic"] else "ar"  # Each stands for all that share its script.
    if counts["hangul"] > counts["kana"]:
        return "ko"
    if 8 * len(KANA.findall(text)) > counts["han"]:
        return "ja"
    return "zh" if _CHINESE.search(text) or any(scripts.chinese_in_japanese(text)) else None


def latin_language(text: str) -> str | None:
    """Return the language that has at least two different common words in the text, and more than any other."""
    words = set(_WORD.findall(text.lower().replace("’", "'")))
    ranked = Counter(code for word in words for code in _LANGUAGES_OF.get(word, ())).most_common()
    if not ranked or ranked[0][1] < 2:
        return None
    leaders = [code for code, count in ranked if count == ranked[0][1]]
    return leaders[0] if len(leaders) == 1 else None if "en" in leaders else OTHER_LATIN


def _in_latin_letters(text: str) -> str | None:
    if code := latin_language(text):
        return code
    words = _WORD.findall(text.lower())
    if any("en" in _LANGUAGES_OF.get(word, ()) for word in words) and text.isascii() and len(words) > 1:
        return "en"
    return OTHER_LATIN if len(words) > 3 and scripts.letters(text, "latin") > 12 else None
