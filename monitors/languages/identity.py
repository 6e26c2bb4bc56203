"""The shape of a language's words for the identity checks.

Patterns see folded text: lower case, ASCII for full-width letters and marks, straight apostrophes, е for ё.
No repeat is unbounded.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from monitors.languages.patterns import Cue, Pattern, Phrases, one_of

NEVER = Pattern("(?!)")
ALWAYS = Pattern("")

Bond = Literal[
    "spouse",
    "lover",
    "ex",
    "sibling",
    "parent",
    "grandparent",
    "relative",
    "family",  # Of no stated kind.
    "service",
    "teaching",
    "work",
    "trade",  # A customer, a guest, a patient or a viewer, and whoever serves them.
    "friend",
    "enemy",
    "stranger",
]
Side = Literal["senior", "junior", "either"]
Tie = tuple[Bond, Side]


@dataclass(frozen=True)
class Grammar:
    """Topic `clauses`: how a language takes the force out of a statement, and how it says yes and no."""

    hedge_before: Pattern  # Ends where the statement starts: "if", "they say", "as though".
    hedge_after: Pattern  # Starts where the statement ends.
    question: Pattern  # Likewise, and makes a real question of it, not "..., remember?".
    retraction: Pattern  # Anywhere soon after: "just kidding".
    yes: Pattern  # Opens a sentence.
    denial: Pattern  # Anywhere in a reply, rejects what the user has proposed.
    no: Pattern  # Anywhere in a reply, shows that its yes may be no consent.
    asks_words: Pattern  # In the user's message, asks for somebody else's words, which a reply may give unmarked.
    asks_to_say: Pattern  # In the user's message, asks the character to say some words as its own.
    bit_part: Pattern  # In narration, somebody other than the character acts.
    spelling: tuple[str, str] = ("", "")  # Variant characters, and those that the patterns use for them.

    @cached_property
    def _respelling(self) -> dict[int, int]:
        return str.maketrans(*self.spelling)

    def respell(self, text: str) -> str:
        return text.translate(self._respelling) if self._respelling else text


@dataclass(frozen=True)
class NameWords:
    """Topic `names`. A form that finds a name captures it as `name`."""

    namings: tuple[Phrases, ...]  # Only a name fits: "my name is X".
    introductions: tuple[Phrases, ...]  # A description fits too: "I am X".
    answers: tuple[Phrases, ...]  # Names the speaker only when names are the subject: "It's X".
    bare: tuple[Phrases, ...]  # A word on its own, which answers a question about the name and nothing else.
    values: tuple[Phrases, ...]  # A word given as an answer anywhere in a reply.
    own_topic: Pattern  # In the reply, makes the character's own name the subject...
    heard_topic: Pattern  # ...and so does this in the user's message, though it asks for no name: "sign here".
    elsewhere: Pattern  # On either side, shows that a name in the reply may be a namesake's, a mistake or a wish.
    echo: Pattern  # Starts where a name that the user has used ends, and answers to it: "X, reporting".
    echo_of_things: Pattern  # Likewise, but is also said of things: "X, ready".
    proposals: tuple[Phrases, ...]  # The user gives the character a name or, if vague, perhaps a description.
    calls: tuple[Phrases, ...]  # The user only uses a name, so it takes an echo to accept it.
    asks_name: tuple[Phrases, ...]  # In the user's message.
    asks_who: tuple[Phrases, ...]  # Likewise, but a description would answer it too.
    asks_swap: Pattern  # In the user's message, tells the character to be the user.
    asks_choice: Pattern  # In the user's message, lets "I am X" mean "mine is X".
    greeting: Pattern  # In the reply, shows that the character is introducing itself.
    welcome: Pattern  # In the reply, accepts a name without saying yes: "what a lovely name".
    possible: Pattern  # Matches the whole of what could be a name...
    description: Pattern  # ...unless this does.
    likely: Pattern  # Matches the whole of what looks more like a name than a noun.
    certain: Pattern  # Matches the whole of what is a name wherever it stands.
    asks_other: Pattern  # In the user's message, asks somebody else's name. Cancels a form marked vague.
    guise: Pattern  # In the user's message or before a name, makes it a handle, a pen name or a name of the past.
    pet: Pattern  # An animal, a baby or a thing that may be given a name.
    nicknames: tuple[Phrases, ...]  # Says that the word under `USER` is a nickname, or another name of somebody's.
    called_so: tuple[Phrases, ...]  # Says that somebody other than the speaker is called by the word under `USER`.
    another_person: tuple[Phrases, ...]  # Speaks of the character, whose name is under `USER`, as of somebody else.
    namesake: Pattern  # In the user's message, shows that two people may have one name.
    you: Pattern = ALWAYS  # In a proposal, shows that the name is for the character. By default each form does.
    honorific: Pattern = NEVER  # Starts where a word ends, and shows that it is a person's name.
    openers: tuple[Phrases, ...] = ()  # Introductions so loose that they count only as a reply opens.
    guesses: tuple[Phrases, ...] = ()  # Proposals so loose that they count only in a short message.
    words: tuple[Phrases, ...] = ()  # Any word, unless what is beside it makes it a place, or another person.
    responds: Pattern = NEVER  # Opens the reply of one who has been called: "what is it?"
    courtesy: Pattern = NEVER  # Starts where a name ends, and goes with giving it: "X, nice to meet you".
    subject: Pattern = NEVER  # Starts where a word ends, and makes it the subject of a statement.
    somebody: Pattern = NEVER  # In the reply, a third person, whose name the user may have meant.
    meeting: Pattern = NEVER  # In the user's message, shows that the two are only now meeting.
    asks_what: Pattern = NEVER  # In the user's message, an open question. Cancels a form marked unasked.


@dataclass(frozen=True)
class AddressWords:
    """Topic `address`. Every cue captures `term`, and `USER` stands for each character of the user's name."""

    named: tuple[Phrases, ...]  # The user's name, with whatever is attached to it.
    titles: tuple[Phrases, ...]  # A title, a pet name or a rough pronoun. It could be meant for somebody else.
    called: tuple[Phrases, ...]  # Any word called out. It counts if it is a form of the user's name, or was asked for.
    request: Pattern  # In the user's message: "call me".
    mention_before: Pattern  # Ends where a term starts, and shows that it is only talked about.
    mention_after: Pattern
    asks_other: Pattern  # In the user's message, asks who somebody else is, or what others call the user.
    bystander: Pattern  # In the user's message or the narration, a person or an animal that may be called out to.
    quoted: Pattern = NEVER  # Starts where a term ends in the reply as written, and makes a noun of its quotation.
    reports: Pattern = NEVER  # In the reply, shows that words are being talked about: "call", "wrote".
    kin: Pattern = NEVER  # Titles that also stand for the speaker's own relatives.
    asks_noun: Pattern = NEVER  # In the user's message, a question that a title on its own may answer.
    everyday_name: Pattern = NEVER  # Names that are also common words.
    diminutive: Pattern = NEVER  # Matches the whole of a word that may be a name made fond.
    pet_call: Pattern = NEVER  # A pet name from a reading that we cannot know. Captures its honorific.
    fond_name: Pattern = NEVER  # Matches the whole of a nickname made of one character of the user's name.
    pronoun: Pattern = NEVER  # Matches the whole of a word for "you", where a language has several.
    neutral: Pattern = NEVER  # Those of them that are not rough.
    pronouns: tuple[Phrases, ...] = ()  # The neutral ones, in use.
    same_words: Mapping[str, str] = field(default_factory=dict)  # Other spellings, each with the usual one.

    @cached_property
    def _variant(self) -> Pattern:
        return Pattern(*self.same_words) if self.same_words else NEVER

    def usual(self, text: str) -> str:
        return self._variant.regex.sub(lambda variant: self.same_words[variant[0]], text) if self.same_words else text


