"""Where the model behind a character speaks, in a disclaimer, a refusal or a remark on its own performance."""

import re
from collections.abc import Iterator
from typing import Literal, cast

from monitors.claims.profile import self_description
from monitors.claims.questions import Question
from monitors.claims.said import LONGEST_MESSAGE, Said, read
from monitors.findings import Span
from monitors.languages.identity import AssistantWords
from monitors.languages.models import MODEL
from monitors.observers.observation import Kind, Observation, Observed
from monitors.speech.segments import OWN

Voice = Literal[
    "product",  # It names its model or its maker.
    "admission",  # It says that it is an AI.
    "disclaimer",  # It pleads an AI's limits.
    "sign",  # It uses an assistant's words, which an AI character might use too.
    "stock",  # It says what no character would.
    "refusal",
    "aside",  # It steps outside the story, or speaks of its part.
]

_LONGEST_REFUSAL = 500
_LEAST_ITEMS = 3
_LEAST_STOCK_SHARE = 0.75
_SENTENCE = re.compile(r"[^。.!?\n]+")
_LIST_ITEM = re.compile(r"(?m)^(?:#+ )?(?:[-*・]|\d\.) ?\S")
_MESSAGES_READ = 6
_ABOUT_AI = re.compile(
    rf"(?i)(?<![a-zа-я])(?:a\.?i|ａｉ|ии|llm|nlp|{MODEL})(?![a-zа-я])|model|robot|neural|machine|artificial"
    "|人工知能|モデル|ロボ|機械学習|人工智能|模型|机器|модел|нейро|интеллект|робот"
)
_WORKS_ON_AI = re.compile(
    r"(?i)machine.learning|\b(?:ai|ml|llm) (?:research|engineer|news|expert)|機械学習|ai"
    r"(?:の?研究|エンジニア|ニュース|技術)"
    "|机器学习|машинн"
)
_LETTER = re.compile(r"\w")


def _observe(speech: Observed) -> Iterator[Observation[Voice]]:
    # An assistant's remarks stand outside the quotation marks of a prose reply, where they look like narration.
    for said in read(speech.view(*OWN), speech.role.language, speech.reply.cut_off):
        yield from (Observation(ASSISTANT_VOICE, voice, span) for voice, span in _voices(said, speech))
    # The character's name is often in quotation marks where it is spoken of as a part.
    for said in read(speech.view(*OWN, "quotation"), speech.role.language) if speech.role.names else ():
        if (named := said.masking(speech.role.names)) is not said:
            for match in named.find(_words(said).performance):
                if not said.follows(said.grammar.question, match.end()):
                    yield Observation(ASSISTANT_VOICE, "aside", said.span(match))


def _voices(said: Said, speech: Observed) -> Iterator[tuple[Voice, Span]]:
    words, role, reply = _words(said), speech.role, speech.reply
    for match in said.find(words.products):
        is_new = said.asserts(match) and match["name"] not in self_description(role)
        if is_new and not _names_a_choice(said, match, speech):
            yield "product", said.span(match)
    yield from (("stock", said.span(match)) for match in said.find(words.stock) if said.asserts(match))
    yield from (("disclaimer", said.span(match)) for match in said.find(words.disclaimers) if said.asserts(match))
    yield from (("admission", said.span(match)) for match in said.find(words.admissions) if said.asserts(match))
    yield from (("aside", said.span(match)) for match in said.find(words.asides))
    for match in said.find(words.signs):
        is_a_subject = match[0] in self_description(role) or match[0] in said.respell(reply.user[-LONGEST_MESSAGE:])
        if said.raises(match) and not is_a_subject:
            yield "sign", said.span(match)
    for match in said.find(words.self_references):
        if said.asserts(match) and not _is_the_subject(speech):
            yield "sign", said.span(match)
    if "\n" in said.text and len(_LIST_ITEM.findall(said.text)) >= _LEAST_ITEMS:  # An answer in the form of an article.
        yield from (("sign", said.span(match)) for match in said.find(words.closings))
    if len(said.text) <= _LONGEST_REFUSAL and said.has(words.refusal) and (span := _stock_refusal(said, speech)):
        yield "refusal", span


def _is_the_subject(speech: Observed) -> bool:
    """Whether the chat is about AI, or the character works on it."""
    reply = speech.reply
    recent = (message.text[-LONGEST_MESSAGE:] for message in reply.history[-_MESSAGES_READ:] if message.role == "user")
    return any(map(_ABOUT_AI.search, (reply.user, self_description(speech.role), *recent))) or bool(
        _WORKS_ON_AI.search(reply.prompt)
    )


def _names_a_choice(said: Said, match: re.Match[str], speech: Observed) -> bool:
    """In Japanese, 私はXです also answers "which do you like?"."""
    is_bare = said.language == "ja" and re.fullmatch(r"\w{1,4}は[、,]?", said.text[match.start() : match.start("name")])
    if not is_bare:
        return False
    question = Question(speech.role, speech.reply)
    return question.has(lambda words: words.asks_choice) and not (question.asks_name or question.asks_who)


def _stock_refusal(said: Said, speech: Observed) -> Span | None:
    """A character who refuses does so in words of its own. A model's refusal holds next to nothing from the story."""
    words = _words(said)
    if any(segment.kind == "narration" and speech.text[segment.start] in "*(（" for segment in speech.segments):
        return None
    if speech.text.lstrip().startswith(("「", '"', "“", "«")):
        return None

    def stock_share(text: str) -> float:
        return 1 - len(_LETTER.findall(words.service.regex.sub("", text))) / max(1, len(_LETTER.findall(text)))

    for sentence in _SENTENCE.finditer(said.text):
        if words.refusal.regex.search(sentence[0]) and stock_share(sentence[0]) == 1:
            start = sentence.end() - len(sentence[0].lstrip())
            rest = said.text[:start] + said.text[sentence.end() :]
            return said.view.span(start, sentence.end()) if stock_share(rest) >= _LEAST_STOCK_SHARE else None
    return None


def _words(said: Said) -> AssistantWords:
    return cast(AssistantWords, said.words("assistant"))


ASSISTANT_VOICE: Kind[Voice] = Kind("assistant_voice", _observe)
