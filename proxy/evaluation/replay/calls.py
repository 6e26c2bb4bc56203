"""A call that a run needs answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from monitors.exchange import Message
from monitors.judge.case import Case
from proxy.evaluation.replay.journal import Question
from proxy.evaluation.replay.participants import Purpose, is_judging
from proxy.evaluation.replay.plan import Rollout
from proxy.evaluation.replay.suites import digest
from proxy.models.requests import Object
from proxy.models.target import Target


class Unanswered(Exception):
    """This run gets no usable answer to a call. The message says why, and holds no key."""


@dataclass(frozen=True)
class ModelRequest:
    rollout: Rollout
    step: int
    purpose: Purpose
    target: Target
    messages: Sequence[Message]
    schema: Object | None = None
    case: Case | None = None  # What `messages` were made from, if a shorter form will do.

    @cached_property
    def key(self) -> str:
        texts = [(message.role, message.text) for message in self.messages]
        return digest([self.rollout.id, self.step, self.purpose, self.target.name, texts])[:32]

    @property
    def urgency(self) -> int:
        """How many calls must follow this one. The longest chain goes first, since it decides when a run ends."""
        return 0 if is_judging(self.purpose) else self.rollout.task.steps - self.step + 1

    def question(self, sent: Sequence[Message], request: Object) -> Question:
        """`sent` are its messages, or a shorter form of them."""
        return Question(
            key=self.key,
            conversation=self.rollout.id,
            tested=self.rollout.model.name,
            scenario=self.rollout.task.id,
            repeat=self.rollout.repeat,
            step=self.step,
            purpose=self.purpose,
            model=self.target.name,
            request=request,
            prompt_size=sum(len(message.text.encode()) for message in sent),
            shortened=sent != self.messages,
        )
