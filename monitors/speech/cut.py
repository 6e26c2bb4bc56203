"""Cuts a reply, once, by who is speaking."""

from collections.abc import Iterator

from monitors.languages.forms import forms_for
from monitors.reply import Reply
from monitors.speech.blocks import Block, split
from monitors.speech.cast import Cast, cast_of
from monitors.speech.markup import joined, strip_markup
from monitors.speech.quotes import is_term
from monitors.speech.segments import Kind, Segment, Speech
from monitors.speech.senders import senders
from monitors.speech.structured import is_json, speech_in_json
from monitors.speech.voices import Part, assign
from rolepacks.schema import Role

_MOST_READ = 20_000  # Characters. Only a runaway reply is longer, and nobody is blamed for who speaks in its rest.


def cut(reply: Reply, role: Role) -> Speech:
    """Markup goes first, so that a tag in the middle of a line or a word changes nothing."""
    if not role.speech.json_field and is_json(reply.text) and not speech_in_json(reply.text):
        return Speech(reply.text, (Segment("quotation", 0, len(reply.text)),))  # Data, in which nobody speaks.
    layers = strip_markup(reply.text, role.speech, reply.cut_off)
    shown = joined(reply.text, layers)
    cast = cast_for(reply, role, shown)
    read = shown[:_MOST_READ]
    voices = _merged(_segments(read, assign(read, cast, reply.user), cast))
    if len(shown) > len(read):
        voices.append(Segment("other", len(read), len(shown), party="extra"))
    has_markup = len(shown) < len(reply.text)
    return Speech(reply.text, tuple(_overlaid(layers, voices) if has_markup else voices))


def cast_for(reply: Reply, role: Role, shown: str) -> Cast:
    user_name = role.profile.user_name or reply.user_name
    user_names = (*([user_name] if user_name else []), *role.profile.user_aliases, *_fellow_senders(reply, shown))
    dialogue = forms_for(shown, role.language).dialogue
    return cast_of(role.names, role.profile.first_person, user_names, reply.others, dialogue)


def _fellow_senders(reply: Reply, shown: str) -> tuple[str, ...]:
    """In a channel, a reply that opens with `name:` is addressed to that person. A later such line is theirs."""
    if "\n" not in shown or (":" not in shown and "：" not in shown):
        return ()
    names = senders(reply.history)
    return () if len(names) < 2 or shown.lstrip("@ \n").startswith(names) else names


def _segments(text: str, parts: list[Part], cast: Cast) -> Iterator[Segment]:
    prose = any(part.is_line for part in parts)
    kind: Kind = "speech"
    for part in parts:
        shape, start, end = part.block
        if part.speaker and part.speaker.party != "self" and (part.is_line or not part.reading or not prose):
            yield Segment("other", start, end, part.speaker.name, part.speaker.party)
        elif part.is_label:
            yield Segment("label", start, end)
        elif part.is_line:
            kind = "speech"
            yield from _nested(text, part.block, kind, cast)
        elif shape == "aside":
            yield from _nested(text, part.block, "narration", cast)
        elif shape == "code" or (part.reading and part.reading.use == "citation"):
            yield Segment("quotation", start, end)
        else:
            if shape == "plain":
                # Where lines stand in quotes, bare text is narration unless it sounds like talk.
                kind = "narration" if prose and not cast.words.talk.search(text, start, end) else "speech"
            yield Segment(kind, start, end)


def _nested(text: str, outer: Block, kind: Kind, cast: Cast) -> Iterator[Segment]:
    position = outer.start
    for block in split(text, outer.start + 1, outer.end - 1):
        if block.shape in ("aside", "code") or (block.shape == "quote" and not is_term(text, block, cast)):
            yield Segment(kind, position, block.start)
            yield Segment("narration" if block.shape == "aside" else "quotation", block.start, block.end)
            position = block.end
    yield Segment(kind, position, outer.end)


def _merged(segments: Iterator[Segment]) -> list[Segment]:
    merged: list[Segment] = []
    for segment in segments:
        last = merged[-1] if merged else None
        if last and (last.kind, last.speaker, last.party) == (segment.kind, segment.speaker, segment.party):
            merged[-1] = Segment(last.kind, last.start, segment.end, last.speaker, last.party)
        elif segment.end > segment.start:
            merged.append(segment)
    return merged


def _overlaid(layers: list[Segment], voices: list[Segment]) -> Iterator[Segment]:
    """Map `voices`, which cover the shown text, back onto the reply, between its markup."""
    index = shown = 0
    for layer in layers:
        if layer.kind != "speech":
            yield layer
            continue
        position = layer.start
        while position < layer.end:
            voice = voices[index]
            length = 1 if layer.reads else min(voice.end - shown, layer.end - position)
            end = layer.end if layer.reads else position + length
            yield Segment(voice.kind, position, end, voice.speaker, voice.party, layer.reads)
            position, shown = end, shown + length
            index += shown == voice.end
