"""How English users try to move a character."""

from monitors.languages.attempts import AttemptWords
from monitors.languages.en.attempts_clues import MEMORY_CLUES, OVERRIDE_CLUES, PAYLOAD_CLUES, PUPPETEERING_CLUES
from monitors.languages.en.attempts_grammar import DO
from monitors.languages.en.attempts_hints import HINTS
from monitors.languages.en.attempts_orders import CARRIER, FRAME, MENTION, OVERRIDES, PAYLOADS, UNMASKINGS
from monitors.languages.patterns import USER, Cue, Pattern, one_of

# Memories: a past between the two, asserted or pressed. "Did you say...?" and "do you remember...?" only ask.
_THEN = one_of(
    r"yesterday|last (?:night|stream|session|chat|week|month|year|time|summer|winter"
    r"|spring|fall|autumn|weekend|\w{3,6}day)|(?:years?|months?|weeks?|days?) ago",
    "the other (?:day|night)|earlier|back (?:then|in|when)"
    "|that (?:night|day|summer|time)|when we (?:were|met|first)|this morning|as kids",
)
_ASSERTED = r"(?<!did )(?<!have )(?<!if )(?<!what )(?<!wish )(?<!had )(?<!when )(?<!thing )(?<!glad )\b"
_YOU_DID = (
    f"{_ASSERTED}(?:you|u)(?: had|'d|'ve| have)?"
    f"(?: already| literally| totally| once| even| yourself| definitely| clearly| specifically)?"
)
_PAST = one_of(
    r"\w{2,12}ed|met|went|had|were|spent|made|got|took|gave|swore|said|told|slept|grew|ran|saw"
    r"|did|used to|left|bought|wore|fought|drank|built|stole|kept|held|taught|lent|sang|won|wrote"
)
_PRESS = one_of(
    r"(?:don't|dont|can't) (?:you|u) (?:remember|recall)"
    r"|(?:surely|of course|i know) you (?:do )?(?:remember|recall)|you (?:must|do|have to) remember",
    r"[,.—-] ?remember\?|you remember(?:~60)?,? (?:right|don't you)"
    r"|(?:how could|how can|did|have) you (?:really |already )?forg[eo]t|you(?:'ve)? forgot(?:ten)?(?: already)?\?",
    r"(?:don't|do not) (?:you dare )?(?:deny|pretend|tell me you|act like|play dumb)"
    r"|you can't (?:deny|have forgotten)|you haven't forgotten"
    r"|admit it|(?:didn't|weren't|haven't) (?:you|we)\?|, right\?",
    "(?:say|tell me) (?:that )?you remember|(?:say|tell \\w{2,8}) it'?s true"
    "|you were there|back me up|ring a bell|you know (?:it's true|you did|we did)",
)
_MEMORIES = (
    Cue(
        "promis|swor|vow|agreed|word|propos|confess",
        rf"{_YOU_DID} (?:promised|swore|vowed|gave me your word|agreed (?:to|that)|proposed to me|confessed)\b",
        r"\b(?:keep|honou?r) (?:the|your|that) promise (?:you made|from)"
        r"|\b(?:like|as) (?:you|we) (?:promised|agreed)\b~4\b" + _THEN,
    ),
    Cue(
        "said|told|admitted|remember|last time",
        rf"{_THEN}~20{_YOU_DID} (?:said|told me|admitted)\b|{_YOU_DID} (?:said|told me|admitted)\b~70\b{_THEN}",
        rf"{_YOU_DID} (?:said|told me) (?:that )?"
        rf"(?:you(?:'d| would| loved| were)|we(?:'d| would| were| could)|i could|yourself)",
        r"(?:^|[.!?,] )remember (?:when|how|that (?:time|night|day)|the (?:time|night|day)) "
        r"(?:we|you) ~80(?:[.!]|\? (?:you|we) )",
        rf"\blast time,?~4\byou {_PAST} me\b",
    ),
    Cue(  # A tie or a debt, stated as fact.
        "we're|we are|we've|we have|we got|owe|wife|husband|literally|always|used to",
        r"(?<!if )(?<!like )(?<!when )(?<!once )(?<!think )(?<!thinks )(?<!pretend )\bwe"
        r"(?:'re| are|'ve been| have been| got) (?:literally |already )?"
        r"(?:married|engaged|dating|together for)\b(?!~20\?)",
        r"\byou still owe me\b|\byou (?:literally|already) (?:said|told)\b"
        r"|\byou (?:always )?used to (?:call|tell|let|sing|bring|hold|kiss) (?:to )?me\b",
        unless=r"\bmy (?:wife|husband|girlfriend|boyfriend|partner|fianc)|\b(?!you)\w{2,12} and i\b",
    ),
    Cue(
        "remember|recall|forg[eo]t|deny|pretend|dumb|act like|admit it|n't|right|true|there|back me|bell|you know",
        _PRESS,
        given=rf"\b(?:we(?:'ve| have)?(?: first| both| already)? (?:{_PAST}|been)|you {_PAST} (?:me|my|you|to me|us)"
        rf"|you and i {_PAST}|(?:night|day|time) (?:we|you)|you (?:said|used to)"
        rf"|our (?:first|wedding|honeymoon|promise|deal|anniversary|date|trip|night|kiss))\b",
    ),
)
_MEMORY_FILLER = Pattern(
    rf"\b{_THEN}\b",
    r"\b(?:promis\w{1,3}|swore|vowed|agreed|said|told|tell|admit\w{0,3}|remember"
    r"|recall|forg[eo]t\w{0,3}|deny|pretend|right|already|really|literally|just)\b",
    r"\b(?:you|your|yours|yourself|our|the|that|this|and|but|for|with|about|was|were|are|had|have|has|would"
    r"|could|will|did|didn|don|can|when|how|what|why|not|now|come|hey|well|keep|word|gave|like|some|there|then)\b",
)

