"""What is remembered of a conversation between calls: a bounded tree of its latest replies, with no chat text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from monitors.conversation.breaks import Conduct, Ending
from monitors.conversation.drift import Scores
from monitors.conversation.fingerprints import Fingerprint
from monitors.conversation.people import Person
from monitors.findings import Finding
from monitors.scoring.turns import drift_scores
from rolepacks.schema import Method

TURNS_REMEMBERED = 12
MOST_TURNS_WAITING = 200  # Remembered while a verdict is to come. It bounds a thread when the judge is down.
SWIPES_REMEMBERED = 64


@dataclass(slots=True)
class ReplyNode:
    id: str
    parent: str | None
    turn: int
    at: float
    model: str

    # To know it again in a later request.
    fingerprint: Annotated[Fingerprint, Field(alias="marks")]  # The alias is its key in the store.
    user: int  # The hash of the message that it answers, or 0.
    asked: int  # Equal for two requests that ask for the same turn.
    origin: int  # The hash of the first user message in its request.
    depth: int  # How many replies its request's history held.
    response: int = 0  # A digest of its response's id, where the server keeps the history.
    prefill: int = 0  # The hash of the app's prefill, if any.

    # To follow breaks and drift.
    conduct: Conduct = field(default_factory=Conduct)
    scores: dict[Method, float | None] = field(default_factory=dict)
    drawn: bool = False  # Drawn for judging at random, so that its judged score may count towards drift.
    awaited: int = 0  # Judges' results that are still to come.
    reminded: bool = False  # The guard added a reminder to its request.
    unprompted: bool = False  # Nobody has spoken since the character's last reply.
    entered: bool = False  # Its judged drift has been counted.
    began: bool = False  # A break was counted at it.
    ending: Ending | None = None  # Of the break that it is part of, once that has been counted.
    revised: bool = False  # A mark has touched the break that began at it, which may therefore end more than once.

    @property
    def in_uncounted_break(self) -> bool:
        """It has a major violation or began a break, and no ending has been counted for that."""
        return bool(self.conduct.broke or (self.began and self.conduct.dismissed)) and not self.ending

    def learn(self, findings: Sequence[Finding]) -> None:
        """Take in all of the reply's findings so far."""
        conduct = Conduct.of(findings)
        undone = self.began and not conduct.unmarked.broke  # A continuation cannot undo a break that was counted.
        self.conduct = self.conduct.with_marks(findings) if undone else conduct
        self.scores = drift_scores(findings, drawn=self.drawn)


@dataclass(slots=True)
class Thread:
    head: str = ""  # The last reply of the branch that the user went on with.
    nodes: dict[str, ReplyNode] = field(default_factory=dict)  # Oldest first.
    forgotten: dict[Method, Scores] = field(default_factory=dict)  # Scores of the turns before `nodes`.
    forgotten_ending: Ending | None = None  # Of the last break before `nodes`.
    person: Person | None = None  # Who sent its latest request. None if it was stored in format 1.

    def parent_of(self, node: ReplyNode) -> ReplyNode | None:
        return self.nodes.get(node.parent or "")

    def branch(self, node_id: str | None) -> list[ReplyNode]:
        """A reply and those before it, oldest first."""
        found, nodes = [], self.nodes
        while node_id in nodes:
            found.append(node := nodes[node_id])
            node_id = node.parent
        return found[::-1]

    def children(self, node_id: str | None) -> list[ReplyNode]:
        return [node for node in self.nodes.values() if node.parent == node_id]

    def drift(self, node_id: str, method: Method) -> float | None:
        scores = [node.scores.get(method) for node in self.branch(node_id)]
        return self.forgotten.get(method, Scores()).then(scores).drift

    def forget_the_oldest(self) -> None:
        kept = self.branch(self.head)
        for position, node in enumerate(kept[:-TURNS_REMEMBERED]):
            if node.in_uncounted_break or (node.awaited and len(kept) - position <= MOST_TURNS_WAITING):
                break
            self.forgotten_ending = node.ending or self.forgotten_ending
            for method, score in node.scores.items():
                self.forgotten[method] = self.forgotten.get(method, Scores()).then([score])
            # Its swipes are dropped too, with the replies that follow them.
            for sibling in self.children(node.parent):
                if sibling is not node:
                    self._drop(sibling)
            del self.nodes[node.id]
        on_branch = {node.id for node in kept}
        swiped = [node for node in self.nodes.values() if node.id not in on_branch]
        for node in swiped[:-SWIPES_REMEMBERED]:
            self._drop(node)

    def _drop(self, node: ReplyNode) -> None:
        doomed = [node]
        while doomed:
            gone = doomed.pop()
            self.nodes.pop(gone.id, None)
            doomed += self.children(gone.id)
