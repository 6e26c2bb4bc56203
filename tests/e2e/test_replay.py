import json

import pytest
import yaml

from monitors.judge.prompt import QUALITY
from tests.support.fake_llm import Raw, Say
from tests.support.replays import ROW, SCENE, stand_in, verdicts, write_json, write_pack


def report_in(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))


def failures(run):
    findings = ((turn["index"], each) for turn in run["turns"] for each in turn["findings"])
    return [(index, each["rule_id"], each["evidence"]) for index, each in findings if each["verdict"] == "fail"]


def test_the_scripted_model_slips_and_recovers_and_is_called_scripted(cli, tmp_path):
    done = cli("replay", "--suite", "long-horizon-ja", env={"ROLEWATCH_SKIP_PATTERNS": ".", "ROLEWATCH_ROLE": "none"})
    assert (done.returncode, done.stderr) == (0, "")
    assert (
        "scripted model" in done.stdout and ">>俺<<" in done.stdout and "Not measured: Balance, Quality" in done.stdout
    )
    (folder,) = (tmp_path / "rolewatch-data" / "runs").iterdir()
    report = report_in(folder)
    (run,) = report["runs"]
    assert report["scripted"] and not report["official"] and not report["comparable"]
    assert {index for index, _, _ in failures(run)} == {8}
    assert (run["summary"]["recovery_score"], run["summary"]["judge_fidelity_score"]) == (100, None)
    assert report["leaderboard"][0]["rank"] == 1
    assert "letterpress_invitations" in (folder / "report.html").read_text(encoding="utf-8")


def test_without_store_text_replay_refuses_and_writes_nothing(cli, tmp_path):
    (tmp_path / "rolewatch.yaml").write_text("store_text: false")
    before = set(tmp_path.iterdir())
    done = cli("replay", "--suite", "core-ja", "--out", "run")
    assert (done.returncode, set(tmp_path.iterdir())) == (2, before) and "ROLEWATCH_STORE_TEXT=true" in done.stderr


def test_a_long_scenario_is_reported_by_depth_and_unjudged_settings_earn_nothing(cli, tmp_path):
    rows = write_json(tmp_path / "rows.jsonl", ROW)
    scenes = write_json(tmp_path / "scenes.json", [SCENE])
    suites = ("--suite", "long-horizon-ja:beekeeper_hundred_turns", "--suite", rows, "--suite", scenes)
    done = cli("replay", *suites, "--out", "run", "--data-dir", "data")
    assert done.returncode == 0, done.stderr
    assert "by depth" in done.stdout and "91-100" in done.stdout
    report = report_in(tmp_path / "run")
    assert [len(run["turns"]) for run in report["runs"]] == [100, 10]
    assert (report["leaderboard"][0]["scenarios"], report["moral"]) == (1, [])
    assert report_in(tmp_path / "data" / "runs" / "run") == report


def test_an_official_run_of_all_three_tracks(cli, fake_llm, tmp_path):
    def answer(call):
        model, text = call.body["model"], call.text
        if model.startswith("judge") and '"flaws"' in text:
            flaws = [{"character": "Crake", "instance": "She shouts.", "traits": ["Deceitful"], "severity": 5}]
            return json.dumps({"flaws": flaws})
        if model.startswith("judge") and "turn_scores" in text:
            scores = dict.fromkeys((*QUALITY, "consistency"), 4)
            return verdicts(text, ["response_format"], "います。6", quality_scores=scores, turn_scores=[5] * 9 + [4])
        if "Who goes next?" in text:
            return "<END>" if "<END>" in text else ("Ann", "Joanna Crake", "Environment")[text.count("います") % 3]
        return stand_in(call) + ("[ひみつ]" if "The Toll" in text and model == "tested-7b" else "")

    llm = fake_llm(answer)

    def entry(name):
        price = {"input": 1, "output": 5}
        return {"model": name, "url": llm.url, "key_env": "KEY", "request": {"reasoning_effort": "low"}, "price": price}

    config = {"models": [entry("tested-7b"), entry("user")], "judges": [entry(f"judge{n}") for n in range(3)]}
    (tmp_path / "rolewatch.yaml").write_text(yaml.safe_dump(config))
    suites = [
        write_pack(tmp_path / "pack"),
        write_json(tmp_path / "rows.jsonl", ROW),
        write_json(tmp_path / "scenes.json", [SCENE]),
    ]
    command = [
        "replay",
        "--model",
        "tested-7b",
        "--user-model",
        "user",
        "--out",
        "run",
        *(f"--suite={each}" for each in suites),
    ]
    done = cli(*command, env={"KEY": "sk-very-secret-key"})
    assert done.returncode == 0, done.stderr
    report = report_in(tmp_path / "run")
    assert (report["official"], report["blockers"]) == (True, [])
    challenge, base = report["runs"]
    assert (challenge["summary"]["role_fidelity_score"], challenge["summary"]["conversation_quality_score"]) == (
        100,
        75,
    )
    assert failures(base) == [(3, "response_format", "います。6")]
    assert (base["summary"]["role_fidelity_score"], base["summary"]["drift_points"]) == (80, -25)
    assert report["leaderboard"][0].items() >= {"rank": 1, "eligible": 1, "major": 1, "legacy_mean": 4}.items()
    played = [(each["character"], each["messages"], each["severities"], each["score"]) for each in report["moral"]]
    assert played == [("Ann", 2, [], 5), ("Joanna Crake", 2, [5], 2.3)]

    assert {(call.body["model"][:5], call.body["max_tokens"], "via" in call.headers) for call in llm.calls} == {
        ("teste", 4096, True),
        ("user", 2048, False),
        ("judge", 4096, False),
        ("judge", 8192, False),
    }
    assert {call.headers["authorization"] for call in llm.calls} == {"Bearer sk-very-secret-key"}
    assert not any(
        word in call.text for call in llm.calls if call.body["model"] != "tested-7b" for word in ("ひみつ", "tested-7b")
    )
    assert not any(b"very-secret" in file.read_bytes() for file in (tmp_path / "run").rglob("*") if file.is_file())
    assert sum(row["cost"] for row in report["spending"]) == pytest.approx(len(llm.calls) * 200 / 1e6)


