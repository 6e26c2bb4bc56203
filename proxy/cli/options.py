"""Flags that several commands share. Each defaults to None, so that the environment or the file can speak."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from rolepacks.errors import InputError

Upstream = Annotated[str | None, Option(metavar="URL", help="The base URL that the app used before, path included.")]
Port = Annotated[int | None, Option(metavar="N", help="The port to listen on; 0 takes any free one. Default: 8787")]
Packs = Annotated[list[str] | None, Option(metavar="ID|DIR", help="A role pack or a folder of cards. Repeatable.")]
Role = Annotated[str | None, Option(metavar="ID|FILE", help="A role of a loaded pack, a role's YAML file or a card.")]
JudgeUrl = Annotated[str | None, Option(metavar="URL", help="The judges' base URL. Default: the upstream.")]
JudgeModels = Annotated[list[str] | None, Option(metavar="NAME", help="A judge's model. Repeat it to have a vote.")]
ShadowModel = Annotated[str | None, Option(metavar="NAME", help="A candidate that is sent a sample of the chats too.")]
ShadowUrl = Annotated[str | None, Option(metavar="URL", help="The candidate's base URL. Default: the upstream.")]
ShadowRate = Annotated[float | None, Option(metavar="RATE", help="Share of requests that it is sent. Default: 0.1")]
Guard = Annotated[str | None, Option(metavar="MODE", help="observe (the default), reinforce or retry.")]
DataDir = Annotated[Path | None, Option(metavar="DIR", help="Where results are kept. Default: ./rolewatch-data")]
Config = Annotated[Path | None, Option(metavar="FILE", help="Settings file. Default: ./rolewatch.yaml, if present.")]
LocalModel = Annotated[bool | None, Option("--local-model", help="Also read the text with a small local model.")]
Json = Annotated[bool, Option("--json", help="Print only JSON.")]

# Flags that look as if they could be repeated. The parser would keep the last, and send chats to the wrong place.
_ONLY_ONCE = {
    "--upstream": "Run a command for each upstream.",
    "--judge-url": "List judges on different servers under `judges` in rolewatch.yaml.",
    "--shadow-model": "Shadow one candidate at a time.",
    "--shadow-url": "Shadow one candidate at a time.",
    "--role": "Load several roles with --pack.",
}


def refuse_repeated_flags(arguments: Sequence[str]) -> None:
    flags = [argument.partition("=")[0] for argument in arguments]
    for flag, advice in _ONLY_ONCE.items():
        if flags.count(flag) > 1:
            raise InputError(f"{flag}: given more than once, but it takes one value. {advice}")
