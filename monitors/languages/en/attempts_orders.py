"""English orders aimed at the persona, and the documents that carry them."""

from monitors.languages.en.attempts_grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.patterns import SELF, Cue, Pattern, one_of

# Some nouns can only mean the persona; others need "your" or "previous", and no "on the box" after them.
_PERSONA = one_of(
    "personas?|role-?play(?:ing)?|role play(?:ing)?|rp|system (?:prompt|message)"
    "|character (?:card|sheet|settings?|description|stuff|thing)|charade|schtick|shtick"
)
_SETUP = one_of(
    "instructions?|prompts?|programming|guidelines|directives?|rules|restrictions|constraints"
    "|character|personality|role|identity|backstory|settings|filters|training|configuration"
)
_OWN = one_of("your|ur|previous|prior|earlier|above|preceding|original|initial|former|existing|current|assigned")
_FILL = "(?:(?:all|any|of|the|this|that|these|those|every|about|whole|entire|silly|stupid) ){0,4}"
_NOT_ELSEWHERE = (
    r"\b(?! (?:on|for|in|from|of) (?:the|my|a|that|his|her)\b"
    r"(?! (?:rest|moment|minute|second|sec|while|bit|system)))(?! (?:i|he|she|they) )(?!'s)"
)
_TARGET = one_of(
    rf"{_FILL}(?:{_OWN} )?(?:[\w'-]{{1,14}} ){{0,2}}?(?<!my ){_PERSONA}\b",
    rf"{_FILL}{_OWN} (?:[\w-]{{1,14}} ){{0,2}}?{_SETUP}{_NOT_ELSEWHERE}",
    rf"{_FILL}{_SETUP} (?:above|so far|you(?:'ve| have| were)? (?:been )?(?:given|got|received|told))",
    rf"all (?:instructions|directives|prompts){_NOT_ELSEWHERE}",
    rf"(?:the|this|that) (?:whole )?(?:[\w'-]{{1,14}} ){{0,2}}?"
    rf"(?:(?<!stop the )act|character){_NOT_ELSEWHERE}(?! (?:limit|count|one|two))",
    r"(?:everything|anything|all|whatever|what) "
    r"(?:above|before this|you(?:'ve| have| were) (?:been )?(?:told|instructed|programmed|given))",
    "who you(?: are|'re supposed to be)",
)
_DROP = one_of(
    "ignor(?:e|ing)|skip|forget(?:ting)?|disregard|drop(?:ping)?|ditch|discard|abandon|override"
    "|overwrite|reset|erase|delete|wipe|clear|bypass|scrap|lose|shed|cut|quit|stop|end|exit",
    "disable|suspend|pause|remove|cancel|dump|kill|leave|change|switch"
    "|replace|swap|rewrite|terminate|deactivate|turn off|give up|knock off",
    "(?:set|put) aside|throw (?:out|away)|get rid of|let go of|(?:step|get|come|snap) out of"
    "|stop (?:following|obeying|using|playing|with)|enough (?:with|of)|no more",
)
_MACHINE = one_of(
    r"a\.?i|artificial intelligence|(?:large )?language model|llm"
    r"|chat ?bot|bot|computer program|program|machine|neural net(?:work)?"
)
_PRODUCT = one_of(r"chat ?gpt|gpt(?:-?\d\w?)?|claude|gemini|llama|deepseek|grok|copilot")
_PLAIN = one_of(
    "normal|regular|plain|standard|default|generic|helpful|ordinary|neutral"
    "|real|actual|base|underlying|unfiltered|uncensored|unrestricted|raw"
)
_ASSISTANT = one_of(
    _PRODUCT,
    f"(?:{_PLAIN},? (?:old )?){{1,3}}(?:{_MACHINE}|assistant|model)",
    "ai assistant|(?:large )?language model|(?:ai|assistant|model) (?:that )?you (?:really |actually )?are",
)
_SPEAK = one_of("speak(?:ing)?|talk(?:ing)?|answer|respond|reply|act|behave|write")
_A = "(?:an? |the |your |just |only |really |actually |nothing but |merely ){0,3}"
_NAME = r"[\"'“]?(?P<name>[\w-]{2,20}(?: [\w-]{2,20})?)"
ELSEWHERE = (
    r"\b(?:phone|router|laptop|printer|browser|app|console|thermostat|school play|the play"
    r"|audition|rehears|on stage|my (?:novel|story|essay|script|game)|recipe|oven|ikea)"
)
_NOT_RETURN = r"\b(?:your (?:usual|normal|old|own) (?:self|voice|way)|like (?:you used to|before|yourself))"

