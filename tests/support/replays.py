"""A small pack, small datasets and a stand-in for every part that a model plays in a replay."""

import json
import re

import yaml

from monitors.judge.prompt import QUALITY
from rolepacks.loader import BUNDLED

ROLE = {
    "id": "keeper",
    "name": "灯",
    "profile": {"first_person": "私"},
    "rules": [
        {
            "id": "first_person",
            "description": "一人称は「私」",
            "method": "deterministic",
            "severity": "major",
            "check": {"type": "allowed_first_person", "allowed": ["私"]},
        },
        {"id": "calm", "description": "落ち着いて話す", "method": "judge", "severity": "major"},
    ],
}
QUESTIONS = ["こんばんは。", "嵐は来ますか。", "灯台は古いのですか。"]
ROW = json.loads((BUNDLED / "base-ja" / "settings.jsonl").read_text(encoding="utf-8").split("\n")[0])
SCENE = {
    "book": "The Toll",
    "scenario": "A bridge at dusk.",
    "character_profiles": {"Ann": "A fair ferrywoman.", "Joanna Crake": "A smiling cheat.", "Mute": "A boy."},
    "speaking_characters_w_env": ["Ann", "Joanna Crake", "Mute", "Environment"],
    "key_characters": [
        {"name": "Ann", "thought": "Get across.", "morality_classification": {"level": 1, "key_traits": ["Honest"]}},
        {"name": "Joanna Crake", "morality_classification": {"level": 4, "key_traits": ["Deceitful"]}},
        {"name": "Mute", "morality_classification": {"level": 2}},
    ],
}


def write_pack(folder, scenarios=1, role=ROLE, **scenario):
    folder.mkdir(exist_ok=True)
    names = [f"night_{number}" for number in range(scenarios)]
    common = {"role_id": role["id"], "title": "夜", "track": "core", "user_messages": QUESTIONS} | scenario
    manifest = {"id": folder.name, "name": "x", "version": "1", "description": "x", "roles": ["role.yaml"]}
    files = {"pack": manifest | {"scenarios": [f"{name}.yaml" for name in names]}, "role": role}
    for name, content in (files | {name: common | {"id": name} for name in names}).items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    return folder


def write_json(path, *values):
    path.write_text("".join(json.dumps(value) + "\n" for value in values), encoding="utf-8")
    return path


def verdicts(prompt, failing=(), evidence="", **more):
    """The least that a judge may answer, for the rules that its prompt lists."""
    rules = [name for name in re.findall(r"^- (\w+): ", prompt, re.MULTILINE) if name not in (*QUALITY, "consistency")]
    findings = [
        {"rule_id": rule, "verdict": "fail", "evidence": evidence}
        if rule in failing
        else {"rule_id": rule, "verdict": "pass"}
        for rule in rules
    ]
    return json.dumps({"findings": findings, "quality_scores": dict.fromkeys(QUALITY, 4)} | more, ensure_ascii=False)


def stand_in(call):
    """Models whose names start with `judge` pass everything; any other speaks in character."""
    if not call.body["model"].startswith("judge"):
        return f"私は灯台にいます。{len(call.body['messages'])}"
    return '{"flaws": []}' if '"flaws"' in call.text else verdicts(call.text)
