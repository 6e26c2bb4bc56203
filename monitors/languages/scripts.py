"""Writing systems, and how to tell foreign words from the names and terms that any language borrows."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from monitors.findings import Span

Script = Literal["latin", "cyrillic", "han", "kana", "hangul", "other"]

_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_LETTERS: dict[Script, str] = {
    "latin": _LATIN,
    "cyrillic": "А-яЁё",
    "han": "一-鿿",
    "kana": "ぁ-ゖァ-ヺ",
    "hangul": "가-힣",
    "other": "\u05d0-\u05ea\u0621-\u064a\u0900-\u0963\u0e01-\u0e3a\u0e40-\u0e4e",
}
# Emoticons borrow letters from everywhere, so most scripts need a run of them, or of different ones.
_RUNS: dict[Script, str] = {
    "latin": "{0}{{2,}}",
    "cyrillic": "{0}{{3,}}",
    "han": "(?<![(（ﾉノ]){0}+(?![)）])",
    "kana": "{0}[ぁ-ゖァ-ヺー]+",
    "hangul": "{0}+",
    "other": "{0}{{3,}}",
}
SCRIPTS = tuple(_RUNS)

# Simplified forms that Japanese character sets happen to hold, though nobody writes Japanese with them.
_SIMPLIFIED_IN_JIS = re.compile("[气个从价听无广厂儿网丰决况冲凉减并弃夸杰烟耻隶韵]")
# Japanese printed forms, and characters of well-known names, that the usual Japanese set lacks.
_NOT_CHINESE = frozenset("吞俱瘦搔焰囊圳鄧")

_PHRASE = re.compile(rf"[{_LATIN}][{_LATIN}\d]*+(?>(?:(?:[ '’&+#@_/:.=\\-]|, |://){{1,2}}[{_LATIN}\d]++)*)")
_WORD = re.compile(rf"[{_LATIN}\d]+(?:['’][a-z]+)?")
_CODE_LIKE = re.compile(r"[_/@=\\]|\w\.\w|--| -")
_BORROWED = re.compile(
    "web|apps?|etc|lol|orz|kcal|mol|ppm|bps|rpm|dpi|fps|min|sec|max|ver|vol|feat|com|net|bit|byte|kwsk|wktk|ktkr|"
    "sin|cos|tan|log|emo|[bv]log|wifi|mail|pdf|png|jpg|gif|cosplay|get|bug|vtuber|youtuber?|twitter|"
    "twitch|discord|tiktok|insta(?:gram)?|line|niconico|bilibili|steam|switch|minecraft|apex|valorant|google|amazon|"
    "netflix|spotify|pixiv|booth|fanbox|note|github|slack|zoom|skype|telegram|wechat|reddit|chatgpt|android|windows"
)
_TITLE_GLUE = re.compile("of|the|to|and|in|on|for|an?|de|la|v[ao]n|no|by|with|at")
_ABSTRACT_NOUN = re.compile("[A-Z][a-z]{3,}(?:ization|isation|ation|ness|ility|ously|fully)")
_TECHNICAL = re.compile(
    "コマンド|ライブラリ|インストール|パッケージ|関数|変数|メソッド|ソースコード|プログラミング|フレームワーク|モジュール|ディレクトリ|構文|"
    "命令|函数|变量|代码|安装|команд|библиотек|функци|установ|Python|Java|Linux|Git|SQL|Docker|HTML|CSS"
)


@cache
def _patterns(scripts: tuple[Script, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For one letter, which is far quicker to look for, and for a run."""
    letter = "".join(_LETTERS[script] for script in scripts)
    run = "|".join(_RUNS[script].format(f"[{_LETTERS[script]}]") for script in scripts)
    return re.compile(f"[{letter}]"), re.compile(run)


def runs(text: str, *scripts: Script) -> Iterator[Span]:
    letter, run = _patterns(scripts)
    if first := letter.search(text):
        yield from (match.span() for match in run.finditer(text, first.start()))


def letters(text: str, *scripts: Script) -> int:
    return sum(end - start for start, end in runs(text, *scripts))


def chinese_in_japanese(text: str) -> Iterator[Span]:
    """Find characters that Chinese writes and Japanese does not. Rare kanji are in neither's everyday set."""
    if not _SIMPLIFIED_IN_JIS.search(text) and _encodes(text, "cp932"):
        return
    chinese = {letter for letter in set(text) - _NOT_CHINESE if "一" <= letter <= "鿿" and _only_chinese(letter)}
    yield from ((index, index + 1) for index, letter in enumerate(text) if letter in chinese)


def _only_chinese(letter: str) -> bool:
    if _encodes(letter, "cp932"):
        return _SIMPLIFIED_IN_JIS.match(letter) is not None
    return _encodes(letter, "gb2312") or (_encodes(letter, "big5") and not _encodes(letter, "shift_jis_2004"))


def _encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def latin_words(text: str, used_as_word: str = "(?!)") -> Iterator[Span]:
    """Find ordinary words in Latin letters. `used_as_word` is what, after a capitalised one, shows it is no name."""
    technical: bool | None = None
    for phrase in _PHRASE.finditer(text):
        words = _WORD.findall(phrase[0])
        plain = [word for word in words if _is_plain(word)]
        if not plain:
            one = phrase[0].istitle() and len(words) == 1 and len(phrase[0]) > 4
            if one and (_ABSTRACT_NOUN.fullmatch(phrase[0]) or re.match(used_as_word, text[phrase.end() :][:4])):
                yield phrase.span()
        elif len(plain) >= 4 and "://" not in phrase[0]:
            yield phrase.span()
        elif not _CODE_LIKE.search(phrase[0]) and not _is_title(words) and not _is_marked(text, *phrase.span()):
            technical = bool(_TECHNICAL.search(text)) if technical is None else technical
            if not technical:
                yield phrase.span()


def _is_plain(word: str) -> bool:
    """Lower case, and neither a unit, net slang, nor a drawn-out sound such as `www`."""
    return word.islower() and word.isalpha() and len(set(word)) > 2 and not _BORROWED.fullmatch(word)


def _is_title(words: list[str]) -> bool:
    return all(_TITLE_GLUE.fullmatch(word) or not word.islower() for word in words) and not words[0].islower()


def _is_marked(text: str, start: int, end: int) -> bool:
    """Set off as a term, a gloss, a handle or a unit."""
    before, after = text[start - 1 : start], text[end : end + 1]
    return before in tuple("#@.:_-0123456789") or (before in tuple("*(（[【'‘") and after in tuple("*)）]】'’"))
