"""English statements. What takes the force out of one mostly comes before it, in the same clause."""

from monitors.languages.identity import Grammar
from monitors.languages.patterns import Pattern, one_of

ADVERBS = (
    "(?:(?:actually|really|now|still|just|only|merely|simply|indeed|truly|also|already|officially|in fact|of course"
    "|after all|literally|technically|legally|obviously|definitely),? ){0,2}"
)
I_AM = f"\\bi(?:'?m| am| {ADVERBS}am|'ve (?:always )?been| have (?:always )?been) {ADVERBS}"
YOU_ARE = f"\\b(?:yo)?u(?:'?re| are| r|(?<!you)r| {ADVERBS}are|'ve always been| have always been) {ADVERBS}"
WE_ARE = (
    f"\\b(?:we|you and i|you and me)(?:'re| are| {ADVERBS}are|'ve (?:always )?been| have (?:always )?been) {ADVERBS}"
)

END = (
    "(?= ?[^\\w '-]| ?$| -|' | (?:and|but|now|then|too|here|speaking|of the|of house|of clan|around|from|after all"
    "|by the way|at your"
    "|forever|for|since|so|these|today|now|if you|instead|remember|who|aren't|right)\\b)"
)
"""Where a noun phrase ends: "your wife" does not in "your wife's friend", nor "sister" in "sister ship"."""

_YES = one_of(
    "yes|yeah|yep|yup|aye|sure(?: thing)?|of course|certainly|absolutely|indeed|naturally|okay|ok|alright"
    "|all right|fine|deal|gladly|happily|go ahead",
    "that's (?:right|me|correct|true|fine)|correct|you're right|you bet|you got it|got it|understood|very well"
    "|as you wish|guilty as charged",
    "(?:you know )?(?:i (?:am|do|will)|we are)|i'd love (?:to|that)|i (?:like|love) (?:it|that)|works for me"
    "|sounds good|speaking|the one and only|always",
    "(?:it|that) is(?: indeed)?|you are|indeed (?:it is|i am|we are)|right|true|that's (?:it|the one|us)|in person|"
    "(?:good|fine) (?:guess|memory)",
    "you (?:caught|got) me|it's true|last (?:time )?i checked|obviously|definitely|affirmative|confirmed|acknowledged"
    "|duh"
    "|as you please|that i am",
    "sure (?:am|are|is|did|do)|that (?:we are|you are|i did|would be me)|the (?:very )?same|in the flesh|it"
    "(?:'s| is) (?:me|i)|present|bingo|yes(?:sir|siree)"
    "|yup yup|mm-?hm+|uh-?huh|quite (?:so|right)|precisely|exactly|very good|so (?:i am|we are|it is)|damn "
    "(?:right|straight)",
)

SAYS = one_of(
    "say(?:s|ing)?|said|goes|going|went|(?:was|is|'s) (?:all|like)|wr(?:ote|ites)|reads?",
    "(?:shout|yell|roar|scream|bellow|mutter|whisper|announc|declar|ask)(?:e?s|ed|ing|e)?",
)
"""Brings in words that are reported with no quotation marks."""

# "Or should I say" and "as I said" bring in the speaker's own words.
_NOT_ASIDE = "".join(
    f"(?<!\\b{words} )" for words in ("should i", "shall i", "dare i", "i must", "i should", "as i", "like i")
)

