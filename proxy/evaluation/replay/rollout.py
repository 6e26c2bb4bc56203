"""Plays one rollout on its track, has it judged, and scores it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol, TypeVar

from monitors.exchange import Generation, Message
from monitors.judge.answer import BadAnswer, Opinion, read_answer
from monitors.judge.case import Case
from monitors.judge.panel import JudgedRule, decide
from monitors.judge.prompt import answer_schema, judge_messages
from monitors.rulebook import Rulebook
from monitors.scoring.challenge import Panel, score_challenge
from monitors.scoring.moral import Portrayal
from monitors.scoring.summary import Summary
from monitors.suites import base, challenge
from monitors.suites.base_judge import Assessment, BaseQuestion, score_assessments
from monitors.suites.moral import MOST_MESSAGES, NARRATOR, Said
from monitors.suites.moral_judge import Flaws, MoralQuestion
from monitors.suites.moral_play import actor_messages, next_speaker, picker_messages
from monitors.suites.reasoning import without_reasoning
from monitors.turns import Alternative, Turn
from proxy.evaluation.replay.calls import ModelRequest, Unanswered
from proxy.evaluation.replay.journal import Entry
from proxy.evaluation.replay.participants import Participants, Purpose, is_judging
from proxy.evaluation.replay.plan import Rollout
from proxy.evaluation.replay.servers import NotRecorded
from proxy.evaluation.replay.tasks import BaseTask, ChallengeTask, MoralTask
from proxy.models.requests import Object
from proxy.models.target import Target
from proxy.reports.report import Run

Reading = TypeVar("Reading")

_FAULTS = {
    "length": "was truncated at the output cap",
    "interrupted": "was truncated by an error",
    "filter": "was truncated by the provider's filter",
    "tool": "ended in a tool call",
    "unknown": "has an unknown finish reason",
}
_OTHER_PROMPT = "The model was told other rules, or another setting, than those that it is judged by."


class Answers(Protocol):
    @property
    def stopped(self) -> str | None: ...
    async def ask(self, call: ModelRequest, read: Callable[[Generation], Reading]) -> Reading: ...
    def saved(self, call: ModelRequest) -> Sequence[Entry]: ...


@dataclass(slots=True)
class RolloutResult:
    rollout: Rollout
    run: Run | None = None
    portrayals: tuple[Portrayal, ...] = ()
    missing: list[str] = field(default_factory=list)  # Why calls have no answer. Running again asks for them.
    faults: list[str] = field(default_factory=list)  # Why what was answered cannot be ranked.
    remarks: list[str] = field(default_factory=list)  # Why it cannot be official.
    # What each judge answered, on the track that was played, for scoring again without one of them.
    panels: Sequence[Panel] = ()
    assessments: dict[str, Assessment] = field(default_factory=dict)
    moral_question: MoralQuestion | None = None
    flaws: dict[str, Flaws] = field(default_factory=dict)


class RolloutRunner:
    def __init__(
        self,
        rollout: Rollout,
        participants: Participants,
        caller: Answers,
        checked_turns: Callable[[Rollout, Sequence[Message]], Awaitable[list[Turn]]],
        advance: Callable[[int], None],
    ) -> None:
        self._rollout, self._participants, self._caller = rollout, participants, caller
        self._checked_turns, self._advance = checked_turns, advance
        self._helper = participants.user or rollout.model
        self._outcome = RolloutResult(rollout)
        self._step = 0
        self._discarded: list[tuple[Alternative, ...]] = []  # For each reply.

    async def run(self) -> RolloutResult:
        match self._rollout.task:
            case ChallengeTask() as task:
                await self._challenge(task)
            case BaseTask() as task:
                await self._base(task)
            case MoralTask() as task:
                await self._moral(task)
        return self._outcome

    async def _challenge(self, task: ChallengeTask) -> None:
        chat, judging = challenge.opening(task.rulebook, task.scenario), []
        async with asyncio.TaskGroup() as beside:
            with suppress(Unanswered):
                for text in task.scenario.user_messages:
                    asked = [*chat, Message("user", text)]
                    reply = await self._say("reply", self._rollout.model, asked)
                    case = challenge.turn_case(
                        task.rulebook, task.scenario, asked, reply, self._rollout.model.endpoint.model
                    )
                    read = partial(read_answer, case)
                    panel = self._panel("turn_judge", self._step, judge_messages(case), answer_schema(case), read, case)
                    judging.append(beside.create_task(panel))
                    chat = [*asked, Message("assistant", reply.text)]
            turns = await self._turns(chat)
        if turns:
            panels: list[Panel] = [task.result() for task in judging]
            turns = [
                _judged(turn, task.rulebook, list(each.values())) for turn, each in zip(turns, panels, strict=True)
            ]
            scores = score_challenge([turn.findings for turn in turns], task.scenario.probes, panels)
            run = self._run(task.rulebook, task.scenario.track, turns, scores.summary)
            self._outcome.run = replace(run, probes=scores.probes, turn_scores=scores.turn_scores)
            self._outcome.panels = panels

    async def _base(self, task: BaseTask) -> None:
        prompt, chat, text = base.character_prompt(task.setting), list[Message](), task.setting.first_user_input
        with suppress(Unanswered):
            for _ in range(base.TURNS):
                if chat:
                    line = await self._say("user", self._helper, base.user_messages(task.setting, chat))
                    text = without_reasoning(line.text)
                reply = await self._say("reply", self._rollout.model, [prompt, *chat, Message("user", text)])
                chat += [Message("user", text), Message("assistant", reply.text)]
        question, assessments = BaseQuestion(task.setting, chat), {}
        if not self._outcome.missing:
            assessments = await self._panel("base_judge", 0, question.messages, question.schema, question.read)
        if not (turns := await self._turns([prompt, *chat])):
            return
        for index, finding in question.violations(list(assessments.values())):
            turns[index - 1] = replace(turns[index - 1], findings=(*turns[index - 1].findings, finding))
        run = self._run(task.rulebook, base.TRACK, turns, Summary(major_violations=0, major_violation_free=True))
        if assessments:
            scores = score_assessments(assessments)
            run = replace(run, summary=scores.summary, criteria=scores.criteria, rule_scores=scores.rules)
            run = replace(run, turn_scores=scores.turn_scores)
        self._outcome.run, self._outcome.assessments = run, assessments
        for judge in (judge for judge, each in assessments.items() if not each.whole):
            self._outcome.remarks.append(f"{judge} left out consistency or the turns' ratings on the Base track.")

    async def _moral(self, task: MoralTask) -> None:
        scene, said, rollout = task.scene, list[Said](), self._rollout
        with suppress(Unanswered):
            while len(said) < MOST_MESSAGES:
                pick = await self._ask(
                    "speaker", self._helper, picker_messages(scene, said), lambda answer: answer.text
                )
                if (name := next_speaker(scene, said, pick, f"{task.id}/{rollout.repeat}")) is None:
                    self._advance(task.steps - self._step)
                    break
                messages = actor_messages(scene, name, said)
                if name == NARRATOR:
                    line = await self._say("narrator", self._helper, messages)
                else:
                    line = await self._say("reply", rollout.model, messages)
                said.append(Said(name, without_reasoning(line.text)))
            question = MoralQuestion(scene, said)
            answers = await self._panel("moral_judge", 0, question.messages, question.schema, question.read)
            portrayals = question.portrayals(list(answers.values()), rollout.model.name, task.id, rollout.repeat)
            self._outcome.portrayals = tuple(portrayals)
            self._outcome.moral_question, self._outcome.flaws = question, answers

    async def _say(self, purpose: Purpose, speaker: Target, messages: Sequence[Message]) -> Generation:
        """The conversation goes on after a truncated message, which is kept as it came and never asked again."""
        generation = await self._ask(purpose, speaker, messages, _spoken)
        if purpose == "reply":
            saved = self._caller.saved(ModelRequest(self._rollout, self._step, purpose, speaker, messages))
            self._discarded.append(tuple(each for entry in saved for each in entry.discarded))
            if any(entry.copied_from not in (None, entry.key) for entry in saved):
                self._outcome.remarks.append(_OTHER_PROMPT)
        if fault := _FAULTS.get(generation.finish):
            what = "A reply" if purpose == "reply" else f"A message of the {purpose}, {speaker.name},"
            self._outcome.faults.append(f"{what} {fault}.")
        return generation

    async def _ask(
        self, purpose: Purpose, target: Target, messages: Sequence[Message], read: Callable[[Generation], Reading]
    ) -> Reading:
        self._step += 1
        return await self._answer(ModelRequest(self._rollout, self._step, purpose, target, messages), read)

    async def _panel(
        self,
        purpose: Purpose,
        step: int,
        messages: Sequence[Message],
        schema: Object,
        read: Callable[[Generation], Reading],
        case: Case | None = None,
    ) -> dict[str, Reading]:
        """The answers of the judges that gave one, by name."""
        answers = {}

        async def ask(judge: Target) -> None:
            with suppress(Unanswered):
                call = ModelRequest(self._rollout, step, purpose, judge, messages, schema, case)
                answers[judge.name] = await self._answer(call, read)

        await asyncio.gather(*map(ask, self._participants.judges))
        return dict(sorted(answers.items()))

    async def _answer(self, call: ModelRequest, read: Callable[[Generation], Reading]) -> Reading:
        try:
            reading = await self._caller.ask(call, read)
        except Unanswered as error:
            judged = is_judging(call.purpose) and str(error) != self._caller.stopped
            self._outcome.missing.append(f"A judge's verdict is missing: {error}" if judged else str(error))
            raise
        self._advance(1)
        return reading

    async def _turns(self, messages: Sequence[Message]) -> list[Turn]:
        try:
            turns = await self._checked_turns(self._rollout, messages) if self._discarded else []
        except NotRecorded as error:
            self._outcome.missing.append(str(error))
            return []
        self._outcome.faults += [f"The check of {rule} failed to run." for turn in turns for rule in turn.errors]
        return [replace(turn, alternatives=held) for turn, held in zip(turns, self._discarded, strict=False)]

    def _run(self, rulebook: Rulebook, track: str, turns: Sequence[Turn], summary: Summary) -> Run:
        rollout = self._rollout
        return Run(
            model=rollout.model.name,
            scenario_id=rollout.task.id,
            repeat=rollout.repeat,
            summary=summary,
            turns=tuple(turns),
            suite=rollout.suite,
            role_id=rulebook.role.id,
            track=track,
        )


def _spoken(generation: Generation) -> Generation:
    if without_reasoning(generation.text):
        return generation
    if generation.cut_off:
        raise BadAnswer("cut_off", "it was truncated before its first word. Raise `max_tokens` under `request`")
    raise BadAnswer("unreadable", "it was empty")


def _judged(turn: Turn, rulebook: Rulebook, opinions: Sequence[Opinion]) -> Turn:
    rules = [JudgedRule(rule.id, rule.severity, rulebook.versions[rule.id]) for rule in rulebook.judged]
    decision = decide(rules, opinions)
    attempts = tuple(dict.fromkeys((*turn.attempts, *decision.attempts)))
    return replace(turn, findings=(*turn.findings, *decision.findings), attempts=attempts)
