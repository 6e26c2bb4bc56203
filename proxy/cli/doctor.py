"""`proxy doctor`."""

from dataclasses import asdict
from typing import Annotated

from typer import Exit, Option, Typer

from proxy.cli import options
from proxy.cli.terminal import output, plain, print_json

app = Typer()

_LOOKS = {
    "ok": ("ok", "green"),
    "warning": ("warn", "yellow"),
    "bad_setting": ("FAIL", "bold red"),
    "failing": ("FAIL", "bold red"),
}


@app.command()
def doctor(
    upstream: options.Upstream = None,
    host: Annotated[str | None, Option(metavar="ADDRESS", help="Where `serve` will listen.")] = None,
    port: Annotated[int | None, Option(metavar="N", help="The port that `serve` will use.")] = None,
    pack: options.Packs = None,
    role: options.Role = None,
    judge_url: options.JudgeUrl = None,
    judge_model: options.JudgeModels = None,
    local_model: options.LocalModel = None,
    shadow_model: options.ShadowModel = None,
    shadow_url: options.ShadowUrl = None,
    shadow_rate: options.ShadowRate = None,
    data_dir: options.DataDir = None,
    database_url: Annotated[str | None, Option(metavar="URL", help="The store that `serve` will use.")] = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Say what is wrong with a setup, and how to fix it. Spends one call a judge."""
    import asyncio

    from proxy.cli.diagnosis.examination import examine, exit_status
    from proxy.settings import load_settings

    serving = {"upstream": upstream, "host": host, "port": port, "pack": pack, "role": role}
    judging = {"judge_url": judge_url, "judge_model": judge_model}
    shadowing = {"shadow_model": shadow_model, "shadow_url": shadow_url, "shadow_rate": shadow_rate}
    settings = load_settings(
        config, data_dir=data_dir, database_url=database_url, local_model=local_model, **serving, **judging, **shadowing
    )
    found = asyncio.run(examine(settings))
    if as_json:
        print_json({"checks": [asdict(each) for each in found]})
    else:
        for each in found:
            word, style = _LOOKS[each.status]
            output.print(plain(f"{word:6}", style) + plain(f"{each.subject:10}", "bold") + plain(each.message))
    raise Exit(exit_status(found))
