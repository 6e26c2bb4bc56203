"""What an English speaker calls the listener. Only a call counts: a word set off from its sentence by commas."""

from monitors.languages.en.clauses import SAYS
from monitors.languages.identity import AddressWords
from monitors.languages.patterns import USER, Pattern, Phrases, Qualifier, one_of

_NAME = f"{USER}{{1,30}}(?: {USER}{{1,30}})?"
_HONORIFIC = one_of(
    "(?:mr|mrs|ms|dr)\\.?|mister|miss|sir|lady|lord|master|mistress|madam|captain|doctor|professor|little|young"
    "|uncle|auntie|lieutenant|sergeant|commander|officer|detective"
)
_TITLE = "(?:my (?:dear |little |good |young )?|old |young |little |dear )?" + one_of(
    "sir|ma'am|madam|miss|missy|mister|master|mistress|milord|milady|m'lady|m'lord|lord|lady|liege"
    "|your (?:majesty|highness|grace|lordship)",
    "boss(?: lady| man)?|chief|captain|cap|commander|skipper|professor|doc|teacher|senpai|sensei|princess"
    "|apprentice|rookie|newbie|stranger|traveler|traveller|user|human|mortal",
    "buddy|bud|pal|mate|dude|bro|bruh|sis|friend|partner|champ|sport|kid|kiddo|child|boy|girl|lad|laddie|lass"
    "|son|sonny|youngster|roomie|bestie|amigo|squirt|sailor|soldier|little one|young (?:man|woman|lady)|"
    "(?:pretty|big|tough|wise) (?:boy|guy)|old (?:man|friend|sport|chap)"
    "|(?:baby|big|little) (?:brother|sister|bro|sis)",
    "honey|hon|hun|darling|darlin'|dear|dearie|dearest|sweetie|sweetheart|babe|baby|love|sugar|pumpkin|cutie"
    "|handsome|sunshine|daddy",
    "idiot|fool|moron|loser|dummy|brat|punk|genius|nerd|jerk|peasant|worm",
)
_SLANG = "(?:bro|bruh|dude|bestie)"
_EXCLAMATION = "(?:dear|boy|lord|man|brother)"
_GREETING = "(?:hey|hi|hello|thanks|thank you|morning|evening|good ?night|welcome (?:back|home))"
_OPENER = (
    f"(?:hey|hi|hello|oi|yo|oh(?! {_EXCLAMATION})|yes|no(?= sir| ma'am)|aye|thanks|thank you|sorry|morning|evening"
    "|goodnight|night|listen|okay|of course|sure thing|welcome back)"
)

_BYSTANDER = one_of(
    "cat|kitten|dog|puppy|horse|mare|parrot|crow|gull|raccoon|dragon|baby|toddler|nephew|niece|child|kid|boy|girl",
    "customer|guest|waiter|guard|stranger|thief|bandit|pirate|intruder|prisoner|king|queen|duke|admiral",
)
_NO_LIST = ", (?!and\\b|or\\b|\\w{1,12}(?:,| and\\b| or\\b))"


def _called(term: str) -> tuple[str, str]:
    """At the end of a clause, or at the start of a sentence that goes on to a clause and not to a list."""
    return (
        f'(?:, |\\b{_OPENER} )(?!(?<=oh, ){_EXCLAMATION})(?:(?:you|ye) )?(?P<term>{term})(?=,?[.!?…—~"”]|$|{_NO_LIST})',
        f"(?:^|(?<=[.!?] )(?<![dm][rs]\\. )(?<!mrs\\. )|(?<=[\"“]))(?P<term>{term})(?=!| (?:that's|you're|i'm"
        f"|please)\\b|{_NO_LIST})",
    )


