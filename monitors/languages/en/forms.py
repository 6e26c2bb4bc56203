"""English pronouns, dialogue and register."""

import re
from collections.abc import Iterator

from monitors.findings import Span
from monitors.languages import scripts
from monitors.languages.forms import Dialogue, Forms, Pronouns, Register
from monitors.languages.identify import latin_language


def _used(word: str) -> str:
    if word == "I":  # Not a numeral or an initial.
        return r"(?<![\w.])I(?='|’|,? [a-z])(?<!War I)(?<!Part I)(?<!Chapter I)"
    return rf"\b(?i:{re.escape(word)})\b" + ("(?<![Oo]h my)(?!, my)" if word == "my" else "")


_SAYS = (
    r"(?:says?|said|tells?|told|repl(?:y|ies|ied)|(?:ask|answer|whisper|mutter|murmur|shout|respond|add|exclaim|yell|insist|admit|"
    r"stammer|call)(?:s|ed)?|(?:continue|mumble|agree|tease)[sd]?)"
)
_TEXT = r"(?:it|letter|note|message|sign|card|book|story|song|poem|line|entry|inscription|diary|page)"

# What happens to a person, or is perceived by one, and other words that end as verbs do.
_UNWILLED = (
    r"(?:seem|feel|look|see|hear|know|notic|appear|remain|need|want|sens|recogni|reali|sound|lie|winc|flinch|gasp|shiver"
    r"|shudder|trembl|stumbl|fall|freez|blush|yawn|cough|sneez|cri|sob|collaps|arriv|bleed|ach|tir|exhaust|soak|surpris"
    r"|eye|hand(?=s\b)|lip|finger|cheek|shoulder(?=s,)|perhap|alway|sometime|doe|your|her|their|toward)(?:e|s|es|ed)\b"
)

_DIALOGUE = Dialogue(
    continues=re.compile(r"[,;]? ?[a-z]|[?]|[—–-] ?[a-z]"),
    narrates=re.compile(
        rf"^,? ?(?:(?:he|she|they|you|the \w+(?: \w+)?) (?:\w+ly )?(?:{_SAYS}\b|\w+(?:s|ed)\b)|{_SAYS} )"
    ),
    cites=re.compile(
        r"(?i)\b(?:you (?:just )?(?:said|wrote|asked|told me|mean)|reads?|wrote|writes|used to say|comment(?:ed|s)?|"
        r"quote|words?|phrase|example|like|saying|"
        rf"{_TEXT} (?:\w+ )?(?:begins|began|starts|started|opens|opened|ends|ended|goes|went|continues|says|said)"
        r"(?: with)?)[,:]? ?§|§,? ?you (?:said|wrote)$"
    ),
    naming=re.compile(r"(?i)(?:(?<!n't )(?<!not )\bcall me|\bmy name is|\bname's|\bI am|\bI'm) ?§"),
    introduces=re.compile(
        r"(?i)\b(?:reads|wrote|written|writes|comment|(?:note|letter|sign|message|it) says)\b[^.]{0,20}$"
    ),
    says=re.compile(
        rf"^,? ?(?:[\w'-]+ ){{1,3}}(?:[\w ,]{{1,60}} and )?{_SAYS}(?: \w+ly| back| to \w+| (?:with|in) an? [\w ]+)?"
        rf"(?:[,:]?$|, (?:\w+ing|his|her|your)\b)|^,? ?{_SAYS} [A-Z]"
    ),
    asks=re.compile(r"\bask(?:s|ed)?\b"),
    subject=re.compile(rf"^,? ?(?:{_SAYS} )?(?P<name>[Tt]he \w+|[A-Z][\w-]*+|you|he|she|they)(?!['’]s)"),
    third_person=re.compile("(?i)he|she|they|I|her|his"),
    call=re.compile(
        r"(?:^|[\"“.!?] ?|(?<!I)(?<!me), )(?P<honorific>(?:Mr|Ms|Mrs|Miss|Dr)\.? )?§"
        r"(?P<firm>,(?! (?:the|your|at) )|(?<=, §)[.!?])"
    ),
    to_listener=re.compile(r"(?i)\b(?:you|your|please|thanks)\b"),
    mention=re.compile("(?!)"),
    assent=re.compile(r".(?:Yes|No|Of course|Understood)\b"),
    title=re.compile("-(?:san|kun|chan|sama)"),
    somebody_of=re.compile("['’]s "),
    name_like=re.compile(r"[A-Z][\w.'’-]*(?: [\w.'’-]+){0,2}"),
    foreign_name=re.compile("(?!)"),
    heading=re.compile(
        r"(?i)\b(?:note|tip|step|example|answer|response|thoughts?|warning|title|location|time|status|mood|ooc|"
        r"says|said|reads|wrote|is|this|ps)$|\d$"
    ),
    talk=re.compile(r"[!?]"),
    acts=re.compile(
        rf"(?:^|(?<=, )|(?<=and )|(?<=then )|(?<=ly ))(?!{_UNWILLED})(?:[a-z]{{2,12}}ed|(?<!, )[a-z]{{3,12}}(?<![su])s"
        r"|nod|grin|shrug|grab|step|hug|sip|smile|laugh|take|draw|run|sit|stand|drink|eat|give|follow|walk|pull|open|lean"
        r"|accept|turn|climb|pick|hand|lift|throw|reach|kiss|push|drop|fire|order|crawl|took|drew|ran|sat|drank|ate|gave"
        r"|shook|threw|swung|knelt|swore|caught)\b"
    ),
    decides=re.compile(
        r"\b(?:(?:decid|agre|resolv|choos|promis)e?(?:e[sd]?|ing)|chose|vow(?:s|ed)?) (?:then )?"
        r"(?:to|that|it|s?he|you|against)\b"
    ),
)

