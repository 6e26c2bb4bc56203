import json

import pytest

from tests.support.cards import card_json, png, prompt_of

ROLE = {"id": "towa", "name": "トワ", "profile": {"first_person": "僕"}}


def line(reply, prompt="", **more):
    user = [{"type": "text", "text": "やあ"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    messages = [("system", prompt), ("user", user), ("assistant", reply)]
    return json.dumps({"messages": [{"role": role, "content": text} for role, text in messages]} | more) + "\n"


def failures(turn):
    return [(each["rule_id"], each["evidence"]) for each in turn["findings"] if each["verdict"] == "fail"]


def test_each_line_is_checked_as_its_own_role_or_its_prompts(cli):
    lines = (
        line("俺は店番だ。\ud83c", id="a", role=ROLE)
        + "\r\n"
        + line("俺は漁師だ。", "あなたはガロ。一人称は俺。", id=7)
    )
    done = cli("check", "--json", "-", input="\ufeff" + lines, env={"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp932"})
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["id"], second["id"]) == (1, "a", 7)
    assert (first["turns"][0]["user"], first["turns"][0]["assistant"]) == ("やあ", "俺は店番だ。\ufffd")
    assert (failures(first["turns"][0]), failures(second["turns"][0])) == ([("allowed_first_person", "俺")], [])


def test_the_report_quotes_evidence_as_text_and_says_what_was_not_checked(cli):
    done = cli("check", "-", input=line("[red]\x1b[2J俺は店番だ。", role=ROLE))
    assert "[red]\\x1b[2J>>俺<<は店番だ。" in done.stdout
    assert "need a judge: keeps_persona" in done.stdout


def test_a_rule_that_errs_is_reported_and_not_passed(cli):
    check = {"type": "forbidden_regex", "patterns": ["(a|aa)+$"]}
    role = ROLE | {"rules": [{"id": "slow", "description": "", "method": "deterministic", "check": check}]}
    done = cli("check", "--json", "-", input=line("a" * 80 + "!", role=role))
    (turn,) = json.loads(done.stdout)["turns"]
    assert (turn["findings"], list(turn["errors"])) == ([], ["slow"])
    assert "Not checked in 1 turn" in done.stderr


def test_a_sillytavern_export_keeps_its_swipes(cli, shared_data):
    done = cli("check", "--json", "--pack", shared_data / "apps", shared_data / "apps" / "sillytavern-chat.jsonl")
    turns = json.loads(done.stdout)["turns"]
    assert (done.returncode, len(turns)) == (1, 13)
    assert [turn["index"] for turn in turns if failures(turn)] == [8]
    assert [(turn["index"], bool(failures(each))) for turn in turns for each in turn["alternatives"]] == [(3, True)]


def test_each_member_of_an_exported_group_is_checked_as_itself(cli, tmp_path):
    (tmp_path / "towa.json").write_bytes(card_json())
    said = [
        ("トワ", "やあ。"),
        ("ガロ", "よう。"),
        ("健太", "誰が行く？"),
        ("ガロ", "俺が行く。"),
        ("トワ", "僕も。\n健太「頼む」"),
    ]
    rows = [{"chat_metadata": {}}, *({"name": name, "is_user": name == "健太", "mes": text} for name, text in said)]
    done = cli("check", "--json", "--role", "towa.json", "-", input="\n".join(map(json.dumps, rows)))
    chats = {chat["role_id"]: chat["turns"] for chat in map(json.loads, done.stdout.splitlines())}
    broken = {role: [[rule for rule, _ in failures(turn)] for turn in turns] for role, turns in chats.items()}
    assert broken == {"トワ": [["no_speaking_for_user"]], "default-ガロ": [[]]}


def test_a_group_chats_request_is_checked_for_the_member_that_it_names(cli):
    said = [("system", "あなたはトワ。一人称は僕。"), ("user", "誰が行く？"), ("assistant", "ガロ: 俺が行く。")]
    said += [("assistant", "トワ: 僕も行く。"), ("system", "[Write the next reply only as トワ.]")]
    done = cli("check", "--json", "-", input=json.dumps({"messages": [{"role": r, "content": c} for r, c in said]}))
    assert (done.returncode, [turn["assistant"] for turn in json.loads(done.stdout)["turns"]]) == (0, [said[3][1]])


BAD_LINES = {
    "empty": ("", "stdin: is empty"),
    "cut off": ('{"messages": []}\n{"messages": [', "line 2: not valid JSON"),
    "indented": ('{\n "messages": []\n}', "not JSON Lines"),
    "misspelt key": ('{"message": []}', "Is 'message' meant"),
    "misspelt speaker": ('{"messages": [{"role": "asistant", "content": ""}]}', "Did you mean 'assistant'?"),
    "bad role": (line("", role=ROLE | {"rule": []}), "line 1: role.rule: unknown key. Did you mean 'rules'?"),
}


@pytest.mark.parametrize(("text", "cause"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_exits_2_with_its_cause(cli, text, cause):
    done = cli("check", "-", input=text)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_an_imported_card_validates_and_checks_its_own_traffic(cli, tmp_path):
    (tmp_path / "towa.png").write_bytes(png(chara=card_json()))
    assert cli("pack", "import", "towa.png", "--out", "shop").returncode == 0
    assert "allowed_first_person" in cli("pack", "validate", "shop").stdout
    done = cli("check", "--json", "--pack", "shop", "-", input=line("僕は店番だよ。", prompt_of()))
    assert (done.returncode, json.loads(done.stdout)["role_id"]) == (0, "トワ")
    assert cli("pack", "init", "shop").returncode == 2


def test_validate_reads_a_packs_dataset(cli, tmp_path):
    manifest = "{id: rows, name: Rows, version: 1, description: Base rows, dataset: rows.jsonl}"
    (tmp_path / "pack.yaml").write_text(manifest)
    (tmp_path / "rows.jsonl").write_text('{"id": 0}')
    done = cli("pack", "validate", ".")
    assert (done.returncode, "rows.jsonl" in done.stderr) == (2, True)
    assert cli("pack", "validate", "base-ja").returncode == 0


def test_list_shows_the_bundled_packs(cli):
    assert {"core-ja", "base-ja", "custom"} <= set(cli("pack", "list").stdout.split())
