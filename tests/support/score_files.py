"""The input files of `proxy score`."""

import json


def write_score_files(folder, conversation, judgments):
    """Save them, and return the flags that name them."""
    (folder / "conversation.json").write_text(json.dumps(conversation, ensure_ascii=False), encoding="utf-8")
    lines = "".join(json.dumps(judgment, ensure_ascii=False) + "\n" for judgment in judgments)
    (folder / "judgments.jsonl").write_text(lines, encoding="utf-8")
    return ["--conversation", str(folder / "conversation.json"), "--judgments", str(folder / "judgments.jsonl")]


def read_vectors(shared_data):
    return [json.loads(line) for line in (shared_data / "scoring_vectors.jsonl").read_bytes().splitlines()]