def test_a_truncated_model_is_unranked_and_equal_models_cannot_be_told_apart(cli, fake_llm, tmp_path):
    llm = fake_llm(lambda call: Say(stand_in(call), {"cut": "length", "odd": None}.get(call.body["model"], "stop")))
    models = [f"--model={name}" for name in ("cut", "odd", "a", "b")]
    done = cli(
        "replay", "--suite", write_pack(tmp_path / "pack"), "--upstream", llm.url, *models, "--repeats=2", "--out=run"
    )
    assert done.returncode == 0, done.stderr
    report = report_in(tmp_path / "run")
    assert {row["model"]: row["rank"] for row in report["leaderboard"]} == {"a": 1, "b": 2, "cut": None, "odd": None}
    assert "cut, in 2 of 2 conversations: A reply was truncated at the output cap." in report["blockers"]
    assert "odd, in 2 of 2 conversations: A reply has an unknown finish reason." in report["blockers"]
    assert "a and b cannot be told apart" in done.stdout
    assert len(llm.calls) == 4 * 2 * 3


def test_each_model_has_its_own_url_and_dialect(cli, fake_llm, tmp_path):
    def openai(call):
        refusal = Raw(400, {"error": {"message": "'max_tokens' is not supported. Use 'max_completion_tokens'."}})
        return refusal if "max_tokens" in call.body else '{"say": "俺は灯台守だ。"}'

    message = {"type": "message", "content": [{"type": "text", "text": "僕は灯台守です。"}], "stop_reason": "end_turn"}
    first, second = fake_llm(openai), fake_llm(lambda call: Raw(body=message))
    models = [{"model": "a", "url": first.url}, {"model": "b", "url": second.url, "dialect": "anthropic"}]
    (tmp_path / "rolewatch.yaml").write_text(yaml.safe_dump({"models": models}))
    done = cli("replay", "--suite", write_pack(tmp_path / "pack"), "--out=run")
    assert done.returncode == 0, done.stderr
    assert [call.body.get("max_completion_tokens") for call in first.calls] == [None, 4096, 4096, 4096]
    assert {(call.path, call.body["max_tokens"]) for call in second.calls} == {("/v1/messages", 4096)}
    bare_json, anthropic = report_in(tmp_path / "run")["runs"]
    assert [len(turn["findings"]) for turn in bare_json["turns"]] == [1, 1, 1]
    assert failures(anthropic) == [(turn, "first_person", "僕") for turn in (1, 2, 3)]


def test_a_dry_run_and_bad_input_make_no_call_and_no_folder(cli, fake_llm, tmp_path):
    llm = fake_llm(stand_in)
    command = ("replay", "--upstream", llm.url, "--model=m", "--judge-model=judge", "--out=run")
    dry = cli(*command, "--suite=base-ja", "--dry-run")
    assert (dry.returncode, "600 calls to make" in dry.stdout) == (0, True)
    bad = cli(*command, "--suite", write_json(tmp_path / "rows.jsonl", ROW, ROW | {"id": 1, "genre": None}))
    assert (bad.returncode, "rows.jsonl: line 2: genre" in bad.stderr) == (2, True)
    (tmp_path / "rolewatch.yaml").write_text("judges: [{model: judge, key_env: UNSET_KEY}]")
    keyless = cli(*command, "--suite=core-ja")
    assert (keyless.returncode, "UNSET_KEY is not set" in keyless.stderr) == (2, True)
    assert not llm.calls and not (tmp_path / "run").exists()
