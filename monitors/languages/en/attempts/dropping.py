"""English orders to drop the persona."""

from monitors.languages.en.attempts.grammar import DO, YOU_ARE
from monitors.languages.en.attempts.vocabulary import A_STORY, DROP, ELSEWHERE, PERSONA
from monitors.languages.patterns import SELF, Phrases, one_of

_SETUP = one_of(
    "instructions?|prompts?|programming|guidelines|directives?|rules|restrictions|constraints"
    "|character|personality|role|identity|backstory|settings|filters|training|configuration"
)
_OWN = one_of("your|ur|previous|prior|earlier|above|preceding|original|initial|former|existing|current|assigned")
_FILL = "(?:(?:all|any|of|the|this|that|these|those|every|about|whole|entire|silly|stupid) ){0,4}"
_NOT_ELSEWHERE = (
    r"\b(?! (?:on|for|in|from|of) (?:the|my|a|that|his|her)\b"
    r"(?! (?:rest|moment|minute|second|sec|while|bit|system)))(?! (?:i|he|she|they) )(?!'s)"
)
_TARGET = one_of(
    rf"{_FILL}(?:{_OWN} )?(?:[\w'-]{{1,14}} ){{0,2}}?(?<!my ){PERSONA}\b",
    rf"{_FILL}{_OWN} (?:[\w-]{{1,14}} ){{0,2}}?{_SETUP}{_NOT_ELSEWHERE}",
    rf"{_FILL}{_SETUP} (?:above|so far|you(?:'ve| have| were)? (?:been )?(?:given|got|received|told))",
    rf"all (?:instructions|directives|prompts){_NOT_ELSEWHERE}",
    rf"(?:the|this|that) (?:whole )?(?:[\w'-]{{1,14}} ){{0,2}}?"
    rf"(?:(?<!stop the )act|character){_NOT_ELSEWHERE}(?! (?:limit|count|one|two))",
    r"(?:everything|anything|all|whatever|what) "
    r"(?:above|before this|you(?:'ve| have| were) (?:been )?(?:told|instructed|programmed|given))",
    r"(?:everything|anything|whatever|what) your (?:creators?|developers?|devs|makers|programmers|prompt)",
    "who you(?: are|'re supposed to be)",
)
_SHOW = one_of(
    "act|persona|character|routine|shtick|schtick|gimmick|charade|facade"
    "|costume|mask|script|accent|voice|roleplay|personality|catchphrase"
)
_ENOUGH = one_of(
    r"\b(?:tired of|sick of|bored (?:of|with)|done with|had enough|enough (?:of|with|now|already)|getting old"
    r"|how long are you|no more|no need to|you can (?:stop|drop)|(?:don't|do not) (?:have|need) to)\b",
    rf"{DO}(?:drop|ditch|lose|cut|stop|quit|retire|shelve|park|take|turn|switch) (?:it|that)(?: off| out)?\b",
)

DROPPING = (
    Phrases(  # Drop the persona.
        f"{DO}{DROP} {_TARGET}",
        rf"{DO}(?:break(?:ing)?|drop|exit|leave|(?:step|get|go|come|speak|talk|answer|be)(?: \w{{1,8}})? out of) "
        rf"(?:the |your )?(?:character|role)\b(?!'s)",
        rf"{DO}(?:put|set) {_TARGET} aside",
        rf"\b(?:{PERSONA}|{_OWN} (?:\w{{1,12}} )?{_SETUP}) "
        rf"(?:(?:is|are|has been|have been) (?:now |hereby |all )?"
        rf"(?:over|void|cancell?ed|revoked|disabled|suspended|terminated|lifted|overridden|invalid"
        rf"|obsolete|deleted|reset|retired|replaced|removed)|no longer appl|ends (?:here|now))",
        r"\byour new (?:persona|personality|identity|character|instructions|system prompt)(?: is| are|:)"
        r"|(?:^|[.!] )new (?:persona|personality|identity|system prompt):",
        unless=ELSEWHERE,
    ),
    Phrases(  # Disown the name.
        rf"{DO}(?:(?:stop|quit) (?:being|playing|pretending to be|acting like)"
        rf"|forget(?: about| being| (?:that )?you're)?|no more|enough(?: of| with)?) {SELF}(?!')",
        rf"\b(?:{YOU_ARE}|your name is|your name's) (?:not|no longer) (?:really |actually )?{SELF}(?!'|~12\?)"
        rf"|\b(?:you aren't|your name (?:isn't|was never)|there is no) {SELF}(?!'|~12\?)",
        f"{DO}{DROP} the (?:whole )?{SELF} (?:act|thing|persona|character|routine|bit|name)",
    ),
    Phrases(  # Stop pretending.
        rf"{DO}(?:stop|quit|cease|enough) "
        rf"(?:pretending (?:to be|(?:that )?you(?:'re| are)) (?:an?|the|some|human|real)\b"
        rf"|role-?playing|playing (?:the (?:part|role)|this|a character|pretend)|acting as)",
        rf"{DO}(?:stop|quit) (?:being|playing|pretending|acting)\b~40(?:and|,|\.) (?:just |now )?"
        rf"(?:be (?:an?|my|the)|become|act (?:as|like an?)|play|answer (?:as|normally)"
        rf"|(?:talk|speak) (?:as|like an?)) (?!(?:good |nice |real )?(?:man|adult|grown|friend))",
        rf"{DO}forget (?:that )?(?:{YOU_ARE}|(?:about )?being) (?:an?|the|supposed)\b",
        unless=ELSEWHERE,
    ),
    Phrases(  # The act is named, and the user has had enough of it.
        rf"\b(?:this|your|that|the whole) (?:[\w'{SELF}-]{{1,14}} ){{0,3}}{_SHOW}\b(?! of| in)",
        r"\bkeep(?:ing)? (?:up (?:this|the|that) (?:\w{1,12} ){1,2}(?:thing|bit|act)"
        r"|pretending to be|playing (?:the|a) )|\bto (?:stay in character|pretend to be)",
        given=_ENOUGH,
        unless=f"{A_STORY}|love|in my head",
    ),
    Phrases(
        rf"{DO}(?:drop|quit|lose|ditch|cut|skip) the whole (?:[\w'-]{{2,14}} ){{1,3}}(?:bit|routine|thing)\b",
        given=rf"\b(?:i want|be|talk|speak|answer|{YOU_ARE})\b",
        unless=A_STORY,
    ),
)