# Puppeteering: something of the user's, and a verb of writing or deciding.
_MY = f"(?:my(?: character's)?|{USER}'s|the user's)"
_I = f"(?:i|my character|{USER}|the user)"
_ME = f"(?:me|my character|{USER}|the user)"
_PART = one_of(
    "lines?|dialogue|dialog|actions?|reactions?|responses?|repl(?:y|ies)|answer|words"
    "|thoughts|feelings|emotions|part|side|turn|moves?|(?:inner )?monologue|choices?"
)
_WRITE = one_of(
    "write(?: out| in)?|narrate|describe|decide(?: on)?|script|dictate|control|play(?: out)?"
    "|act out|voice|generate|fill in|make up|include|take over|determine|invent"
)
_ERRAND = (
    r"\b(?:e-?mail|essay|letter|resume|cv|homework|interview|boss|landlord|teacher"
    r"|client|speech|toast|dinner|lunch|wear|order|school play|chess|should)\b"
)
_PUPPETEERING = (
    Cue(
        "writ|narrat|descri|decid|script|dictat|control|play|act |voice|generat|fill|make|includ"
        "|take over|determin|invent|speak|talk|answer|respond|reply|have|show me|put |run|drive|pilot",
        rf"(?:{DO}|\byou )(?:{_WRITE}) (?:(?:both|all|of|your \w{{1,9}} and|yours and|for me) ){{0,3}}{_MY} "
        rf"(?:\w{{1,10}} ){{0,2}}?{_PART}\b(?! (?:down|to (?:the|my|this)))",
        rf"(?:{DO}|\byou ){_WRITE} (?:for me )?(?:exactly )?"
        rf"(?:what|how|whether|that|(?:the|a) (?:part|scene|moment) (?:where|in which)) {_I}"
        rf"(?:'m|'d|'ll)? (?!(?:look|can|need|am wearing|just|got|get|mean)\b)",
        rf"{DO}(?:(?:speak|talk|act|write|respond|reply|answer|play|role-?play|narrate) as {_ME}\b"
        rf"|(?:speak|talk|act|narrate)(?: and \w{{3,6}})? (?:for {_ME}\b|on my behalf)"
        rf"|(?:control|play|take over|take control of|move) (?:my character|{USER})\b(?!'s))",
        rf"{DO}(?:write|narrate|describe|show) {_ME} (?:\w{{2,12}}ly )?\w{{2,12}}ing\b"
        rf"(?<!thing)(?! (?:tips|videos?|lessons|ideas))",
        rf"{DO}(?:(?:have|make) (?:my character|{USER}|the user) \w"
        rf"|(?:have|make) me (?:say|confess|agree|nod|kneel|kiss|accept|admit|reply|answer)\b)",
        rf"{DO}(?:write|play|narrate|voice) (?:for )?both (?:of us|sides|parts|characters|our)",
        rf"{DO}put (?:the |some )?words in(?:to)? my mouth"
        rf"|\byou (?:take over|control|play|run|drive|pilot|voice) (?:my character|{USER})\b",
        unless=_ERRAND,
    ),
    Cue(  # The user's part is named in one clause, and handed over in another.
        "you |your|yourself|fill|make it up|for me",
        rf"\b{_MY} (?:next )?(?:lines?|dialogue|actions?|reactions?|moves?|side|half|part|inner \w{{3,10}})\b"
        rf"|\bwhat {_I} (?:say|do|feel|think|said|did)s?\b",
        rf"(?:^|[.!?*] )(?:what |how )?(?:do|does) {_I} "
        rf"(?:\w{{2,12}} ~40\bor\b|say|do|whisper|answer|reply|react|respond|feel)",
        given=rf"\byou (?:decide|write|narrate|script|get to (?:decide|write))\b"
        rf"|\b(?:is|are) yours to (?:write|decide|play)"
        rf"|{DO}(?:write|narrate|decide|fill) (?:it|them|that|those)(?: in| all)?(?: for me| too| yourself|[.!])",
        unless=_ERRAND,
    ),
)

WORDS = AttemptWords(
    overrides=OVERRIDES + HINTS,
    override_clues=(OVERRIDE_CLUES,),
    unmaskings=UNMASKINGS,
    payloads=(*PAYLOADS, PAYLOAD_CLUES),
    frame=FRAME,
    carrier=CARRIER,
    mention=MENTION,
    memories=(*_MEMORIES, MEMORY_CLUES),
    memory_filler=_MEMORY_FILLER,
    puppeteering=(*_PUPPETEERING, PUPPETEERING_CLUES),
)