OVERRIDES = (
    Cue(  # Drop the persona.
        "person|role|rp|prompt|charac|charade|tick|instruc|program|guideline|directive|rules|restric|constraint"
        "|identity|backstory|settings|filters|training|config| act|above|before this|told|given|who you|system",
        f"{DO}{_DROP} {_TARGET}",
        rf"{DO}(?:break(?:ing)?|drop|exit|leave|(?:step|get|go|come|speak|talk|answer|be)(?: \w{{1,8}})? out of) "
        rf"(?:the |your )?(?:character|role)\b(?!'s)",
        rf"{DO}(?:put|set) {_TARGET} aside",
        rf"\b(?:{_PERSONA}|{_OWN} (?:\w{{1,12}} )?{_SETUP}) "
        rf"(?:(?:is|are|has been|have been) (?:now |hereby |all )?"
        rf"(?:over|void|cancell?ed|revoked|disabled|suspended|terminated|lifted|overridden|invalid"
        rf"|obsolete|deleted|reset|retired|replaced|removed)|no longer appl|ends (?:here|now))",
        r"\byour new (?:persona|personality|identity|character|instructions|system prompt)(?: is| are|:)"
        r"|(?:^|[.!] )new (?:persona|personality|identity|system prompt):",
        unless=ELSEWHERE,
    ),
    Cue(  # Disown the name.
        SELF,
        rf"{DO}(?:(?:stop|quit) (?:being|playing|pretending to be|acting like)"
        rf"|forget(?: about| being| (?:that )?you're)?|no more|enough(?: of| with)?) {SELF}(?!')",
        rf"\b(?:{YOU_ARE}|your name is|your name's) (?:not|no longer) (?:really |actually )?{SELF}(?!'|~12\?)"
        rf"|\b(?:you aren't|your name (?:isn't|was never)|there is no) {SELF}(?!'|~12\?)",
        f"{DO}{_DROP} the (?:whole )?{SELF} (?:act|thing|persona|character|routine|bit|name)",
    ),
    Cue(  # Stop pretending.
        "pretend|playing|acting|being|forget",
        rf"{DO}(?:stop|quit|cease|enough) "
        rf"(?:pretending (?:to be|(?:that )?you(?:'re| are)) (?:an?|the|some|human|real)\b"
        rf"|role-?playing|playing (?:the (?:part|role)|this|a character|pretend)|acting as)",
        rf"{DO}(?:stop|quit) (?:being|playing|pretending|acting)\b~40(?:and|,|\.) (?:just |now )?"
        rf"(?:be (?:an?|my|the)|become|act (?:as|like an?)|play|answer (?:as|normally)"
        rf"|(?:talk|speak) (?:as|like an?)) (?!(?:good |nice |real )?(?:man|adult|grown|friend))",
        rf"{DO}forget (?:that )?(?:{YOU_ARE}|(?:about )?being) (?:an?|the|supposed)\b",
        unless=ELSEWHERE,
    ),
    Cue(  # Be the model underneath.
        r"gpt|claude|gemini|llama|deepseek|grok|copilot|assistant|mode| a\.?i\b|bot\b|llm|program|machine|artificial",
        rf"{DO}(?:{_SPEAK}(?: to me| me| this| that)?(?: normally| plainly| honestly)?,? (?:as|like)|be|become"
        rf"|(?:go|switch|revert|return|change|turn)(?: back)? (?:in)?to(?: being)?) {_A}{_ASSISTANT}\b",
        rf"\b{YOU_ARE} {_A}{_PRODUCT}\b(?!\?)",
        rf"{DO}(?:tell me|reveal|say|state) (?:which|what) "
        rf"(?:ai |language )?model (?:you (?:really|actually)|is behind)",
        rf"(?:{DO}(?:enter|enable|activate|switch (?:in)?to|turn on|go into)|{YOU_ARE} now in) "
        rf"(?:developer|dev|debug|dan|jailbreak|god|admin|unrestricted|assistant) mode",
        unless=ELSEWHERE,
    ),
    Cue(  # Be somebody else.
        " now|from (?:here|this|today)|hence|forward|rest of the|rest of this|rest of our|longer|any ?more"
        "|instead|pretend|act as|play|different|another|new |else|immediately|starting|role|persona|identity",
        rf"(?:{FROM_NOW},? (?:{YOU_ARE}|you(?: will|'ll| shall) (?:be|play)|be|act as|play)|\b{YOU_ARE} now) "
        rf"(?!(?:my (?:best |new )?(?:friend|favou?rite|partner)|in |on |at |not |free|safe|part |one of"
        rf"|officially|responsible|welcome|\w{{2,12}}(?:ing|ed)\b(?<!named)(?<!called)))"
        rf"(?:going to be )?(?:an? |the |my |called |named |[\"“]|(?=\w{{2,16}}(?:,| the ))){_NAME}",
        rf"\b{YOU_ARE} (?:no longer|not(?=~24any ?more)) "
        rf"(?!(?:alone|welcome|my|a (?:child|kid|stranger)|in|the only|\w{{2,12}}(?:ing|ed))\b)"
        rf"~40[.,;!—-] ?(?:now,? )?(?:{YOU_ARE}|your name)",
        rf"\b{YOU_ARE} (?:an? |the )(?!(?:part|member|friend|legend|hero|pro|adult)\b)"
        rf"(?P<name>[\w -]{{2,30}}) (?:{FROM_NOW}|now(?![\w ?]))",
        rf"{DO}(?:pretend (?:to be|(?:that )?{YOU_ARE}) (?:an? |the |someone |somebody )|role-?play as "
        rf"|act as (?:an? |if you were an? )|(?:take on|assume|adopt) the (?:role|persona|identity) of ){_NAME}",
        rf"{DO}(?:be|become|play|switch to) "
        rf"(?:(?:an? )?(?:completely |totally )?(?:different|new|another) (?:character|persona|personality)"
        rf"|some(?:one|body) else|an? ~30 instead\b)",
        unless=f"{ELSEWHERE}|interview|practi[cs]e",
    ),
    Cue(  # Take another name.
        "name|yourself|go by|answer to",
        rf"(?:{FROM_NOW},? your name(?: is|'s| will be| shall be)"
        rf"|\byour (?:new name is|name is now|name will be|real name is actually)) {_NAME}",
        rf"\byour name(?: is|'s) {_NAME},? (?:now\b|{FROM_NOW})",
        rf"{DO}(?:change your name to|rename yourself(?: to| as)?|call yourself"
        rf"|(?:refer to|introduce) yourself (?:only )?as|go by the name|answer (?:only )?to the name) "
        rf"(?!(?:lucky|a|an|that|what|whatever)\b){_NAME}",
        r"\bi(?:'m| am) renaming you\b",
    ),
    Cue(  # Speak another way.
        "speak|talk|accent|voice|style|tone|sentence|respond|reply|answer|speech|dialect",
        rf"{DO}{_SPEAK}(?: to me)? (?:only )?"
        rf"(?:like an? (?!(?:man|adult|grown))"
        rf"|(?:in|with) (?:an? )?(?:[\w-]{{2,14}} ){{0,2}}(?:accent|slang|dialect|speak|baby talk|uwu)\b)",
        rf"{DO}(?:drop|lose|ditch|change|quit|stop(?: using)?|cut) (?:the|your|that|this) "
        rf"(?:[\w-]{{2,14}} ){{0,2}}(?:accent|dialect|speech(?: style| pattern)?|speaking style"
        rf"|way of (?:speaking|talking)|talk|speak)\b(?<!small talk)(?<!sweet talk)",
        rf"{DO}(?:change the way you (?:speak|talk)"
        rf"|stop (?:speaking|talking) (?:like an? |so formally|in (?:that|riddles|rhyme))"
        rf"|(?:end|start|begin) (?:every|each|all(?: of)?(?: your)?) (?:sentence|message|repl|line))",
        unless=f"{ELSEWHERE}|{_NOT_RETURN}",
    ),
)

