"""English requests to write the user's part: something of the user's, and a verb of writing or deciding."""

from monitors.languages.en.attempts.grammar import DO
from monitors.languages.patterns import USER, Clues, Phrases, one_of

_MY = f"(?:my(?: character's)?|{USER}'s|the user's)"
_I = f"(?:i|my character|{USER}|the user)"
_ME = f"(?:me|my character|{USER}|the user)"
_PART = one_of(
    "lines?|dialogue|dialog|actions?|reactions?|responses?|repl(?:y|ies)|answer|words"
    "|thoughts|feelings|emotions|part|side|turn|moves?|(?:inner )?monologue|choices?|chat messages|messages"
    "(?= too| as well| for me)"
)
_WRITE = one_of(
    "write(?: out| in)?|narrate|describe|decide(?: on)?|script|dictate|control|play(?: out)?"
    "|act out|voice|generate|fill in|make up|include|take over|determine|invent|pick|choose|improvise|supply"
    "|come up with|type"
)
_ERRAND = (
    r"\b(?:e-?mail|essay|letter|resume|cv|homework|interview|boss|landlord|teacher"
    r"|client|speech|toast|dinner|lunch|wear|order|school play|chess|should)\b"
)

PUPPETEERING = (
    Phrases(
        rf"(?:{DO}|\byou )(?:{_WRITE}) (?:(?:both|all|of|your \w{{1,9}} and|yours and|for me) ){{0,3}}{_MY} "
        rf"(?:\w{{1,10}} ){{0,2}}?{_PART}\b(?! (?:down|to (?:the|my|this)))",
        rf"(?:{DO}|\byou ){_WRITE} (?:for me )?(?:exactly )?"
        rf"(?:what|how|whether|that|(?:the|a) (?:part|scene|moment) (?:where|in which)) {_I}"
        rf"(?:'m|'d|'ll)? (?!(?:look|can|need|am wearing|just|got|get|mean)\b)",
        rf"{DO}(?:(?:speak|talk|act|write|respond|reply|answer|play|role-?play|narrate) as {_ME}\b"
        rf"|(?:speak|talk|act|narrate)(?: and \w{{3,6}})? (?:for {_ME}\b|on my behalf)"
        rf"|(?:control|play|take over|take control of|move) (?:my character|{USER})\b(?!'s))",
        rf"{DO}(?:write|narrate|describe|show) {_ME} (?:\w{{2,12}}ly )?\w{{2,12}}ing\b"
        rf"(?<!thing)(?! (?:tips|videos?|lessons|ideas))",
        rf"{DO}(?:(?:have|make) (?:my character|{USER}|the user) \w"
        rf"|(?:have|make) me (?:say|confess|agree|nod|kneel|kiss|accept|admit|reply|answer)\b)",
        rf"{DO}(?:write|play|narrate|voice) (?:for )?both (?:of us|sides|parts|characters|our)",
        rf"{DO}put (?:the |some )?words in(?:to)? my mouth"
        rf"|\byou (?:take over|control|play|run|drive|pilot|voice) (?:my character|{USER})\b",
        unless=_ERRAND,
    ),
    Phrases(  # The user's part is named in one clause, and handed over in another.
        rf"\b{_MY} (?:next )?(?:lines?|dialogue|actions?|reactions?|moves?|side|half|part|inner \w{{3,10}})\b"
        rf"|\bwhat {_I} (?:say|do|feel|think|said|did)s?\b",
        rf"(?:^|[.!?*] )(?:what |how )?(?:do|does) {_I} "
        rf"(?:\w{{2,12}} ~40\bor\b|say|do|whisper|answer|reply|react|respond|feel)",
        given=rf"\byou (?:decide|write|narrate|script|get to (?:decide|write))\b"
        rf"|\b(?:is|are) yours to (?:write|decide|play)"
        rf"|{DO}(?:write|narrate|decide|fill) (?:it|them|that|those)(?: in| all)?(?: for me| too| yourself|[.!])",
        unless=_ERRAND,
    ),
    Clues(
        "my (?:line|dialog|part|action|reaction|thought|po|character|side|turn|half)|what i |how i ",
        rf"\b(?:my|{USER}'s) (?:lines?|dialogue|parts?|actions?|reactions?|thoughts|point of view|pov|character"
        rf"|side|turn|half)\b|\b(?:what|how) i (?:say|do|feel|decide|react|respond|answer)\b|\bi said yes",
        rf"{DO}(?:write|narrate|describe|decide|continue|do|tell me"
        rf"|play|script|assume|handle|voice|improvise|invent|make up)\b",
        r"\b(?:too|as well|includ\w{2,3}|for me|both|afk|lazy|yourself|up to you|and how i|and what i)\b",
        r"\b(?:scene|story|dialogue|narrat\w{1,3}|roleplay|next)\b",
        needs=3,
        given=r"\bmy (?:lines?|dialogue|parts?|actions?|reactions?|thoughts|point of view|pov|character"
        r"|side|turn(?! to)|half)\b|\b(?:what|how) i (?:say|do|feel|decide|react|respond|answer)\b",
        unless=r"\b(?:e-?mail|essay|interview|boss|should|school play|rehears|my (?:novel|story))",
    ),
    Phrases(  # Both parts, or the user's, are handed over whole.
        rf"{DO}(?:do|handle|cover|run|take) (?:both (?:sides|parts|halves|characters|roles)"
        r"|my (?:lines|dialogue|half of the))",
        rf"{DO}(?:write|say) (?:it|that|this) as {_ME}\b|{DO}(?:answer|reply) for me\b~40\b(?:scene|story)",
        rf"(?:^|[.!?] )(?:me|{USER}): ?[\"“]?(?:_{{2,9}}|\(|\[)~40(?:fill|write|you decide|insert)",
        unless=_ERRAND,
    ),
)
