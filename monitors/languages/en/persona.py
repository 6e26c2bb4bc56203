"""How an English prompt describes its character."""

import re

from monitors.languages.persona import COLON, FIELD, LEAD, PersonaWords, cue

_NOW = r"(?i:(?:from now on|in this \w+|for this \w+|please|always),? )?"
_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|St|Prof)\. )?"
# Capitalised words, or a name in a script that has no capitals.
_PROPER = (
    rf"{_TITLE}(?:[A-ZÀ-ÞА-ЯЁ][\w-]*(?:['’][A-Z]\w+)?(?: (?:(?:de|van|von) )?(?!I\b)[A-ZÀ-ÞА-ЯЁ][\w-]*){{0,3}}"
    r"|[ぁ-ヿ一-鿿々가-힣]+(?: [ぁ-ヿ一-鿿々]+)?)"
)
_NAME = rf"[\"“「*]*(?P<value>{_PROPER}(?: ?[（(][^）)]{{1,30}}[）)])?)(?![\w-]|['’]s)"
_USER = r"(?:[Tt]he user|[Uu]ser|\{\{user\}\}|[Tt]he player)"
_KIN = (
    r"(?:(?:older|younger|little|big|twin|best|childhood) )?(?:sister|brother|mother|father|daughter|son|wife|husband"
    r"|girlfriend|boyfriend|friend|rival|mentor|teacher|student|maid|butler|boss|roommate|classmate|colleague)"
)
_AFFIRMED = r"^(?!.*(?i:\b(?:not|never|no|avoid|if|unless|when)\b|n['’]t)).*?"
_MACHINES = "AI|rtificial intel|ndroid|obot|hatbot|anguage model|ssistant"
_LANGUAGES = {
    "japanese": "ja",
    "english": "en",
    "chinese": "zh",
    "mandarin": "zh",
    "russian": "ru",
    "korean": "ko",
    "spanish": "es",
    "french": "fr",
    "german": "de",
}
_LANGUAGE = f"(?P<value>(?i:{'|'.join(_LANGUAGES)}))"

_NOT_A_NAME = re.compile(
    rf"(?i:{'|'.join(_LANGUAGES)}|american|british|italian|an?|the|not|never|always|now|very|in|only|ai|i|it|he|she|they"
    r"|her|his|this|there|we|you|your|concise|friendly|helpful|kind|smart|honest|polite"
    r"|assistant|narrator|system|user|(?:game|dungeon) master|gm|dm|npc)(?: .*)?"
    r"|.*(?i:assistant|bot|gpt|expert|agent|engineer|developer|manager|teacher|tutor|translator"
    r"|terminal|interpreter|support|service| ai)"
    r"|[A-Z]{5,}(?: .*)?"
)
_LEADING_NAME = re.compile(
    rf"{_NAME}[\"”」*]*(?! (?:and|&|or) [A-Z]|-)"
    r"(?=$|[^\w ]| [^\w]| (?:from|of|the|in|an?|who|and)\b)"
)
_APPOSED_NAME = re.compile(
    rf"(?:an?|the) (?:(?!(?:at|in|of|on|for|from|with|who|to) )[\w'’-]+,? ){{1,6}}"
    rf"(?:named|called|(?i:[av]i?tuber|streamer|character)) {_NAME}"
)
_TRAITS = re.compile(
    r"(?i).*\b(?:persona(?:lity)?|identity|overview|constraints?|task|about|bio|basics?|appearance|background|backstory"
    r"|description|scenario|setting|speech|style|tone|voice|rules?|instructions?|guidelines?|notes?|(?:dis)?likes|age"
    r"|gender|role|occupation|traits?|summary|examples?|format|profile|person|pronouns?|language|hobbies|goals?|context"
    r"|world|memory|memories|date|time|chat|species|height|behaviou?r|(?:nick)?name)"
)
_OTHERS = re.compile(rf"(?i).*\b(?:{_KIN}s?|npcs?|cast|family|(?:side|other|supporting|minor) characters?)")


def _name_in(phrase: str) -> str | None:
    found = _APPOSED_NAME.match(phrase) or _LEADING_NAME.match(phrase)
    name = found["value"].partition("(")[0].partition("（")[0].strip() if found else None
    return None if name is None or _NOT_A_NAME.fullmatch(name) else name


def _is_person(phrase: str) -> bool:
    if not phrase.isascii():
        return False
    owner = re.sub(r"['’]s .*", "", phrase)
    return bool(_OTHERS.fullmatch(phrase) or (_name_in(owner) and not _TRAITS.fullmatch(owner)) or _OTHERS.match(owner))


