"""`proxy demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from proxy.cli import options
from proxy.cli.serve import announce
from proxy.cli.terminal import output, plain

if TYPE_CHECKING:
    from proxy.cli.demo_chats import DemoConversation
    from proxy.cli.demo_edit import Comparison, Outcome, Variant
    from proxy.cli.lifetime import Stopped
    from proxy.server import Running
    from proxy.settings import Settings

app = Typer()

_SCRIPTED = "The models are scripted, so they slip on cue and need no key. The proxy, checks and statistics are real.\n"
_UNLIMITED = 10**9  # The scripted candidate costs nothing, and --data-dir may hold any number of demos.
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
    """Watch scripted breaks, a harmful prompt edit and a better model. Needs no key and no download."""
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
            shadow_rate=1,
            shadow_daily_calls=_UNLIMITED,
        )
        run_until_stopped(partial(_run, settings))


async def _run(settings: "Settings", stopped: "Stopped") -> None:
    import asyncio

    from proxy.cli import demo_edit
    from proxy.cli.demo_chats import SCENARIOS
    from proxy.evaluation.replay.scripted import scripted_model
    from proxy.server import running
    from rolepacks.loader import load_pack

    packs = [load_pack(each) for each in SCENARIOS]
    unscripted = [pack.model_copy(update={"scenarios": {}}) for pack in packs]
    async with (
        scripted_model([*packs, demo_edit.script(candidate=False)]) as upstream,
        scripted_model([*unscripted, demo_edit.script(candidate=True)]) as candidate,
    ):
        models = {"upstream": upstream, "shadow_url": candidate, "shadow_model": demo_edit.CANDIDATE}
        settings = settings.model_copy(update={**models, "pack": (*SCENARIOS, demo_edit.PACK)})
        async with running(settings) as proxy, asyncio.TaskGroup() as group:
            showing = group.create_task(_show_chats(settings, proxy))
            await stopped()
            showing.cancel()


async def _show_chats(settings: "Settings", proxy: "Running") -> None:
    from proxy.cli import demo_chats, demo_edit

    output.print(plain(_SCRIPTED, "yellow"))
    for chat in await demo_chats.play(proxy):
        _show(chat, proxy.url)
    _show_edit(await demo_edit.play(proxy), proxy.url)
    announce(settings.model_copy(update={"pack": (*demo_chats.SCENARIOS, "demo")}), proxy.url)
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


def _show_edit(outcome: "Outcome", url: str) -> None:
    from proxy.cli.demo_edit import ADDED, CANDIDATE, REMOVED, ROLE_ID

    output.print(plain(f"A prompt edit to {ROLE_ID}", "bold") + plain(f"  {url}/roles/{ROLE_ID}/variants"))
    output.print(plain(f"  - {REMOVED}\n", "red") + plain(f"  + {ADDED}", "green"))
    _show_comparison(outcome.edit, ("before", outcome.before), ("after", outcome.after))
    output.print(plain(f"A shadow, {CANDIDATE}", "bold") + plain(f"  {url}/roles/{ROLE_ID}/shadow"))
    output.print(plain("  It got the same requests after the edit. The app never saw its replies."))
    _show_comparison(outcome.candidate, ("real", outcome.after), ("shadow", outcome.shadow))


def _show_comparison(comparison: "Comparison", *sides: tuple[str, "Variant"]) -> None:
    for label, variant in sides:
        output.print(plain(f"  {label:8}{variant.major_rate:.0%} of {variant.replies} replies broke a major rule"))
    style = {"better": "bold green", "worse": "bold red"}.get(comparison.verdict, "bold")
    change, low, high = (f"{100 * each:+.0f}" for each in (comparison.difference, comparison.low, comparison.high))
    output.print(plain(f"  {comparison.verdict:8}", style) + plain(f"{change} points (95% interval {low} to {high})\n"))
