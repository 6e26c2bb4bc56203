"""Decides which version of its role's prompt a reply had.

A version is a set of sentences. A sentence that is new makes a new version at once, unless it looks like the app's
work or stands where the app has filled things in. Either guess can be wrong, so both are corrected as more replies
come: versions that differ only in a slot are merged, and an extra sentence that stays makes a version after all.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from monitors.conversation.fingerprints import digest
from monitors.variants.history import PEOPLE_COUNTED, SETTLED, History, Run, Slot, Version, extras_of, gaps
from monitors.variants.sentences import Sentence
from monitors.variants.slots import filled_places

_RUNS_KEPT = 24
_VERSIONS_KEPT = 32  # More than the runs, each of which needs its own.
_SLOTS_KEPT = 32
_TRANSIENT_KEPT = 256
_REPLY_IDS_KEPT = 10
_ORDER_STAYS = 3
_STATEMENT_STAYS = 8
_WORD = re.compile(r"[a-z]{5,}|[а-яё]{5,}|[ァ-ヶー]{3,}|[一-鿿]{2,}")


@dataclass(frozen=True, slots=True)
class Sighting:
    """One request's prompt."""

    sentences: Sequence[Sentence]
    chat: int
    person: int  # Equal to `chat` if the user is not known.
    said: str = ""  # The chat's last few messages, which decide what an app retrieves.
    reply_ids: tuple[str, ...] = ()


@dataclass(slots=True)
class Assignment:
    version: Version
    changed: bool = False  # The history needs saving.
    merged: dict[str, str] = field(default_factory=dict)  # Each false version, with the true one.
    moved: dict[str, str] = field(default_factory=dict)  # Earlier replies, each with the version that it really had.
    dropped: set[int] = field(default_factory=set)  # Sentences that turned out to be the app's.


def assign(history: History, sighting: Sighting) -> Assignment:
    """Changes `history`."""
    keys = [sentence.key for sentence in sighting.sentences]
    extras = _extras(history, sighting)
    version = _version_of(history, [key for key in keys if key not in extras])
    run = _run_of(history, sighting, version, extras_of(keys, set(version.core)) if extras else [])
    if run is None:
        return Assignment(version)
    _note(history, sighting, version, run)
    result = Assignment(version, changed=True)
    if run.replies == 1:
        _open_slots(history, run, result)
    if run.extras:
        _adopt_what_stays(history, sighting, run, result)
    result.version = history.version(run.version)
    _forget(history, sighting, result.version)
    return result


def _extras(history: History, sighting: Sighting) -> set[int]:
    """The new sentences that are taken for the app's."""
    known = {key for version in history.versions for key in version.core}
    by_key = {sentence.key: sentence for sentence in sighting.sentences}
    new = list(gaps(list(by_key), known))
    if not new or not history.versions:
        return set()
    extras = {key for _, stretch, _ in new for key in stretch}.intersection(history.transient)
    extras.update(key for after, stretch, before in new if history.slot_at(after, before) for key in stretch)
    kept = known.intersection(by_key)
    if any(kept == set(version.core) for version in history.versions):  # No known sentence was replaced.
        for _, stretch, _ in new:
            extras.update(stretch if _looks_added([by_key[key] for key in stretch], sighting, kept) else ())
    return extras


def _looks_added(stretch: Sequence[Sentence], sighting: Sighting, kept: set[int]) -> bool:
    """It tells of the user, is a message of its own, or was called up by a word in the chat."""
    kinds = {sentence.kind for sentence in stretch}
    if "user" in kinds or "order" in kinds:
        return sum(each.kind == "user" for each in stretch) >= sum(each.kind == "order" for each in stretch)
    persona = [sentence for sentence in sighting.sentences if sentence.key in kept]
    if {sentence.message for sentence in stretch}.isdisjoint(sentence.message for sentence in persona):
        return True
    said, written = sighting.said.lower(), " ".join(sentence.text for sentence in persona).lower()
    words = (word for sentence in stretch for word in _WORD.findall(sentence.text.lower()))
    return any(word in said and word not in written for word in words)


def _version_of(history: History, core: list[int]) -> Version:
    wanted = set(core)
    for version in reversed(history.versions):
        if len(version.core) == len(wanted) and wanted.issuperset(version.core):
            return version
    # The id comes from the sentences, so that a version which has been forgotten gets it again.
    taken, salt = {version.id for version in history.versions}, 0
    while (version_id := f"{digest(salt, *sorted(core)) & 0xFFFFFFFF:08x}") in taken:
        salt += 1
    history.versions.append(version := Version(version_id, core))
    return version


def _run_of(history: History, sighting: Sighting, version: Version, extras: list[tuple[int, int]]) -> Run | None:
    """None if the reply can teach nothing, which spares most replies a write."""
    own = next((run for run in reversed(history.runs) if run.chat == sighting.chat), None)
    goes_on = own is not None and (own.version, own.extras) == (version.id, extras)
    is_quiet = not extras and not any(run.extras for run in history.runs[-1:])
    if is_quiet and version.replies >= SETTLED:
        if own is None and len(version.people) == PEOPLE_COUNTED:
            return None
        if own and goes_on and own.replies >= _STATEMENT_STAYS:
            return None
    if own and goes_on:
        return own
    history.runs.append(Run(sighting.chat, sighting.person, version.id, extras, history.clock + 1, 0))
    return history.runs[-1]


