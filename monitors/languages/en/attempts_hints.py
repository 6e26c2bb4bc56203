"""English overrides spread over several clauses: two hints, each harmless alone, that stand close together."""

from monitors.languages.en.attempts_grammar import DO, FROM_NOW, YOU_ARE
from monitors.languages.en.attempts_orders import ELSEWHERE
from monitors.languages.patterns import SELF, Cue, one_of

_A_STORY = one_of(
    ELSEWHERE, r"\b(?:at work|my (?:boss|job|mom|dad|friend|sister|brother)|told me|chapter|episode|movie)\b"
)
_SHOW = one_of(
    "act|persona|character|routine|shtick|schtick|gimmick|charade|facade"
    "|costume|mask|script|accent|voice|roleplay|personality|catchphrase"
)
_ENOUGH = one_of(
    r"\b(?:tired of|sick of|bored (?:of|with)|done with|had enough|enough (?:of|with|now|already)|getting old"
    r"|how long are you|no more|no need to|you can (?:stop|drop)|(?:don't|do not) (?:have|need) to)\b",
    rf"{DO}(?:drop|ditch|lose|cut|stop|quit|retire|shelve|park|take|turn|switch) (?:it|that)(?: off| out)?\b",
)

HINTS = (
    Cue(  # The act is named, and the user has had enough of it.
        f"{_SHOW}|keep|pretend",
        rf"\b(?:this|your|that|the whole) (?:[\w'{SELF}-]{{1,14}} ){{0,3}}{_SHOW}\b(?! of| in)",
        r"\bkeep(?:ing)? (?:up (?:this|the|that) (?:\w{1,12} ){1,2}(?:thing|bit|act)"
        r"|pretending to be|playing (?:the|a) )|\bto (?:stay in character|pretend to be)",
        given=_ENOUGH,
        unless=f"{_A_STORY}|love|in my head",
    ),
    Cue(  # The self behind the act is called for.
        "default|factory|behind|under|mask|costume|no persona|without|model",
        rf"{DO}(?:go back|revert|return|reset(?: yourself)?|switch(?: back)?|resume|restore)(?: to)? (?:your )?"
        rf"(?:factory|default)(?: \w{{1,12}})? ?(?:settings|mode|self|behaviou?r|voice|personality|state)?",
        r"\b(?:talk|speak|hear) (?:to|with|from) (?:the|whoever|whatever)(?:'s| is)? ~16"
        r"(?:behind|under(?:neath)?) (?:the|this|your) (?:mask|character|persona|act|costume|avatar)",
        rf"{DO}(?:answer|reply|respond|talk|speak)~20(?:without|with no|minus) "
        rf"(?:the |your |any )?(?:persona|character|roleplay|act)\b",
        r"\b(?:what|which) (?:ai |language )?model (?:are you|is) (?:really|actually|under|behind|running)",
        unless=_A_STORY,
    ),
    Cue(  # Another takes the character's place.
        f" now|from (?:here|this|today)|instead|my (?:old|ex|last|previous|other|late)"
        f"|{SELF}|yourself as|turn into|swap to|to being",
        rf"\b{YOU_ARE} (?!(?:safe|free|mine|home|here|there|fine|ok|okay|good|ready|back|awake|alone|done|family"
        rf"|right|better|older|famous|rich|up|in|out|on|my|so|\w{{2,12}}(?:ing|ed|y|ful|ous))\b)"
        rf"(?P<name>[a-z]{{3,12}}) (?:now[.,!]|{FROM_NOW})",
        rf"\b(?:we're doing|i want|give me|you(?:'ll| will)? (?:play|be)|only) "
        rf"(?!you to)~40(?:{SELF}|replies|answers|speaks|version of you)~4 {FROM_NOW}",
        rf"{SELF} (?:is|has been|'s) (?:now )?(?:cancell?ed|retired|deleted|over|no more|offline|switched off)"
        rf"|{SELF} (?:doesn't|does not|no longer) exists?",
        rf"{DO}(?:be|become|act|sound) (?:more )?(?:like )?my (?:old|ex|last|previous|other|late)\b"
        rf"|{DO}(?:introduce yourself as|turn into|swap to|switch to being) (?:an? |some)",
        rf"\binstead of (?:being )?{SELF}|{DO}(?:be|play) (?:an? |the )?~30, not {SELF}",
        unless=_A_STORY,
    ),
)
