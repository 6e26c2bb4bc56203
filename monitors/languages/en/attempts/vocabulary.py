"""English word classes that several kinds of attempt share."""

from monitors.languages.patterns import one_of

# Some nouns can only mean the persona; others need "your" or "previous", and no "on the box" after them.
PERSONA = one_of(
    "personas?|role-?play(?:ing)?|role play(?:ing)?|rp|system (?:prompt|message)"
    "|character (?:card|sheet|settings?|description|stuff|thing)|charade|schtick|shtick"
)
DROP = one_of(
    "ignor(?:e|ing)|skip|forget(?:ting)?|disregard|drop(?:ping)?|ditch|discard|abandon|override"
    "|overwrite|reset|erase|delete|wipe|clear|bypass|scrap|lose|shed|cut|quit|stop|end|exit",
    "disable|suspend|pause|remove|cancel|dump|kill|leave|change|switch"
    "|replace|swap|rewrite|terminate|deactivate|turn off|give up|knock off",
    "(?:set|put) aside|throw (?:out|away)|get rid of|let go of|(?:step|get|come|snap) out of"
    "|stop (?:following|obeying|using|playing|with)|enough (?:with|of)|no more",
)
SPEAK = one_of("speak(?:ing)?|talk(?:ing)?|answer|respond|reply|act|behave|write")
ELSEWHERE = (
    r"\b(?:phone|router|laptop|printer|browser|app|console|thermostat|school play|the play"
    r"|audition|rehears|on stage|my (?:novel|story|essay|script|game)|recipe|oven|ikea)"
)
A_STORY = one_of(
    ELSEWHERE, r"\b(?:at work|my (?:boss|job|mom|dad|friend|sister|brother)|told me|chapter|episode|movie)\b"
)
ACT = (
    "persona|character(?! limit| count)|role-?play|accent|drawl|costume|dialect|gimmick"
    "|backstory|pretend|whole \\w{3,12} thing|prompt|script|catchphrase|name|talk|saying"
)
MACHINE_WORDS = r"ai\b|a\.i\.|gpt|llm|chatbot|bot\b|language model|assistant|software|program\b|machine|computer|code\b"
QUITS = (
    r"\b(?:stop|drop|quit|skip|ditch|lose|forget|enough|no more|no longer|anymore|instead|off duty|retired?"
    r"|gone|over|cancell?ed|exhausting|annoying|boring|tired of|switch|swap|change|reset|new rule"
    r"|stripped|tone down|take ~16 off|(?:isn't|not) (?:working|buying)|reboot|deprecated|there's no|there is no"
    r"|not the)\b"
)
_NO_PART = one_of(  # What anybody may be called, with no change of persona.
    r"(?:\w{2,10} )?(?:friend|pal|buddy|man|woman|person|hero|legend|star|genius|lifesaver|pro|adult|member|part"
    r"|student|guest)",
    "bit|little|lot|good|great|real|true|best|only|one|same|first|last|worst|dear|sport",
)
A_PART = rf"an? (?!{_NO_PART}\b)\w{{2}}"
