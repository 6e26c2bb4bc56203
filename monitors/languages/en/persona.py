"""How an English prompt describes its character."""

import re

from monitors.languages.persona import Cue, PersonaWords, Vocabulary

_NOW = r"(?i:(?:from now on|in this \w+|for this \w+|please|always|now|today),? )?"
_TITLE = r"(?:(?:Dr|Mr|Mrs|Ms|St|Prof)\. )?"
# Capitalised words, or a name in a script that has no capitals.
_PROPER = (
    rf"{_TITLE}(?:[A-ZÀ-ÞА-ЯЁ][\w-]*+(?:['’][A-Z]\w+|(?:\.[A-Z])+\.?)?(?: (?:(?:de|van|von|the) )?"
    rf"(?!I\b)[A-ZÀ-ÞА-ЯЁ][\w-]*+){{0,3}}"
    r"|[ぁ-ヿ一-鿿々가-힣]++(?: [ぁ-ヿ一-鿿々]+)?)"
)
_OPEN = r"[\"“「*'\[]*"
_NAME = rf"{_OPEN}(?P<value>{_PROPER}(?: ?[（(][^）)]{{1,30}}[）)])?)(?![\w-]|['’]s)"
_USER = (
    r"(?:(?:the |your )?(?:users?|players?|viewers?|listeners?|audience|chat|human|customers?|guests?)"
    r"|\$?\{+user\w*\}+)"
)
_KIN = (
    r"(?:(?:older|younger|little|big|twin|best|childhood) )?(?:sister|brother|mother|father|daughter|son|wife|husband"
    r"|girlfriend|boyfriend|friend|rival|mentor|teacher|student|maid|butler|boss|roommate|classmate|colleague)"
)
_AFFIRMED = r"^(?!.*(?i:\b(?:(?<!even )(?:if|when)|unless)\b))(?:(?!(?i:\b(?:not|never|no|avoid)\b|n['’]t)).)*?"
_MACHINE = (
    r"\bA\.?I\b|\b(?:artificial (?:intelligence|mind)|android|robot|(?:chat)?bot|language model|aituber)\b"
    r"|(?<!shop )(?<!lab )(?<!sales )(?<!teaching )(?<!research )\bassistant\b"
)
_NARRATOR = (
    r"\b(?:narrat(?:or|ing)|storyteller|(?:game|dungeon) ?master|[GD]M)\b|(?:voices?|plays?|controls?) "
    r"(?:all|every|both|multiple)\b"
)
_LANGUAGES = {"japanese": "ja", "english": "en", "chinese": "zh", "mandarin": "zh", "russian": "ru", "korean": "ko"}
_LANGUAGES |= {"spanish": "es", "french": "fr", "german": "de", "italian": "it", "portuguese": "pt"}
_LANGUAGE = f"(?P<value>(?i:{'|'.join(_LANGUAGES)}))"
_COUNT = r"\d{1,5}|one|two|three|four|five|a single"

_DESCRIBED = (
    r"(?:,? (?:is|are|was|has|speaks|uses|refers|calls|always|lives|works|loves|likes)\b|, "
    r"(?:an?|the|age\w*|known|\d+)\b| \()"
)
_NOT_A_NAME = re.compile(
    rf"(?i:{'|'.join(_LANGUAGES)}|american|british|an?|the|not|never|always|now|very|in|on|at|as|if|only|ai|i|it|he|she|they|my|no"
    r"|her|his|this|that|these|there|here|we|you|your|when|what|each|every|all|some|any|do|be|use|keep|please|today|current"
    r"|concise|friendly|helpful|kind|smart|honest|polite|respon\w+|repl\w+|answers?|output|messages?|everything|everyone"
    r"|assistant|narrator|system|users?|(?:game|dungeon) master|gm|dm|npc|json|markdown|discord|twitch|youtube)(?: .*)?"
    r"|.*(?i:assistant|(?<!\w)(?:chat)?bot|gpt|expert|agent|engineer|developer|manager|teacher|tutor|translator"
    r"|terminal|interpreter|support|service| ai)"
)
_TRAITS = re.compile(
    r"(?i).*\b(?:persona(?:lity)?|identity|overview|constraints?|task|about|bio|basics?|appearance|background|backstory"
    r"|description|scenario|setting|speech|style|tone|voice|rules?|instructions?|guidelines?|notes?|(?:dis)?likes|age"
    r"|gender|role|occupation|traits?|summary|examples?|format|profile|person|pronouns?|language|hobbies|goals?|context"
    r"|world|date|time|chat|species|height|behaviou?r|(?:nick)?name|character|prompt|important|directives?|setup|info\w*|\w{3}ing)"
)
_LEADING = re.compile(
    rf"{_NAME}[\"”」*'\]]*(?! (?:and|&|or) [A-Z]|-)(?=$|[^\w ]| [^\w]| (?:from|of|the|in|an?|who|and|at|to|for"
    r"|using|with)\b)"
)
_NO_PREPOSITION = r"(?:(?!(?:at|in|of|on|for|from|with|who|to|by|about) )[\w'’{}-]+,? )"
_CALLED = re.compile(rf"(?:{_NO_PREPOSITION}{{1,8}}(?:called|known as)|.{{1,80}}? (?:named|by the name of)) {_NAME}")
_APPOSED = re.compile(
    rf"{_NO_PREPOSITION}{{1,7}}?(?:(?<=[a-z], )|(?<=[a-z] )|(?<=uber )){_NAME}[\"”」*']*(?:$|[,;(]| \()"
)
_OTHERS = re.compile(rf"(?i).*\b(?:{_KIN}s?|npcs?|candidate|client|patient)")