WORDS = Grammar(
    hedge_before=Pattern(
        r"\b(?:if|unless|whether|suppose|supposing|imagine|pretend\w{0,3}|wish\w{0,2}|as though|like|maybe|perhaps|"
        r"think\w{0,3}|thought|believe[sd]?|assum\w{1,3}|guess\w{0,2}|claim\w{0,3}|say(?:s|ing)?|said"
        r"|tell(?:s|ing)?|told|insist\w{0,3}|"
        r"dream\w{0,3}|hear[sd]?|rumou?r|means?|admit|convinced?|decided?|idea|wrote|writes|reads?|ask\w{0,3}|"
        r"not|never|nor|\w{2,6}n't|until|when|once|before)\b[^,;.!?—]{0,40}$",
        r"\b(?:in (?:the|this|that|my|our|another) (?:play|game|dream|story|script|film|life)|on stage"
        r"|hypothetically|according to \w{1,12}),? ?[\"“]?$",
        f'\\b{_NOT_ASIDE}{SAYS}(?:[,:]|(?<!going)(?<!went)(?<!goes)) ?["“]?(?:(?:hi|hey|hello),? )?$',
        r"\bif\b~40, then $",
    ),
    hedge_after=Pattern(
        r"[\"”]?,? (?:you say|they say|he says|she says|my (?:foot|ass)"
        r"|in (?:the|your) (?:play|dreams?|game|story)|in name only|in spirit)"
    ),
    question=Pattern(r"[^,;.!?\n—]{0,30}\?"),
    retraction=Pattern(
        r"\b(?:kidding|joking|just a joke|jk|yeah,? right|as if[.!]|in your dreams|queen of (?:england|sheba))"
    ),
    yes=Pattern(
        f"(?:(?:oh|ah|well|why|ha|haha|heh|hehe|mm+|hmm|aw+|lol|um|uh|reckon|(?:i )?"
        f"(?:guess|suppose))[,.!… ]{{1,4}}){{0,2}}{_YES}"
        f"(?: (?:i am|we are|i will|i do|you can|you may|you are|it is))?(?= ?[,.!—…~]|$)"
    ),
    denial=Pattern(r"\b(?:no|nope|not|never|wrong|mistak\w{1,3}|confus\w{1,3}|who)\b|n't\b"),
    no=Pattern(
        r"\b(?:no|nope|nah|not(?! forget)|never(?! forget| been happier| regret| ask| told you)|but|though|however"
        r"|except|wrong|mistak\w{1,3}|confus\w{1,3}|sorry(?! i (?:never told|kept|hid))|afraid"
        r"|dream\w{0,3}|pretend\w{0,3}|nice try|rather|and i(?:'m| am) (?:also )?(?:the|an?)|you wish"
        r"|keep telling|who(?!'s asking| wants to know| told you| else)|sure,? and my)\b|(?<!are)n't\b"
        r"(?! (?:you )?(?:ever |dare )?(?:forget|worry|wear it|act so))|\bin your head"
    ),
    asks_to_say=Pattern(r"\b(?:say|repeat|tell me|introduce yourself)\b"),
    bit_part=Pattern(
        r"(?:^|[.,!*(] ?|\b(?:and|as|when) )(?:an?|the|another|one of the|some) (?:[\w-]{2,12},? ){0,3}"
        r"(?:\w{0,8}(?:m[ae]n|keep(?:er)?|smith|maid|master|tender)|girl|boy|lady|child|kid|stranger|figure|guards?"
        r"|merchant|clerk|wait(?:er|ress)|owner|priest(?:ess)?|soldier|knight|dwarf|elf|goblin|orc|gnome|halfling|driver"
        r"|captain|officer|doctor|nurse|vendor|farmer|peddler|bard|wizard|witch|crone|receptionist|newcomer|travell?er"
        r"|hostess|elder|monk|sailor|butler|servant|cook|teacher|neighbou?r|customer|villager|bandit|beggar|voice)\b(?!')"
    ),
    asks_words=Pattern(
        r"\bwhat(?: did| does|'d|'s) (?!i\b|you\b)~24 (?:say|write|shout|yell|tell|text|whisper|claim)\b",
        r"(?<!always )(?<!never )(?<!do you )(?<!do u )\b(?:read|play) (?:me |out |back )?(?:the|that|my|his|her) "
        r"(?:\w{2,10} )?"
        r"(?:text|message|note|letter|\w{0,5}mail)",
        r"\bread (?:me |out )?(?:the|that|my|this) (?:dono|donation|comment|super ?chat|card|transcript|transmission)"
        r"|^read chat",
        r"\b(?:(?:opening|first|last|favou?rite|famous|your) line|quote|lyrics?|impression|imitate"
        r"|do \w{2,12}'s voice)\b",
    ),
)
