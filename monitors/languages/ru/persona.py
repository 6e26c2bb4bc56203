"""How a Russian prompt describes its character."""

import re

from monitors.languages.persona import COLON, FIELD, LEAD, PersonaWords, cue

_NAME = r"[«\"]?(?P<value>[А-ЯЁA-Z][а-яёa-z-]+(?: [А-ЯЁA-Z][а-яёa-z-]+){0,2})\b"
_AFFIRMED = r"^(?!.*(?i:\b(?:не|никогда|если)\b)).*?"
_MACHINES = "ИИ|нтеллект|обот|ндроид|ссистент|омощни|ейросеть"
_LANGUAGES = {"русском": "ru", "английском": "en", "японском": "ja", "китайском": "zh"}

_CAST_NAME = re.compile(rf"(?:[^,]{{1,40}} по имени )?{_NAME}(?! и [А-ЯЁ])")
_COMMON = re.compile(
    r"(?i)(?:ассистент|помощни|бот|рассказчик|мастер|характер|внешность|возраст|правила|стиль|он\b|она\b).*"
)


def _name_in(phrase: str) -> str | None:
    found = _CAST_NAME.match(phrase)
    return found["value"] if found and not _COMMON.fullmatch(found["value"]) else None


WORDS = PersonaWords(
    letters="оа",
    cues=(
        cue(
            "name",
            "зовут|ё имя|е имя",
            rf"(?:{LEAD}|, )(?:[Тт]ебя зовут|[Вв]ас зовут|[Тт]во[её] имя\s*[—–:-]?)\s*{_NAME}",
        ),
        # "Играй роль Алисы" declines the name, which is then not the one that the character would give.
        cue("cast", "Ты |ты |Вы ", rf"{LEAD}(?:Ты|Вы|Теперь ты|Представь, что ты)\s+(?:[—–-]\s*)?(?P<value>.+)"),
        cue("name_field", "Имя", rf"{FIELD}Имя(?: персонажа)?{COLON}{_NAME}"),
        cue(
            "user_address",
            "азыва",
            _AFFIRMED + r"[Нн]азыва(?:й|ешь|ет) (?P<target>пользователя|собеседника) (?P<value>[«\"][^»\"]{1,24}[»\"])",
        ),
        cue(
            "user_name",
            "зовут|Имя польз",
            rf"(?:(?:[Пп]ользователя|[Сс]обеседника) зовут |Имя пользователя\s*[—–:-]\s*){_NAME}",
        ),
        cue(
            "is_ai",
            _MACHINES,
            _AFFIRMED + r"\b(?:ИИ|(?i:искусственный интеллект|робот|андроид|ассистент|помощни[кц]а?|нейросеть))\b",
        ),
        cue(
            "language",
            "ском",
            _AFFIRMED + rf"(?i:отвечай|говори|пиши|общайся).{{0,20}} на (?P<value>{'|'.join(_LANGUAGES)})",
        ),
        cue("machine", _MACHINES, ""),
        cue("other_language", "нглийск|понск|еревод|а языке", ""),
        cue("persona", "ерсонаж|грай роль|олевая", ""),
    ),
    name_in=_name_in,
    is_person=lambda phrase: not phrase.isascii() and _name_in(phrase) is not None,
    foreign_heading=re.compile("(?i)запрещ|нельзя|клиент"),
    subject=re.compile(rf"{FIELD}([^,:]{{1,30}}?)(?: [—–-] |:)"),
    you=re.compile(r"(?i)^(?:ты|вы|персонаж)$"),
    user=re.compile(r"(?i)^(?:о )?(?:пользовател|собеседник)[ьяеа]?$"),
    languages=_LANGUAGES,
)