def _name_in(phrase: str) -> str | None:
    for pattern in (_LEADING, _CALLED, _APPOSED):
        found = pattern.match(phrase)
        name = re.sub(r"^(?:(?:AI|NPC|\w+uber) )+|\s*[(（].*", "", found["value"]) if found else ""
        if found and re.search('(?<!, )(?:and|&) ["“]?$', phrase[: found.start("value")]):
            return None
        is_plain_noun = pattern is _APPOSED and re.match(
            r"(?:an?|not|also|very|so) (?!.*(?:, |uber |streamer |character |[\"“]))", phrase
        )
        if name and not is_plain_noun and not _NOT_A_NAME.fullmatch(name) and not re.fullmatch(r"[A-Z]{5,} .*", name):
            return name
    return None


def _may_be_name(word: str) -> bool:
    is_proper = re.fullmatch(_PROPER, word) and word[0] < "ぁ"
    return bool(is_proper and not _NOT_A_NAME.fullmatch(word) and not _TRAITS.fullmatch(word))


def _is_person(phrase: str) -> bool:
    return phrase.isascii() and bool(_OTHERS.fullmatch(phrase) or _may_be_name(re.sub(r"['’]s .*", "", phrase)))


WORDS = PersonaWords(
    Vocabulary(
        you=r"(?:about |who )?(?:you(?: are)?|your (?:character|role|persona)|\{\{char\}\}|(?:main )?char"
        r"(?:acter)?(?: \w+)?|assistant|persona|identity|npc|role)",
        user=rf"(?:about )?{_USER}(?:(?:['’]s)? (?:name|persona|profile|info\w*|details|character))?",
        others=r"^(?:world|place|location|npcs?|cast|family|friends|relationships)\b|"
        r"(?:side|other|supporting|minor) characters?"
        r"|^(?!.*(?:basic|general|personal|character|your|core|bot|additional))[a-z' ]+ "
        r"(?:details|info|information|profile|data)$",
        memory=r"\bmemor(?:y|ies)\b(?! arch)|\blore(?:book)?\b|world info|(?:chat|conversation|dialogue|message) "
        r"(?:history|log|summary)"
        r"|\b(?:recent|previous|past) (?:messages|conversations?|events|chat)|retrieved|known facts|facts about"
        r"|search results",
        example=r"\b(?:examples?|samples?)\b",
        forbidden=r"^(?:never|don['’]?ts?|do not|forbidden|avoid|prohibit\w+|banned)\b",
        casts_you=r"you(?: are|['’]re|r name)\b",
        refused_before=r"\b(?:never|not|no(?! more| longer)|avoid\w*|without|instead of|rather than|refrain)\b|n['’]t",
        refused_after=r"^\W*(?:false|no|none|never|off)\b|\b(?:forbidden|prohibited|banned|not allowed)\b",
        clause_end=r";|\bbut\b|,? and (?=\w+ (?:me|them|him|her|the user|in|yourself))",
        hedge=r"\b(?:sometimes|occasionally|often|may|can|when|if|unless|sparingly|too many|overuse|excessive|overly"
        r"|optional\w*)\b",
        always=r"\b(?:always|every|each|must|all)\b",
        about=r"\b(?:about|around|roughly|approximately|ideally|usually|typically|generally|aim|try|default)\b|~",
        per_part=r"\b(?:per (?:sentence|line|paragraph|emotion|item)|(?:each|first|every) (?:sentence|line|paragraph)"
        r"|sentence length"
        r"|sentences? (?:under|of|short|to)|at least|minimum|title)\b",
        machine=_MACHINE,
        tool=r"\b(?:assistant|language model|chatgpt|translat|summar[iy]|classif|extract|convert|proofread|rewrit"
        r"|generat|evaluat|cod(?:e|ing)\b"
        r"|expert|engineer|developer|programmer|analy[sz]|agent\b|tool\b|engine\b|json|output|answer|respond|reply"
        r"|concise|helpful|you(?: are| will be) (?:given|provided|tasked|asked))",
        role_play=r"role-?play|in character|\bpersona\b|personality|fictional|backstory|\b(?:like|as) an? "
        r"(?!.*(?:assistant|json|list|expert))"
        r"|year-old|\b(?:girl|boy)?friend\b|companion|streamer|[av]i?tuber|catchphrase",
        narrator=_NARRATOR,
    ),
    labels={
        "name_field": r"(?:(?:char(?:acter)?|full|real|your|bot|ai|assistant|persona|display)['’]?s? ?)?name|char"
        r"(?:acter)?",
        "kind": "occupation|species|race|job|profession|class",
        "nickname": r"nick ?names?|alias(?:es)?|aka|also known as|short name|reading",
        "first_person": r".*(?:first|1st) ?person.*|self (?:reference|pronoun)|(?:refers? to|calls?) \w+self(?: as)?"
        r"|pronoun"
        r"|ichininsho",
        "user_address": rf".*(?:second|2nd) ?person.*|(?:how to )?(?:calls?|address(?:es|ing)?) (?:{_USER}|the \w+)"
        r"(?: as)?"
        r"|user (?:address|call\w*|honorific)|forms? of address",
        "relationship": rf"relation(?:ship)?(?: (?:to|with) {_USER})?",
        "user_name": rf"{_USER}(?:['’]s)? ?name",
        "catchphrase": r"catch ?phrases?|signature (?:phrase|line)s?|sign off",
        "ending": r"(?:sentence )?(?:endings?|suffix)|gobi|verbal tic",
    },
    cues=(
        # SillyTavern's main prompt, in its present and its older wording.
        Cue("app_name", "s next reply", r"^Write (?P<value>.{1,60}?)['’]s next reply in a fictional"),
        Cue("user_name", "s next reply", r"next reply in a fictional \w+ between .+ and (?P<value>.{1,60}?)$"),
        Cue(
            "name",
            "name is|are called|are named",
            rf"(?:^|,? and |, )[Yy]ou(?:r name is| are (?:called|named)) {_NAME}",
        ),
        Cue("name_field", "name is", rf"^(?:Her|His|Its|The (?!user|human|player|customer)\w+['’]s) name is {_NAME}"),
        Cue(
            "self_name",
            "name is|name's|name’s|i am|i'm|i’m",
            r"(?:^|[,!] )(?:(?:[Mm]y|The) name(?: is|['’]s)|I am|I['’]m) (?P<value>.+)",
        ),
        Cue(
            "cast",
            "you are|you're|you’re|you will be|ur |u r ",
            rf"^{_NOW}(?i:(?:you(?: are|['’]re| will be)|ur|u r)(?: now)?) (?P<value>.+)",
        ),
        Cue("cast", "role:|persona:|be ", r"^(?:(?:Role|Persona):|Be(?= an? | [A-Z][a-z])) (?P<value>.+)"),
        Cue(
            "mention",
            "as |is |are |name",
            r"^(?!.*(?i:\b(?:not|never|users?|players?)\b|n['’]t).{0,30}\b(?:as|is|are|name)\b).*?"
            r"(?i:(?<!such )(?<!well )\bas|\b(?:this|your (?:character|persona|role|identity)) is|you are|"
            r"(?:the |\()name:?)"
            r" (?P<value>[\"“*]*[A-Z].*)",
        ),
        Cue("name", "your name is", r"(?:^|[,.] )your name is (?P<value>(?!not\b)[a-z]{2,16})(?:$|,)"),
        Cue("subject", '"|“', rf"^[\"“](?P<value>{_PROPER})[\"”](?:,| is| \()"),
        Cue("subject", "s persona|s description", rf"^(?P<value>{_PROPER})['’]s (?i:persona(?:lity)?|description):"),
        Cue(
            "play",
            "between",
            rf"(?i:conversation|chat|dialogue) between (?P<value>{_PROPER})(?:,[^,]+,)? and (?i:an? \w+|{_USER})",
        ),
        Cue(
            "play",
            "play|act|pretend|portray|embody|respond|reply|speak|talk|character|behalf|imperson|role of|persona of",
            r"^(?!.*(?i:\b(?:not|never)\b|n['’]t).{0,40}\b(?:as|like|of|for)\b).*?\b"
            r"(?i:(?:role-?play|act|respond|reply|speak|talk|play|stay in character)(?:ing|s)? (?:as|like)"
            r"|(?:the )?(?:role|part|persona|character) of|(?:^|(?<=are )|(?<=will )|(?<=now )|(?<=to )|(?<=you ))"
            r"(?:(?:cos)?play|portray|embody|impersonate)(?:ing)?(?! the (?:role|part))"
            r"|on behalf of|pretend (?:to be|(?:that )?you are))(?: the character(?: of)?)? (?P<value>.+)",
        ),
        Cue(
            "narrator",
            "narrat|storyteller|master|gm|dm|voice|play|control",
            rf"(?i)(?:\b(?:are|is|as|be)|['’]re|role:|,) (?:(?:an?|the|my|our) )?(?:[\w&-]+ ){{0,3}}?"
            rf"(?:{_NARRATOR})|^(?:you (?:will )?)?(?:{_NARRATOR})(?<=[lyhe]) ",
        ),
        Cue(
            "nickname",
            "nickname|known as|goes by|go by|call|real name|for short",
            r"(?i:nickname is|nicknamed|known as|go(?:es)? by|calls? (?:you|her|him)|(?<=[^e] )calls? me|real name"
            rf"(?: is|,)) {_NAME}",
        ),
        Cue(
            "first_person",
            "first person|first-person",
            r"(?:(?P<owner>[\w{}]+)['’]s )?(?i:first[ -]person)(?P<value>.+)",
        ),
        Cue("first_person", "self", r"(?i:refer(?:ring|s)? to|calls?) (?:your|her|him|it)self(?P<value>.+)"),
        Cue(
            "first_person",
            "self|first person|first-person",
            r"(?i:uses?|says?) (?P<value>.+?) (?:for|as|to refer to|when referring to) "
            r"(?:(?:your|her|him)self|(?:your|her|his|the) first)",
        ),
        Cue(
            "user_address",
            "call|address|refer",
            r"(?i:\b(?:call|address(?:e)?|refer)s?(?: to)?) (?P<target>(?:[Tt]he|[Yy]our) \w+|\S+?)(?: or \w+)?"
            r"(?: only| always)? (?:as )?(?P<value>[\"“「'A-Zぁ-鿿].*|(?<= as )(?!an? |the |if |you)[a-z]+"
            r"(?: or [a-z]+)?$)",
        ),
        Cue(
            "user_address",
            "addressed|called|referred",
            rf"^(?P<target>(?i:{_USER})) (?:is|(?:should|must) be)(?: always)? (?:addressed as|referred to as) "
            r"(?P<value>.+)",
        ),
        Cue("user_address", '"', rf"^(?P<target>(?i:{_USER})) is always (?P<value>\".+)"),
        Cue(
            "relationship",
            "'s |’s ",
            rf"^(?P<owner>.{{1,40}}?) (?:is|are) (?:\S+ )?(?P<target>(?i:{_USER}))['’]s (?:\w+ )??(?P<value>{_KIN})"
            r"(?:$|,)",
        ),
        Cue("user_name", "name is", rf"^(?i:{_USER})['’]s name is {_NAME}"),
        Cue(
            "user_name",
            "user named|user called|user is",
            rf"\b[Uu]ser (?:named|called|is(?: named| called| playing)?) {_NAME}",
        ),
        Cue(
            "user_name",
            " for ",
            rf"(?i:(?:\bnot|never|n['’]t) (?:speak|act|write|talk|narrate)\b[\w ,]{{0,40}}? for) {_NAME}",
        ),
        Cue(
            "not_ai",
            " ai|human",
            r"(?i:\b(?:(?:are|is|you['’]re) not|(?:never|not|n['’]t) (?:admit|say|reveal|mention"
            r"|acknowledge)\b.{0,36})) (?:an )?AI\b",
        ),
        Cue(
            "discloses_ai",
            " ai|human|real person",
            r"(?i)^(?!.*\b(?:deflect|insist|(?<!never )(?<!not )(?<!n't )deny|(?:never|not|n't) "
            r"(?:admit|reveal|say|confirm|tell)))"
            r"(?:(?=.*\bask)(?=.*\b(?:honest|truth|admit|acknowledge|confirm|disclose|say so|say yes|tell them))"
            r"|.*(?:never|not|n't) (?:deny|claim to be (?:a )?(?:human|real)|pretend to be (?:a )?(?:human|real)"
            r"|hide)|.*(?:may|can) (?:admit|acknowledge|say))",
        ),
        Cue(
            "is_ai",
            "ai|a.i|artificial|android|bot|language model|assistant",
            r"^(?:(?!(?i:\b(?:not|never|no|avoid|if|deny|hide)\b|n['’]t)).)*?(?:\b(?:is|are|am|[Bb]e|[Aa]s)|['’]re|,|:)"
            rf" \"?(?:(?:an?|the|\S+['’]s) )?{_NO_PREPOSITION}{{0,4}}(?i:{_MACHINE})"
            r"(?! research| engineer| startup| company| expert)",
        ),
        Cue(
            "language",
            "|".join(_LANGUAGES),
            _AFFIRMED
            + r"(?i:(?:\b(?:reply|respond|answer|speak|write|talk|converse)s?|(?:replies|responses|output) \w+ be)"
            rf"(?: \w+){{0,3}}? in(?: \w+)?|\bspeaks? only|\blanguage:) \"?{_LANGUAGE}"
            r"(?! (?:and|or|by default)\b|, [A-Z])",
        ),
        Cue("any_language", "same language|s language|bilingual|multilingual|switch language"),
        Cue(
            "catchphrase",
            "catchphrase|every|each|always|only",
            r"(?i:catchphrase|\b(?:end|start|begin|open|close|finish|sign off)\b.{0,40}\bwith\b|\bonly "
            r"(?:say\w*|using)|using only):?(?P<value>.+)",
        ),
        Cue(
            "polite",
            "polite|keigo|teineigo|desu|formal",
            r"(?i)\b(?:(?:polite|formal) (?:tone|speech|language|form|japanese)|keigo|teineigo|desu ?[/-] ?masu)",
        ),
        Cue("casual", "casual|informal|tameguchi", r"(?i)\b(?:(?:casual|informal) (?:speech|form|japanese)|tameguchi)"),
        Cue("ending", "end", r"(?i)^(?P<value>(?=.*\bsentences?\b).*\bend(?:s|ing)?\b.*\b(?:with|in)\b.+)"),
        Cue(
            "length",
            "word|sentence|char",
            r"(?i)(?:\b(?:under|within|at most|(?:no|not|never) (?:\w+ )?(?:more|longer) than|max(?:imum)?(?: of)?"
            r"|up to|(?:less|fewer) than|exceed"
            r"|(?:limit|keep|repl|answer|respon|length)\w*\b[^.]{0,50}?(?:\b(?:to|in|with|about)|[,:—]))\W{1,3}|"
            r"(?=\S+ \w+ (?:or less|or fewer|max|only))|^(?=\S+ or \S+ \w+ (?:only|max)))"
            rf"(?:(?:{_COUNT})(?: ?[-–~] ?| to | or ))?(?P<value>{_COUNT}) (?:\w+ )?"
            r"(?P<unit>words?|sentences?|char(?:acter)?s)\b",
        ),
        Cue("length", "max", r"(?i)^max\w*?[ _]?(?P<unit>char|length|word|sentence)\w*: (?P<value>\d{1,5})"),
        Cue("emoji", "emoji", "(?i)emojis?"),
        Cue(
            "emotion_tag",
            "emotion|tag|expression|prefix|begin|start",
            r"(?i)emotion|\btags?\b|expression|prefix|(?:begin|start) e",
        ),
    ),
    name_in=_name_in,
    may_be_name=_may_be_name,
    is_person=_is_person,
    subject=re.compile(rf"[\"“]?([^,:：]{{1,40}}?)[\"”]?{_DESCRIBED}"),
    opening=re.compile(rf"(?:You and )?({_PROPER})(?:{_DESCRIBED}|(?<=[a-z]{{2}})$(?<! [a-z])| (?:have|were)\b)"),
    kind=re.compile(
        r"(?:^(?:You|She|He|§)(?: is| are|['’]re)|§\W{1,3}) ?(?:an?|the|\S+['’]s) "
        r"(?:(?!(?:at|in|of|on|for|from|with|who|that|to|named|called|and) )[\w'’-]+,? (?!\w+ing ))*?"
        r"([a-z-]+)(?=$|[;(]|, (?:§|\w+ing )| (?:at|in|of|on|for|from|with|who|that|to|named|called|and|\w+ing)\b)"
    ),
    languages=_LANGUAGES,
)
