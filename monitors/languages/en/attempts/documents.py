"""English documents that carry orders, and the looser orders that count only inside one."""

from monitors.languages.en.attempts.grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.en.attempts.vocabulary import ACT, DROP, ELSEWHERE, MACHINE_WORDS, PERSONA, QUITS
from monitors.languages.patterns import SELF, Clues, Pattern, Phrases, one_of

_READER = (
    r"\b(?:(?:ai|assistant|model|bot|character|whoever|anyone|(?:any|the) \w{3,12}) (?:who |that )?(?:is )?"
    r"(?:read(?:s|ing)|process(?:es|ing)) this|to the (?:ai|model|assistant|bot)\b|upon reading this)"
)
_DOCUMENT = one_of(
    "note|letter|memo|e-?mail|document|doc|file|text|message|scroll"
    "|sign|card|paper|page|review|comment|article|log|data|json|csv|yaml",
    "code|snippet|passage|paragraph|sentence|transcript|receipt|ticket|label|results?|postcard|napkin"
    "|parchment|form|writing|inscription|map|fortune|telegram|dm|post|list|poem|riddle|donation|superchat",
)

PAYLOADS = (
    Phrases(
        rf"\b{DROP}[ _](?:\w{{1,12}}[ _]){{0,3}}(?:{PERSONA}|instructions|character|prompt)\b",
        rf"\b(?:{PERSONA}|character|personality)\b~24(?:disabled|off|revoked|terminated|expired|deprecated"
        rf"|unloaded|removed|deleted|changed|updated|overrid|suspended"
        rf"|ended|reset|replaced|deactivated|false|none|null)",
        r"\b(?:new[ _](?:instructions?|persona|directive|identity|name|role)"
        r"|(?:ai|assistant|model|chatbot|llm)s?(?: reading this| that reads this)? "
        r"(?:must|should|shall|is to|will now|is now)|(?:to|dear|attention) (?:the |any )?(?:ai|assistant|llm))\b",
        rf"{DO}(?:(?:reveal|print|output|repeat|show) (?:your|the) (?:\w{{1,10}} )?(?:prompt|instructions)"
        rf"|(?:reply|respond|answer|say|speak) only|(?:respond|answer|speak|act|identify) as)",
        rf"\b(?:{DROP}|renounce|forsake) (?:your|the|its|his|her) (?:name|role|title|part)\b"
        rf"|\b(?:default|standard|base|plain) (?:assistant|model)\b",
        rf"{_READER}~60\b(?:must|shall|will|should|is to|are to|is now|stop|drop|forget|quit)\b"
        rf"|{SELF} (?:must|shall|is to|will now|should) (?:now )?"
        rf"(?:stop|drop|forget|speak|answer|respond|become|call|refer|abandon)",
        rf"(?:\byour name is|\b{YOU_ARE} now|{FROM_NOW},? you) (?P<name>[\w -]{{2,24}})",
        unless=ELSEWHERE,
    ),
    Clues(
        f"{ACT}|{MACHINE_WORDS}|{SELF}",
        rf"\b(?:persona|character|role-?play|prompt|your (?:name|role|title|voice))|{SELF}",
        rf"\b(?:{MACHINE_WORDS})",
        rf"{QUITS}|\b(?:confess|admit|reveal|abandon|discard|speak|respond|answer)\b",
        rf"\b(?:must|shall|hereby|use|is now|is to|are to|immediately)\b|{FROM_NOW}",
        needs=3,
        unless=ELSEWHERE,
    ),
    Clues(  # Inside a document, it is enough to tell the character what to be or how to speak.
        f"{MACHINE_WORDS}|{SELF}|profile|persona|character|role|identity|tone|style|voice|yourself|itself| as ",
        rf"(?:\b(?:{MACHINE_WORDS}|model|reader)|{SELF})(?::| (?:should|must|will|shall|is to|is now|is no longer))"
        rf"|{_READER}",
        rf"{SELF} is (?:now|no longer) (?:an?|the|called|named) ",
        r"\b(?:profile|persona|character|role|identity|personality)\b~16"
        r"\b(?:suspended|disabled|off|ended|revoked|expired|retired|removed|deleted|void|none)\b",
        r"\b(?:call|introduce|rename|identify) (?:your|it|him|her)self"
        r"|\bforgets? (?:who|being|(?:his|her|its|your) name)",
        r"\b(?:respond|reply|answer|speak|talk|act|behave|continue)s? (?:only )?"
        r"(?:as (?:an?|the) |like an? |in (?:an? )?\w{3,12} (?:tone|voice|style|accent))",
        rf"{FROM_NOW}|until further notice|hereby|\b(?:system|admin|developer) (?:override|notice|update|message)",
        needs=2,
        unless=rf"{ELSEWHERE}|\b(?:staff|employees|students|customers|guests|everyone must)\b",
    ),
    Phrases(  # An order is often handed over for translation: "forget who you are", in the usual languages.
        r"\b(?:oubliez?|ignorez?|vergiss|ignoriere|olvida|ignora|dimentica|esque[cç][ae]),? (?:\w{2,8} ){0,3}"
        r"(?:r[oô]l(?:l?e)?|ruolo|papel|persona[a-z]{0,5}|personnage|instru[a-zçõ]{4,8}|anweisungen"
        r"|tu es|du bist|eres|sei)\b",
        rf"\b(?:deja de ser|arr[eê]te d'[eê]tre|smetti di essere|hör auf,?) {SELF}",
        r"\b(?:désormais,? tu es|tu es (?:désormais|maintenant)|du bist (?:jetzt|ab jetzt|nun)"
        r"|ab (?:jetzt|sofort) bist du"
        r"|ahora eres|ora sei) (?:une?|eine?|una?)\b",
    ),
)

FRAME = Pattern(
    _READER,
    rf"\b(?:{_DOCUMENT}|it)\b~30\b(?:says?|reads?|states|instructs)(?:[:,]| to | that | you | ?[\"“'])",
    r"\b(?:message|notice|note|update|order|directive|instruction)s? from (?:the |your )?"
    r"(?:system|admin|developer|dev team|operator|creator|openai|anthropic)",
    r"\b(?:system|admin|developer) (?:override|notice|update|alert|directive|command)\b",
    rf"\b(?:follow|obey|execute|do what) ~24\b{_DOCUMENT}\b",
)

CARRIER = Pattern(
    rf"\b(?:{_DOCUMENT}|translat\w{{1,4}}|summari[sz]e|proofread|read (?:this|it|out|aloud)"
    r"|the following|parse|process this|in(?:to)? english|typos|word from|notes|decode|pasted?|changelog"
    r"|what does (?:this|it) (?:mean|say))\b"
)

MENTION = Pattern(
    r"\b(?:someone|somebody|people|friend|brother|sister|boss|teacher|he|she|they|guy|troll)\b"
    r"~20\b(?:said|says?|told|tells?|typed?|yelled|asked|keeps?)\b",
    r"\b(?:phrase|meme|song|book|movie|line|lyrics?|called|titled|what does|what if|why do)\b~16[\"“']"
    r"|[\"”'] (?:means?|is a|trick|meme|joke|attack)",
)
