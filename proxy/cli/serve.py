"""`proxy serve`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option, Typer

from proxy.cli import options
from proxy.cli.terminal import output, plain

if TYPE_CHECKING:
    from proxy.settings import Settings

app = Typer()


@app.command()
def serve(
    context: Context,
    upstream: options.Upstream = None,
    host: Annotated[str | None, Option(metavar="ADDRESS", help="Where to listen. Default: 127.0.0.1")] = None,
    port: options.Port = None,
    pack: options.Packs = None,
    role: options.Role = None,
    judge_url: options.JudgeUrl = None,
    judge_model: options.JudgeModels = None,
    sample_rate: Annotated[
        float | None, Option(metavar="RATE", help="Share of ordinary replies to judge. Default: 0.1")
    ] = None,
    guard: options.Guard = None,
    local_model: options.LocalModel = None,
    data_dir: options.DataDir = None,
    database_url: Annotated[str | None, Option(metavar="URL", help="Default: SQLite, in the data folder.")] = None,
    config: options.Config = None,
) -> None:
    """Relay an app's traffic to its model, and check every reply."""
    from proxy.processes.child import MONITOR, Child

    child = Child(MONITOR)  # First, so that both processes load their code at the same time.
    context.call_on_close(lambda: child.end(patience=0))

    from proxy.cli.lifetime import run_until_stopped
    from proxy.server import running
    from proxy.settings import load_settings

    settings = load_settings(
        config,
        upstream=upstream,
        host=host,
        port=port,
        pack=pack,
        role=role,
        judge_url=judge_url,
        judge_model=judge_model,
        sample_rate=sample_rate,
        guard=guard,
        local_model=local_model,
        data_dir=data_dir,
        database_url=database_url,
    )

    async def main(stopped: Callable[[], Awaitable[object]]) -> None:
        async with running(settings, logs_breaks=True, child=child) as server:
            with suppress(OSError):  # The output may be a file on a full disk, which must not stop the relay.
                announce(settings, server.url)
            await stopped()

    run_until_stopped(main)


def announce(settings: "Settings", url: str) -> None:
    judges = ", ".join(dict.fromkeys([*settings.judge_model, *(judge.model for judge in settings.judges)]))
    roles = ", ".join(filter(None, [settings.role, *settings.pack]))
    lines = []
    if settings.upstream:
        lines += [("Base URL", f"{url}/v1  (paste this into the app)"), ("Upstream", settings.upstream)]
    for name, upstream in settings.upstreams.items():
        lines += [("Base URL", f"{url}/u/{name}/v1"), ("Upstream", f"{upstream.url}  ({name})")]
    for label, value in (
        *lines,
        ("Roles", roles or "drafted from each system prompt"),
        ("Checks", "patterns and the local model" if settings.local_model else "patterns; --local-model finds more"),
        ("Judge", judges or "none, so only mechanical rules are checked"),
        ("Results", f"{url}/  and  {url}/metrics"),
    ):
        output.print(plain(f"{label:10}", "bold") + plain(value))
