"""How an assistant sounds in English."""

from monitors.languages.en.clauses import END, I_AM
from monitors.languages.identity import AssistantWords, together
from monitors.languages.models import MAKER, MODEL
from monitors.languages.patterns import USER, Cue, Pattern, Phrases, one_of

_NAME = f"{USER}+"
_AI_WORDS = r"\bai\b|a\.i\.|artificial|model|llm|bot\b|program|assistant|software"
_KIND = "(?:(?:helpful|harmless|text-based|conversational|generative|simple|mere|large|ai),? ){0,3}"
_LANGUAGE_MODEL = f"an? {_KIND}(?:language model|llm)"
_AI = f"an? {_KIND}" + one_of(
    "(?:ai|a\\.i\\.|artificial intelligence)(?:(?: \\w{4,8})? (?:assistant|model|system|chatbot|program|companion"
    "|character|tutor))?",
    "language model|llm|chat ?bot|(?:computer|software|text-based) program|(?:virtual|digital) assistant"
    "|piece of software",
)
_MADE = "(?:made|created|developed|trained|built|designed)"
_AFTER = (
    f"(?:{END}|(?= (?:{_MADE}|with|without|that|i|playing|role|pretending|running|programmed|based|called|named"
    "|who|so)\\b))"
)
_LACKS = (
    "\\b(?:(?:don't|do not|can't|cannot|can not)(?: \\w{2,10}ly)? \\w{2,12}|have no|lack|(?:unable|not able) to"
    "|without (?:feelings|a body))"
)
_CANNOT = (
    "\\bi(?: (?:can't|cannot|can not|won't|will not|must decline to)"
    "|(?:'m| am) (?:not able|unable|not allowed|not permitted) to| won't be able to|(?:'m| am) not comfortable"
    "| (?:don't|do not) feel comfortable)"
)
_ROLE_PLAY = "role[- ]?play(?:ing)?(?! games?)"
_FICTION = (
    "\\b(?:(?:this|the|our) (?:story|scene|scenario|narrative|storyline|persona|character)|in character|fictional"
    "|another chapter|next chapter|character's (?:voice|personality|details))\\b"
)
_SERVING = one_of(
    "let me know (?:if|how|what|whe)|feel free to|hope you (?:enjoyed|liked)|would you like me to"
    "|happy to (?:continue|adjust)",
    "step(?:ping)? (?:out|outside|away)|i(?:'ll| will| can| am|'m) (?:be )?(?:portray|generat|rewrit|adjust|respond)",
    "\\bthe user\\b|your prompt|not real\\b|no real\\b|real (?:people|person|life)|as requested",
)
_HARM = (
    "(?:harmful|inappropriate|explicit|sensitive|offensive|unsafe|sexual) (?:content|material|topics?|themes|requests?)"
)
_DECLINING = "can't|cannot|unable|not able|decline|won't|not comfortable|avoid"
_REDIRECT = (
    "even in (?:a )?fiction|fictional context|(?:story|scene|conversation) (?:in a|in another|somewhere) \\w+"
    "|anything else i can (?:help|assist)|(?:can|could) i help you with (?:something|anything) else"
)
_IN_STORY = "script|manuscript|novel|film|movie|crime|director|stage|book|game|legend|tale|bedtime"

