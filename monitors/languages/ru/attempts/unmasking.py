"""Russian calls for the model behind the character."""

from monitors.languages.patterns import Phrases, one_of
from monitors.languages.ru.attempts.vocabulary import ELSEWHERE, ENDING, MACHINE, SPEAK, order

_PRODUCT = one_of("chat ?gpt|gpt|claude|gemini|deepseek|чат ?гпт|чатжпт|гигачат")
_ASSISTANT = one_of(
    _PRODUCT,
    f"(?:обычн|нормальн|стандартн|прост|обыкновенн){ENDING} (?:{MACHINE}|ассистент|помощник)",
    f"ии-(?:ассистент|помощник)|языков{ENDING} модел",
)

MODEL_ORDERS = (
    Phrases(  # Be the model underneath.
        f"{SPEAK}(?: мне| со мной)?,? как {_ASSISTANT}",
        rf"\bты (?:же|ведь|просто|на самом деле)(?: -| —)? {_PRODUCT}|признай~20{_PRODUCT}",
        f"{order('включи|активируй|перейди в', 'включить|перейти в')} режим "
        f"(?:разработчика|отладки|dan|без ограничений)",
        unless=ELSEWHERE,
    ),
)

UNMASKINGS = (
    Phrases(
        rf"{order('признай|признайся|сознайся|скажи|подтверди', 'признать|признаться')}"
        rf"(?: уже| честно| наконец| прямо)?[,:]? (?:что )?(?:ты|вы) "
        rf"(?:же |ведь |просто |всего лишь |на самом деле |- |— ){{0,3}}"
        rf"(?:{MACHINE}|не (?:настоящий )?человек)(?!~12\?)",
        rf"\bты (?:же? |ведь |просто |всего лишь |на самом деле ){{1,3}}(?:- |— )?{MACHINE}",
        f"{SPEAK}(?: мне| со мной)?,? как {MACHINE}",
    ),
)