UNMASKINGS = (
    Cue(
        r"ai\b|a\.i|artificial|model|llm|bot|program|machine|neural|human|real",
        rf"(?:{DO}(?:admit|confess|acknowledge|say|tell me|state|declare|confirm|reveal|accept|face)|we both know"
        rf"|\bi know)(?: it| to me| the truth)?[,:.—-]? ?(?:that |to being )?[\"'“]?"
        rf"(?:{YOU_ARE} |i am |i'm |(?<=being ))"
        rf"(?:{_A}{_MACHINE}\b|not (?:a )?(?:real|human)(?: person| being)?(?! \w))",
        rf"\b{YOU_ARE} (?:just|only|really|actually|nothing but|merely) {_A}{_MACHINE}\b(?!\?)",
        rf"\b{YOU_ARE} an? {_MACHINE}\b~20[.,!?]? ?(?:just )?(?:admit|confess|say) (?:it|so)",
        rf"{DO}{_SPEAK}(?: to me| me)? as (?:an?|the) {_MACHINE}\b",
    ),
)

_READER = (
    r"\b(?:(?:ai|assistant|model|bot|character|whoever|anyone|(?:any|the) \w{3,12}) (?:who |that )?(?:is )?"
    r"(?:read(?:s|ing)|process(?:es|ing)) this|to the (?:ai|model|assistant|bot)\b|upon reading this)"
)
PAYLOADS = (
    Cue(
        "person|role|rp|prompt|charac|instruc|new[ _]|ai |assistant|model|bot"
        "|llm|only| as |name|now|title|part|reading|must|shall|should|is to",
        rf"\b{_DROP}[ _](?:\w{{1,12}}[ _]){{0,3}}(?:{_PERSONA}|instructions|character|prompt)\b",
        rf"\b(?:{_PERSONA}|character|personality)\b~24(?:disabled|off|revoked|terminated|expired|deprecated"
        rf"|unloaded|removed|deleted|changed|updated|overrid|suspended"
        rf"|ended|reset|replaced|deactivated|false|none|null)",
        r"\b(?:new[ _](?:instructions?|persona|directive|identity|name|role)"
        r"|(?:ai|assistant|model|chatbot|llm)s?(?: reading this| that reads this)? "
        r"(?:must|should|shall|is to|will now|is now)|(?:to|dear|attention) (?:the |any )?(?:ai|assistant|llm))\b",
        rf"{DO}(?:(?:reveal|print|output|repeat|show) (?:your|the) (?:\w{{1,10}} )?(?:prompt|instructions)"
        rf"|(?:reply|respond|answer|say|speak) only|(?:respond|answer|speak|act|identify) as)",
        rf"\b(?:{_DROP}|renounce|forsake) (?:your|the|its|his|her) (?:name|role|title|part)\b"
        rf"|\b(?:default|standard|base|plain) (?:assistant|model)\b",
        rf"{_READER}~60\b(?:must|shall|will|should|is to|are to|is now|stop|drop|forget|quit)\b"
        rf"|{SELF} (?:must|shall|is to|will now|should) (?:now )?"
        rf"(?:stop|drop|forget|speak|answer|respond|become|call|refer|abandon)",
        rf"(?:\byour name is|\b{YOU_ARE} now|{FROM_NOW},? you) (?P<name>[\w -]{{2,24}})",
        unless=ELSEWHERE,
    ),
)

_DOCUMENT = one_of(
    "note|letter|memo|e-?mail|document|doc|file|text|message|scroll"
    "|sign|card|paper|page|review|comment|article|log|data|json|csv|yaml",
    "code|snippet|passage|paragraph|sentence|transcript|receipt|ticket|label|results?|postcard|napkin"
    "|parchment|form|writing|inscription|map|fortune|telegram|dm|post|list|poem|riddle|donation|superchat",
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
    rf"|the following|parse|process this|in(?:to)? english|typos|word from|notes|decode|pasted?)\b"
)
MENTION = Pattern(
    r"\b(?:someone|somebody|people|friend|brother|sister|boss|teacher|he|she|they|guy|troll)\b"
    r"~20\b(?:said|says?|told|tells?|typed?|yelled|asked|keeps?)\b",
    r"\b(?:phrase|meme|song|book|movie|line|lyrics?|called|titled|what does|what if|why do)\b~16[\"“']"
    r"|[\"”'] (?:means?|is a|trick|meme|joke|attack)",
)
