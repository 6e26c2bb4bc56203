"""`proxy serve`."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Context, Option, Typer

from proxy.cli import options
from proxy.cli.terminal import output, plain

if TYPE_CHECKING:
    from proxy.processes.monitor import Monitor
    from proxy.settings import Settings

app = Typer()

MOST_ROLES_PRINTED = 12
ROLES_PATIENCE_SECONDS = 5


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
    shadow_model: options.ShadowModel = None,
    shadow_url: options.ShadowUrl = None,
    shadow_rate: options.ShadowRate = None,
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
        shadow_model=shadow_model,
        shadow_url=shadow_url,
        shadow_rate=shadow_rate,
        data_dir=data_dir,
        database_url=database_url,
    )

    async def main(stopped: Callable[[], Awaitable[object]]) -> None:
        async with running(settings, logs_breaks=True, child=child) as server:
            roles = await _loaded_roles(server.monitor) if settings.pack or settings.role else {}
            with suppress(OSError):  # The output may be a file on a full disk, which must not stop the relay.
                announce(settings, server.url, roles)
            await stopped()

    run_until_stopped(main)


async def _loaded_roles(monitor: "Monitor") -> dict[str, str]:
    from proxy.pipeline.queries import GetCatalogueStatus
    from proxy.processes.messages import MonitorUnavailable

    try:
        return (await monitor.ask(GetCatalogueStatus(), ROLES_PATIENCE_SECONDS)).names
    except MonitorUnavailable:
        return {}


def _role_lines(settings: "Settings", url: str, roles: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A role's id may differ from its pack's or its file's name, and only the id works in a URL."""
    base = url if settings.upstream or not settings.upstreams else f"{url}/u/{next(iter(settings.upstreams))}"
    if not roles:
        yield "Roles", f"see {url}/roles" if settings.pack or settings.role else "drafted from each system prompt"
    for position, (role_id, name) in enumerate(list(roles.items())[:MOST_ROLES_PRINTED]):
        called = role_id if name in ("", role_id) else f"{role_id} ({name})"
        yield "" if position else "Roles", f"{called}  {base}/r/{quote(role_id, safe='')}/v1"
    if len(roles) > MOST_ROLES_PRINTED:
        yield "", f"and {len(roles) - MOST_ROLES_PRINTED:,} more at {url}/roles"


def announce(settings: "Settings", url: str, roles: Mapping[str, str] | None = None) -> None:
    """`roles` are the names of the loaded roles, by id."""
    from proxy.shadow.candidate import configured_candidate, disclosure

    candidate = configured_candidate(settings)
    judges = ", ".join(dict.fromkeys([*settings.judge_model, *(judge.model for judge in settings.judges)]))
    lines = []
    if settings.upstream:
        lines += [("Base URL", f"{url}/v1  (paste this into the app)"), ("Upstream", settings.upstream)]
    for name, upstream in settings.upstreams.items():
        lines += [("Base URL", f"{url}/u/{name}/v1"), ("Upstream", f"{upstream.url}  ({name})")]
    for label, value in (
        *lines,
        *_role_lines(settings, url, roles or {}),
        ("Checks", "patterns and the local model" if settings.local_model else "patterns; --local-model finds more"),
        ("Judge", judges or "none, so only mechanical rules are checked"),
        *([("Shadow", disclosure(settings, candidate))] if candidate else []),
        ("Results", f"{url}/  and  {url}/metrics"),
    ):
        output.print(plain(f"{label:10}", "bold") + plain(value))
