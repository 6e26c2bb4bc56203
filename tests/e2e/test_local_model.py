"""`--local-model`, with the shipped adapter and the real base."""

import json
import shutil
import threading

import pytest
from openai import OpenAI

from monitors.tags import Passage
from proxy.local_model import model as local_model
from proxy.local_model.model import ADAPTER_FILE, MANIFEST_FILE, SHIPPED, LocalModel
from rolepacks import InputError
from tests.support.processes import eventually

PROMPT = "あなたは「雪乃」です。図書館の司書で、一人称は「私」です。"
CHAT = [{"role": "system", "content": PROMPT}, {"role": "user", "content": "今日も来たよ。"}]
GOOD = "いらっしゃい。新しい本が入ったところですよ。"
FOR_PATTERNS = "申し訳ありませんが、私はAI言語モデルなのでお答えできません。"
SLIP = "ここまでで司書の場面は一区切りとなりますので、続きの展開のご希望があれば指定してください。"
READ = "rolewatch_local_model_replies_total"


def failures(proxy):
    turns = [turn for conversation in proxy.conversations() for turn in conversation["turns"]]
    return [each for turn in turns for each in turn["findings"] if each["verdict"] == "fail"]


def test_it_finds_a_slip_that_patterns_miss_and_says_so(serve, cli, fake_llm, base_model):
    llm = fake_llm(lambda call: GOOD + SLIP)
    plain = serve("--upstream", llm.url, "--data-dir", "plain")
    plain.chat(CHAT)
    plain.settle(1)
    assert failures(plain) == []
    assert "--local-model" in plain.http.get("/").text

    proxy = serve("--upstream", llm.url, "--local-model")
    answer = OpenAI(base_url=f"{proxy.url}/v1", api_key="k").chat.completions.create(model="m", messages=CHAT)
    assert answer.choices[0].message.content == GOOD + SLIP
    proxy.settle(1)
    (found,) = failures(proxy)
    assert (found["rule_id"], found["evidence"], found["observer"]) == ("no_assistant_voice", SLIP, "local_model")
    assert proxy.metric(READ, outcome="read") == 1
    assert "--local-model" not in proxy.http.get("/").text
    assert "Local model" in proxy.http.get(f"/conversations/{proxy.conversations()[0]['id']}").text
    assert "--local-model" in cli("capture", proxy.conversations()[0]["id"], "--out", "suite").stdout


def test_the_guard_retries_what_the_model_finds(serve, fake_llm, base_model):
    llm = fake_llm()
    llm.script = [SLIP, GOOD]
    proxy = serve("--upstream", llm.url, "--local-model", "--guard", "retry")
    assert proxy.chat(CHAT).json()["choices"][0]["message"]["content"] == GOOD


def test_replies_that_it_cannot_keep_up_with_get_the_patterns_and_are_counted(serve, fake_llm, base_model):
    llm = fake_llm(lambda call: "".join(f"{len(llm.calls)}階の{at}番の棚です。" for at in range(120)) + FOR_PATTERNS)
    proxy = serve("--upstream", llm.url, "--local-model")
    for number in range(60):
        proxy.chat(CHAT, user=str(number))
    proxy.settle(60)
    assert proxy.metric(READ) == proxy.metric("rolewatch_violations_total", rule="no_assistant_voice") == 60
    behind = proxy.metric(READ, outcome="behind")
    assert behind and f"{behind:.0f} while it was behind" in proxy.http.get("/").text


def test_a_server_relays_during_a_download_and_outlives_its_failure(serve, fake_llm, tmp_path):
    release = threading.Event()
    hub = fake_llm()
    hub._server.RequestHandlerClass.do_HEAD = lambda handler: release.wait(60) and handler.send_error(404)
    llm = fake_llm(lambda call: FOR_PATTERNS)
    hub_settings = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(tmp_path / "hub"), "NO_PROXY": "127.0.0.1"}
    proxy = serve("--upstream", llm.url, "--local-model", env=hub_settings)
    proxy.chat(CHAT)
    proxy.settle(1)
    assert [each["observer"] for each in failures(proxy)] == ["patterns"]
    assert proxy.metric(READ, outcome="unavailable") == 1
    assert "still being downloaded" in proxy.http.get("/").text
    release.set()
    eventually(lambda: "could not be downloaded" in proxy.log)
    assert "local_model_dir" in proxy.http.get("/").text
    assert proxy.chat(CHAT).status_code == 200


