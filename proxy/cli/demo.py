"""`proxy demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from proxy.cli import options
from proxy.cli.serve import announce
from proxy.cli.terminal import output, plain

if TYPE_CHECKING:
    from proxy.cli.demo_chats import DemoConversation
    from proxy.cli.lifetime import Stopped
    from proxy.server import Running
    from proxy.settings import Settings

app = Typer()

_SCRIPTED = "The model is scripted, so that it slips on cue and needs no key. The proxy and its checks are real.\n"
_NEXT = "To watch your own app: proxy serve --upstream URL. This demo stays up until Ctrl-C."


@app.command()
def demo(
    port: options.Port = None,
    judge_url: Annotated[
        str | None, Option(metavar="URL", help="The base URL of real judges, to see them at work.")
    ] = None,
    judge_model: options.JudgeModels = None,
    data_dir: Annotated[
        Path | None, Option(metavar="DIR", help="Keep the results. Default: they are not kept.")
    ] = None,
) -> None:
    """Watch a scripted model break character and recover. Needs no key and no download."""
    from functools import partial
    from tempfile import TemporaryDirectory

    from proxy.cli.lifetime import run_until_stopped
    from proxy.settings import Settings, load_settings
    from rolepacks.errors import InputError

    given = load_settings(port=port, judge_url=judge_url, judge_model=judge_model)
    if judge_model and not given.judge_url:
        raise InputError("--judge-model: the scripted model cannot judge. Give --judge-url too.")
    with TemporaryDirectory() as scratch:
        # The user's own store, judges and webhook are for real traffic, so they are not taken from the settings.
        settings = Settings(
            port=given.port,
            data_dir=data_dir or Path(scratch),
            judge_url=given.judge_url,
            judge_model=tuple(judge_model or ()),
            judge_api_key=given.judge_api_key,
            sample_rate=1,
        )
        run_until_stopped(partial(_run, settings))


async def _run(settings: "Settings", stopped: "Stopped") -> None:
    import asyncio

    from proxy.cli.demo_chats import SCENARIOS
    from proxy.evaluation.replay.scripted import scripted_model
    from proxy.server import running
    from rolepacks.loader import load_pack

    async with scripted_model(map(load_pack, SCENARIOS)) as upstream:
        settings = settings.model_copy(update={"upstream": upstream, "pack": tuple(SCENARIOS)})
        async with running(settings) as proxy, asyncio.TaskGroup() as group:
            showing = group.create_task(_show_chats(settings, proxy))
            await stopped()
            showing.cancel()


async def _show_chats(settings: "Settings", proxy: "Running") -> None:
    from proxy.cli.demo_chats import play

    output.print(plain(_SCRIPTED, "yellow"))
    for chat in await play(proxy):
        _show(chat, proxy.url)
    announce(settings, proxy.url)
    output.print(plain(f"\n{_NEXT}"))


def _show(chat: "DemoConversation", url: str) -> None:
    from proxy.cli.evidence import one_line, print_turn

    output.print(plain(chat.role_id, "bold") + plain(f"  {url}/conversations/{chat.id}"))
    recoveries = {each.ended_turn: each.turn for each in chat.summary.breaks if each.outcome == "recovered"}
    for turn in chat.turns:
        print_turn(turn)
        if turn.index in recoveries:
            what = plain("recovered", "bold green") + plain(f"  from the break at turn {recoveries[turn.index]}")
            output.print(plain(f"  turn {turn.index}  ") + what + plain(f"\n      {one_line(turn.assistant or '')}"))
    output.print()
