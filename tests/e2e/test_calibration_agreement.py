"""`proxy judge agreement`, from a file and from marks made through the API."""

import json

import pytest

from monitors.scoring.base import CRITERIA
from tests.support.judges import BAD, ROLE, honest
from tests.support.processes import eventually


def test_the_published_table_is_reproduced(cli, shared_data):
    result = cli("judge", "agreement", shared_data / "human_scored.jsonl", "--json")
    columns = json.loads(result.stdout)["columns"]
    expected = json.loads((shared_data / "human_agreement.json").read_text(encoding="utf-8"))["columns"]
    assert [(c["judges"], c["rho"]) for c in columns] == [(c["judges"], c["recomputed_exact_ties"]) for c in expected]
    assert columns[0]["interval"]["Average Score"] == pytest.approx([0.34, 0.78], abs=0.03)


def line(score, *judges):
    scores = dict.fromkeys(CRITERIA, score)
    evaluations = [scores | {"judge_model_name": judge} for judge in judges]
    return json.dumps({"human_scores": scores, "individual_evaluations": evaluations}) + "\n"


FILES = {
    "empty": ("", 2, "is empty"),
    "a score out of range": (line(3, "a") + line(9, "a"), 2, "line 2: individual_evaluations[0].Roleplay Adherence"),
    "a judge is absent": (line(3, "a", "b") + line(4, "a"), 2, "line 2: individual_evaluations: 'b'"),
    "a judge is doubled": (line(3, "a", "a"), 2, "twice"),
    "no spread": (line(3, "a") * 5, 0, "on 5 conversations"),
}


@pytest.mark.parametrize(("text", "status", "message"), FILES.values(), ids=FILES)
def test_an_odd_file_is_explained(cli, tmp_path, text, status, message):
    (tmp_path / "scored.jsonl").write_text(text)
    result = cli("judge", "agreement", "scored.jsonl")
    assert result.returncode == status and message in result.stdout + result.stderr


def test_a_wrong_data_dir_is_named_and_not_created(cli, tmp_path):
    result = cli("judge", "agreement", "--data-dir", "typo")
    assert result.returncode == 2 and "no store here" in result.stderr and not (tmp_path / "typo").exists()


def test_marks_are_counted_by_method_and_go_with_their_conversation(cli, serve, fake_llm, tmp_path):
    role = ROLE.model_dump(mode="json", exclude_defaults=True)
    role["rules"].append({"id": "said", "description": "d", "method": "deterministic", "check": {"type": "not_empty"}})
    (tmp_path / "keeper.yaml").write_text(json.dumps(role))
    llm = fake_llm(lambda call: honest(call) if call.body["model"] == "judge" else BAD)
    proxy = serve("--upstream", llm.url, "--role", "keeper.yaml", "--sample-rate", 1, "--judge-model", "judge")
    proxy.chat([{"role": "user", "content": "今夜の海はどう？"}])
    eventually(lambda: proxy.metric("rolewatch_judge_replies_total", status="judged"))
    (chat,) = proxy.conversations()

    def mark(method, rule, reply=chat["turns"][0]["id"], **body):
        return proxy.http.request(method, f"/api/replies/{reply}/findings/{rule}/mark", json=body).status_code

    def counts():
        marks = json.loads(cli("judge", "agreement", "--json").stdout)["marks"]
        shares = [marks["judge"]["violations"], marks["judge"]["others"], marks["deterministic"]["findings"]]
        return [(share["count"], share["total"]) for share in shares]

    assert [mark("PUT", "persona", right=right) for right in (False, True, "yes")] == [200, 200, 422]
    assert [mark("PUT", "absent", right=True), mark("PUT", "tone", "absent", right=True)] == [404, 404]
    assert [mark("PUT", "said", right=False), mark("PUT", "tone", right=True), mark("DELETE", "tone")] == [
        200,
        200,
        204,
    ]
    assert counts() == [(1, 1), (0, 0), (0, 1)]
    assert "1/1  100.0% [" in cli("judge", "agreement").stdout
    proxy.http.delete(f"/api/conversations/{chat['id']}")
    assert counts() == [(0, 0)] * 3