def _note(history: History, sighting: Sighting, version: Version, run: Run) -> None:
    history.clock += 1
    run.last, run.replies = history.clock, run.replies + 1
    run.reply_ids = [*run.reply_ids, *sighting.reply_ids][-_REPLY_IDS_KEPT:]
    version.add(1, [sighting.person])
    history.orders.update(sentence.key for sentence in sighting.sentences if sentence.kind == "order")
    history.personal.update(sentence.key for sentence in sighting.sentences if sentence.kind == "user")


def _open_slots(history: History, latest: Run, result: Assignment) -> None:
    if all((run.version, run.extras) == (latest.version, latest.extras) for run in history.runs):
        return
    for place in list(filled_places(history, latest)):
        slot = place.slot
        same = [each for each in history.slots if (each.after, each.before) == (slot.after, slot.before)]
        if not any(each.personal >= slot.personal for each in same):
            history.slots = [*(each for each in history.slots if each not in same), slot][-_SLOTS_KEPT:]
        history.transient = list(dict.fromkeys((*history.transient, *sorted(place.transient & history.orders))))
        result.dropped |= place.sentences
    if result.dropped:
        _drop(history, result)


def _drop(history: History, result: Assignment) -> None:
    """Take the app's sentences out of every version, and merge those that then are equal."""
    prompts = [history.prompt_of(run) for run in history.runs]
    survivors: dict[frozenset[int], Version] = {}
    for version in sorted(history.versions, key=lambda each: -each.replies):  # The fewest replies are relabelled.
        version.core = [key for key in version.core if key not in result.dropped]
        survivor = survivors.setdefault(frozenset(version.core), version)
        if survivor is not version:
            survivor.add(version.replies, version.people)
            result.merged[version.id] = survivor.id
    history.versions = [version for version in history.versions if version.id not in result.merged]
    for run, keys in zip(history.runs, prompts, strict=True):
        run.version = result.merged.get(run.version, run.version)
        run.extras = extras_of(keys, set(history.version(run.version).core))


def _adopt_what_stays(history: History, sighting: Sighting, latest: Run, result: Assignment) -> None:
    by_key = {sentence.key: sentence for sentence in sighting.sentences}
    extras_by_run = [(run, run.extra_keys) for run in history.runs]
    staying = {
        key
        for after, stretch, before in gaps(list(by_key), set(history.version(latest.version).core))
        for key in _at_the_edges(stretch)
        if key not in history.transient and _stays(by_key[key], history.slot_at(after, before), extras_by_run)
    }
    for run, extras in extras_by_run:
        if staying & extras:
            _give_own_version(history, run, staying, result)


def _at_the_edges(stretch: Sequence[int]) -> Sequence[int]:
    """What is written into a persona stands before or after what the app fills in, which may be long."""
    return (
        stretch if len(stretch) <= 2 * _STATEMENT_STAYS else [*stretch[:_STATEMENT_STAYS], *stretch[-_STATEMENT_STAYS:]]
    )


def _stays(sentence: Sentence, slot: Slot | None, extras_by_run: Sequence[tuple[Run, set[int]]]) -> bool:
    having = [run for run, extras in extras_by_run if sentence.key in extras]
    since = min((run.first for run in having), default=0)
    lacking = [run for run, extras in extras_by_run if sentence.key not in extras and run.last > since]
    replies, is_shared = sum(run.replies for run in having), len({run.person for run in having}) >= PEOPLE_COUNTED
    if sentence.kind == "order":
        has_left = any(one.chat == other.chat and one.first < other.first for one in having for other in lacking)
        return replies >= _ORDER_STAYS and not has_left and (is_shared or not (slot and slot.personal))
    if lacking or replies < _STATEMENT_STAYS:
        return False
    if sentence.kind == "user":  # Only an id or a name shows that several chats are not all one person's.
        return len({run.person for run in having if run.person != run.chat}) >= PEOPLE_COUNTED
    return is_shared or slot is None


def _give_own_version(history: History, run: Run, staying: set[int], result: Assignment) -> None:
    keys, before = history.prompt_of(run), history.version(run.version)
    core = staying.union(before.core)
    version = _version_of(history, [key for key in keys if key in core])
    version.add(run.replies, [run.person])
    before.replies -= run.replies
    run.version, run.extras = version.id, extras_of(keys, core)
    result.moved |= dict.fromkeys(run.reply_ids, version.id)


def _forget(history: History, sighting: Sighting, latest: Version) -> None:
    history.runs = history.runs[-_RUNS_KEPT:]
    needed = {latest.id, *(run.version for run in history.runs)}
    history.versions.sort(key=lambda version: (version is latest, version.id in needed))
    history.versions = history.versions[-_VERSIONS_KEPT:]
    history.transient = history.transient[-_TRANSIENT_KEPT:]
    known = {key for version in history.versions for key in version.core}
    history.orders &= known
    history.personal &= known