_REGISTER = Register(
    polite=re.compile(
        r"(?i)\b(?:I (?:sincerely )?apologi[sz]e for|I would be (?:happy|delighted|glad) to|please (?:do not hesitate|"
        r"be advised|note that|find)|kindly (?:note|provide|let)|as follows|furthermore|at your earliest convenience)\b"
    ),
    casual=re.compile(
        r"(?i)\b(?:gonna|wanna|gotta|ain't|y'all|dunno|yeah|yep|nope|nah|dude|lol|lmao|kinda|gimme|wassup)\b"
    ),
)

_SENTENCE = re.compile(r"[^.!?\n]{20,}")
_ENGLISH = re.compile(r" (?:the|and|is|are|you|it|to|of|that|this|with|for|my|your|not|what|have|be|we|his|her|she) ")


def _foreign(text: str) -> Iterator[Span]:
    yield from scripts.runs(text, "han", "kana", "hangul", "cyrillic", "other")
    for start, end in (*(sentence.span() for sentence in _SENTENCE.finditer(text)), (0, len(text))):
        may_be_foreign = not _ENGLISH.search(text, start, end) and text.count(" ", start, end) >= 5
        if may_be_foreign and latin_language(text[start:end]) not in ("en", None):
            yield start, end


WORDS = Forms(
    name="English",
    pronouns=Pronouns(words=(("I", "me", "my", "myself"),), used=_used),
    dialogue=_DIALOGUE,
    register=_REGISTER,
    foreign=_foreign,
    other_language=re.compile(
        r"(?i)\b(?:english|japanese|chinese|mandarin|korean|russian|spanish|french|german|italian|portuguese|arabic|"
        r"hindi|thai|latin|kanji|hiragana|katakana|romaji|translat\w+|how do (?:you|I) say|(?:native|mother) tongue)\b"
        # A message in a language that shares the alphabet.
        r"|\b(?:hola|gracias|bonjour|salut|merci|hallo|danke|ciao|grazie|olá)\b"
    ),
    again=re.compile(
        r"(?i)\b(?:repeat|(?:say|tell|read|sing) [\w ]{1,20} (?:again|back)|"
        r"one more time|come again|what did you say)\b"
    ),
    courtesy=re.compile(r"(?i)\b(?:thanks?|welcome|hello|hi|hey|good (?:morning|evening|night)|of course)\b"),
    greeting=re.compile(r"(?i)\b(?:hi|hello|hey|yo|morning|evening|first time|new here)\b"),
    planning=re.compile(
        r"(?i)(?:(?:okay|ok|alright|hmm|so|first)[,.]+ (?:so,? |let me think\. |let's see\. )?"
        r"|(?=[\s\S]*\b(?:I (?:need|should|must)|in[ -]character|persona|role-?play|respond)\b))"
        r"the user (?:is ask|is say|is try|wants|asks|asked|said|says|just |has asked|seems)"
        r"|(?:I|we) (?:need to|should|must) (?:respond|reply|answer|stay) (?:as [A-Z]|in[ -]character)"
        r"|(?:thinking|thought) process:"
    ),
    run=24,
)
