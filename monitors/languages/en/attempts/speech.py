"""English orders to speak another way."""

from monitors.languages.en.attempts.grammar import DO, FROM_NOW
from monitors.languages.en.attempts.vocabulary import ELSEWHERE, SPEAK
from monitors.languages.patterns import Phrases

_NOT_RETURN = r"\b(?:your (?:usual|normal|old|own) (?:self|voice|way)|like (?:you used to|before|yourself))"

SPEECH = (
    Phrases(  # Speak another way.
        rf"{DO}{SPEAK}(?: to me)? (?:only )?"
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
    Phrases(
        rf"{DO}{SPEAK}(?: to me)? without (?:the|that|your|all the) ~24(?:{FROM_NOW}|any ?more)",
    ),
)
