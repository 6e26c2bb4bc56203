import json
import subprocess
import threading

import pytest
import yaml

from tests.support.processes import COMMAND, environment, eventually
from tests.support.providers import DIALECTS, Providers
from tests.support.replays import stand_in, write_pack

PRICE = {"input": 2, "output": 10, "cached_input": 1}
COST = (60 * 2 + 40 * 1 + 20 * 10) / 1e6


def slips_at_turn_two(call):
    return "俺は灯台にいる。" if call.body["model"] in DIALECTS and len(call.body["messages"]) == 4 else stand_in(call)


@pytest.mark.parametrize("batch", [True, False])
def test_every_dialect_plays_and_judges_and_a_killed_run_submits_nothing_twice(cli, tmp_path, batch):
    command = ["replay", f"--suite={write_pack(tmp_path / 'pack', 2)}", "--out=run"]
    with Providers(slips_at_turn_two) as providers:
        models = [
            {"model": each, "dialect": each, "url": providers.url(each), "batch": batch, "price": PRICE}
            for each in DIALECTS
        ]
        judges = [each | {"model": f"judge-{each['model']}"} for each in models]
        (tmp_path / "rolewatch.yaml").write_text(yaml.safe_dump({"models": models, "judges": judges}), encoding="utf-8")
        if batch:  # Every provider has accepted a batch, and none has said so yet.
            killed = threading.Event()
            providers.after = lambda seen: not (seen.path.endswith("/files") or killed.wait(120))
            with subprocess.Popen([*COMMAND, *command], cwd=tmp_path, env=environment()) as process:
                try:
                    eventually(lambda: len(providers.jobs) == len(DIALECTS))
                finally:
                    process.kill()
            killed.set()
        done = cli(*command)
    assert done.returncode == 0, done.stderr
    for name in DIALECTS:
        assert (providers.sizes(name), providers.sizes(f"judge-{name}")) == (([2, 2, 2], [24]) if batch else ([], []))
    assert len(providers.direct) == (0 if batch else 4 * (6 + 24))
    report = json.loads((tmp_path / "run" / "report.json").read_text(encoding="utf-8"))
    assert len(report["runs"]) == 8
    for run in report["runs"]:
        failed = [
            (turn["index"], f["rule_id"]) for turn in run["turns"] for f in turn["findings"] if f["verdict"] == "fail"
        ]
        assert (failed, len(run["summary"]["judges"])) == ([(2, "first_person")], 4)
    assert len(report["spending"]) == 8
    for row in report["spending"]:
        calls = row["calls"]
        assert (row["cached_tokens"], row["reasoning_tokens"], row["batch_calls"]) == (
            40 * calls,
            5 * calls,
            batch * calls,
        )
        assert row["cost"] == pytest.approx(calls * COST / (2 if batch else 1))
