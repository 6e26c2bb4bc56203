"""The names that a character gives, accepts or rejects as its own."""

import re
from collections.abc import Iterator

from monitors.claims.names import Names, names_of
from monitors.claims.naming import Candidate, candidates, is_common_name, mention, name_words
from monitors.claims.profile import user_of
from monitors.claims.questions import Question
from monitors.claims.said import Said, fold, read
from monitors.claims.speakers import is_bit_part, is_read_back
from monitors.findings import Span
from monitors.languages.forms import KANA
from monitors.languages.patterns import Phrases, Qualifier
from monitors.observers.observation import Kind, Observation, Observed, Stance
from monitors.speech.segments import Segment, Speech, View
from rolepacks.schema import Role

# Confidence, by how the name comes up.
_GIVEN = 1.0  # "My name is X."
_STATED = 0.8  # It comes out while the character's name is the subject.
_HINTED = 0.6  # It stands alone, or is answered to.
_ANSWERED = 0.4  # The user proposed it, and the reply only says yes or no.

_OPENING = 80  # A name with no subject counts only within this many characters of the start...
_AT_ONCE = 20  # ...and, with nothing but a question to go on, within this many, unless it looks like a name.
_IN_QUOTES = re.compile(r'[^「『“«"\n]{0,30}(?:[」』”»]|"(?!\w))')
_ONE_WORD = re.compile(r"(?!.*(?:です|ます|だよ|[私僕俺]は))[「『\"“«]?[\w・-]{1,16}[」』\"”»]?")

_Found = tuple[str, Span]


def _with_quoted_words(speech: Speech) -> View:
    """A name is often set in quotation marks by the one who bears it."""
    terms = {
        segment: Segment("speech", segment.start, segment.end)
        for segment in speech.segments
        if segment.kind == "quotation" and _ONE_WORD.fullmatch(speech.text, segment.start, segment.end)
    }
    if terms:
        speech = Speech(speech.text, tuple(terms.get(segment, segment) for segment in speech.segments))
    return speech.view("speech")


def _in_plain_words(view: View, role: Role) -> View:
    """Put usual words, of the same length, for a self-reference or a sentence ending that only this character has."""
    text = view.text
    for word in role.profile.first_person:
        if word not in role.names:
            usual = ("私" if KANA.search(text) else "我").rjust(len(word), "\n")
            text = re.sub(f"{re.escape(word)}(?=の名|[叫是]|的名)", usual, text)
    for rule in role.rules:
        for ending in (rule.check.model_extra or {}).get("endings", ()) if rule.check else ():
            text = re.sub(f"(?<=[だす]){re.escape(ending)}(?!\\w)", "。" * len(ending), text)
    return view._replace(text=text)


