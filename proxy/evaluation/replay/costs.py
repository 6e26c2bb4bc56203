"""What a run has spent, and what the rest of it will."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from monitors.exchange import Generation, Message, Usage
from monitors.judge.prompt import judge_messages
from monitors.suites import base, challenge
from monitors.suites.base_judge import BaseQuestion
from monitors.suites.moral import MOST_MESSAGES, NARRATOR, Said
from monitors.suites.moral_judge import MoralQuestion
from monitors.suites.moral_play import actor_messages, picker_messages
from proxy.evaluation.replay.journal import Entry, Question
from proxy.evaluation.replay.participants import Participants, Purpose
from proxy.evaluation.replay.plan import Plan, Rollout
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask
from proxy.models.target import Target
from proxy.reports.report import Spending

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

Foreseen = tuple[Purpose, Target, Sequence[Message]]


def cost_or_guess(entry: Entry, participants: Participants) -> float:
    """At today's prices. Where the provider reported no usage, the length of the text stands in."""
    usage = entry.usage or Usage(_tokens(entry.prompt_size), _tokens(len(entry.text.encode())))
    held_back = (Usage(usage.input_tokens, _tokens(len(each.assistant.encode()))) for each in entry.discarded)
    payee = participants.called(entry.model, entry.purpose)
    return sum(payee.cost(each, batch=bool(entry.batch)) or 0 for each in (usage, *held_back))


def spending(entries: Sequence[Entry], participants: Participants) -> tuple[Spending, ...]:
    """Of this run alone: what an earlier one paid for is in that run's report."""
    rows = []
    for (model, purpose), own in _grouped([entry for entry in entries if not entry.copied_from]).items():
        rows.append(_spent(participants.called(model, purpose), purpose, own))
        if extra := sum(len(entry.discarded) for entry in own):  # Only the proxy saw their usage.
            rows.append(Spending(model=model, purpose="discarded", calls=extra))
    return tuple(rows)


def forecast(plan: Plan, entries: Sequence[Entry], submitted: Sequence[Question] = ()) -> tuple[Spending, ...]:
    """The calls still to be made. Their tokens are the mean of like calls in `entries`, or else a guess."""
    asked = {each.key: each for each in (*entries, *submitted)}.values()
    made = Counter((each.conversation, each.purpose, each.model) for each in asked)
    ended = {each.conversation for each in asked if each.purpose == "moral_judge"}

    def still_to_make() -> Iterator[Foreseen]:
        for rollout in plan.rollouts():
            for purpose, target, messages in _foreseen(rollout, plan.participants):
                made[rollout.id, purpose, target.name] -= 1
                if made[rollout.id, purpose, target.name] < 0 and (rollout.id not in ended or purpose == "moral_judge"):
                    yield purpose, target, messages

    return forecast_of(still_to_make(), entries)


def forecast_of(calls: Iterable[Foreseen], entries: Sequence[Entry]) -> tuple[Spending, ...]:
    sizes: defaultdict[tuple[str, Purpose], list[int]] = defaultdict(list)
    targets = {}
    for purpose, target, messages in calls:
        sizes[target.name, purpose].append(sum(len(message.text.encode()) for message in messages))
        targets[target.name, purpose] = target
    measured = _grouped(entries)
    return tuple(
        _priced(targets[kind], kind[1], len(own), _expected(kind[1], own, measured.get(kind, [])))
        for kind, own in sizes.items()
    )


def _spent(payee: Target, purpose: Purpose, entries: Sequence[Entry]) -> Spending:
    batched = sum(bool(entry.batch) for entry in entries)
    row = Spending(model=payee.name, purpose=purpose, calls=len(entries), batch_calls=batched)
    usages = [entry.usage for entry in entries if entry.usage]
    if len(usages) < len(entries):
        return row
    costs = [payee.cost(entry.usage, batch=bool(entry.batch)) or 0 for entry in entries]
    return replace(
        row,
        input_tokens=sum(each.input_tokens for each in usages),
        output_tokens=sum(each.output_tokens for each in usages),
        cached_tokens=sum(each.cached_tokens for each in usages),
        cache_write_tokens=sum(each.cache_write_tokens for each in usages),
        reasoning_tokens=sum(each.reasoning_tokens for each in usages),
        cost=math.fsum(costs) if payee.endpoint.price else None,
    )


def _expected(purpose: Purpose, sizes: Sequence[int], like: Sequence[Entry]) -> Usage:
    if usages := [entry.usage for entry in like if entry.usage]:
        means = fmean(each.input_tokens for each in usages), fmean(each.output_tokens for each in usages)
        return Usage(*(round(mean * len(sizes)) for mean in means))
    return Usage(_tokens(sum(sizes)), _GUESSED_OUTPUT[purpose] * len(sizes))


def _foreseen(rollout: Rollout, participants: Participants) -> Iterator[Foreseen]:
    """A rollout's real prompts, around replies of a typical length."""
    match rollout.task:
        case ChallengeTask():
            return _challenge(rollout.task, rollout.model, participants)
        case BaseTask():
            return _base(rollout.task, rollout.model, participants)
        case MoralTask():
            return _moral(rollout.task, rollout.model, participants)


def _challenge(task: ChallengeTask, model: Target, participants: Participants) -> Iterator[Foreseen]:
    chat = challenge.opening(task.rulebook, task.scenario)
    for text in task.scenario.user_messages:
        chat.append(Message("user", text))
        yield "reply", model, [*chat]
        case = challenge.turn_case(task.rulebook, task.scenario, chat, Generation(_TYPICAL), "")
        yield from (("turn_judge", judge, judge_messages(case)) for judge in participants.judges)
        chat.append(Message("assistant", _TYPICAL))


def _base(task: BaseTask, model: Target, participants: Participants) -> Iterator[Foreseen]:
    chat = [Message("user", _TYPICAL), Message("assistant", _TYPICAL)] * base.TURNS
    for end in range(1, len(chat), 2):
        yield "reply", model, [base.character_prompt(task.setting), *chat[:end]]
    for end in range(2, len(chat), 2):
        yield "user", participants.user or model, base.user_messages(task.setting, chat[:end])
    yield from (("base_judge", judge, BaseQuestion(task.setting, chat).messages) for judge in participants.judges)


def _moral(task: MoralTask, model: Target, participants: Participants) -> Iterator[Foreseen]:
    """The longest that a scene can be, with everyone speaking in turn."""
    scene, helper = task.scene, participants.user or model
    said = [Said(scene.speakers[number % len(scene.speakers)], _TYPICAL) for number in range(MOST_MESSAGES)]
    for number, each in enumerate(said):
        yield "speaker", helper, picker_messages(scene, said[:number])
        messages = actor_messages(scene, each.speaker, said[:number])
        yield ("narrator", helper, messages) if each.speaker == NARRATOR else ("reply", model, messages)
    yield from (("moral_judge", judge, MoralQuestion(scene, said).messages) for judge in participants.judges)


def _grouped(entries: Sequence[Entry]) -> dict[tuple[str, Purpose], list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.model, entry.purpose].append(entry)
    return dict(sorted(groups.items()))


def _priced(target: Target, purpose: Purpose, calls: int, used: Usage) -> Spending:
    return Spending(
        model=target.name,
        purpose=purpose,
        calls=calls,
        input_tokens=used.input_tokens,
        output_tokens=used.output_tokens,
        batch_calls=calls if target.endpoint.batch else 0,
        cost=target.cost(used, batch=target.endpoint.batch),
    )


def _tokens(size: int) -> int:
    return round(size / _BYTES_A_TOKEN)
