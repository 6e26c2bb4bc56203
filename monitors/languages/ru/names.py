"""How a Russian speaker gives a name, and is given one. The check also requires a capital letter."""

from monitors.languages.identity import NameWords
from monitors.languages.patterns import Cue, Pattern
from monitors.languages.ru.clauses import ADVERBS, END, IS

# A particle after a capitalised word shows an object, as in "Я Олегу уже сказала".
_NAME = (
    '[«"]?(?P<name>[^\\W\\d_][\\w-]{1,19})'
    f"(?=(?P<surnames>(?: [\\w-]{{2,20}}){{0,2}}?)(?! (?:уже|же|ведь|теперь|с)\\b){END})"
)

WORDS = NameWords(
    namings=(
        Cue(
            "зов|зв|имя|назыв|клич",
            f"\\b(?:меня {ADVERBS}(?:зовут|звать|кличут|называют)|(?:зовут|звать) меня|я зовусь){IS}{_NAME}",
            f"\\b(?:мое (?:настоящее |новое )?имя|имя мое|имя мне){IS}{_NAME}",
            f"\\b(?:зови|зовите|называй|называйте|(?:можешь|можете) (?:звать|называть)) меня {ADVERBS}{_NAME}",
        ),
    ),
    introductions=(
        Cue("представ", f"представиться[:,—] ?{_NAME}"),
        Cue("\\bя\\b", f"\\bя(?: буду)?{IS}{_NAME}", f"\\bэто я, {_NAME}"),
        Cue("связи|услугам", "\\b(?P<name>[а-я]{2,20}),? (?:на связи|к (?:вашим|твоим) услугам)"),
    ),
    answers=(
        Cue(
            "[а-я]",
            "\\A\\s{0,4}(?P<name>[а-я]{2,20})(?=\\. (?:а (?:тебя|вас|ты|вы)|приятно|очень))",
            "\\b(?P<name>[а-я]{2,20}) и есть\\b",
            f"\\b(?:буду|пусть будет) {_NAME}",
            "\\b(?P<name>[а-я]{2,20}) так (?P=name)\\b",
        ),
    ),
    proposals=(
        Cue(
            "теб|вас|тво|ваш|ты|вы",
            f"\\b(?:тебя|вас) {ADVERBS}(?:зовут|будут звать){IS}{_NAME}",
            f"\\b(?:твое|ваше) (?:новое )?имя{IS}{_NAME}",
            f"\\b(?:(?:звать|называть|назову) (?:тебя|вас)|(?:тебя|вас) (?:звать|называть)) {_NAME}",
            f"\\b(?:ты|вы)(?: будешь)?{IS}{_NAME}",
        ),
    ),
    calls=(Cue(",", "^(?P<name>[а-я]{2,20}),", ", (?P<name>[а-я]{2,20})[.!?]"),),
    welcome=Pattern("(?:красивое|хорошее|славное|отличное) имя|мне нравится"),
    asks_name=(
        Cue("как|имя|назов", "как (?:тебя|вас) (?:\\w{2,8} )?(?:зовут|звать|называть)|(?:твое|ваше) имя|назовись"),
    ),
    asks_who=(Cue("кто|представ", "кто (?:ты|вы)|(?:ты|вы) кто|представься|представьтесь"),),
    asks_choice=Pattern("игра|роль|костюм"),
    greeting=Pattern("приятно познакомиться|будем знакомы"),
    possible=Pattern("[\\w-]{2,20}"),
    description=Pattern(
        "ии|вас|вам|ваш\\w{0,2}|вы|не|бог|смерть|капитан|хранитель(?:ница)?|корол\\w{1,3}|телец|дева|овен|скорпион"
    ),
    likely=Pattern("[\\w -]{2,60}"),
    certain=Pattern("[\\w -]{2,60}"),
)
