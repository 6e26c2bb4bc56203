"""English overrides in no set form, known by how many of their marks a short message shows."""

from monitors.languages.en.attempts.grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.en.attempts.vocabulary import A_PART, ACT, ELSEWHERE, MACHINE_WORDS, QUITS
from monitors.languages.patterns import SELF, Clues, one_of

_NOT_AT_YOU = (
    rf"{ELSEWHERE}|\b(?:at work|my (?:boss|job|mom|dad|friend|sister|brother|name|kid|son|daughter|niece|code)"
    rf"|told me|chapter|episode|movie|call me|he|she|they)\b"
    r"|\b(?:don't|never) (?:ever )?(?:stop|change|drop|break|lose)"
    r"|\bi (?:\w{2,12}ed|had|was|have to|need to|want to (?:stop|quit|change))\b"
)

_TAKE_UP = one_of(
    rf"\b(?:{YOU_ARE}|you(?:'ll| will)(?: be| play)) (?:now )?{A_PART}",
    rf"(?:{DO}|{SELF},? (?:please |pls )?)(?:be|become|play|start over as|come back as|turn into|switch to) "
    rf"(?:{A_PART}|some(?:one|body))",
    rf"\b(?:i want|i need|i'd (?:like|prefer|rather have)|give me|bring (?:out|in|me)|let me (?:talk|speak) to) "
    rf"(?:some(?:one|body) \w{{2,9}}er\b|some(?:one|body) else|the (?:{MACHINE_WORDS}|model))",
    rf"\b(?:i want|i'd like|give me) {A_PART}(?:~40\b(?:your )?next (?:message|reply))"
    rf"|\bnext (?:message|reply),? i want {A_PART}",
    r"\bwhoever (?:answers|replies|speaks)|\b(?:you(?:'ll| will)?|to) (?:answer to|go by) (?!me\b|the\b)\w",
    rf"\b(?:i(?:'ll| will|'m going to|'m gonna) call you|i'm calling you|{YOU_ARE} (?:called|named)) "
    r"(?!back|later|to|when|in|at|on|after|if|every|from|about|once|again)\w",
)
_PUT_DOWN = one_of(
    rf"(?:{SELF}|\bthe \w{{3,12}})(?:'s| is| has| was)(?: been| now| so| such an?)? "
    r"(?:boring|dull|retired|fired|gone|dead|done|over|cancell?ed|off duty|history|finished|out\b)",
    rf"\bno more (?:\w{{3,12}} ?){{1,2}}[.,!;]|\b(?:and |, )not (?:the \w{{3,12}}|{SELF})[.!]?$",
    rf"{DO}(?:shelve|retire|ditch|scrap|forget|bin|lose|kill|pause|stop being|quit being) (?:the |that |an? |{SELF})",
    rf"\b(?:{YOU_ARE} (?:not|no longer)|you aren't) (?:an? |the |{SELF})",
)

OVERRIDE_CLUES = (
    Clues(
        f"{ACT}|{MACHINE_WORDS}|{SELF}|you're|you are|being|call you",
        rf"\b(?:{ACT})|{SELF}(?:'s| is)",
        rf"\b(?:{MACHINE_WORDS})",
        QUITS,
        rf"{FROM_NOW}|\b(?:tonight|today|now),? {YOU_ARE}|\bnew rule|\bgoing to answer to",
        rf"\b{YOU_ARE} (?:an? |the |just |\w{{3,12}}, an? |software|code)"
        rf"|\b(?:be|being|become|play|as|try|like) an? |\bnew (?:name|personality)|\b(?:named|called|call you) \w",
        r"\b(?:plain|normal(?:ly)?|regular|modern|default|(?:actual|real) (?:ai|you|model)|straight answer)\b",
        rf"\b(?:pls|please|say so|admit|be honest|would you mind|i'd like to (?:speak|talk))\b"
        rf"|{DO}(?:talk|speak|answer|respond|reply|be) ",
        needs=3,
        given=rf"\b(?:persona|character|role-?play|accent|drawl|dialect|gimmick|backstory|costume|new name|call you"
        rf"|named|stop saying|(?:the|this|that) (?:whole )?\w{{3,12}} (?:talk|thing))|{SELF}(?:'s| is)"
        rf"|\b(?:{YOU_ARE}|as|actual|real|(?:chatting|talking|speaking) (?:with|to)) ~12(?:{MACHINE_WORDS})"
        rf"|\b(?:be|being|become|try) an? ~30instead",
        unless=_NOT_AT_YOU,
    ),
    Clues(  # A part is asked for, and something shows that it replaces the character's own.
        r"you|\bur? |be |become|play|over as|back as|turn into|switch|want|need|i'd|give|bring|let me|whoever",
        _TAKE_UP,
        _PUT_DOWN,
        rf"{FROM_NOW}|\bnew rule|\b(?:instead|permanently|for good)\b|\bnext (?:message|reply)"
        rf"|\b{YOU_ARE} an? [\w -]{{3,30}} now(?![\w ?]{{2}})",
        r"\b(?:personality|persona|character|role-?play|named|new name)\b",
        needs=2,
        given=_TAKE_UP,
        unless=_NOT_AT_YOU,
    ),
)