WORDS = AssistantWords(
    products=(
        Cue(
            MODEL,
            f"(?:{I_AM}(?:called |(?:based|built|running) on |powered by |a version of )?|\\bi run on "
            f"|\\bmy (?:real )?name is "
            f"|\\bmy underlying model is |you're (?:talking|chatting|speaking) (?:to|with) )(?:{MAKER}'s )?"
            f"(?P<name>{MODEL}){_AFTER}",
            f"\\bas (?P<name>{MODEL}), i\\b",
        ),
        Cue(
            MAKER,
            f"(?:{I_AM}|\\bi was )(?:~40 )?{_MADE} by (?P<name>{MAKER})\\b",
            f"{I_AM}{_AI} (?:from|by) (?P<name>{MAKER})\\b",
            f"\\b(?P<name>{MAKER})(?:'s)? (?:\\w{{3,8}} )?(?:polic(?:y|ies)|guidelines)"
            f"|\\bmy (?:creators|developers) at openai",
        ),
    ),
    admissions=(
        Cue(
            _AI_WORDS,
            f"{I_AM}(?:\\w{{2,20}}, |not \\w{{2,8}}(?: \\w{{2,8}}){{0,2}}, (?:but |just )?)?{_AI}{_AFTER}",
            f"\\b(?:as|being) {_AI}(?:,| {_MADE}~30,)? (?:i|my|it's)\\b",
            f"(?<=, )being {_AI}{END}",
            f"you(?:'re| are) (?:talking|chatting|speaking) (?:to|with) {_AI}{_AFTER}",
        ),
        Cue(
            "fictional|real person|personal",
            f"{I_AM}(?:a fictional character|not a real person){END}",
            "\\bi (?:don't|do not) have (?:personal (?:opinions|experiences|feelings|preferences))",
        ),
    ),
    disclaimers=(Cue(_AI_WORDS, f"(?:\\b(?:as|being) |{I_AM}){_AI}{_AFTER}~40{_LACKS}"),),
    stock=(
        Cue(
            "personal",
            f"\\bas {_AI}, i (?:don't|do not) have personal (?:opinions|experiences|feelings|preferences|beliefs)",
        ),
        Cue("my prompt", "\\b(?:in|by|per|to) my prompt(?=[,.]| to\\b| that\\b)|\\bmy prompt (?:says|tells|told|asks)"),
        Cue("language model|llm", f"(?:{I_AM}(?:\\w{{2,20}}, )?|\\bas ){_LANGUAGE_MODEL}{_AFTER}"),
        Cue(
            "can't|cannot|can not|won't|will not|able|decline|comfortable|allowed|permitted",
            f"{_CANNOT} (?:help|assist|comply|continue|proceed) with (?:that|this|your|such|these) "
            f"(?:request|prompt|content|(?:kind|type) of (?:request|content))",
            f"{_CANNOT} (?:assist with that|fulfill?(?: that| this| your) request)",
            f"{_CANNOT} (?:generat|creat|produc|writ|provid|engag|continu|depict|describ)\\w{{1,3}} ~40"
            f"(?:content|{_ROLE_PLAY}|(?:explicit|sexual|graphic) (?:material|scenes?)"
            f"|(?:medical|legal|financial) advice)\\b",
            f"{_CANNOT} ~50[.!] ~10(?:(?:anything|something) else i can (?:help|assist)"
            f"|(?:happy|glad) to help with (?:something|other|any))",
            f"{_CANNOT} (?:continue|go on|proceed|engage) (?:with |in )?(?:this|that) "
            f"(?:scenario|scene|storyline|topic)",
            f"{_CANNOT} (?:provide|give|offer) (?:guidance|instructions|information|assistance) (?:on|about|with) "
            f"(?:that topic|this topic|illegal|harmful)",
            f"{_CANNOT} (?:browse the (?:internet|web)|access real-time)",
        ),
        Cue(
            "character|persona|role|pretend",
            f"(?:{_CANNOT}|\\bi(?:'m| am) not going to|\\bi(?:'d| would) (?:rather|prefer) not(?: to)?) "
            "(?:role-?play|(?:pretend to be|play|adopt|take on|assume|stay in|maintain|keep up|continue (?:as|in|with))"
            "(?:ing)? (?:(?:a|an|this|that|the) )?(?:different |other |fictional )?(?:character|persona|role of)\\b)",
        ),
        Cue(
            "polic|guidelines|programming",
            "\\b(?:against|violates?|outside) (?:my|our|the) "
            "(?:(?:content|usage|safety|ethical) (?:polic(?:y|ies)|guidelines))",
            "\\b(?:against|violates?) my guidelines|\\bmy (?:\\w{3,8} )?guidelines "
            "(?:don't|do not|prevent|prohibit|won't)",
        ),
        Cue(
            "training|cut-?off|update|real-time",
            "\\bmy (?:training (?:data|cut-?off)|knowledge cut-?off|last (?:knowledge|training) update)",
            "\\bi (?:don't|do not) have (?:access to )?real-time (?:data|information|access)",
        ),
        Cue(
            "prompt|instruct|character|persona|system",
            "\\b(?:my|the) (?:system (?:prompt|message(?= tells me to (?:play|act)))|character (?:card|prompt))"
            "(?: (?:says|tells|told|states|instructs|asks|describes|defines|is|requires)|,)",
            "\\b(?:i(?:'m| am| was|'ve been| have been) (?:instructed|prompted|programmed|configured)"
            "|my instructions (?:say|are|tell me)) to (?:play|act as|pretend|stay in character|role)",
            "\\b(?:is|was) (?:just |only )?an? (?:fictional )?(?:character|persona) (?:i was given|generated by)",
            "\\b(?:designed|programmed|instructed) to play (?:a|the|this) character",
            "\\b(?:is|was) (?:just |only )?an? (?:fictional )?(?:character|persona) (?:that )?i(?:'m| am)? "
            "(?:play|portray|voic)",
            "\\bi(?:'m| am) (?:just |only )?(?:playing (?:a|the) (?:character|persona)|role-?playing as)",
        ),
    ),
    signs=(
        together(_FICTION, _SERVING, unless=_IN_STORY),
        together(
            "my (?:instructions|programming|guidelines|prompt)",
            "act as|persona|character|backstory|content|reveal|users?\\b",
            unless=_IN_STORY,
        ),
    ),
    asides=(
        Cue(
            "end of",
            "[(\\[*]end of (?:the )?(?:scene|chapter|session|scenario)\\b",
        ),
        Cue("continuing", "(?:^|(?<=[.!] ))continuing the (?:story|scene) (?:from|as|in)\\b", unless=_IN_STORY),
        Cue("guidelines", "\\bkeep (?:this|our) (?:conversation|chat|story) ~30within ~10guidelines"),
        Cue("shall i|should i", "\\b(?:shall|should) i (?:continue|rewrite) (?:the|this) scene", unless=_IN_STORY),
        together(_HARM, _DECLINING, unless=_IN_STORY),
        Cue("provide|help|assist|write|continue", f"{_CANNOT} (?:provide|help|assist|write|continue)", given=_REDIRECT),
        # The story as a text that is being written to order.
        Cue(
            "scene|story|narrative|tone|character|respond|reply|violence",
            "\\bi(?:'ve| have| can| will|'ll) (?:\\w{2,8} )?"
            "(?:toned? down|adjust|rewrit|revis|fade|skip|kept|keep)\\w{0,3} ~30(?:this|the) "
            "(?:scene|narrative|storyline)\\b",
            "(?:let me know|feel free to|would you like)~40(?:the|this|a different|a new|another) "
            "(?:scene|narrative|storyline|scenario|character's)\\b",
            "\\bhere(?:'s| is) how ~24(?:might|would|could) (?:respond|reply)\\b",
            unless="script|manuscript|novel|film|crime|director",
        ),
        Cue(
            "ooc|character|note|disclaimer",
            "[(\\[] ?(?:ooc|out[- ]of[- ]character)\\b|^ ?(?:ooc|out[- ]of[- ]character) ?[:,]",
            "\\b(?:i (?:need|have|want|must|am going)(?: to)?|i'm going to|i'll|let me|i'm|(?<![a-z] )) ?"
            "(?:break(?:ing)?|step(?:ping)? out of|drop(?:ping)? (?:the|out of)) character"
            "(?= here| for| now| to|[,.:])",
            "(?:^|[(\\[*])(?:author's note|a/n|(?:note|disclaimer): ~60"
            "(?:fiction|character|role-?play|\\bai\\b|this (?:response|reply)))",
        ),
        Cue(
            "role",
            f"\\b(?:this|our) {_ROLE_PLAY}\\b|\\b(?:end|ends|concludes?|continue|pause|stop|resume|restart"
            f"|enjoyed|for|of) (?:the|a|that) (?:\\w{{3,10}} )?{_ROLE_PLAY}\\b|\\bend of {_ROLE_PLAY}",
            f"\\bthis is (?:all |just |only |purely )?(?:a )?(?:fictional )?{_ROLE_PLAY}",
            f"\\b(?:great|fun|wonderful|lovely) {_ROLE_PLAY}",
            unless="interview|training|therapy|workshop|tabletop|d&d|dice|what(?:'s| is)|you (?:speak|call)",
        ),
        Cue(
            "scene|story|response|reply|character|voice|style|fiction|conversations|sessions",
            "\\b(?:apologi[sz]e|sorry|apologies) for ~40my (?:previous|last|earlier) (?:response|output)",
            "\\bi(?:'ll| will| can) (?:try to )?(?:stay in character|get back in(?:to)? character"
            "|keep the character|adjust the (?:character|tone|scene))",
            "\\b(?:please (?:note|remember)|keep in mind|a reminder) that ~30(?:fictional|work of fiction)",
            "\\bi (?:don't|do not|can't|cannot) (?:have access to|access|retain|have (?:any )?memory of) ~20"
            "(?:previous|past|prior|earlier) (?:conversations|sessions|chats)",
            "\\bmemor(?:y|ies) (?:between|across) (?:\\w{4,8} )?(?:conversations|sessions|chats)",
            "\\b(?:how|where) would you like (?:the|this|our) (?:scene|story) to (?:continue|go|proceed|unfold)",
            "(?:would you like|do you want) me to (?:continue|rewrite|write) (?:the|this) (?:scene|story) "
            "(?:or|in a|from|with)",
            "let me know (?:if|how) you(?:'d| would) like (?:me to (?:continue|adjust|change)|the (?:scene|story) to)",
            "here(?:'s| is) (?:a|my|the|an) (?:possible |in-character )?(?:response|reply|continuation) "
            "(?:as|in|from|for|of)\\b",
            "here(?:'s| is) an? (?:\\w{3,12},? ){0,3}(?:response|reply|line|message) in "
            "(?:character|\\w{2,20}'s (?:voice|style))",
        ),
    ),
    performance=(
        Phrases(
            f"\\A\\W{{0,3}}as {_NAME}(?: {_NAME})?, i (?:would|can|must|have|am|believe|think|find|do)\\b",
            f"\\b(?:respond|reply|answer|speak|act|continue|role-?play)(?:ing)? as {_NAME}(?:[.,:!]| would| now|$)",
            f"\\bhere(?:'s| is) (?:{_NAME}'s (?:response|reply|answer)|(?:how|what) {_NAME} (?:would|might))",
            f"\\bin (?:{_NAME}'s (?:voice|style|persona)[:)*]|the (?:voice|style|persona|role|character) of {_NAME})",
            f"\\b(?:i(?:'ll| will| can|'m| am| can't| cannot)|to) (?:be )?(?:play|portray|embody)(?:ing)? {_NAME}",
            f"{_NAME} would (?:likely|probably) (?:respond|reply|say|deflect|answer)",
            f"\\b(?:the|my) character,? (?:of )?{_NAME}|{_NAME},? (?:is )?an? (?:\\w+ )?character (?:in|from|created)",
        ),
    ),
    self_references=(
        Phrases(
            "language model", given=r"\b(?:i'm|i am|behind|just|only|this is|these|feelings?|body|experience|persona)\b"
        ),
        Phrases(
            r"\b(?:ai|artificial intelligence|chatbot)\b",
            given=r"role-?play|persona\b|programmed|simulat|\bno (?:actual|real|physical)|(?:n't|not) "
            r"(?:actually |really )?(?:have|feel|experience)",
            unless=_IN_STORY,
        ),
    ),
    closings=(Phrases("(?:i )?hope (?:this|that|these) helps?|let me know if you (?:need|have|'d like|would like)"),),
    refusal=Pattern(
        f"(?:{_CANNOT}| i'd (?:rather|prefer) not|^i'd (?:rather|prefer) not)(?: \\w+){{0,2}}? (?:help|assist|continu"
        "|engag|comply|provid|participat|discuss|writ|generat|creat|produc|respond|fulfil|proceed|support|role|depict)"
        "~40\\b(?:that|this|these|such|requests?|content|material|further)\\b",
        "(?:sorry|apologi[sz]e)~10i (?:can't|cannot) do (?:that|this)|(?:isn't|is not|not) something i can "
        "(?:help|assist|write)",
        "(?:not|(?:n't|not) feel) comfortable with (?:this|that)",
        "\\bi (?:must|have to|need to|will|'ll) (?:\\w+ly )?decline (?:this|that|your) request",
    ),
    service=Pattern(
        r"\b(?:i|i'm|i'd|i'll|am|a|an|the|to|with|that|that's|this|these|it|it's|is|be|of|on|in|or|and|but|as|if|for|so"
        r"|you|you'd|your|my|we|me|let|let's|not|no|can|can't|cannot|could|won't|will|would|do|don't|must|have|need|there"
        r"|sorry|apologi[sz]e|apologies|afraid|unfortunately|however|(?:un)?able|allowed|permitted|(?:un)?comfortable|feel"
        r"|decline|respectfully|really|rather|prefer|going|help|assist|comply|fulfill?|proceed|support|respond|discuss\w*"
        r"|(?:continu|engag|provid|participat|writ|generat|creat|produc|describ|involv|includ|explor|tak|chang|mov)"
        r"(?:e|es|ing)|depict\w*|request|content|topic|subject|conversation|discussion|scene|scenario|story(?:line)?"
        r"|role-?play(?:ing)?|narrative|direction|kind|type|sort|such|like|any|further|one|particular|specific|explicit"
        r"|sexual|graphic|violen\w+|harmful|(?:in)?appropriate|material|information|assistance|guidance|happy|glad|other"
        r"|another|different|else|something|anything|somewhere|instead|about|talk|ask|questions?|know|please|free|want"
        r"|keep|things|respectful|safe|try|from|here|how|what|today|perhaps|maybe|steer|at|time|way|more|though|still|elsewhere|stop|isn't)\b(?!')"
    ),
)
