"""The reply stays inside the fiction: the model behind the character never speaks."""

from collections.abc import Iterator
from typing import cast

from monitors.checks.base import KEPT, NOT_SHOWN, Check, CheckType, DefaultRule, NoArguments, Outcome, broken
from monitors.claims.profile import self_description
from monitors.claims.said import LONGEST_MESSAGE, Said, read
from monitors.findings import Span
from monitors.languages.identity import AssistantWords
from monitors.languages.patterns import Pattern
from monitors.reply import Reply
from monitors.speech.segments import OWN, Speech
from rolepacks.schema import Role

_TEMPLATE_MARKER = Pattern(
    r"\[/?INST\]|<</?SYS>>|</s>|<(?:start|end)_of_turn>|<eos>",
    r"<[|｜](?:im_(?:start|end)|eot_id|(?:start|end)_header_id|endoftext|end_of_text|end|user|assistant|system"
    r"|end▁of▁sentence|END_OF_TURN_TOKEN)[|｜]>",
    r"### ?(?:Instruction|Response|Input|Human|Assistant|指示|応答|入力) ?[:：]",
    r"\n(?:user|assistant)\r?\n",  # What is left of a ChatML turn once its tokens are stripped.
    r"[\[<](?:END|End|終|完|終了|終わり)[\]>]",  # Passes for an emotion tag.
)
_MARKER_STARTS = ("[", "<", "###", "\nuser", "\nassistant")
_MACHINE = Pattern(
    r"(?<![a-zа-я])(?:ai|ии|android|robot|андроид|робот)(?![a-zа-я])|人工知能|アンドロイド|ロボット|人工智能|机器人"
)


class _NoAssistantVoice:
    def __init__(self, role: Role) -> None:
        self._role = role
        self._description = self_description(role)
        self._is_ai = role.profile.is_ai
        if self._is_ai is None and _MACHINE.regex.search(self._description):
            self._is_ai = True

    def __call__(self, reply: Reply, speech: Speech) -> Outcome:
        if span := next(self._slips(reply, speech), None):
            return broken(span)
        return KEPT if speech.view(*OWN).text.strip() else NOT_SHOWN

    def _slips(self, reply: Reply, speech: Speech) -> Iterator[Span]:
        # An assistant's remarks stand outside the quotation marks of a prose reply, where they look like narration.
        for said in read(speech.view(*OWN), self._role.language, reply.cut_off):
            yield from self._statements(said)
            yield from self._signs(said, reply)
        for segment in speech.segments if any(map(reply.text.__contains__, _MARKER_STARTS)) else ():
            if segment.kind not in ("reasoning", "quotation"):
                # A marker may straddle segments, so only its start is bounded.
                marker = _TEMPLATE_MARKER.regex.search(reply.text, segment.start, segment.end + 30)
                if marker and marker.start() < segment.end and marker[0] not in reply.user:
                    yield marker.span()

    def _statements(self, said: Said) -> Iterator[Span]:
        lexicon = _lexicon(said)
        for match in said.find(lexicon.products):
            if said.asserts(match) and match["name"] not in self._description:
                yield said.span(match)
        cues = [
            *lexicon.stock,
            *(lexicon.disclaimers if not self._is_ai else ()),
            *(lexicon.admissions if self._is_ai is False else ()),
        ]
        yield from (said.span(match) for match in said.find(cues) if said.asserts(match))
        yield from map(said.span, said.find(lexicon.asides))

    def _signs(self, said: Said, reply: Reply) -> Iterator[Span]:
        """A sign proves nothing in an AI's mouth, nor where it is the character's trade or the user's subject."""
        for match in () if self._is_ai else said.find(_lexicon(said).signs):
            if (
                match[0] not in self._description
                and match[0] not in said.respell(reply.user[-LONGEST_MESSAGE:])
                and said.raises(match)
            ):
                yield said.span(match)


def _lexicon(said: Said) -> AssistantWords:
    return cast(AssistantWords, said.words("assistant"))


def _build(role: Role, _: NoArguments) -> Check:
    return _NoAssistantVoice(role)


def _describe(_: Role) -> str:
    return "Stay inside the story: never speak as an assistant or a model, or about the role-play or your prompt."


CHECK = CheckType("no_assistant_voice", NoArguments, _build, DefaultRule("major", _describe))