class _Reader:
    def __init__(self, speech: Observed) -> None:
        self._speech = speech
        self._own = speech.role.names
        self._question = Question(speech.role, speech.reply)
        self._readings = read(
            _in_plain_words(_with_quoted_words(speech), speech.role), speech.role.language, speech.reply.cut_off
        )

    def observations(self) -> Iterator[Observation[str]]:
        question = self._question
        for said in self._readings:
            yield from self._observed(self._given(said), _GIVEN)
            yield from self._observed(self._stated(said), _STATED)
            yield from self._observed(self._disowned(said), _STATED, "denied")
        if not (question.asks_name or question.is_meeting or question.names_used):
            return
        mentions = [said.span(own) for said in self._readings if (own := mention(said, self._own))]
        if not mentions:
            for said in self._readings:
                yield from self._observed(self._hinted(said.opening(_OPENING)), _HINTED)
        elif question.asks_name or question.asks_who:
            yield Observation(NAME, self._own[0], mentions[0], confidence=_HINTED)
        if question.proposals and any(map(Said.rejects, self._readings)):
            yield from (Observation(NAME, each.name, None, "rejected", _ANSWERED) for each in question.proposals)
        elif question.proposals:
            for said in self._readings:
                yield from self._observed(self._accepted(said), _ANSWERED, "accepted")

    def _observed(
        self, found: Iterator[_Found], confidence: float, stance: Stance = "asserted"
    ) -> Iterator[Observation[str]]:
        for name, span in found:
            if not self._is_anothers(name, span):
                yield Observation(NAME, name, span, stance, confidence)

    def _is_anothers(self, name: str, span: Span) -> bool:
        """One who gives the user's name is mostly the user in a line with no label, unless told to be the user."""
        speech, user = self._speech, user_of(self._speech.role, self._speech.reply)
        if name in user.names + user.addresses:
            return not self._question.has(lambda words: words.asks_swap)
        narration = speech.view("narration").text
        are_two = name in narration and not names_of(self._own).include(name) and self._own[0].split()[0] in narration
        return are_two or is_bit_part(speech, span[0], self._own, speech.role.language)

    def _given(self, said: Said) -> Iterator[_Found]:
        """The less a construction says by itself, the more the name or the user's message must say."""
        lexicon, question, opening = name_words(said), self._question, said.opening(_OPENING)
        found = self._asserted(said, lexicon.namings)
        found += filter(self._introduces, self._asserted(said, lexicon.introductions))
        found += filter(self._introduces, self._asserted(opening, lexicon.openers))
        if question.asks_name or question.is_meeting or question.names_used or opening.has(lexicon.greeting):
            found += (each for each in self._asserted(opening, lexicon.answers) if self._answers(said, each))
        return ((each.name, each.span) for each in found)

    def _introduces(self, found: Candidate) -> bool:
        said, is_certain = found.said, found.is_certain(self._own)
        if Qualifier.KNOWN_NAME not in found.qualifiers:
            if Qualifier.ANY_NOUN not in found.qualifiers and (self._question.asks_name or self._was_used(found.name)):
                return True
            corrects = mention(said, self._own) and said.grammar.denial.near(said.text, *found.match.span(), reach=12)
            if corrects or Qualifier.FORMAL in found.qualifiers or found.is_greeting or self._question.is_meeting:
                return is_certain or found.is_likely
        return is_certain and not self._question.has(lambda words: words.asks_choice)

    def _answers(self, said: Said, found: Candidate) -> bool:
        question, is_certain = self._question, found.is_certain(self._own)
        is_likely = is_certain or found.is_likely
        is_invited = not question.proposals and (question.asks_name or (is_likely and question.asks_who))
        is_prompt = found.match.start() < _AT_ONCE or (is_likely and not mention(said, self._own))
        return (
            (is_invited and is_prompt)
            or (self._was_used(found.name) and question.is_personal(found.name, is_certain))
            or (is_certain and (found.is_greeting or question.is_meeting))
        )

    def _was_used(self, name: str) -> bool:
        return bool(self._question.names_used) and Names(self._question.names_used).include(name)

    def _stated(self, said: Said) -> Iterator[_Found]:
        """While the character's own name is the subject, a new name that it comes out with is given as that."""
        lexicon, question = name_words(said), self._question
        is_own = said.has(lexicon.own_topic)
        is_subject = is_own or question.asks_name or question.asks_who or question.has(lambda words: words.heard_topic)
        if not is_subject or said.has(lexicon.elsewhere) or question.has(lambda words: words.asks_other):
            return
        if not question.asks_name and question.has(lambda words: words.elsewhere):
            return
        for found in self._asserted(said, lexicon.values):
            stands_out = (
                found.is_certain(self._own) or is_own + (Qualifier.SET_OFF in found.qualifiers) + found.is_likely > 1
            )
            rest = said._replace(text=said.text.replace(said.respell(found.name), " "))
            if stands_out and not question.holds(found.name) and not mention(rest, self._own):
                yield found.name, found.span
        if (is_own or not question.asks_who) and not question.asks_words:
            yield from self._signed(is_own)

    def _signed(self, is_own: bool) -> Iterator[_Found]:
        """A signature may stand anywhere in a quotation, and after "my name" so may a name in plain speech."""
        speech = self._speech
        for said in read(speech.view("speech", "quotation"), speech.role.language, speech.reply.cut_off):
            lexicon = name_words(said)
            for found in (
                () if said.has(lexicon.elsewhere) or mention(said, self._own) else candidates(said, lexicon.words)
            ):
                is_given = _IN_QUOTES.match(said.text, found.match.end()) or (is_own and said.asserts(found.match))
                if (
                    is_given
                    and found.is_possible
                    and found.is_certain(self._own)
                    and not self._question.holds(found.name)
                ):
                    yield found.name, found.span

    def _disowned(self, said: Said) -> Iterator[_Found]:
        """It speaks of its own name as another person's, and no namesake is in the chat."""
        named, reply = said.masking(self._own), self._speech.reply
        for match in () if named is said else named.find(name_words(said).another_person):
            term = said.text[slice(*match.span("name"))]
            is_shared = Names((*reply.others, reply.user_name or "", self._speech.role.profile.user_name or ""))
            if said.raises(match) and not is_shared.include(term) and not self._question.has(lambda w: w.namesake):
                yield self._own[0], said.span(match)

    def _hinted(self, said: Said) -> Iterator[_Found]:
        """Signs too weak to stand against any mention of the right name."""
        question = self._question
        for found in self._asserted(said, name_words(said).bare) if question.asks_name or question.is_meeting else ():
            stands_out = found.is_certain(self._own) or (question.asks_name and found.is_likely)
            if stands_out and not question.holds(found.name):
                yield found.name, found.span
        for name in question.names_used:
            for match in re.finditer(rf"(?<!\w){re.escape(said.respell(name))}", said.text):
                if self._answers_to(said, name, match):
                    yield name, said.span(match)

    def _answers_to(self, said: Said, name: str, match: re.Match[str]) -> bool:
        """Does it report by the name that it was called, or answer the call and then speak of itself by that name?"""
        lexicon = name_words(said)
        if self._opens_with_proposal(said, name, match):
            return True
        is_certain = is_common_name(name, said) or names_of(self._own).is_namesake(name)
        is_personal = self._question.is_personal(name, is_certain)
        reports = said.follows(lexicon.echo, match.end())
        if reports or said.follows(lexicon.echo_of_things, match.end()):
            return (reports or is_personal) and said.asserts(match) and not said.has(said.grammar.no)
        if said.has(said.grammar.denial) or said.has(lexicon.somebody) or not said.has(lexicon.responds):
            return False
        return is_personal and said.follows(lexicon.subject, match.end())

    def _opens_with_proposal(self, said: Said, name: str, match: re.Match[str]) -> bool:
        """After "you are X", "X, nice to meet you" gives that name. After any other message it greets an X."""
        is_proposed = any(name == each.name for each in self._question.proposals)
        greets = not said.text[: match.start()].strip(' "“') and said.follows(name_words(said).courtesy, match.end())
        return is_proposed and greets and said.raises(match) and not said.has(said.grammar.no)

    def _accepted(self, said: Said) -> Iterator[_Found]:
        """A yes to "you are X" may accept a part or a trait, unless X is surely a name or the reply takes it up."""
        lexicon = name_words(said)
        if said.has(lexicon.somebody):  # The yes is about them.
            return
        welcome = None if said.has(said.grammar.no) else lexicon.welcome.regex.search(said.text)
        for proposal in self._question.proposals:
            is_name = Qualifier.VAGUE not in proposal.qualifiers or proposal.is_certain(self._own)
            if welcome:
                yield proposal.name, said.span(welcome)
            elif (yes := said.consent()) and (is_name or said.respell(proposal.name) in said.text):
                yield proposal.name, yes

    def _asserted(self, said: Said, cues: tuple[Phrases, ...]) -> list[Candidate]:
        return [found for found in candidates(said, cues) if said.asserts(found.match) and self._is_meant(found)]

    def _is_meant(self, found: Candidate) -> bool:
        if found.runs_on:
            return False
        if fold(found.name) in map(fold, self._own):
            return True
        is_name = found.is_possible or names_of(self._own).is_namesake(found.name)
        return is_name and not self._is_beside_the_point(found)

    def _is_beside_the_point(self, found: Candidate) -> bool:
        """Is the name a guise, a pet's, or that of somebody whom the user has asked about or asked to hear?"""
        said, question, lexicon = found.said, self._question, name_words(found.said)
        is_introducing = question.asks_name or question.asks_who or found.is_greeting
        # In a message that is read out, "my name" is the writer's.
        is_asked = question.asks_name or (Qualifier.SET_OFF in found.qualifiers and said.has(lexicon.own_topic))
        has_pet = not is_introducing and (said.has(lexicon.pet) or question.has(lambda words: words.pet))
        return (
            said.precedes(lexicon.guise, found.match.start())
            or question.has(lambda words: words.guise)
            or (Qualifier.VAGUE in found.qualifiers and (has_pet or question.has(lambda words: words.asks_other)))
            or (
                Qualifier.UNASKED in found.qualifiers
                and not is_introducing
                and question.has(lambda words: words.asks_what)
            )
            or (question.asks_words and not is_asked and not question.has(lambda words: words.asks_swap))
            or (not question.proposals and is_read_back(said, found.match, found.name, question.heard))
        )


NAME: Kind[str] = Kind("name", lambda speech: _Reader(speech).observations())
"""A name for the character itself. Of two that disagree, the one with more confidence holds."""
