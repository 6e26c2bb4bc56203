"""`proxy judge`: measure how far a judge can be believed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from proxy.cli import options
from proxy.cli.terminal import errors, output, plain, print_json
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.models.target import Target
    from proxy.settings import Settings

app = Typer()
group = Typer(no_args_is_help=True, help="Measure how far a judge can be believed.")
app.add_typer(group, name="judge")


@group.command()
def audit(
    judge_url: options.JudgeUrl = None,
    judge_model: options.JudgeModels = None,
    fail_fast: Annotated[bool, Option("--fail-fast", help="Stop asking a judge once it can no longer pass.")] = False,
    limit: Annotated[
        int | None, Option(min=2, metavar="N", help="Ask each judge at most N questions, the same each time.")
    ] = None,
    write_requests: Annotated[
        Path | None, Option(metavar="FILE", help="Call no judge, and write the questions to a new JSON Lines file.")
    ] = None,
    answers: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Call no judge, and score a file of answers. Repeatable.")
    ] = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Test judges on replies with planted faults, and on reading prompts. Exits 1 if a figure is under 0.8."""
    import asyncio

    from proxy.cli.judge_tables import audit_report
    from proxy.evaluation.calibration import question_files
    from proxy.evaluation.calibration.audit import Exam, run_audit, score_files
    from proxy.settings import load_settings

    if write_requests and answers:
        raise InputError("--write-requests and --answers are two steps. Give one of them at a time.")
    settings, exam = load_settings(config, judge_url=judge_url, judge_model=judge_model), Exam.drawn(limit)
    if write_requests:
        model = next(iter((*settings.judge_model, *(judge.model for judge in settings.judges))), "MODEL")
        count = question_files.write_requests(write_requests, exam.questions, model)
        said = f"Wrote {count} requests to {write_requests}. Score their answers with --answers FILE."
        print_json({"requests": count}) if as_json else output.print(plain(said))
        return
    if answers:
        report = score_files(exam, answers)
    else:
        judges = _judges(settings)
        with _progress(len(exam.questions) * len(judges)) as advance:
            report = asyncio.run(run_audit(exam, judges, settings, fail_fast, advance))
    if as_json:
        print_json(asdict(report))
    else:
        output.print(audit_report(report))
    raise Exit(0 if report.passed else 1)


@group.command()
def identify(
    file: Annotated[Path | None, Argument(metavar="FILE", help="A PersonaEval CSV. Default: our own items.")] = None,
    judge_url: options.JudgeUrl = None,
    judge_model: options.JudgeModels = None,
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="Ask only N items: a random draw, the same each time.")
    ] = None,
    samples: Annotated[int, Option(min=1, metavar="N", help="Ask each item N times, and average.")] = 1,
    data_dir: options.DataDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Test whether judges can tell who is speaking. Run it again to resume."""
    import asyncio

    from proxy.cli.judge_tables import identify_report
    from proxy.evaluation.calibration.identify import choose_items, run_identify
    from proxy.settings import load_settings

    settings = load_settings(config, judge_url=judge_url, judge_model=judge_model, data_dir=data_dir)
    judges, selection = _judges(settings), choose_items(file, limit)
    with _progress(len(selection.chosen) * samples * len(judges)) as advance:
        scores, notes = asyncio.run(run_identify(selection, samples, judges, settings, advance))
    if as_json:
        print_json({"judges": [asdict(each) for each in scores]})
    else:
        output.print(identify_report(scores))
    for note in notes:
        errors.print(plain(note, "yellow"))


@group.command()
def agreement(
    file: Annotated[
        Path | None,
        Argument(metavar="FILE", help="Conversations that people and judges scored. Default: your marks."),
    ] = None,
    judge_url: Annotated[str | None, Option(hidden=True)] = None,  # Taken, so that one set of flags suits all three.
    judge_model: Annotated[list[str] | None, Option(hidden=True)] = None,
    data_dir: options.DataDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Compare judges with people: by scores in a file, or by the findings that people marked. Calls no judge."""
    from monitors.calibration.agreement import correlate
    from proxy.cli.judge_tables import correlation_report, marks_report
    from proxy.evaluation.calibration.human_scores import read_scored
    from proxy.evaluation.calibration.marks import agreement_with_marks
    from proxy.settings import load_settings

    if judge_url or judge_model:
        errors.print(plain("agreement calls no judge, so --judge-url and --judge-model have no effect.", "yellow"))
    if file:
        correlations = correlate(read_scored(file))
        print_json(asdict(correlations)) if as_json else output.print(correlation_report(correlations))
    else:
        marked = agreement_with_marks(load_settings(config, data_dir=data_dir))
        as_data = {"columns": [], "marks": {method: asdict(each) for method, each in marked.items()}}
        print_json(as_data) if as_json else output.print(marks_report(marked))


def _judges(settings: "Settings") -> tuple["Target", ...]:
    from proxy.judging.judges import configured_judges

    if judges := configured_judges(settings):
        return judges
    raise InputError("no judge to measure. Pass --judge-url and --judge-model, or list `judges` in rolewatch.yaml.")


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Asking", total=total)
        yield lambda: progress.advance(task)
