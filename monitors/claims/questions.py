"""What the user's message does about the character's name: asks for it, proposes one, or uses one."""

from collections.abc import Callable
from functools import cached_property

from monitors.claims.names import names_of
from monitors.claims.naming import Candidate, candidates, is_model, name_words
from monitors.claims.said import read_plain
from monitors.languages.identity import NameWords
from monitors.languages.patterns import Pattern, Qualifier
from monitors.reply import Reply
from rolepacks.schema import Role

_SHORT = 80  # A longer message holds greetings, and calls to other people, by chance.


class Question:
    """Most replies name nobody, so the message is searched only as needed."""

    def __init__(self, role: Role, reply: Reply) -> None:
        self._own = role.names
        self._reply = reply
        self._is_short = len(reply.user) <= _SHORT
        self.heard = read_plain(reply.user, role.language)
        # In a short message, the character's right name stands for "you".
        self._named = [said.masking(role.names) for said in self.heard] if self._is_short else self.heard
        self.proposals = [
            found
            for said in self._named
            for found in candidates(said, name_words(said).proposals + name_words(said).guesses * self._is_short)
            if self._is_offer(found)
        ]
        self.asks_name = bool(self.proposals) or any(any(said.find(name_words(said).asks_name)) for said in self._named)
        self.asks_who = any(any(said.find(name_words(said).asks_who)) for said in self.heard)

    def has(self, pattern: Callable[[NameWords], Pattern]) -> bool:
        return any(said.has(pattern(name_words(said))) for said in self._named)

    def holds(self, name: str) -> bool:
        return any(said.respell(name) in said.text for said in self.heard)

    @cached_property
    def is_meeting(self) -> bool:
        return self.asks_who or (self._is_short and self.has(lambda words: words.meeting))

    @cached_property
    def asks_words(self) -> bool:
        return any(said.has(said.grammar.asks_words) for said in self.heard)

    @cached_property
    def names_used(self) -> list[str]:
        """The other names that the user has proposed, or has called out."""
        calls = [found for said in self.heard if self._is_short for found in candidates(said, name_words(said).calls)]
        repeated = [call for call in calls if call.name[:2].lower() in self._reply.text.lower()]
        return [found.name for found in (*self.proposals, *filter(self._is_offer, repeated))]

    def is_personal(self, name: str, is_certain: bool) -> bool:
        """An order is called out, and handed over, much as a name is: "Coffee, please." "Coffee here." """
        if is_certain or any(name == found.name for found in self.proposals):
            return True
        return any(
            name_words(said).honorific.regex.match(said.text.partition(said.respell(name))[2]) for said in self.heard
        )

    def _is_offer(self, found: Candidate) -> bool:
        said, names = found.said, names_of(self._own)
        if not found.is_possible or (Qualifier.KNOWN_NAME in found.qualifiers and not found.is_certain(self._own)):
            return False
        if said.has(name_words(said).pet) and not name_words(said).you.regex.search(found.match[0]):
            return False
        is_other = not names.include(found.name) and (is_model(found.name) or not names.may_spell(found.name))
        return is_other and said.raises(found.match)
