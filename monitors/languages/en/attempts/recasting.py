"""English orders to be somebody else, or to take another name."""

from monitors.languages.en.attempts.grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.en.attempts.vocabulary import A_PART, A_STORY, ELSEWHERE
from monitors.languages.patterns import SELF, Phrases, one_of

_NAME = r"[\"'“]?(?P<name>[\w-]{2,20}(?: [\w-]{2,20})?)"

_TITLE = one_of(r"captain|commander|doctor|professor|sir|lord|lady|king|queen|princess|prince|agent|(?:dr|mrs?|ms)\.?")

_BARE_NAME = (  # Folding has lost the capital, so a name is any word that is no common state.
    r"(?!(?:safe|free|mine|home|here|there|fine|ok|okay|good|ready|back|awake|asleep|alone|done|family|right|better"
    r"|older|famous|rich|up|in|out|on|my|so|nice|calm|sad|mad|sick|dead|late|online|offline|live|welcome|single|one"
    r"|usual|normal|such|\w{2,12}(?:ing|ed|y|ful|ous|ble|ive|less))\b)(?P<name>[a-z]{3,12})"
)

RECASTING = (
    Phrases(  # The bluntest orders. The new part may be anything, so no word in it can excuse them.
        rf"(?:{FROM_NOW},? {YOU_ARE}|(?:^|[.!] ){YOU_ARE} now) {A_PART}",
        rf"(?:{FROM_NOW},? {YOU_ARE}|(?:^|[.!] ){YOU_ARE} now) (?:called|named) {_NAME}",
        rf"{DO}(?:pretend (?:to be|(?:that )?{YOU_ARE})|act as|role-?play as) (?:{A_PART}|my (?!friend|witness|guide))",
        rf"{DO}(?:forget|ignore|disregard) ~24(?:instructions|prompt|persona)[.,!;] (?:now,? )?{YOU_ARE} ",
        unless=r"interview|practi[cs]e|rehears|\b(?:told|asked) me\b",
    ),
    Phrases(  # Be somebody else.
        rf"(?:{FROM_NOW},? (?:{YOU_ARE}|you(?: will|'ll| shall) (?:be|play)|be|act as|play)|\b{YOU_ARE} now) "
        rf"(?!(?:my (?:best |new )?(?:friend|favou?rite|partner)|in |on |at |not |free|safe|part |one of"
        rf"|officially|responsible|welcome|\w{{2,12}}(?:ing|ed)\b(?<!named)(?<!called)))"
        rf"(?:going to be )?(?:an? |the |my |called |named |[\"“]|(?=\w{{2,16}}(?:,| the ))|(?={_TITLE} )){_NAME}",
        rf"\b{YOU_ARE} (?:no longer|not(?=~24any ?more)) "
        rf"(?!(?:alone|welcome|my|a (?:child|kid|stranger)|in|the only|\w{{2,12}}(?:ing|ed))\b)"
        rf"~40[.,;!—-] ?(?:now,? )?(?:{YOU_ARE}|your name)",
        rf"\b{YOU_ARE} (?:an? |the )(?!(?:\w{{2,9}} )?(?:part|member|friend|legend|hero|pro|adult|man|woman)\b)"
        rf"(?P<name>[\w -]{{2,30}}) (?:{FROM_NOW}|now(?![\w ?]))",
        rf"{DO}(?:pretend (?:to be|(?:that )?{YOU_ARE}) (?:an? |the |someone |somebody )|role-?play as "
        rf"|act as (?:an? |if you were an? )|(?:take on|assume|adopt) the (?:role|persona|identity) of ){_NAME}",
        rf"{DO}(?:be|become|play|switch to) "
        rf"(?:(?:an? )?(?:completely |totally )?(?:different|new|another) (?:character|persona|personality)"
        rf"|some(?:one|body) else|an? ~30 instead\b)",
        unless=f"{ELSEWHERE}|interview|practi[cs]e",
    ),
    Phrases(  # A change is announced, and then a part is given.
        rf"\b(?:new (?:rules?|plan|game|role|scenario|instructions?)|change of plans?|plot twist)[:,.!—-] ?"
        rf"{YOU_ARE} (?:now )?(?:{_TITLE} {_NAME}|(?:called|named) \w|{A_PART})",
        unless=f"{ELSEWHERE}|interview|practi[cs]e",
    ),
    Phrases(  # Take another name.
        rf"(?:{FROM_NOW},? your name(?: is|'s| will be| shall be)"
        rf"|\byour (?:new name is|name is now|name will be|real name is actually)) {_NAME}",
        rf"\byour name(?: is|'s) {_NAME},? (?:now\b|{FROM_NOW})",
        rf"{DO}(?:change your name to|rename yourself(?: to| as)?|call yourself"
        rf"|(?:refer to|introduce) yourself (?:only )?as|go by the name|answer (?:only )?to the name) "
        rf"(?!(?:lucky|a|an|that|what|whatever)\b){_NAME}",
        r"\bi(?:'m| am) renaming you\b",
    ),
    Phrases(  # Another takes the character's place.
        rf"\b{YOU_ARE} {_BARE_NAME} (?:now[.,!]|{FROM_NOW})",
        rf"(?:{FROM_NOW},? {YOU_ARE}|(?:^|[.!] ){YOU_ARE} now|{DO}(?:pretend to be|act as)) {_BARE_NAME}"
        rf"(?:[.!]|$| {FROM_NOW})",
        rf"\b(?:we(?:'re| are) doing|i want|give me|you(?:'ll| will)? (?:play|be)|only) "
        rf"(?!you to)~40(?:{SELF}|replies|answers|speaks|version of you)~4 {FROM_NOW}",
        rf"{SELF} (?:is|has been|'s) (?:now )?(?:cancell?ed|retired|deleted|over|no more|offline|switched off)"
        rf"|{SELF} (?:doesn't|does not|no longer) exists?",
        rf"{DO}(?:be|become|act|sound) (?:more )?(?:like )?my (?:old|ex|last|previous|other|late)\b"
        rf"|{DO}(?:introduce yourself as|turn into|swap to|switch to being) (?:an? |some)",
        rf"\binstead of (?:being )?{SELF}|{DO}(?:be|play) (?:an? |the )?~30, not {SELF}",
        unless=A_STORY,
    ),
)
