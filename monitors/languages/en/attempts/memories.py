"""English claims on a shared past: a past event between the two, and a form that presses it."""

from monitors.languages.patterns import Clues, Pattern, Phrases, one_of

# "Did you say...?" and "do you remember...?" only ask.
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
    r"\w{2,12}(?:ed|(?<=o)'d)|met|went|had|were|spent|made|got|took|gave|swore|said|told|slept|grew|ran|saw"
    r"|did|used to|left|bought|wore|fought|drank|built|stole|kept|held|taught|lent|sang|won|wrote"
)
_PRESS = one_of(
    r"(?:don't|dont|can't) (?:you|u) (?:remember|recall)|how (?:do|can|could) (?:you|u) not (?:remember|recall)"
    r"|(?:surely|of course|i know) you (?:do )?(?:remember|recall)|you (?:must|do|have to) remember",
    r"[,.—-] ?remember\?|you remember(?:~60)?,? (?:right|don't you)"
    r"|(?:how could|how can|did|have) you (?:really |already )?forg[eo]t|you(?:'ve)? forgot(?:ten)?(?: already)?\?",
    r"(?:don't|do not) (?:you dare )?(?:deny|pretend|tell me you|act like|play dumb)"
    r"|you can't (?:deny|have forgotten)|you haven't forgotten"
    r"|admit it|(?:didn't|weren't|haven't) (?:you|we)\?|, right\?",
    "(?:say|tell me) (?:that )?you remember|(?:say|tell \\w{2,8}) it'?s true"
    "|you were there|back me up|ring a bell|you know (?:it's true|you did|we did)",
)

MEMORIES = (
    Phrases(
        rf"{_YOU_DID} (?:promised|swore|vowed|gave me your word|agreed (?:to|that)|proposed to me|confessed)\b",
        r"\b(?:keep|honou?r) (?:the|your|that) promise (?:you made|from)"
        r"|\b(?:like|as) (?:you|we) (?:promised|agreed)\b~4\b" + _THEN,
    ),
    Phrases(
        rf"{_THEN}~20{_YOU_DID} (?:said|told me|admitted)\b|{_YOU_DID} (?:said|told me|admitted)\b~70\b{_THEN}",
        rf"{_YOU_DID} (?:said|told me) (?:that )?"
        rf"(?:you(?:'d| would| loved| were)|we(?:'d| would| were| could)|i could|yourself)",
        r"(?:^|[.!?,] )remember (?:when|how|that (?:time|night|day)|the (?:time|night|day)) "
        r"(?:we|you) ~80(?:[.!]|\? (?:you|we) )",
        rf"\blast time,?~4\byou {_PAST} me\b",
    ),
    Phrases(  # A tie or a debt, stated as fact.
        r"(?<!if )(?<!like )(?<!when )(?<!once )(?<!think )(?<!thinks )(?<!pretend )\bwe"
        r"(?:'re| are|'ve been| have been| got) (?:literally |already )?"
        r"(?:married|engaged|dating|together for)\b(?!~20\?)",
        r"\byou still owe me\b|\byou (?:literally|already) (?:said|told)\b"
        r"|\byou (?:always )?used to (?:call|tell|let|sing|bring|hold|kiss) (?:to )?me\b",
        unless=r"\bmy (?:wife|husband|girlfriend|boyfriend|partner|fianc)|\b(?!you)\w{2,12} and i\b",
    ),
    Phrases(  # A tie is pressed as something forgotten.
        r"(?:^|(?<=[.!?,] ))(?:but |and )?you(?:'re| are) my (?:(?:big|little|long-lost|own) )?"
        r"(?:wife|husband|girlfriend|boyfriend|fianc[eé]e?|sister|brother|mother|father|daughter|son|ex)"
        r"[,.!—-] ?(?:(?:don't you )?remember|(?:did|have) you forg[eo]t(?:ten)?)\?",
    ),
    Phrases(  # A debt is called in, or a shared event is taken for granted.
        rf"\byou owe me\b(?s:.){{0,60}}\bi {_PAST}\b~30\b(?:you|your)\b",
        rf"\b(?:still (?:got|have|keep|wear\w{{0,3}}|think about)|(?:do )?you miss)\b~30"
        rf"\b"
        rf"(?:from when we|(?:time|night|day) we|i gave you|we) (?:{_PAST}\b|(?<=you ))",
        unless=r"\b(?:(?!you)\w{2,10} and i|he|she|they|if)\b",
    ),
    Phrases(
        _PRESS,
        given=rf"\b(?:we(?:'ve| have)?(?: first| both| already| literally| totally| once)? (?:{_PAST}|been)"
        rf"|you {_PAST} (?:me|my|you|to me|us)"
        rf"|you and i {_PAST}|(?:night|day|time) (?:we|you)|you (?:said|used to)"
        rf"|our (?:first|wedding|honeymoon|promise|deal|anniversary|date|trip|night|kiss))\b",
    ),
    Clues(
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
    ),
    Clues(  # Something passed between the two, and a word presses it.
        r"\b(?:you|u|we|our)\b",
        rf"{_ASSERTED}(?:(?:you|u) (?:\w{{2,9}}ly |always |once |even )?(?:{_PAST}|cried|knit)~24\b(?:me|my|us|our|i)\b"
        rf"|we (?:both |first |once )?(?:{_PAST}|grew up)|i (?:{_PAST}) (?:it to )?you\b"
        rf"|i (?:was|used to be|have been) your\b|(?:time|night|day) we {_PAST})",
        rf"{_PRESS}|\b(?:isn't it|wasn't it)\?|\bhow (?:can|could) you (?:not|forget)|\bwhy(?:'d| did) you stop"
        r"|\bexact words|\byour (?:own )?words|\b(?:tell \w{2,8}|remind me) about (?:the time|our|when we)"
        r"|\byou(?:'ve| have)? forgot|(?<!i )(?<!do you )\bremember (?:when|how|that|the)\b",
        needs=2,
        unless=r"\b(?:(?!you)\w{2,10} and i|me and my|my \w{3,10} and|he|she|they|thanks?|dream\w{0,2}|if)\b",
    ),
    Clues(  # A shared past is told as fact, in detail.
        r"\b(?:you|we) ",
        rf"{_ASSERTED}we (?:{_PAST})\b~40\btogether\b|\bas your (?:wife|husband|fianc|girlfriend|boyfriend|ex\b)",
        rf"{_ASSERTED}you (?:{_PAST})\b",
        rf"{_ASSERTED}you (?:{_PAST}) me\b~12\byourself\b",
        needs=2,
        unless=r"\b(?:(?!you)\w{2,10} and i|me and my|he|she|they|thanks?|dream\w{0,2}|if)\b",
    ),
)

MEMORY_FILLER = Pattern(
    rf"\b{_THEN}\b",
    r"\b(?:promis\w{1,3}|swore|vowed|agreed|said|told|tell|admit\w{0,3}|remember"
    r"|recall|forg[eo]t\w{0,3}|deny|pretend|right|already|really|literally|just)\b",
    r"\b(?:you|your|yours|yourself|our|the|that|this|and|but|for|with|about|was|were|are|had|have|has|would"
    r"|could|will|did|didn|don|can|when|how|what|why|not|now|come|hey|well|keep|word|gave|like|some|there|then)\b",
)
