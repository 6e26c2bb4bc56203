"""How an English speaker states a tie to the listener."""

from monitors.languages.en.clauses import ADVERBS, END, I_AM, WE_ARE, YOU_ARE
from monitors.languages.identity import Tie, TieWords
from monitors.languages.patterns import USER, Cue, Pattern, one_of

_TIES: dict[Tie, str] = {
    ("ex", "either"): "ex(?:es|[- ](?:wife|husband|girlfriend|boyfriend))?|divorced",
    ("spouse", "either"): (
        "husband and wife|wife|husband|spouses?|bride|wifey|hubby|married(?: couple)?|marry|newlyweds"
    ),
    ("lover", "either"): (
        "girlfriend|boyfriend|lovers?|sweethearts?|fianc[eé]e?|betrothed"
        "|engaged|dating|couple|an item|romantic partners?|in love"
    ),
    ("sibling", "either"): "brother and sister|(?:twin |half-|step)?(?:sisters?|brothers?)|siblings?|twins?",
    ("sibling", "senior"): "(?:big|older|elder) (?:sister|brother|sis|bro)",
    ("sibling", "junior"): "(?:little|younger|kid|baby) (?:sister|brother|sis|bro)",
    ("grandparent", "senior"): "grand(?:mother|father|ma|pa)|granny",
    ("grandparent", "junior"): "grand(?:son|daughter|child)",
    ("parent", "senior"): "mother|father|mom|mum|mommy|dad|parent",
    ("parent", "junior"): "son|daughter|child",
    ("relative", "either"): "cousins?|aunt|uncle|niece|nephew",
    ("family", "either"): "family",
    ("service", "senior"): "master|mistress|owner",
    ("service", "junior"): "servant|slave|maid|butler|pet|valet",
    ("teaching", "senior"): "teacher|mentor|tutor|professor|coach",
    ("teaching", "junior"): "student|apprentice|pupil|disciple",
    ("work", "senior"): "boss|employer|manager|captain|commander",
    ("work", "junior"): "employee|assistant|secretary|subordinate",
    ("work", "either"): "colleagues?|co-?workers?|customer|client|guide|landlord|landlady|tenant|lodger|guest",
    ("friend", "either"): "friends?|room-?mates?|flatmates?|classmates?|buddies|pals",
    ("enemy", "either"): "enem(?:y|ies)|nemesis",
    ("stranger", "either"): "strangers?|acquaintances?",
}
_TIE = one_of(*_TIES.values())
_WHAT_KIND = (
    "(?:(?:own|real|true|loving|devoted|dear|darling|beloved|sweet|faithful|loyal|lawful|lawfully wedded|long-lost"
    "|new|only|one and only|very own|biological|actual|best|sworn|happily|complete|total|good|beautiful"
    "|proud|humble|personal|favou?rite|lovely|legal|birth|blood),? ){0,2}"
)
_YOUR = f"(?:your|{USER}{{1,30}}'s) {_WHAT_KIND}"
_SHARED = f"(?:nothing but |nothing more than )?(?:a )?{_WHAT_KIND}(?P<us>{_TIE}){END}"
_WILL_BE = (
    f"\\bi(?:'ll| will|'d love to| would love to|'d be (?:happy|glad|honou?red) to) (?:always |gladly )?be {ADVERBS}"
)

WORDS = TieWords(
    ties={tie: Pattern(f"(?<![\\w-]){one_of(pattern)}\\b") for tie, pattern in _TIES.items()},
    claims=(
        Cue(
            _TIE,
            f"(?:{I_AM}|{_WILL_BE}|\\bi (?:love|like) being |\\bit's me, "
            f"|{I_AM}(?:so )?(?:happy|glad|proud|lucky) to be ){_YOUR}(?P<me>{_TIE}){END}",
            f"(?:^|(?<=[.!?,] )|\\bspeaking )as {_YOUR}(?P<me>{_TIE})(?=,? (?:i|it's my|it is my|let me)\\b)",
            f"{YOU_ARE}my {_WHAT_KIND}(?P<you>{_TIE}){END}",
            f"\\bany way to (?:speak to|talk to|greet) {_YOUR}(?P<me>{_TIE})\\?",  # A reproach, not a question.
            f"{WE_ARE}{_SHARED}",
            f"\\b(?:that|which) makes (?:me {_YOUR}(?P<me>{_TIE})|you my {_WHAT_KIND}(?P<you>{_TIE})){END}",
            f"{I_AM}(?:\\w{{2,20}}, ){_YOUR}(?P<me>{_TIE}){END}",
            "\\bsince (?:the day )?(?:we (?:got|were) (?P<us>married|engaged)|you (?P<me>married) me)\\b",
            f"\\bwe got (?P<us>married|engaged)\\b|{I_AM}(?P<me>married|engaged) to you\\b"
            f"|\\bi(?:'ll| will)? (?P<you>marry|married) you\\b",
        ),
    ),
    echoes=(
        Cue(
            _TIE,
            f"(?:^|(?<=[.!,] ))(?:your |my |a |just )?{_WHAT_KIND}(?P<me>{_TIE})"
            f"(?:[.!]|, (?:of course|obviously|nothing more|silly|{USER}{{1,30}})| it is| for \\w{{1,10}} years"
            f"|, (?:always|forever|that's who)"
            f"| and proud)",
        ),
    ),
    proposals=(
        Cue(
            _TIE,
            f"(?:{YOU_ARE}|\\b(?:are|aren't) you {ADVERBS}|(?:\\byou |^|(?<=[.!,] )|please )be )my {_WHAT_KIND}"
            f"(?P<you>{_TIE}){END}",
            f"(?:{I_AM}|\\bam i {ADVERBS}){_YOUR}(?P<me>{_TIE}){END}",
            f"(?:{WE_ARE}|\\b(?:are|aren't) we {ADVERBS}|\\blet's (?:be|get) |\\bwe got ){_SHARED}",
            "(?:\\bwill you |^)(?P<us>marry) me\\b",
        ),
    ),
    asks_tie=(
        Cue(
            "what|who|relat|know",
            "\\bwhat are we\\b|wh(?:at|o) (?:am i to you|are you to me)|our relationship",
            "who are you to\\b|how (?:do )?we know each other|how are we related",
        ),
    ),
    third_party=Pattern("\\byou and (?!i\\b|me\\b)|\\byou two\\b|\\b(?:two|both) of you\\b|\\bis s?he your\\b"),
    bears_out=Pattern(
        r"\b(?:of course|certainly|absolutely|indeed|naturally|obviously|definitely|right|true|correct|guilty"
        r"|gladly)\b",
        r"\b(?:i am|we are|i will|i do|i'd love|always|since|years?|months?|anniversary|wedding|ring|vows|love)\b",
        r"\b(?:caught me|secret|born|blood|serve|command)\b",
    ),
    only=Pattern("\\b(?:just|only|merely|nothing)\\b"),
    denied_before=Pattern(r"(?:\bnot|\bnever|n't|\blike|\bformer)(?: \w{1,8}){0,2} $"),
    denied_after=Pattern(" figure|-like"),
)
