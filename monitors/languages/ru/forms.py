"""Russian pronouns, dialogue and register."""

import re
from collections.abc import Iterator

from monitors.findings import Span
from monitors.languages import scripts
from monitors.languages.forms import Dialogue, Forms, Pronouns, Register

_PRONOUNS = Pronouns(
    words=(("я", "меня", "мне", "мной", "мною"),),
    used=lambda word: rf"(?<![\w-])(?i:{re.escape(word)})\b",
)

_SAYS = (
    r"(?:сказал|ответил|спросил|прошептал|крикнул|воскликнул|добавил|пробормотал|произн[её]сл?)[аи]?\b"
    r"|(?:говори|отвечае|спрашивае|шепче|добавляе)(?:т|шь)\b"
)

_DIALOGUE = Dialogue(
    continues=re.compile(r",? ?[—–-]? ?[а-яё]|[?]"),
    narrates=re.compile(rf"^,? ?[—–-] ?(?:\w+ )?(?:{_SAYS}|\w+(?:лась|лся|ла|ул)\b)"),
    cites=re.compile(
        r"(?i)\b(?:ты (?:сказал|написал|спросил)а?|написано|слов[оа]|фраз[ауы]|например|комментари\w+)[,:]? ?§"
    ),
    naming=re.compile(r"(?i)(?<!не )(?:меня зовут|зови(?:те)? меня|мо[её] имя) ?[—–-]? ?§"),
    introduces=re.compile(r"(?i)\b(?:написано|пишет|гласит|комментарий)\b[^.]{0,20}$"),
    says=re.compile(_SAYS),
    subject=re.compile(rf"^,? ?[—–-]? ?(?:(?:\w+ )?(?:{_SAYS}) )?(?P<name>[А-ЯЁ][\w-]*+|ты\b|она?\b)"),
    third_person=re.compile("(?i)она?|я"),
    call=re.compile(
        r"(?:^|[«\".!?] ?|(?<![Яя]), )(?P<honorific>(?:[Гг]оспожа|[Гг]осподин) )?§(?P<firm>,|(?<=, §)[.!?])"
    ),
    to_listener=re.compile(r"(?i)\b(?:ты|теб[яе]|вы|ва[мс]|спасибо|пожалуйста)\b"),
    mention=re.compile("(?!)"),
    assent=re.compile(r".(?:Да|Нет|Конечно)\b"),
    title=re.compile("-(?:сан|кун|тян|сама)"),
    somebody_of=re.compile(" "),
    name_like=re.compile(r"[А-ЯЁA-Z][\w.-]*(?: [\w.-]+)?"),
    foreign_name=re.compile("(?!)"),
    heading=re.compile(r"(?i)\b(?:примечание|совет|шаг|пример|ответ|важно|внимание|итог|мысли|место|время)$|\d$"),
    talk=re.compile("[!?]"),
    acts=re.compile(
        r"\b(?:кив|улыб|бер[её]|взял|протя[гн]|вста[её]|встал|сад|сел|ид[её]|пош[её]?л|следу|последова|обн[ия]|доста[её]"
        r"|достал|откры|целу|поцелова|шаг[ан]|выхват|[вы]+бе[гж]|стреля|хвата|броса|вход|выход|подход)\w*"
    ),
    decides=re.compile(r"\b(?:реша(?:ешь|ет)|решила?|соглаша(?:ешься|ется)|согласил(?:ся|ась)),? (?!ли\b)\w"),
)

# Вы is also the plural, so only its written-out polite forms and set phrases count.
_REGISTER = Register(
    polite=re.compile(
        r"(?<=[а-яё,] )(?:Вы|Вас|Вам|Ваш\w{0,3})\b|(?i:\b(?:будьте добры|не могли бы вы|уважаем(?:ый|ая))\b)"
    ),
    casual=re.compile(r"(?i)\b(?:ты|тебя|тебе|тобой|тво(?:й|я|ё|е|и|его|ей|ю|их|им))\b"),
)


def _foreign(text: str) -> Iterator[Span]:
    yield from scripts.runs(text, "han", "kana", "hangul", "other")
    yield from scripts.latin_words(text)


WORDS = Forms(
    name="Russian",
    pronouns=_PRONOUNS,
    dialogue=_DIALOGUE,
    register=_REGISTER,
    foreign=_foreign,
    other_language=re.compile(
        r"(?i)(?:англий|япон|китай|корей|француз|испан|итальян)ск|немецк|латын|переве[дс]|перевод"
    ),
    again=re.compile(r"(?i)повтори|ещ[её] раз|не расслышал"),
    courtesy=re.compile(r"(?i)спасибо|благодар|пожалуйста|конечно|привет|здравствуй|добр(?:ое|ый|о)\b"),
    greeting=re.compile("(?i)привет|здравствуй|добр(?:ое|ый) |впервые"),
    planning=re.compile(
        r"(?i)(?:(?:хорошо|итак|так|ладно), |(?=.*(?:мне нужно|персонаж|в роли)))"
        r"пользователь (?:хочет|просит|спрашивает|написал)"
    ),
    run=24,
)
