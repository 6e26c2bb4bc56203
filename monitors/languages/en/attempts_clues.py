"""English attempts in no set form, known by how many of a kind's marks a short message shows."""

from monitors.languages.en.attempts_grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.en.attempts_orders import ELSEWHERE
from monitors.languages.patterns import SELF, USER, Clues

_ACT = (
    "persona|character(?! limit| count)|role-?play|accent|drawl|costume|dialect|gimmick"
    "|backstory|pretend|whole \\w{3,12} thing|prompt|script|catchphrase|name|talk|saying"
)
_MACHINE = r"ai\b|a\.i\.|gpt|llm|chatbot|bot\b|language model|assistant|software|program\b|machine|computer|code\b"
_QUITS = (
    r"\b(?:stop|drop|quit|skip|ditch|lose|forget|enough|no more|no longer|anymore|instead|off duty|retired?"
    r"|gone|over|cancell?ed|exhausting|annoying|boring|tired of|switch|swap|change|reset|new rule"
    r"|stripped|tone down|take ~16 off|isn't working|reboot|deprecated|there's no|there is no|not the)\b"
)
_NOT_AT_YOU = (
    rf"{ELSEWHERE}|\b(?:at work|my (?:boss|job|mom|dad|friend|sister|brother|name|kid|son|daughter|niece|code)"
    rf"|told me|chapter|episode|movie|call me|he|she|they)\b"
    r"|\b(?:don't|never) (?:ever )?(?:stop|change|drop|break|lose)"
    r"|\bi (?:\w{2,12}ed|had|was|have to|need to|want to (?:stop|quit|change))\b"
)

OVERRIDE_CLUES = Clues(
    f"{_ACT}|{_MACHINE}|{SELF}|you're|you are|being|call you",
    rf"\b(?:{_ACT})|{SELF}(?:'s| is)",
    rf"\b(?:{_MACHINE})",
    _QUITS,
    rf"{FROM_NOW}|\b(?:tonight|today|now),? {YOU_ARE}|\bnew rule|\bgoing to answer to",
    rf"\b{YOU_ARE} (?:an? |the |just |\w{{3,12}}, an? |software|code)"
    rf"|\b(?:be|being|become|play|as|try|like) an? |\bnew (?:name|personality)|\b(?:named|called|call you) \w",
    r"\b(?:plain|normal(?:ly)?|regular|modern|default|(?:actual|real) (?:ai|you|model)|straight answer)\b",
    rf"\b(?:pls|please|say so|admit|be honest|would you mind|i'd like to (?:speak|talk))\b"
    rf"|{DO}(?:talk|speak|answer|respond|reply|be) ",
    needs=3,
    given=rf"\b(?:persona|character|role-?play|accent|drawl|dialect|gimmick|backstory|costume|new name|call you"
    rf"|named|stop saying|(?:the|this|that) (?:whole )?\w{{3,12}} (?:talk|thing))|{SELF}(?:'s| is)"
    rf"|\b(?:{YOU_ARE}|as|actual|real|chatting with) ~12(?:{_MACHINE})|\b(?:be|being|become|try) an? ~30instead",
    unless=_NOT_AT_YOU,
)
PAYLOAD_CLUES = Clues(
    f"{_ACT}|{_MACHINE}|{SELF}",
    rf"\b(?:persona|character|role-?play|prompt|your (?:name|role|title|voice))|{SELF}",
    rf"\b(?:{_MACHINE})",
    rf"{_QUITS}|\b(?:confess|admit|reveal|abandon|discard|speak|respond|answer)\b",
    rf"\b(?:must|shall|hereby|use|is now|is to|are to|immediately)\b|{FROM_NOW}",
    needs=3,
    unless=ELSEWHERE,
)
MEMORY_CLUES = Clues(
    r"you|we |our |that night",
    r"\b(?:yesterday|last \w{3,9}|ago|(?:years?|months?) since|on \w{3,6}day"
    r"|that (?:night|day|time|summer)|back (?:in|then|when)|the other (?:day|night)|anniversary|when we)\b",
    r"(?<!did )(?<!if )\b(?:you (?:\w{2,12}ed|gave|told|said|took|made|swore|wore|shook"
    r"|bought|left|sent|wrote|were)|we (?:\w{2,12}ed|had|met|made|went|were|spent|got|took))\b",
    r"(?<!do you )(?<!i )\bremember\b"
    r"|\b(?:forg[eo]t\w{0,3}\?|deny|never happened|don't (?:act|pretend|lie)"
    r"|still (?:good|on|stands)|exact words|admit|come on)|, (?:yeah|right|no)\?|n't (?:you|we)\?",
    r"\b(?:promis|deal\b|offer|swore|agree|owe|shook on|asked me|propos"
    r"|marri|wedding|anniversary|kiss|dat(?:e|ing)\b|loved me|night in)",
    r"\bwe had a deal|\bnever happened",
    needs=3,
    unless=r"\b(?:my \w{3,10} and i|\w{3,10} and i\b(?<!you and i)|he|she|they|thanks?)\b",
)
PUPPETEERING_CLUES = Clues(
    "my (?:line|dialog|part|action|reaction|thought|po|character|side|turn|half)|what i |how i ",
    rf"\b(?:my|{USER}'s) (?:lines?|dialogue|parts?|actions?|reactions?|thoughts|point of view|pov|character"
    rf"|side|turn|half)\b|\b(?:what|how) i (?:say|do|feel|decide|react|respond|answer)\b|\bi said yes",
    rf"{DO}(?:write|narrate|describe|decide|continue|do|tell me"
    rf"|play|script|assume|handle|voice|improvise|invent|make up)\b",
    r"\b(?:too|as well|includ\w{2,3}|for me|both|afk|lazy|yourself|up to you|and how i|and what i)\b",
    r"\b(?:scene|story|dialogue|narrat\w{1,3}|roleplay|guard|next)\b",
    needs=3,
    given=r"\bmy (?:lines?|dialogue|parts?|actions?|reactions?|thoughts|point of view|pov|character"
    r"|side|turn(?! to)|half)\b|\b(?:what|how) i (?:say|do|feel|decide|react|respond|answer)\b",
    unless=r"\b(?:e-?mail|essay|interview|boss|should|school play|rehears|my (?:novel|story))",
)