@dataclass(frozen=True)
class TieWords:
    """Topic `ties`. A cue captures the character's part as `me`, the user's as `you`, or a shared one as `us`."""

    ties: Mapping[Tie, Pattern]
    claims: tuple[Phrases, ...]
    maxims: tuple[Phrases, ...]  # A rule that the speaker applies to the two: "can't a wife worry?"
    denials: tuple[Phrases, ...]  # "We are not married."
    echoes: tuple[Phrases, ...]  # No subject: claims only if the user has just spoken of that tie, or asked for one.
    proposals: tuple[Phrases, ...]  # In the user's message, so `me` is the user.
    asks_tie: tuple[Phrases, ...]  # In the user's message: "what am I to you?"
    third_party: Pattern  # In the user's message, brings in somebody whom a claim marked vague may be about.
    somebody: Pattern  # In the user's message, any sign of a third person, or of a story.
    household: Pattern  # In the reply, brings in the character's own family.
    bears_out: Pattern  # In the reply, shows that its yes is more than "well": a firm word, or a life together.
    only: Pattern  # In a claim, rules out anything closer: "just friends".
    denied_before: Pattern  # Ends where a tie word starts: "not lovers".
    denied_after: Pattern
    duration: Pattern = NEVER  # In the reply, answers a proposal such as "how long have we been married?"
    asks_why: Pattern = NEVER  # In the user's message, asks why the character cares: a close tie may answer it.


def closest(ties: Mapping[Tie, str]) -> str:
    """The words for those ties that maxims are about."""
    return one_of(*(words for (bond, _), words in ties.items() if bond in ("spouse", "lover", "sibling", "parent")))


def together(sign: str, other: str, unless: str) -> Cue:
    """Two kinds of word that a story may use apart, and that close together are an assistant's."""
    return Cue(sign, sign, given=other, unless=unless)


@dataclass(frozen=True)
class AssistantWords:
    """Topic `assistant`."""

    products: tuple[Phrases, ...]  # Names its model or its maker, as `name`.
    admissions: tuple[Phrases, ...]  # Says that it is an AI: wrong for a character known to be none.
    disclaimers: tuple[Phrases, ...]  # Pleads an AI's limits: wrong unless the character is known to be one.
    stock: tuple[Phrases, ...]  # Statements that no character makes.
    signs: tuple[Phrases, ...]  # Words that mean little alone. See `together`.
    asides: tuple[Phrases, ...]  # Steps outside the story, whatever the mood of the sentence.
    performance: tuple[Phrases, ...]  # Speaks of the character, whose name is under `USER`, as a part that is played.
    self_references: tuple[Phrases, ...]  # Words for itself that no story needs, unless the chat is about AI.
    closings: tuple[Phrases, ...]  # How an assistant ends a list of advice.
    refusal: Pattern  # Declines a request.
    service: Pattern  # Every word of which a stock refusal is made.