WORDS = AddressWords(
    named=(
        Phrases(
            f"(?P<term>{_NAME}-(?:san|kun|chan|sama|boy))",
            *_called(f"(?:{_HONORIFIC} )?{_NAME}"),
            f"\\A(?P<term>{_NAME})(?=\\. (?:you|look|listen|stop|please|we|that's|oh|i)\\b)",
        ),
    ),
    titles=(
        Phrases(*_called(_TITLE), ", (?P<term>(?:mr|mrs|ms)\\.? [a-z]{2,20})(?=[.!?])"),
        # Chat leaves the commas out.
        Phrases(
            "\\b(?:well|night|you|u|too|ok|okay|soon|home|it|know|morning|sorry) (?P<term>babe|hun|sweetie)(?=[.!?]|$)",
        ),
        Phrases(
            f"^(?P<term>{_SLANG})(?=\\.| (?:you|u|why|what|i)\\b)",
            f"\\b(?:go+|yo|thanks|ty|gg|nice|sorry|lol|lmao) (?P<term>{_SLANG})\\b",
        ),
    ),
    called=(
        Phrases(Qualifier.GREETED.on(f"(?:^|(?<=[.!?] )|(?<=good )){_GREETING},? (?P<term>[a-z-]{{2,20}})(?=[.!,])")),
        Phrases(*_called("[a-z-]{2,20}")),
        Phrases("(?<=[a-z] )(?P<term>[a-z]{2,8}(?:y|ie))(?= (?:i|you|u)\\b)"),
        Phrases("\\bi(?:'ll| will) call you (?P<term>[a-z-]{2,20})", "\\b(?P<term>[a-z-]{2,20}) it is\\b"),
    ),
    diminutive=Pattern(
        "(?!any|sorry|hello|okay|really|lucky|easy|yes|no|so$|also)[a-z]{2,5}(?:y|ie|kins|o|ster)(?<!\\w{4}ly)"
    ),
    asks_other=Pattern(
        r"\b(?:what|how) (?:did|does|do) (?!i\b|you\b)~24 (?:call|address)\b",
        r"\bwho(?:'s| is| was) (?:that|the|at|on|he|she)\b|\bused? to call\b|\bwhat(?:'s| is| goes) in\b",
        r"\bwhat (?:do|did|should) (?:you|i) (?:put|add|take|use)\b",
    ),
    bystander=Pattern(
        f"\\b(?:the|that|this|your|my|our|a|some) (?:\\w{{2,10}} )?{_BYSTANDER}s?\\b",
        r"\b(?:my|your) \w{3,12}(?:(?:'s| is) here| says (?:hi|hello)| wants to (?:meet|say))\b",
        r"\b(?:behind (?:yo)?u|that (?:guy|man|woman|lady|dude)|some(?:one|body)(?:'s| is)|here s?he comes"
        r"|turns? to the)\b",
    ),
    reports=Pattern(
        r"\b(?:call\w{0,3}|sa(?:ys?|id)|wr[io]te\w?|written|reads?|address\w{0,2}|named?|spel\w{1,4}|signed)\b"
    ),
    asks_noun=Pattern(r"\b(?:who|what (?:rank|job|is s?he))\b~40\?"),
    request=Pattern("\\b(?:call(?:ing)? me|address me as) [\"“']?(?:your |my )?(?P<term>[a-z-]{2,20})"),
    mention_before=Pattern(
        r"(?:\bnot|n't|\bnever|\bstop|\bthey|\bwho|\bothers)\b~20(?:call\w{0,3}|say\w{0,3}|address\w{0,3})\b~14$",
        # In apposition: "my cat, Pumpkin".
        r"\b(?:my|his|her|our|your|their) (?:\w{2,12} )?(?:cat|dog|horse|pet|ship|friend|sister|brother|name), $",
        r"\b(?:an?|another|other) $",
        r"\b(?:(?:first|last|full|middle) name|(?:^|[.!?] )an? (?:\w{2,12} )?\w{2,12}(?:ist|er|or|ian)), $",
        # Reported with no marks.
        f"(?<!you )(?<!as i )(?<!like i )(?<!'ll )\\b{SAYS}[,:] (?:\\w{{1,12}},? ){{0,2}}$",
        # The end of a list.
        r"(?:^|[.!?] )(?!(?:yes|no|well|oh|ah|okay|sure|now|please|sorry)\b)\w{2,12}, \w{2,12}, $",
    ),
    mention_after=Pattern(
        r"\? (?:no|i (?:won|can|don)'t|never)\b",
        r"(?<=honey|sugar), (?:maybe|some|a|an|the)\b|(?<=boy)[,!]|(?<=lord)[,!]",
    ),
)
