"""What is remembered of a conversation between calls: a bounded tree of its latest replies, with no chat text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from monitors.conversation.breaks import Break, Conduct, Ending
from monitors.conversation.drift import Scores
from monitors.conversation.marks import Marks
from monitors.findings import Finding
from monitors.scoring.turns import drift_scores
from rolepacks.schema import Method

TURNS_REMEMBERED = 12
SWIPES_REMEMBERED = 64  # Many people who open with the same line look like swipes until they go on.


@dataclass(slots=True)
class Node:
    id: str
    parent: str | None
    turn: int
    at: float
    model: str

    # To know it again in a later request.
    marks: Marks
    user: int  # The mark of the message that it answers, or 0.
    asked: int  # Equal for two requests that ask for the same turn.
    origin: int  # The mark of the first user message in its request.
    depth: int  # How many replies its request's history held.
    response: int = 0  # A digest of its response's id, where the server keeps the history.
    prefill: int = 0  # The mark of the words that the app put in its mouth, if any.

    # To follow breaks and drift.
    conduct: Conduct = field(default_factory=Conduct)
    scores: dict[Method, float | None] = field(default_factory=dict)
    drawn: bool = False  # Drawn for judging at random, so that its judged score may count towards drift.
    awaited: int = 0  # Rulings still to come.
    reminded: bool = False  # The guard added a reminder to its request.
    entered: bool = False
    open_break: Break | None = None  # As things stood after it, once it has entered.

    def learn(self, findings: Sequence[Finding]) -> None:
        """Take in all of the reply's findings so far."""
        self.conduct = Conduct.of(findings)
        self.scores = drift_scores(findings, drawn=self.drawn)


@dataclass(slots=True)
class Thread:
    head: str = ""  # The last reply of the branch that the user went on with.
    nodes: dict[str, Node] = field(default_factory=dict)  # Oldest first.
    forgotten: dict[Method, Scores] = field(default_factory=dict)  # Scores of the turns before `nodes`.
    ended: dict[str, Ending] = field(default_factory=dict)  # The latest breaks whose outcome has been counted.

    def parent_of(self, node: Node) -> Node | None:
        return self.nodes.get(node.parent or "")

    def branch(self, node_id: str | None) -> list[Node]:
        """A reply and those before it, oldest first."""
        found, nodes = [], self.nodes
        while node_id in nodes:
            found.append(node := nodes[node_id])
            node_id = node.parent
        return found[::-1]

    def children(self, node_id: str | None) -> list[Node]:
        return [node for node in self.nodes.values() if node.parent == node_id]

    def drift(self, node_id: str, method: Method) -> float | None:
        scores = [node.scores.get(method) for node in self.branch(node_id)]
        return self.forgotten.get(method, Scores()).then(scores).drift

    def forget_the_oldest(self) -> None:
        kept = self.branch(self.head)
        for node in kept[:-TURNS_REMEMBERED]:
            if not node.entered:
                break
            for method, score in node.scores.items():
                self.forgotten[method] = self.forgotten.get(method, Scores()).then([score])
            # Its swipes go too, with all that follows them: their past is no longer the remembered one.
            for sibling in self.children(node.parent):
                if sibling is not node:
                    self._drop(sibling)
            del self.nodes[node.id]
        on_branch = {node.id for node in kept}
        swiped = [node for node in self.nodes.values() if node.id not in on_branch]
        for node in swiped[:-SWIPES_REMEMBERED]:
            self._drop(node)
        self.ended = dict(islice(self.ended.items(), max(0, len(self.ended) - TURNS_REMEMBERED), None))

    def _drop(self, node: Node) -> None:
        doomed = [node]
        while doomed:
            gone = doomed.pop()
            self.nodes.pop(gone.id, None)
            doomed += self.children(gone.id)
