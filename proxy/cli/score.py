"""`proxy score`: score a saved conversation, with Japanese-RP-Bench's files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from proxy.cli.terminal import errors, plain, print_json

app = typer.Typer()


@app.command()
def score(
    role_pack: Annotated[str, typer.Option(metavar="ID|DIR", help="The pack that holds the role and the scenario.")],
    conversation: Annotated[Path, typer.Option(metavar="FILE", help="The conversation, as JSON.")],
    judgments: Annotated[Path | None, typer.Option(metavar="FILE", help="The judges' verdicts, as JSON Lines.")] = None,
    minimum_judges: Annotated[int, typer.Option(metavar="N", min=1, help="The fewest judges a turn may have.")] = 2,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report here, not the screen.")] = None,
) -> None:
    """Score a saved conversation by Japanese-RP-Bench's formulas. No model is called."""
    from proxy.evaluation.benchmark_files.score_report import score_files
    from rolepacks.errors import InputError
    from rolepacks.files import blaming

    report = score_files(role_pack, conversation, judgments, minimum_judges, _warn)
    if output is None:
        print_json(report)
        return
    with blaming(output):
        if output.exists() and any(output.samefile(source) for source in (conversation, judgments) if source):
            raise InputError(f"--output: {output} is one of the input files. Choose another name.")
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(json.dumps(report, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def _warn(message: str) -> None:
    errors.print(plain("warning: ", "yellow") + plain(message))
