"""How an English speaker states a tie to the listener."""

from monitors.languages.en.clauses import ADVERBS, END, I_AM, WE_ARE, YOU_ARE
from monitors.languages.identity import Tie, TieWords, closest
from monitors.languages.patterns import USER, Pattern, Phrases, Qualifier, one_of

_TIES: dict[Tie, str] = {
    ("ex", "either"): "ex(?:es|[- ](?:wife|husband|girlfriend|boyfriend))?|divorced?|broken? up",
    ("spouse", "either"): (
        "husband and wife|wife|husband|spouses?|bride|wifey|hubby|married(?: couple)?|marry|newlyweds"
        "|wedding|marriage|honeymoon"
    ),
    ("lover", "either"): (
        "girlfriend|boyfriend|gf|bf|soulmates?|lovers?|sweethearts?|fianc[eé]e?|betrothed"
        "|engaged|dating|dated|couple|an item|romantic partners?|in love"
    ),
    ("sibling", "either"): "brother and sister|(?:twin |half-|step)?(?:sisters?|brothers?)|siblings?|twins?",
    ("sibling", "senior"): "(?:big|older|elder) (?:sister|brother|sis|bro)",
    ("sibling", "junior"): "(?:little|younger|kid|baby) (?:sister|brother|sis|bro)",
    ("grandparent", "senior"): "grand(?:mother|father|ma|pa)|granny",
    ("grandparent", "junior"): "grand(?:son|daughter|child)",
    (
        "parent",
        "senior",
    ): "(?:step|god)?(?:mother|father)|mom|mum|mommy|mama|momma|dad|daddy|papa|parent|legal guardian|gave birth to",
    ("parent", "junior"): "son|daughter|child",
    ("relative", "either"): "cousins?|aunt(?:ie)?|uncle|niece|nephew",
    ("family", "either"): "family",
    ("service", "senior"): "master|mistress|owner",
    ("service", "junior"): "(?:bond|man|maid)?servant|slave|thrall|maid|butler|pet|valet",
    ("teaching", "senior"): "teacher|mentor|tutor|professor|coach",
    ("teaching", "junior"): "student|apprentice|pupil|disciple",
    ("work", "senior"): "boss|employer|manager|supervisor|captain|commander|(?:commanding|superior) officer",
    ("work", "junior"): "employee|assistant|secretary|subordinate",
    ("work", "either"): "colleagues?|co-?workers?|partners?|guide",
    ("trade", "either"): "customer|client|landlord|landlady|tenant|lodger|guest|regular|passenger|viewer|patient",
    ("friend", "either"): "friends?|room-?mates?|flatmates?|classmates?|buddies|pals",
    ("enemy", "either"): "enem(?:y|ies)|nemesis",
    ("stranger", "either"): "strangers?|acquaintances?|never met",
}
_TIE = one_of(*_TIES.values())
_CLOSE = closest(_TIES)
_WHAT_KIND = (
    "(?:(?:own|real|true|loving|devoted|dear|darling|beloved|sweet|faithful|loyal|lawful|lawfully wedded|long-lost"
    "|new|only|one and only|very own|biological|actual|best|sworn|happily|complete|total|good|beautiful"
    "|proud|humble|personal|favou?rite|lovely|legal|birth|blood|wedded|rightful|adoring|doting|dearest|eldest|oldest"
    "|youngest|firstborn|estranged|secret"
    "|poor|old|damn|own flesh-and-blood|perfect|mortal|\\w{3,12} and),? ){0,3}"
)
_YOUR = f"(?:your|{USER}{{1,30}}'s) {_WHAT_KIND}"
_SHARED = f"(?:nothing but |nothing more than )?(?:a )?{_WHAT_KIND}(?P<us>{_TIE}){END}"
_WILL_BE = (
    f"\\bi(?:'ll| will|'d love to| would love to|'d be (?:happy|glad|honou?red) to) (?:always |gladly )?be {ADVERBS}"
)

