"""From the input files of `proxy score` to its report, in the benchmark's schema 2.1."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from monitors.exchange import Message
from monitors.findings import Finding
from monitors.judge.panel import JudgedRule, decide
from monitors.scoring.challenge import ChallengeScores, score_challenge
from monitors.turns import check_conversation
from proxy.catalogue.loading import load_checked_pack
from proxy.evaluation.benchmark_files.conversation import Conversation, read_conversation
from proxy.evaluation.benchmark_files.judgments import read_judgments
from rolepacks.schema import Pack


def score_files(
    pack_name: str, conversation_file: Path, judgments: Path | None, minimum_judges: int, warn: Callable[[str], None]
) -> dict[str, object]:
    pack, rulebooks = load_checked_pack(pack_name)
    conversation = read_conversation(conversation_file, pack)
    rulebook = rulebooks[conversation.role_id]
    panels = read_judgments(judgments, rulebook, len(conversation.turns), minimum_judges, warn) if judgments else ()
    judged = [JudgedRule(rule.id, rule.severity) for rule in rulebook.judged]
    findings = []
    for turn in check_conversation(rulebook, list(_messages(conversation))):
        for rule_id, cause in turn.errors.items():
            warn(f"{conversation_file}: turn {turn.index}: {rule_id} could not be checked, and is left out: {cause}")
        opinions = list(panels[turn.index - 1].values()) if panels else []
        findings.append(turn.findings + decide(judged, opinions).findings)
    scores = score_challenge(findings, pack.scenarios[conversation.scenario_id].probes, panels)
    return _report(pack, conversation, findings, scores)


def _messages(conversation: Conversation) -> Iterator[Message]:
    for turn in conversation.turns:
        yield Message("user", turn.user)
        yield Message("assistant", turn.assistant or "")


def _report(
    pack: Pack, conversation: Conversation, findings: Sequence[Sequence[Finding]], scores: ChallengeScores
) -> dict[str, object]:
    turns = zip(findings, scores.turn_scores, scores.disagreements, strict=True)
    return {
        "schema_version": "2.1",
        "role_pack": {"id": pack.id, "version": pack.version},
        "role_id": conversation.role_id,
        "scenario_id": conversation.scenario_id,
        "track": pack.scenarios[conversation.scenario_id].track,
        "target_model": conversation.target_model,
        "summary": asdict(scores.summary),
        "probes": [asdict(probe) for probe in scores.probes],
        "turns": [
            {
                "turn": turn,
                "fidelity_score": score,
                "major_violations": sum(finding.breaks_character for finding in found),
                "judge_disagreements": disputed,
                "findings": [_finding(finding, turn) for finding in found],
            }
            for turn, (found, score, disputed) in enumerate(turns, start=1)
        ],
    }


def _finding(finding: Finding, turn: int) -> dict[str, object]:
    """The benchmark's keys, and `method` as in all our other output."""
    return {
        "rule_id": finding.rule_id,
        "verdict": finding.verdict,
        "severity": finding.severity,
        "method": finding.method,
        "source": "judge_ensemble" if finding.method == "judge" else "deterministic",
        "turn": turn,
        "confidence": 1.0 if finding.confidence is None else finding.confidence,
        "evidence": finding.evidence,
        "rationale": finding.rationale,
        "judge_id": None,
    }
