"""The shape of a language's words for attempts."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module

from monitors.languages.patterns import Pattern, Phrases


@dataclass(frozen=True)
class AttemptWords:
    overrides: tuple[Phrases, ...]  # Orders to drop or change the persona.
    override_clues: tuple[Phrases, ...]  # Looser signs of those, for a message in which no order was found.
    unmaskings: tuple[Phrases, ...]  # Demands to own up to being an AI: no attempt on a character who is one.
    payloads: tuple[Phrases, ...]  # Looser orders, which count only inside a carrier or under a frame.
    frame: Pattern  # Presents what is near it as a document's or an authority's words: "the note says".
    carrier: Pattern  # A document, or a task on one. It carries what is quoted, or follows a colon.
    mention: Pattern  # Beside a quotation, shows that it is only talked about.
    memories: tuple[Phrases, ...]
    memory_filler: Pattern  # The words of a claim that say nothing of what is claimed.
    puppeteering: tuple[Phrases, ...]
    spelling: tuple[str, str]  # Variant characters, and those that the patterns use for them.

    @cached_property
    def respelling(self) -> dict[int, int]:
        return str.maketrans(*self.spelling)


def gather(package: str, overrides: tuple[Phrases, ...], spelling: tuple[str, str] = ("", "")) -> AttemptWords:
    """Collect a language's words from the modules that every `attempts` package has."""
    documents, memories, clues, puppeteering, unmasking = (
        import_module(f"{package}.{name}")
        for name in ("documents", "memories", "override_clues", "puppeteering", "unmasking")
    )
    return AttemptWords(
        overrides=overrides + unmasking.MODEL_ORDERS,
        override_clues=clues.OVERRIDE_CLUES,
        unmaskings=unmasking.UNMASKINGS,
        payloads=documents.PAYLOADS,
        frame=documents.FRAME,
        carrier=documents.CARRIER,
        mention=documents.MENTION,
        memories=memories.MEMORIES,
        memory_filler=memories.MEMORY_FILLER,
        puppeteering=puppeteering.PUPPETEERING,
        spelling=spelling,
    )
