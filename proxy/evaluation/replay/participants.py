"""Which models take part in a run, and the output cap of each kind of call."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from proxy.judging.judges import configured_judges
from proxy.models.target import Target, resolve
from proxy.settings import Endpoint, Price, Settings
from rolepacks.errors import InputError

Purpose = Literal["reply", "user", "narrator", "speaker", "turn_judge", "base_judge", "moral_judge"]

OUTPUT_CAPS: dict[Purpose, int] = {
    "reply": 4096,
    "user": 2048,
    "narrator": 2048,
    "speaker": 2048,
    "turn_judge": 4096,
    "base_judge": 8192,
    "moral_judge": 8192,
}

# Its real URL is known only once it listens.
SCRIPTED = Target("scripted", Endpoint(model="scripted", price=Price(input=0, output=0)), "built-in")


@dataclass(frozen=True, slots=True)
class Participants:
    models: tuple[Target, ...]
    user: Target | None  # Also the narrator and the picker of speakers. None leaves these to each tested model.
    judges: tuple[Target, ...]

    @property
    def scripted(self) -> bool:
        return self.models[0] is SCRIPTED

    @property
    def everyone(self) -> tuple[Target, ...]:
        return (*self.models, *filter(None, [self.user]), *self.judges)

    def called(self, name: str, purpose: Purpose) -> Target:
        """A judge may bear a tested model's name, at another URL and price."""
        speakers = [self.user] if self.user and purpose != "reply" else self.models
        return next(each for each in (self.judges if is_judging(purpose) else speakers) if each.name == name)


def is_judging(purpose: Purpose) -> bool:
    return purpose.endswith("judge")


def choose_participants(settings: Settings) -> Participants:
    """Raises `InputError`, also for a key that is missing."""
    judges = configured_judges(settings)
    return Participants(_models(settings), _user(settings, judges), judges)


def _models(settings: Settings) -> tuple[Target, ...]:
    """Those that `model` names, each as `models` describes it; with no `model`, all of `models`."""
    names = list(dict.fromkeys(name.strip() for name in settings.model))
    if not names and not settings.models:
        if settings.upstream:
            raise InputError(f"--model: missing. Name the model to test at {settings.upstream}.")
        return (SCRIPTED,)
    chosen = names or dict.fromkeys(each.model for each in settings.models)
    targets = [target for name in chosen for target in _described(name, settings) or [_bare(name, settings, "--model")]]
    seen: Counter[str] = Counter()
    for position, target in enumerate(targets):
        seen[target.name] += 1
        if seen[target.name] > 1:  # One model under two settings.
            targets[position] = replace(target, name=f"{target.name}#{seen[target.name]}")
    return tuple(targets)


def _user(settings: Settings, judges: tuple[Target, ...]) -> Target | None:
    if settings.user_model is None:
        return None
    name = settings.user_model.strip()
    known = _described(name, settings) or [judge for judge in judges if judge.name == name]
    return known[0] if known else _bare(name, settings, "--user-model")


def _described(name: str, settings: Settings) -> list[Target]:
    entries = {f"models[{position}]": each for position, each in enumerate(settings.models) if each.model == name}
    return [_resolved(endpoint, settings, field) for field, endpoint in entries.items()]


def _bare(name: str, settings: Settings, flag: str) -> Target:
    if not name:
        raise InputError(f"{flag}: the name is empty. Give a model's name, or leave the flag out.")
    return _resolved(Endpoint(model=name), settings, flag)


def _resolved(endpoint: Endpoint, settings: Settings, field: str) -> Target:
    if not (endpoint.url or settings.upstream):
        raise InputError(f"{field}: no URL for {endpoint.model!r}. Give --upstream, or a `url` under `models`.")
    return resolve(endpoint, settings, field)
