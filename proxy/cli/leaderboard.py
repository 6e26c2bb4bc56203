"""`proxy leaderboard`: rank the models of finished runs."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from proxy.cli.options import Json
from proxy.cli.terminal import errors, output, plain, print_json

app = typer.Typer()


@app.command()
def leaderboard(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Run folders, or a folder of 2024 evaluation files.")
    ],
    as_json: Json = False,
) -> None:
    """Rank the models of finished runs. Says which cannot be told apart."""
    from proxy.cli.leaderboard_table import leaderboard_table, moral_table, statistics_table
    from proxy.evaluation.benchmark_files.boards import read_board

    board = read_board(paths)
    if as_json:
        parts = asdict(board)
        extras = {"moral_leaderboard": parts["moral"], "statistics": parts["statistics"]}
        print_json({"leaderboard": parts["rows"]} | {name: part for name, part in extras.items() if part})
    else:
        if board.rows:
            output.print(leaderboard_table(board.rows), "")
        if board.statistics:
            output.print(statistics_table(board.statistics), "")
        if board.moral:
            output.print(moral_table(board.moral), "")
    for note in board.notes:
        errors.print(plain(note, "yellow"))
