"""What a run is to play, and the configuration by which a run folder knows it again."""

from dataclasses import dataclass
from importlib.metadata import version

from pydantic import JsonValue

from proxy.models.target import Target
from proxy.replay.cast import Cast
from proxy.replay.pieces import ChallengePiece, Piece
from proxy.replay.suites import Loaded, digest
from rolepacks.errors import InputError
from rolepacks.schema import GuardMode


@dataclass(frozen=True, slots=True)
class Game:
    """One model's play of one piece, once."""

    model: Target
    suite: str
    piece: Piece
    repeat: int

    @property
    def id(self) -> str:
        """Fit for a URL: it names the conversation in the run's store."""
        return digest([self.model.name, self.piece.id, self.repeat])[:20]


@dataclass(frozen=True, slots=True)
class Plan:
    suites: tuple[Loaded, ...]
    cast: Cast
    repeats: int = 1
    pilot: bool = False
    concurrency: int = 4
    max_cost: float | None = None
    guard: GuardMode = "observe"
    timeout: float = 600

    def __post_init__(self) -> None:
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError("--max-cost: must be an amount of 0 or more.")
        unpriced = dict.fromkeys(each.name for each in self.cast.everyone if each.endpoint.price is None)
        if self.max_cost is not None and unpriced:
            fix = "Give each a `price` under `models` or `judges` in rolewatch.yaml."
            raise InputError(f"--max-cost: there is no price for {', '.join(unpriced)}. {fix}")

    @property
    def kinds(self) -> set[str]:
        return {loaded.suite.kind for loaded in self.suites}

    def games(self) -> list[Game]:
        """A pilot plays the longest piece of each kind, once."""
        pieces = [(loaded.suite.id, piece) for loaded in self.suites for piece in loaded.pieces]
        if self.pilot:
            kinds = dict.fromkeys(type(piece) for _, piece in pieces)
            pieces = [max((each for each in pieces if type(each[1]) is kind), key=_length) for kind in kinds]
        return [
            Game(model, suite, piece, repeat)
            for repeat in range(1, 2 if self.pilot else self.repeats + 1)
            for suite, piece in pieces
            for model in self.cast.models
        ]

    def most_calls(self, game: Game) -> int:
        """Not counting those that must be made again."""
        judgments = game.piece.steps if isinstance(game.piece, ChallengePiece) else 1
        return game.piece.steps + judgments * len(self.cast.judges)

    def configuration(self) -> dict[str, JsonValue]:
        """All that shapes the results. Keys, prices, paths, concurrency, the cost cap and piloting do not."""
        return {
            "rolewatch": version("rolewatch"),
            "suites": {each.suite.id: {"content": each.suite.digest[:16]} for each in self.suites},
            "models": {each.name: _described(each) for each in self.cast.models},
            "user_model": {each.name: _described(each) for each in filter(None, [self.cast.user])},
            "judges": {each.name: _described(each) for each in self.cast.judges},
            "repeats": self.repeats,
            "guard": self.guard,
        }

    @property
    def fingerprint(self) -> str:
        return digest(self.configuration())


def _length(entry: tuple[str, Piece]) -> int:
    return entry[1].steps


def _described(target: Target) -> JsonValue:
    return {"url": target.url, "dialect": target.endpoint.dialect, "request": target.endpoint.request}
