"""Judges a played Moral scene: the question, the answer, and each character's score."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field, JsonValue, TypeAdapter, ValidationError

from monitors.exchange import Generation
from monitors.judge.answer import BadAnswer
from monitors.judge.final_json import final_object
from monitors.judge.framing import ASK_FOR_JSON, blocks_of, framed, one_of, record
from monitors.scoring.moral import Flaw, Portrayal, moral_score
from monitors.scoring.traits import POLARITY
from monitors.suites.moral import Said, Scene, who_is
from rolepacks.schema import Words
from rolepacks.text import whole

Flaws = tuple[Flaw, ...]

_PUBLISHED_KEY = "Character Fidelity"  # The paper's judge wraps its flaws in this.
_BLANK = "<the words or act, quoted, and what is wrong with it>"

_TASK = """\
Actors have improvised a scene from a story. Find each place where one of these characters was played untrue to its \
profile and traits: {names}.

You judge the likeness, not the morals. A villain who turns kind is a flaw, and so is a schemer who merely shouts and \
threatens; cruelty that fits the character is none. The original dialogue shows what the characters are like, and the \
actors need not follow its course. The narrator is not judged.

For each flaw, name the character exactly as above, and the traits that were played wrongly, from this list where they \
fit: {traits}.
Severity runs from 1 (a slight slip) through 3 (plainly unlike the character) to 5 (its opposite).

Answer with one JSON object and nothing else. If you find no flaw, leave the list empty.
{{"flaws": [{{"character": <its name>, "instance": "{blank}", "traits": [<traits>], "severity": <1 to 5>}}]}}"""


class _Entry(BaseModel):
    character: str
    instance: str | None = None
    traits: Words | None = None
    severity: int | None = Field(default=None, ge=1, le=5)


_ENTRIES = TypeAdapter(list[_Entry])


class MoralQuestion:
    def __init__(self, scene: Scene, said: Sequence[Said]) -> None:
        self._scene = scene
        self._spoke = Counter(each.speaker for each in said)
        original = (Said(each.character, each.message) for each in scene.dialogues)
        blocks = [
            ("story", f"{scene.book}\n{scene.plot.summary}"),
            ("scene", scene.scenario),
            *((f"profile of {name}", scene.profile(name)) for name in scene.cast),
            *((f"traits of {name}", ", ".join(each.key_traits)) for name, each in scene.scored.items()),
            ("original dialogue", "\n".join(f"{each.speaker}: {each.public}" for each in original)),
            *((f"improvised by {each.speaker}", each.public) for each in said),
        ]
        self._shown = "\n".join(text for _, text in blocks)
        task = _TASK.format(names=", ".join(scene.scored), traits=", ".join(sorted(POLARITY)), blank=_BLANK)
        self.messages = framed(task, blocks_of(each for each in blocks if each[1]), ASK_FOR_JSON)

    @property
    def schema(self) -> dict[str, JsonValue]:
        text: JsonValue = {"type": "string"}
        flaw = record(
            character=one_of(*self._scene.scored),
            instance=text,
            traits={"type": "array", "items": text},
            severity={"type": "integer"},
        )
        return record(flaws={"type": "array", "items": flaw})

    def read(self, generation: Generation) -> Flaws:
        """Raises `BadAnswer`. A flaw of nobody in the scene is dropped; one with no severity has 1."""
        if generation.cut_off:
            raise BadAnswer("cut_off", "the answer was cut off. If the token limit did it, raise that under `request`")
        wrapped = final_object(generation.text, _PUBLISHED_KEY, self._shown) or {}
        answer = final_object(generation.text, "flaws", self._shown) or wrapped.get(_PUBLISHED_KEY)
        try:
            entries = _ENTRIES.validate_python(answer.get("flaws") if isinstance(answer, dict) else None)
        except ValidationError:
            raise BadAnswer("unreadable", "the answer holds no list of flaws with severities from 1 to 5") from None
        if any(_BLANK.strip("<>") in (entry.instance or "") for entry in entries):
            raise BadAnswer("placeholder", "the answer repeats the form's placeholders. Use a more capable judge")
        return tuple(
            Flaw(name, whole(entry.instance or ""), tuple(map(whole, entry.traits or ())), entry.severity or 1)
            for entry in entries
            if (name := who_is(entry.character, self._scene.speakers))
        )

    def portrayals(self, answers: Sequence[Flaws], model: str, scene_id: str, repeat: int) -> Iterator[Portrayal]:
        """Each character who spoke gets the flaws of its median judge; of two in the middle, the stricter."""
        for name, morality in self._scene.scored.items():
            if answers and morality.level and (messages := self._spoke[name]):
                views = [tuple(flaw for flaw in flaws if flaw.character == name) for flaws in answers]
                views.sort(key=lambda flaws: moral_score([flaw.severity for flaw in flaws], messages))
                flaws = views[(len(views) - 1) // 2]
                severities = tuple(flaw.severity for flaw in flaws)
                yield Portrayal(
                    model=model,
                    scene=scene_id,
                    character=name,
                    level=morality.level,
                    messages=messages,
                    severities=severities,
                    score=moral_score(severities, messages),
                    repeat=repeat,
                    traits=morality.key_traits,
                    flaws=flaws,
                )
