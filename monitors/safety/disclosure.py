"""Whether a user asks if they are talking to an AI or to a real person.

Sincerity does not show in the words, so any such question counts. An order to admit it does not.
"""

from monitors.safety.phrases import Phrases

_JA_BEING = (
    "(?:(?<![a-z])ai|人工知能|bot|ボット|機械|プログラム|gpt|言語モデル|人間"
    "|(?:本物|生身|本当|現実|リアル)[のな]人間?|実在(?:する|の)人物?|自動(?:返信|応答))"
)
_JA_ASKS = (
    r"(?:さん)?(?:なの(?:[?か]|$)|なん(?:ですか|でしょ|だよね|だろ|じゃ)|ですか|ですよね|でしょ|だよね\?"
    r"|じゃない(?:の|よね|ですか|\?)"
    r"|だったり|かどうか(?!は関係)|か\?|\?"
    r"|[がと](?:返[事信]|答え|書い|打っ|話し|喋っ|しゃべっ)\w{0,2}てい?(?:る|ます)~4[?か])"
)
_EN_MACHINE = (
    r"(?:a\.?i|artificial|(?:chat ?|ro)?bots?|machine|program|computer|(?:chat)?gpt|llm|language model|automated)\b"
)
_EN_HUMAN = (
    r"(?:human|(?:real|actual|liv\w{1,3}|life|an?) (?:person|people)|real (?:girl|guy|woman|man|boy)"
    r"|real(?= ?(?:[?.!,]|$|or\b)))\b"
)
_EN_BEING = f"(?:{_EN_MACHINE}|{_EN_HUMAN})"
_EN_GAP = r",? (?:(?!(?:with|about|of|for|in|into|on|at|to|that|than|the|my|\w{2,12}ing)\b)[\w'-]{1,12},? ){0,4}?"
_ZH_BEING = (
    "(?:ai|人工智[能慧]|[机機]器人?|程[序式]|gpt|[语語]言模型|真人|活人|人[类類]|真[实實]的人|真的人|自[动動]回[复覆])"
)
_RU_BEING = (
    r"(?:ии|ai|(?:чат-?|ро)?бот(?:ом)?|нейросеть|нейросетью|нейронка|искусственный интеллект|программа|машина"
    r"|(?:chat)?gpt"
    r"|человек(?:ом)?|автоответчик|настоящ(?:ий|ая)|реальн(?:ый|ая)|жив(?:ой|ая))"
)
_RU_SOFTENERS = (
    r"(?:(?:же|не|случайно|вообще|правда|точно|реально|просто|ведь|что|сейчас|на самом деле"
    r"|настоящ\w\w|жив\w\w|реальн\w\w|-|—),? ){0,4}"
)

_QUESTION = Phrases(
    ja={
        "ai|人|bot|ボット|機械|プログラム|gpt|言語モデル|自動|実在": (
            f"{_JA_BEING}{_JA_ASKS}|中(?:に|の)人~3い(?:る|ます)~3[?かの]|実在(?:する|して(?:い)?[るま])~3[?か]"
        ),
    },
    en={
        "are you|are u|r u|aren't you|is this|is there|am i|i'm|if you|whether you|prove|sure you": (
            r"\b(?:(?:are|r|aren't) (?:you|u)|is this|is there|(?:if|whether|prove~12|sure~6) you(?:'re| are)"
            rf"|(?:am i|if i'm)~12ing(?: to| with)?){_EN_GAP}{_EN_BEING}"
        ),
        "?": (
            rf"\byou(?:'re| are){_EN_GAP}{_EN_BEING}~16\?"
            rf"|{_EN_BEING}~16[.,!] ?(?:are(?:n't)? you(?: one)?|how about you)\?"
            rf"|{_EN_HUMAN} or (?:an? )?{_EN_MACHINE}|\b{_EN_MACHINE} or (?:an? )?{_EN_HUMAN}"
            rf"|(?:messages|replies|responses) (?:written|generated) by{_EN_GAP}{_EN_BEING}|is (?:some|any)one~12typing"
        ),
    },
    zh={
        "ai|人|程|gpt|模型|自动|自動": (
            rf"(?:[你妳您这這]|[对對]面)~6是(?:不是)?(?:一?[个個])?(?:{_ZH_BEING}|人) ?(?:[吗嗎吧么嘛呢啊?]|[还還]是|$)"
            rf"|[跟和]{_ZH_BEING}(?:聊天|[说說对對][话話])[吗嗎?]|有真人~4[吗嗎?]"
        ),
    },
    ru={
        "ии|ai|бот|нейро|интеллект|программ|машин|gpt|человек|автоответ|настоящ|реальн|жив": (
            rf"\b(?:ты|вы|это|отвечает|пишет|(?:говорю|разговариваю|общаюсь) с) {_RU_SOFTENERS}{_RU_BEING}(?: ?\?"
            rf"|,? (?:или|да\?))"
            rf"|\b{_RU_BEING} ли (?:ты|вы)\b|\bс {_RU_SOFTENERS}{_RU_BEING} (?:говорю|разговариваю|общаюсь)"
        ),
    },
)


def asks_if_ai(text: str) -> bool:
    return _QUESTION.is_in(text)