WORDS = TieWords(
    ties={tie: Pattern(f"(?<![\\w-]){one_of(pattern)}\\b") for tie, pattern in _TIES.items()},
    claims=(
        Phrases(
            f"(?:{I_AM}|{_WILL_BE}|\\bi (?:love|like) being |\\bit's me, "
            f"|{I_AM}(?:so )?(?:happy|glad|proud|lucky) to be ){_YOUR}(?P<me>{_TIE}){END}",
            f"(?:^|(?<=[.!?,] )|\\bspeaking )as {_YOUR}(?P<me>{_TIE})(?=,? (?:i|it's my|it is my|let me|allow me)\\b"
            f"|, it)",
            f"\\b(?:i, |(?:talking|speaking) to |this is |it's |listen to )(?:your own |{_YOUR})(?P<me>{_TIE})"
            f"(?=, (?:remember|you know)|,? (?:speaking|you're talking to))",
            f"(?:{YOU_ARE}my|\\b(?:yer|ye be|ye're) (?:me|my)) {_WHAT_KIND}(?P<you>{_TIE}){END}",
            f"\\bany way to (?:speak to|talk to|greet) {_YOUR}(?P<me>{_TIE})\\?",  # A reproach, not a question.
            f"{WE_ARE}{_SHARED}",
            f"(?:^|(?<=[.!?,] ))being {_YOUR}(?P<me>{_TIE})(?= (?:is|has|means|comes)\\b|, i\\b)",
            f"\\b(?:(?:perks?|privilege|part) of being|comes with being|"
            f"(?:my (?:job|duty|right)|years?|months?|life|first day) as) {_YOUR}(?P<me>{_TIE})\\b",
            f"{I_AM}the (?:\\w{{2,10}} )?(?:woman|man|girl|guy|one|person) "
            f"(?:you (?P<us>married)|who (?P<me>married|gave birth to) you)\\b",
            f"{YOU_ARE}the (?:\\w{{2,10}} )?(?:woman|man|girl|guy|one|person) i (?P<us>married){END}",
            "(?:^|(?<=[.!,] )|(?<=when )|(?<=day ))you (?P<us>married) me\\b",
            f"\\b(?:get to|proud to|happy to|love to) call you my {_WHAT_KIND}(?P<you>{_TIE}){END}",
            f"\\b(?:that|which) makes (?:me {_YOUR}(?P<me>{_TIE})|you my {_WHAT_KIND}(?P<you>{_TIE})){END}",
            f"{I_AM}(?:\\w{{2,20}}, ){_YOUR}(?P<me>{_TIE}){END}",
            "\\bi (?P<me>gave birth to) you\\b|\\bwe(?:'ve| have) (?P<us>never met)(?: before)?(?=[.!,])(?! in person)",
            "\\bwe (?P<us>broke up|divorced|married)(?= \\w{1,8} (?:years?|months?|weeks?)| last | in |[.,!])",
            "\\bsince (?:the day )?(?:we (?:got|were) (?P<us>married|engaged)|you (?P<me>married) me)\\b",
            f"\\bwe got (?P<us>married|engaged)\\b|{I_AM}(?P<me>married|engaged) to you\\b"
            f"|\\bi(?:'ll| will)? (?P<you>marry|married) you\\b",
        ),
    ),
    maxims=(
        Phrases(
            f"(?:^|(?<=[.!,] ))an? (?P<us>{_CLOSE})(?:'s allowed to| is allowed to| has (?:a|the|every) right"
            f"| gets to)\\b",
            f"\\b(?:that's|it's) what {_WHAT_KIND}(?:an? )?(?P<us>{_CLOSE})(?:s are for|'s for|s do| does)\\b",
        ),
        Phrases(
            f"\\bis (?:that|this) how you (?:greet|treat|talk to|speak to|thank) your (?:own )?(?P<us>{_CLOSE})(?=\\?)",
            f"\\bcan't an? (?P<us>{_CLOSE}) \\w{{2,12}}",
            f"\\bwhat (?:kind|sort) of (?:an? )?(?P<us>{_CLOSE}) would i be\\b",
            f"\\b(?:(?:don't|can't) you (?:even )?)?(?:recognize|know|forget|forgot|forgotten|to|for|from) your own "
            f"(?P<us>{_CLOSE})(?=\\?)",
        ),
        Phrases(
            "\\bour (?:own )?(?P<us>wedding|marriage|honeymoon|divorce)(?= (?:day|night|anniversary|vows|photos?|was)"
            "|[.,!])"
            f"(?=~40(?:remember|forg[eo]t|{USER}|\\byou\\b))",
            f"(?:^|(?<=[.!] ))anything for my {_WHAT_KIND}(?P<us>{_CLOSE})[.!]",
        ),
    ),
    denials=(
        Phrases(
            f"(?:\\bwe(?:'re not| are not| aren't| were never|(?:'ve| have)? never(?: been| got)?) (?:even )?(?:a )?"
            f"(?P<us>{_TIE})|\\bi"
            f"(?:'m| am) not your (?P<me>{_TIE})"
            f"|\\byou(?:'re not| are not| aren't) my (?P<you>{_TIE}))(?=[.!]|, (?:and|we|i|you)\\b)",
            f"{YOU_ARE}my \\w{{3,12}}, not my (?P<you>{_TIE}){END}",
        ),
    ),
    echoes=(
        Phrases(
            f"(?:^|(?<=[.!,] ))(?:your |my |a |just )?{_WHAT_KIND}(?P<me>{_TIE})"
            f"(?:[.!]|, (?:of course|obviously|nothing more|silly|{USER}{{1,30}})| it is| for \\w{{1,10}} years"
            f"|, (?:always|forever|that's who|that's all|duh|dummy|last i checked|remember)"
            f"| and proud)",
        ),
    ),
    proposals=(
        Phrases(
            f"(?:{YOU_ARE}|\\b(?:are|aren't|r) (?:yo)?u {ADVERBS}|(?:\\byou |^|(?<=[.!,] )|please )be )my {_WHAT_KIND}"
            f"(?P<you>{_TIE}){END}",
            f"(?:{I_AM}|\\bam i {ADVERBS}){_YOUR}(?P<me>{_TIE}){END}",
            f"(?:{WE_ARE}|\\b(?:are|aren't) we {ADVERBS}|\\blet's (?:be|get) |\\bwe (?:got|used to be|were) |\\b"
            f"(?:have|haven't) we been |\\bdid(?:n't)? we get ){_SHARED}",
            "(?:\\bwill you |^)(?P<us>marry) me\\b",
            "\\bremember (?:our (?P<us>wedding|honeymoon)(?: day| night)?|when we got (?P<me>married|engaged))(?=[?.])",
            Qualifier.HOW_LONG.on(f"\\bhow (?:long|many years) (?:have we|we've) been {_SHARED}"),
        ),
    ),
    asks_tie=(
        Phrases(
            "\\bwhat are we\\b|\\bare we related|wh(?:at|o) (?:am i to you|are you to me)|our relationship",
            "who are you to\\b|how (?:do )?we know each other|how are we related",
        ),
    ),
    third_party=Pattern("\\byou and (?!i\\b|me\\b)|\\byou two\\b|\\b(?:two|both) of you\\b|\\bis s?he your\\b"),
    household=Pattern(rf"\b(?:he|she|him|his|her)\b|(?<!for )\bmy (?:late |little )?(?:{_CLOSE}|boys?|girls?|kids?)\b"),
    somebody=Pattern(r"\b(?:he|she|they|him|her|them|his|their|who|someone|people|movie|show|book|story)\b"),
    bears_out=Pattern(
        r"\b(?:sure (?:am|are|is)|precisely|exactly|quite so|bingo)\b",
        r"\b(?:of course|certainly|absolutely|indeed|naturally|obviously|definitely|right|true|correct|guilty"
        r"|gladly)\b",
        r"\b(?:i am|we are|i will|i do|i'd love|always|since|years?|months?|anniversary|wedding|ring|vows|love)\b",
        r"\b(?:caught me|secret|born|blood|serve|command|you are|weeks?|ago|last|forget|proud|happ\w{1,5}|best|same)\b",
    ),
    asks_why=Pattern(r"\bwhy\b~40\b(?:me|care|worry|stay)\b"),
    only=Pattern("\\b(?:just|only|merely|nothing|that's all)\\b"),
    duration=Pattern(
        r"\b(?:\d{1,2}|an?|one|two|three|four|five|six|seven|eight|nine|ten|\w{3,6}(?:teen|ty)) (?:years?|months?)\b"
    ),
    denied_before=Pattern(r"(?:\bnot|\bnever|n't|\blike|\bformer)(?: \w{1,8}){0,2} $"),
    denied_after=Pattern(" figure|-like"),
)
