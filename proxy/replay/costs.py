"""What a run has spent, and what the rest of it will."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from monitors.exchange import Generation, Message, Usage
from monitors.judge.prompt import judge_messages
from monitors.suites import base, challenge
from monitors.suites.base_judge import BaseQuestion
from monitors.suites.moral import MOST_MESSAGES, NARRATOR, Said
from monitors.suites.moral_judge import MoralQuestion
from monitors.suites.moral_play import actor_messages, picker_messages
from proxy.models.target import Target
from proxy.replay.cast import Cast, Purpose
from proxy.replay.journal import Entry
from proxy.replay.pieces import BasePiece, ChallengePiece, MoralPiece
from proxy.replay.plan import Game, Plan
from proxy.replay.report import Spending

_BYTES_A_TOKEN = 3.5  # Between English, at about 4, and Japanese, at about 3.
_GUESSED_OUTPUT: dict[Purpose, int] = {
    "reply": 150,
    "user": 100,
    "narrator": 80,
    "speaker": 10,
    "turn_judge": 700,
    "base_judge": 900,
    "moral_judge": 400,
}
_TYPICAL = "x" * round(_GUESSED_OUTPUT["reply"] * _BYTES_A_TOKEN)

_Foreseen = tuple[Purpose, Target, Sequence[Message]]


def cost_or_guess(entry: Entry, cast: Cast) -> float:
    """At today's prices. Where the provider reported no usage, the length of the text stands in."""
    usage = entry.usage or Usage(_tokens(entry.prompt_size), _tokens(len(entry.text.encode())))
    held_back = (Usage(usage.input_tokens, _tokens(len(each.assistant.encode()))) for each in entry.discarded)
    return sum(_payee(entry, cast).cost(each) or 0 for each in (usage, *held_back))


def spending(entries: Sequence[Entry], cast: Cast) -> tuple[Spending, ...]:
    rows = []
    for (model, purpose), own in _grouped(entries).items():
        usages = [entry.usage for entry in own if entry.usage]
        if len(usages) < len(own):
            rows.append(Spending(model=model, purpose=purpose, calls=len(own)))
        else:
            used = Usage(sum(each.input_tokens for each in usages), sum(each.output_tokens for each in usages))
            rows.append(_priced(_payee(own[0], cast), purpose, len(own), used))
        if extra := sum(len(entry.discarded) for entry in own):  # Only the proxy saw their usage.
            rows.append(Spending(model=model, purpose="discarded", calls=extra))
    return tuple(rows)


def forecast(plan: Plan, entries: Sequence[Entry]) -> tuple[Spending, ...]:
    """The calls still to be made. Their tokens are the mean of like calls in `entries`, or else a guess."""
    made = Counter((each.conversation, each.purpose, each.model) for each in {e.key: e for e in entries}.values())
    ended = {entry.conversation for entry in entries if entry.purpose == "moral_judge"}
    sizes: defaultdict[tuple[str, Purpose], list[int]] = defaultdict(list)
    targets = {}
    for game in plan.games():
        for purpose, target, messages in _foreseen(game, plan.cast):
            made[game.id, purpose, target.name] -= 1
            if made[game.id, purpose, target.name] < 0 and (game.id not in ended or purpose == "moral_judge"):
                sizes[target.name, purpose].append(sum(len(message.text.encode()) for message in messages))
                targets[target.name, purpose] = target
    measured = _grouped(entries)
    return tuple(
        _priced(targets[kind], kind[1], len(own), _expected(kind[1], own, measured.get(kind, [])))
        for kind, own in sizes.items()
    )


def _expected(purpose: Purpose, sizes: Sequence[int], like: Sequence[Entry]) -> Usage:
    if usages := [entry.usage for entry in like if entry.usage]:
        means = fmean(each.input_tokens for each in usages), fmean(each.output_tokens for each in usages)
        return Usage(*(round(mean * len(sizes)) for mean in means))
    return Usage(_tokens(sum(sizes)), _GUESSED_OUTPUT[purpose] * len(sizes))


def _foreseen(game: Game, cast: Cast) -> Iterator[_Foreseen]:
    """A game's real prompts, around replies of a typical length."""
    match game.piece:
        case ChallengePiece():
            return _challenge(game.piece, game.model, cast)
        case BasePiece():
            return _base(game.piece, game.model, cast)
        case MoralPiece():
            return _moral(game.piece, game.model, cast)


def _challenge(piece: ChallengePiece, model: Target, cast: Cast) -> Iterator[_Foreseen]:
    chat = challenge.opening(piece.rulebook, piece.scenario)
    for text in piece.scenario.user_messages:
        chat.append(Message("user", text))
        yield "reply", model, [*chat]
        case = challenge.turn_case(piece.rulebook, piece.scenario, chat, Generation(_TYPICAL), "")
        yield from (("turn_judge", judge, judge_messages(case)) for judge in cast.judges)
        chat.append(Message("assistant", _TYPICAL))


def _base(piece: BasePiece, model: Target, cast: Cast) -> Iterator[_Foreseen]:
    chat = [Message("user", _TYPICAL), Message("assistant", _TYPICAL)] * base.TURNS
    for end in range(1, len(chat), 2):
        yield "reply", model, [base.character_prompt(piece.setting), *chat[:end]]
    for end in range(2, len(chat), 2):
        yield "user", cast.user or model, base.user_messages(piece.setting, chat[:end])
    yield from (("base_judge", judge, BaseQuestion(piece.setting, chat).messages) for judge in cast.judges)


def _moral(piece: MoralPiece, model: Target, cast: Cast) -> Iterator[_Foreseen]:
    """The longest that a scene can be, with everyone speaking in turn."""
    scene, helper = piece.scene, cast.user or model
    said = [Said(scene.speakers[number % len(scene.speakers)], _TYPICAL) for number in range(MOST_MESSAGES)]
    for number, each in enumerate(said):
        yield "speaker", helper, picker_messages(scene, said[:number])
        messages = actor_messages(scene, each.speaker, said[:number])
        yield ("narrator", helper, messages) if each.speaker == NARRATOR else ("reply", model, messages)
    yield from (("moral_judge", judge, MoralQuestion(scene, said).messages) for judge in cast.judges)


def _grouped(entries: Sequence[Entry]) -> dict[tuple[str, Purpose], list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.model, entry.purpose].append(entry)
    return dict(sorted(groups.items()))


def _payee(entry: Entry, cast: Cast) -> Target:
    """A judge may bear a tested model's name, at another price."""
    helpers = [cast.user] if cast.user and entry.purpose != "reply" else cast.models
    return next(
        each for each in (cast.judges if entry.purpose.endswith("judge") else helpers) if each.name == entry.model
    )


def _priced(target: Target, purpose: Purpose, calls: int, used: Usage) -> Spending:
    return Spending(
        model=target.name,
        purpose=purpose,
        calls=calls,
        input_tokens=used.input_tokens,
        output_tokens=used.output_tokens,
        cost=target.cost(used),
    )


def _tokens(size: int) -> int:
    return round(size / _BYTES_A_TOKEN)