WORDS = PersonaWords(
    letters="e",
    cues=(
        # SillyTavern's main prompt, in its present and its older wording.
        cue("app_name", "s next reply", r"^\s*Write (?P<value>.{1,60}?)['’]s next reply in a fictional"),
        cue("user_name", "s next reply", r"next reply in a fictional \w+ between .+ and (?P<value>.{1,60}?)\.?\s*$"),
        cue("name", "ame is", rf"(?:{LEAD}|, and |, |^You .{{1,60}} and )[Yy]our name is {_NAME}"),
        cue(
            "cast",
            "ou are|ou're|ou’re|ou will",
            rf"{LEAD}{_NOW}[Yy]ou(?: are|['’]re| will(?: be)?)(?: now| going to)?"
            r"(?: (?:play(?:ing)?|portray(?:ing)?|(?:role-?play|act|respond)(?:ing)? as)(?: the (?:role|part) of)?)?"
            r"(?: the character(?: of)?)? (?P<value>.+)",
        ),
        cue(
            "cast",
            "lay |ct as|retend |espond as|haracter as",
            rf"{LEAD}{_NOW}(?:I want you to )?(?i:(?:role-?play|act|respond|play|stay in character) as"
            r"|play(?: the (?:role|part) of)?"
            r"|pretend (?:to be|you are)) (?P<value>.+)",
        ),
        cue(
            "name_field", 'ame:|ame":|ame*|haracter:', rf"{FIELD}(?i:(?:character |full )?name|character){COLON}{_NAME}"
        ),
        cue("nickname", "ickname", rf"(?i:nickname)(?:{COLON}| is ){_NAME}"),
        cue(
            "first_person",
            "irst person|irst-person|irst_person|irst Person",
            rf"(?:(?P<owner>[\w{{}}]+)['’]s )?(?i:first[ _-]person(?: pronoun)?)(?:{COLON}| is | ?\()(?P<value>.+)",
        ),
        cue("first_person", "self as", _AFFIRMED + r"(?i:refer)s? to (?:your|her|him)self as (?P<value>.+)"),
        cue(
            "user_address",
            "all the |alls |ddress",
            _AFFIRMED + r"(?i:call|address)(?:e?s)? (?P<target>[Tt]he \w+|\S+) (?:as )?"
            r"(?P<value>[\"“「][^\"”」]{1,24}[\"”」].*)",
        ),
        cue(
            "relationship",
            "user's |}}'s ",
            rf"{LEAD}(?P<owner>.{{1,40}}?) (?:is|are) (?P<target>{_USER})['’]s (?P<value>{_KIN})\.?\s*$",
        ),
        cue("user_name", "ame is|ame:", rf"{FIELD}(?:{_USER}(?:['’]s)? [Nn]ame)(?: is |{COLON}){_NAME}"),
        cue("user_name", "user named|user called", rf"\buser (?:named|called) {_NAME}"),
        cue("not_ai", "an AI", r"(?i:\b(?:(?:are|is|you're) not|(?:never|not|n't) (?:admit|say)\b.{0,24})) an AI\b"),
        cue(
            "is_ai",
            _MACHINES,
            r"^(?:(?!(?i:\b(?:not|never|no|avoid|if|deny|hide)\b|n['’]t)).)*?(?:\b(?:is|are|am)|['’]re|,|:)"
            r" (?:(?:an?|the|\S+['’]s) )?(?:(?!(?:at|in|of|by|with|to) )[\w-]+,? ){0,4}"
            r"(?:AI|(?i:artificial intelligence|android|robot|chatbot|language model)"
            r"|(?<!shop )(?<!lab )(?<!sales )(?<!teaching )(?<!research )[Aa]ssistant)\b(?! research| engineer)",
        ),
        cue(
            "language",
            "Japanese|English|Chinese|Mandarin|Russian|Korean|Spanish|French|German|japanese|english",
            _AFFIRMED
            + rf"(?i:(?:\b(?:reply|respond|answer|speak|write|talk|converse)|(?:replies|responses|output) \w+ be)"
            rf"(?: \w+){{0,3}}? in(?: \w+)?|\bspeaks? only|\blanguage:) {_LANGUAGE}(?! (?:and|or)\b)",
        ),
        cue("machine", _MACHINES, ""),
        cue("other_language", "ame language|s language|ranslat|ilingual", ""),
        cue("persona", "oleplay|ole-play|in character|ersona:|ersonality|fictional", ""),
    ),
    name_in=_name_in,
    is_person=_is_person,
    foreign_heading=re.compile(
        r"(?i)^(?:world|place|location|never|don['’]?t|do not|forbidden|avoid)\b"
        r"|^(?!.*(?:basic|general|personal|character|your|core|bot))[a-z' ]+ (?:details|info|information|profile|data)$"
    ),
    subject=re.compile(
        rf"{FIELD}([^,:：]{{1,40}}?)(?:,? (?:is|are|was|has|speaks|uses|refers|calls|always)\b|[:,]| \()"
    ),
    you=re.compile(
        r"(?i)^(?:about )?(?:you|your (?:character|role|persona)|\{\{char\}\}|(?:main )?character(?: \w+)?|assistant)$"
    ),
    user=re.compile(
        r"(?i)^(?:about )?(?:(?:the )?(?:user|player|viewers?)|\{\{user\}\})"
        r"(?:(?:['’]s)?[ _](?:name|persona|profile|info\w*))?$"
    ),
    languages=_LANGUAGES,
)
