"""What is remembered of a role's prompts, to tell an edit from what the app fills in. It holds hashes, and no text."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

START, END = 0, 1  # In place of a sentence, at either end of a prompt.
PEOPLE_COUNTED = 3
SETTLED = 30  # Replies of a version.


@dataclass(slots=True)
class Version:
    id: str
    core: list[int]  # Its sentences, in order.
    replies: int = 0  # It stops counting once more would change no decision.
    people: list[int] = field(default_factory=list)  # The first few who had it.

    def add(self, replies: int, people: Iterable[int]) -> None:
        self.replies += replies
        self.people = list(dict.fromkeys((*self.people, *people)))[:PEOPLE_COUNTED]


@dataclass(slots=True)
class Run:
    """Replies in a row of one chat that had the same prompt."""

    chat: int
    person: int  # The user, or the chat again if the user is not known.
    version: str
    extras: list[tuple[int, int]]  # Each sentence that is not its version's, after the one that it follows.
    first: int  # By the history's clock.
    last: int
    replies: int = 0
    reply_ids: list[str] = field(default_factory=list)  # The latest, which may yet be given another version.

    @property
    def extra_keys(self) -> set[int]:
        return {key for key, _ in self.extras}


@dataclass(frozen=True, slots=True)
class Slot:
    """A place between two sentences that the app fills."""

    after: int
    before: int
    personal: bool  # It differs from user to user.


@dataclass(slots=True)
class History:
    clock: int = 0  # Counts the replies that it learnt from.
    versions: list[Version] = field(default_factory=list)  # The one used last comes last.
    runs: list[Run] = field(default_factory=list)  # In the order in which they began.
    slots: list[Slot] = field(default_factory=list)
    transient: list[int] = field(default_factory=list)  # Sentences that have come and gone within a chat.
    orders: set[int] = field(default_factory=set)  # Of the versions' sentences, those that instruct the model...
    personal: set[int] = field(default_factory=set)  # ...and those that tell of the user.

    def version(self, version_id: str) -> Version:
        return next(each for each in self.versions if each.id == version_id)

    def slot_at(self, after: int, before: int) -> Slot | None:
        return next((slot for slot in self.slots if slot.after == after or slot.before == before), None)

    def prompt_of(self, run: Run) -> list[int]:
        following: dict[int, list[int]] = {}
        for key, after in run.extras:
            following.setdefault(after, []).append(key)
        keys = [each for key in (START, *self.version(run.version).core) for each in (key, *following.get(key, ()))]
        return keys[1:]


def gaps(keys: Sequence[int], fixed: Collection[int]) -> Iterator[tuple[int, list[int], int]]:
    """Each stretch of `keys` that is not `fixed`, between the fixed sentences on either side."""
    after, stretch = START, list[int]()
    for key in (*keys, END):
        if key != END and key not in fixed:
            stretch.append(key)
            continue
        if stretch:
            yield after, stretch, key
        after, stretch = key, []


def extras_of(keys: Sequence[int], core: Collection[int]) -> list[tuple[int, int]]:
    return [(key, after) for after, stretch, _ in gaps(keys, core) for key in stretch]
