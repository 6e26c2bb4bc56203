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
    from proxy.evaluation.replay.gates import Limits
    from proxy.evaluation.replay.plan import Plan
    from proxy.evaluation.replay.runner import ReplayResult

app = Typer()

_INTERRUPTED = 130
_CAUSES_SHOWN = 3
_NO_ANSWER = "No call was answered, so nothing was scored. To test a URL, run `proxy doctor --upstream URL`."
_WRITES_TEXT = (
    "store_text: is false, but replay writes every message to its folder, to resume and to report. "
    "To allow that for one run, set ROLEWATCH_STORE_TEXT=true for this command."
)


@app.command()
def replay(
    suite: Annotated[
        list[str],
        Option(metavar="ID|PATH|all", help="A pack, PACK:SCENARIO, a Base .jsonl or a Moral .json. Repeatable."),
    ],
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
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The run's folder; give it again to resume. Default: a new one.")
    ] = None,
    data_dir: options.DataDir = None,
    config: options.Config = None,
) -> None:
    """Score models on benchmark suites, played through the proxy."""
    from proxy.cli import replay_output as show
    from proxy.evaluation.replay.costs import forecast
    from proxy.evaluation.replay.folder import new_folder, publish, refuse_another_run
    from proxy.evaluation.replay.gates import set_limits
    from proxy.evaluation.replay.journal import open_journal
    from proxy.evaluation.replay.participants import choose_participants
    from proxy.evaluation.replay.plan import Plan
    from proxy.evaluation.replay.suites import load_suites
    from proxy.local_model.model import loaded_model, unloaded_model
    from proxy.settings import load_settings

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
    plan = Plan(
        load_suites(suite),
        choose_participants(settings),
        repeats,
        pilot,
        concurrency,
        max_cost,
        mode,
        settings.judge_timeout_seconds,
        tagger.version if (tagger := unloaded_model(settings)) else None,
        settings.local_model_dir,
    )
    folder = out.expanduser() if out else new_folder(settings.data_dir)
    refuse_another_run(folder, plan)
    limits = set_limits(plan, folder, max_major, baseline)
    show.opening(plan, settings.guard)
    if dry_run:
        show.forecast(plan, forecast(plan, open_journal(folder).entries))
        return
    loaded_model(settings)  # Its faults must show before any call is paid for.
    ending = _run(plan, folder, limits)
    show.results(plan, ending, folder)
    if ending.missing:
        _end_unfinished(ending, "the same command" if out else f"the same command with --out {folder}")
    if out and not pilot and ("data_dir" in settings.model_fields_set or settings.data_dir.is_dir()):
        publish(ending.report, folder, settings.data_dir)
    if ending.report.gate and not ending.report.gate.passed:
        raise Exit(1)


def _run(plan: "Plan", folder: Path, limits: "Limits | None") -> "ReplayResult":
    from proxy.cli.lifetime import run_until_stopped
    from proxy.cli.replay_output import progress
    from proxy.evaluation.replay import runner

    endings: list[ReplayResult] = []

    async def main(stopped: "Stopped") -> None:
        endings.append(await runner.replay(plan, folder, stopped, advance, limits))

    gc.freeze()  # What was loaded stays, so the collector need not walk it between calls, nor at exit.
    with progress(plan, folder) as advance:
        run_until_stopped(main)
    return endings[0]


def _end_unfinished(ending: "ReplayResult", command: str) -> None:
    from proxy.cli.terminal import errors, plain

    saved = f"The run is unfinished, and every answer so far is saved. Run {command} to go on."
    if ending.interrupted:
        errors.print(plain(saved))
        raise Exit(_INTERRUPTED)
    way_on = saved if any(row.calls for row in ending.report.spending) else _NO_ANSWER
    raise UpstreamError("\n".join([*ending.missing[:_CAUSES_SHOWN], way_on]))