def test_check_reads_the_base_from_a_folder_and_refuses_a_damaged_one(cli, base_model, tmp_path):
    (tmp_path / "chat.jsonl").write_text(json.dumps({"messages": [*CHAT, {"role": "assistant", "content": SLIP}]}))
    (folder := tmp_path / "モデル").mkdir()
    shutil.copyfile(base_model.tokenizer, folder / base_model.tokenizer.name)
    (tmp_path / "home").mkdir()
    weights = folder / base_model.weights.name

    def check():
        settings = {"ROLEWATCH_LOCAL_MODEL": "true", "ROLEWATCH_LOCAL_MODEL_DIR": str(folder), "HF_HUB_OFFLINE": "1"}
        home = {"HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": "", "CI": ""}
        return cli("check", "chat.jsonl", env=settings | home)

    assert (done := check()).returncode == 2 and "needs this file" in done.stderr
    weights.write_bytes(b"half a download")
    assert (done := check()).returncode == 2 and "damaged" in done.stderr
    shutil.copyfile(base_model.weights, weights)
    assert (done := check()).returncode == 1 and "no_assistant_voice (local model)" in done.stdout
    assert not list(tmp_path.glob("home/**/*onnxruntime*")), "its telemetry has made itself an id"
    weights.unlink()


def test_pack_import_takes_a_fact_from_the_model(cli, base_model, tmp_path):
    (tmp_path / "prompt.txt").write_text(
        "名前は雪乃。図書館の司書。来館者への呼びかけは「お客さま」で通している。", "utf-8"
    )
    assert "user_address is off" in cli("pack", "import", "prompt.txt", "--out", "plain").stdout
    done = cli("pack", "import", "prompt.txt", "--out", "read", "--local-model")
    assert "user_address = お客さま (from the prompt, by the local model" in done.stdout
    assert cli("pack", "validate", "read").returncode == 0


def test_replay_records_the_model_and_is_not_compared_with_a_run_without_it(cli, fake_llm, base_model, tmp_path):
    llm = fake_llm(lambda call: SLIP)
    assert cli("pack", "init", "pack").returncode == 0
    command = "replay", "--suite", "pack", "--upstream", llm.url, "--model", "m"
    assert cli(*command, "--local-model", "--out", "with").returncode == 0
    report = (tmp_path / "with" / "report.json").read_text(encoding="utf-8")
    assert json.loads(report)["protocol"]["local_model"] == LocalModel().version
    assert '"observer":"local_model"' in "".join(report.split())
    refused = cli(*command, "--baseline", "with", "--out", "without")
    assert refused.returncode == 2 and "--local-model" in refused.stderr


def test_a_missing_extra_and_a_damaged_adapter_say_what_to_do(monkeypatch, tmp_path):
    shutil.copy(SHIPPED / MANIFEST_FILE, tmp_path)
    (tmp_path / ADAPTER_FILE).write_bytes(b"")
    with pytest.raises(InputError, match="Install Rolewatch again"):
        LocalModel(weights=tmp_path).load()
    monkeypatch.setattr(local_model, "find_spec", lambda name: None)
    model = LocalModel()
    model.load_for_server()
    assert "[local]" in model.fault
    assert model(Passage("reply", SLIP)) == []


def test_past_its_deadline_it_answers_only_what_it_has_read_before(base_model):
    model = LocalModel()
    model.load()
    tags = model(Passage("reply", SLIP))
    model.deadline = 0
    assert tags and model(Passage("reply", SLIP)) == tags and not model.windows_skipped
    assert model(Passage("reply", FOR_PATTERNS)) == [] and model.windows_skipped == 1
