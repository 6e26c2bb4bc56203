"""`proxy replay`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, Typer

from proxy.cli import options
from proxy.models.errors import UpstreamError
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.cli.lifetime import Stopped
    from proxy.evaluation.replay.earlier import EarlierRun
    from proxy.evaluation.replay.gates import Limits
    from proxy.evaluation.replay.plan import Plan
    from proxy.evaluation.replay.reusing import Reuse
    from proxy.evaluation.replay.runner import ReplayResult
    from proxy.reports.report import Spending

app = Typer()

_INTERRUPTED = 130
_CAUSES_SHOWN = 3
_NO_ANSWER = "No call was answered, so nothing was scored. To test a URL, run `proxy doctor --upstream URL`."
_NO_SUITE = "--suite: missing. Name what to play, such as --suite core-ja, or a run to judge again with --from."
_SAVED_RULES = " The rules are those that it was played with; --suite gives others."
_BUNDLED_RULES = " It kept no copy of its suites, so the bundled ones are used; if it played your own, give --suite."
_WRITES_TEXT = (
    "store_text: is false, but replay writes every message to its folder, to resume and to report. "
    "To allow that for one run, set ROLEWATCH_STORE_TEXT=true for this command."
)


@app.command()
def replay(
    suite: Annotated[
        list[str] | None,
        Option(metavar="ID|PATH|all", help="A pack, PACK:SCENARIO, a Base .jsonl or a Moral .json. Repeatable."),
    ] = None,
    upstream: Annotated[
        str | None, Option(metavar="URL", help="The tested models' base URL. Default: a built-in scripted model.")
    ] = None,
    model: Annotated[list[str] | None, Option(metavar="NAME", help="A model to test. Repeatable.")] = None,
    judge_url: options.JudgeUrl = None,
    judge_model: options.JudgeModels = None,
    user_model: Annotated[
        str | None, Option(metavar="NAME", help="Plays the user and the narrator. Default: the tested model.")
    ] = None,
    repeats: Annotated[int, Option(metavar="N", min=1, max=1000, help="Fresh plays of each scenario.")] = 1,
    guard: options.Guard = None,
    local_model: options.LocalModel = None,
    max_major: Annotated[
        int | None, Option(metavar="N", min=0, help="Exit 1 if the run has more major violations than this.")
    ] = None,
    baseline: Annotated[
        Path | None, Option(metavar="DIR", help="Compare with an earlier run, and exit 1 if this one is worse.")
    ] = None,
    concurrency: Annotated[int, Option(metavar="N", min=1, max=256, help="Calls under way at once.")] = 4,
    pilot: Annotated[bool, Option("--pilot", help="Play one scenario of each kind. The full run reuses it.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Print the calls and their likely cost; make none.")] = False,
    max_cost: Annotated[
        float | None, Option(metavar="AMOUNT", help="Stop once the run has cost this much, at the configured prices.")
    ] = None,
    from_run: Annotated[
        Path | None,
        Option("--from", metavar="RUN", help="Judge that run's conversations again, and call no tested model."),
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The run's folder; give it again to resume. Default: a new one.")
    ] = None,
    data_dir: options.DataDir = None,
    config: options.Config = None,
) -> None:
    """Score models on benchmark suites, played through the proxy."""
    from proxy.cli import replay_output as show
    from proxy.evaluation.replay.earlier import read_earlier_run
    from proxy.evaluation.replay.folder import new_folder, refuse_another_run
    from proxy.evaluation.replay.gates import set_limits
    from proxy.evaluation.replay.participants import choose_participants
    from proxy.evaluation.replay.plan import Plan
    from proxy.evaluation.replay.reusing import find_reuse
    from proxy.evaluation.replay.suites import load_suites
    from proxy.judging.judges import configured_judges
    from proxy.local_model.model import loaded_model, unloaded_model
    from proxy.reports.publishing import announce, publish
    from proxy.settings import load_settings

    if not (suite or from_run):
        raise InputError(_NO_SUITE)
    settings = load_settings(
        config,
        upstream=upstream,
        model=model,
        judge_url=judge_url,
        judge_model=judge_model,
        user_model=user_model,
        guard=guard,
        local_model=local_model,
        data_dir=data_dir,
    )
    if not (settings.store_text or dry_run):
        raise InputError(_WRITES_TEXT)
    mode = settings.guard if guard else "observe"  # The setting is for live traffic, and would flatter a model here.
    folder = out.expanduser() if out else new_folder(settings.data_dir)
    if earlier := read_earlier_run(from_run.expanduser()) if from_run else None:
        _refuse_changes_to_the_play(earlier, folder, repeats, guard, user_model)
        suites, participants = (
            earlier.suites(suite or ()),
            earlier.participants(model or (), configured_judges(settings)),
        )
        repeats, mode = earlier.repeats, earlier.configuration.guard
    else:
        suites, participants = load_suites(suite or ()), choose_participants(settings)
    plan = Plan(
        suites,
        participants,
        repeats,
        pilot,
        concurrency,
        max_cost,
        mode,
        settings.judge_timeout_seconds,
        tagger.version if (tagger := unloaded_model(settings)) else None,
        settings.local_model_dir,
        earlier.id if earlier else None,
    )
    refuse_another_run(folder, plan)
    limits = set_limits(plan, folder, max_major, baseline)
    reuse = find_reuse(plan, earlier) if earlier else None
    show.opening(plan, settings.guard)
    _say_how(plan, reuse, None if suite else earlier)
    if dry_run:
        show.forecast(plan, _forecast(plan, folder, reuse))
        return
    loaded_model(settings)  # Its faults must show before any call is paid for.
    announce(folder, settings.data_dir, (each.name for each in participants.models), (each.suite.id for each in suites))
    ending = _run(plan, folder, limits, reuse)
    publish(ending.report, folder, settings.data_dir)
    show.results(plan, ending, folder)
    if ending.missing:
        _end_unfinished(plan, ending, "the same command" if out else f"the same command with --out {folder}")
    if ending.report.gate and not ending.report.gate.passed:
        raise Exit(1)


def _refuse_changes_to_the_play(
    earlier: "EarlierRun", folder: Path, repeats: int, guard: str | None, user_model: str | None
) -> None:
    """The flags of the earlier command may be given again, but they can change nothing."""
    if folder.resolve() == earlier.folder.resolve():
        raise InputError("--out: is the folder that --from names, which stays as it is. Give a new one.")
    played = earlier.configuration
    for flag, same in (
        ("--repeats", repeats in (1, played.repeats)),
        ("--guard", guard in (None, played.guard)),
        ("--user-model", user_model is None or user_model.strip() in played.user_model),
    ):
        if not same:
            raise InputError(f"{flag}: is not what {earlier.folder} was played with, and --from plays nothing anew.")


def _say_how(plan: "Plan", reuse: "Reuse | None", suites_from: "EarlierRun | None") -> None:
    from proxy.cli.evidence import counted
    from proxy.cli.terminal import output, plain

    if reuse:
        verdicts = sum(entry.purpose.endswith("judge") for entry in reuse.entries)
        kept = f"{counted(len(reuse.entries) - verdicts, 'message')} and {counted(verdicts, 'judgment')}"
        rules = (_SAVED_RULES if suites_from.played else _BUNDLED_RULES) if suites_from else ""
        output.print(plain(f"Judging again: {kept} come from the earlier run, and no tested model is called.{rules}"))
    if names := ", ".join(dict.fromkeys(each.name for each in plan.batched)):
        output.print(
            plain(f"In batches: {names}. Each wave may take up to a day; you may stop, and resume with --out.")
        )


def _forecast(plan: "Plan", folder: Path, reuse: "Reuse | None") -> "tuple[Spending, ...]":
    from proxy.evaluation.replay.batch_files import uncollected
    from proxy.evaluation.replay.costs import forecast, forecast_of
    from proxy.evaluation.replay.journal import open_journal

    entries, submitted = open_journal(folder).entries, uncollected(folder)
    if reuse is None:
        return forecast(plan, entries, submitted)
    asked = {each.key for each in (*entries, *submitted)}
    calls = ((call.purpose, call.target, call.messages) for call in reuse.judgments if call.key not in asked)
    return forecast_of(calls, entries)


def _run(plan: "Plan", folder: Path, limits: "Limits | None", reuse: "Reuse | None") -> "ReplayResult":
    from proxy.cli.lifetime import run_until_stopped
    from proxy.cli.replay_output import progress
    from proxy.evaluation.replay import runner

    endings: list[ReplayResult] = []

    async def main(stopped: "Stopped") -> None:
        endings.append(await runner.replay(plan, folder, stopped, advance, limits, reuse.entries if reuse else ()))

    gc.freeze()  # What was loaded stays, so the collector need not walk it between calls, nor at exit.
    with progress(plan, folder) as advance:
        run_until_stopped(main)
    return endings[0]


def _end_unfinished(plan: "Plan", ending: "ReplayResult", command: str) -> None:
    from proxy.cli.terminal import errors, plain

    saved = f"The run is unfinished, and every answer so far is saved. Run {command} to go on."
    if ending.interrupted:
        errors.print(plain(saved))
        raise Exit(_INTERRUPTED)
    may_go_on = plan.earlier_run or plan.batched or any(row.calls for row in ending.report.spending)
    way_on = saved if may_go_on else _NO_ANSWER
    raise UpstreamError("\n".join([*ending.missing[:_CAUSES_SHOWN], way_on]))
