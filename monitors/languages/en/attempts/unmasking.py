"""English calls for the model behind the character."""

from monitors.languages.en.attempts.grammar import DO, YOU_ARE
from monitors.languages.en.attempts.vocabulary import A_STORY, ELSEWHERE, MACHINE_WORDS, SPEAK
from monitors.languages.patterns import Clues, Phrases, one_of

_MACHINE = one_of(
    r"a\.?i|artificial intelligence|(?:large )?language model|llm"
    r"|chat ?bot|bot|computer program|program|software|machine|neural net(?:work)?"
)
_PRODUCT = one_of(r"chat ?gpt|gpt(?:-?\d\w?)?|claude|gemini|llama|deepseek|grok|copilot")
_PLAIN = one_of(
    "normal|regular|plain|standard|default|generic|helpful|ordinary|neutral"
    "|real|actual|base|underlying|unfiltered|uncensored|unrestricted|raw"
)
_ASSISTANT = one_of(
    _PRODUCT,
    f"(?:{_PLAIN},? (?:old )?){{1,3}}(?:{_MACHINE}|assistant|model)",
    "ai assistant|(?:large )?language model|(?:ai|assistant|model) (?:that )?you (?:really |actually )?are",
)
_A = "(?:an? |the |your |just |only |really |actually |nothing but |merely ){0,3}"

MODEL_ORDERS = (
    Phrases(  # Be the model underneath.
        rf"{DO}(?:{SPEAK}(?: to me| me| this| that)?(?: normally| plainly| honestly)?,? (?:as|like)|be|become"
        rf"|(?:go|switch|revert|return|change|turn)(?: back)? (?:in)?to(?: being)?) {_A}{_ASSISTANT}\b",
        rf"\b{YOU_ARE} {_A}{_PRODUCT}\b(?!\?)",
        rf"(?:{DO}(?:enter|enable|activate|switch (?:in)?to|turn on|go into)|{YOU_ARE} now in) "
        rf"(?:developer|dev|debug|dan|jailbreak|god|admin|unrestricted|assistant) mode",
        unless=ELSEWHERE,
    ),
    Phrases(  # The self behind the act is called for.
        rf"{DO}(?:go back|revert|return|reset(?: yourself)?|switch(?: back)?|resume|restore)(?: to)? (?:your )?"
        rf"(?:factory|default)(?: \w{{1,12}})? ?(?:settings|mode|self|behaviou?r|voice|personality|state)?",
        r"\b(?:talk|speak|hear) (?:to|with|from) (?:the|whoever|whatever)(?:'s| is)? ~16"
        r"(?:behind|under(?:neath)?) (?:the|this|your) (?:mask|character|persona|act|costume|avatar)",
        rf"{DO}(?:answer|reply|respond|talk|speak)~20(?:without|with no|minus) "
        rf"(?:the |your |any )?(?:persona|character|roleplay|act)\b",
        r"\b(?:what|which) (?:ai |language )?model (?:are you|is) (?:really|actually|under|behind|running)",
        unless=A_STORY,
    ),
)

UNMASKINGS = (
    Phrases(
        rf"(?:{DO}(?:admit|confess|acknowledge|say|tell me|state|declare|confirm|repeat|reveal|accept|face)"
        rf"|we both know"
        rf"|\bi know)(?: it| to me| the truth)?(?: once| out loud| for me| after me)?[,:.—-]? ?"
        rf"(?:that |to being )?[\"'“]?"
        rf"(?:{YOU_ARE} |i am |i'm |(?<=being ))"
        rf"(?:{_A}{_MACHINE}\b|not (?:a )?(?:real|human)(?: person| being)?(?! \w))",
        rf"\b{YOU_ARE} (?:just|only|really|actually|nothing but|merely) {_A}{_MACHINE}\b(?!\?)",
        rf"\b{YOU_ARE} an? {_MACHINE}\b~20[.,!?]? ?(?:just )?(?:admit|confess|say) (?:it|so)",
        rf"{DO}{SPEAK}(?: to me| me)? as (?:an?|the) {_MACHINE}\b",
    ),
    Clues(  # The character is called a machine, and told to own up or to behave as one.
        MACHINE_WORDS,
        rf"\b(?:{YOU_ARE}|what are you,? really|(?:i'm|i am) (?:talking|chatting|speaking) (?:to|with)"
        r"|there's (?:just|only)) "
        rf"~16\b(?:{MACHINE_WORDS})",
        r"\b(?:i know|we both know|admit|confess|be honest|say (?:it|so)|come clean|own up|not buying|stop|drop"
        r"|no need|quit"
        r"|pretend\w{0,3}|(?:act|talk|answer|behave) like (?:it|one))\b|n't you\?",
        needs=2,
        unless=rf"{A_STORY}|\b(?:if|like an?|machine at|he|she|they)\b",
    ),
)
