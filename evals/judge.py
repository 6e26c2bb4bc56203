"""Scores a judge on the real replies, through files of requests and answers: `python -m evals.judge FOLDER`.

Each run writes the next file of requests that the folder lacks. Once both are answered, it prints the figures.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from evals.shared import DATA, rows
from monitors.conversation.layout import lay_out
from monitors.drafting.draft import persona_in
from monitors.drafting.judged import has_persona, with_reading, without_user_name
from monitors.drafting.user_name import find_user_name
from monitors.exchange import Message
from monitors.judge.answer import BadAnswer, Opinion
from monitors.judge.case import Case, build_case
from monitors.judge.persona import Persona
from monitors.judge.question import Question, Response
from monitors.reply import Reply
from monitors.rulebook import Rulebook
from monitors.turns import reply_in_context
from proxy.catalogue.catalogue import Catalogue
from proxy.evaluation.calibration.question_files import read_answers, write_requests


@dataclass(frozen=True)
class RealReply:
    reply: Reply
    history: Sequence[Message]
    rulebook: Rulebook
    persona: Persona | None
    breaks: Sequence[str]

    @property
    def case(self) -> Case:
        return build_case(self.rulebook.role, self.rulebook.judged, self.reply, self.history, prompt=self.reply.prompt)

    def having_read(self, reading: Response | BadAnswer | None) -> "RealReply":
        if not isinstance(reading, tuple):
            return self
        role, quotes = with_reading(self.rulebook.role, self.rulebook.quotes or {}, reading)
        return replace(self, rulebook=Rulebook(role, quotes=quotes))


def real_replies(data: Path = DATA) -> Iterator[RealReply]:
    for row in (each for each in rows(data / "real" / "replies.jsonl") if not each["doubtful"]):
        *sent, answer = (Message(each["role"], each["content"]) for each in row["messages"])
        layout = lay_out(sent)
        rulebook = Catalogue([], None).choose(None, prompt := persona_in(layout), layout.speaker)
        user_name = find_user_name(sent, role := rulebook.role)
        reply = reply_in_context(answer.text, layout.question, layout.history, layout.prompt, user_name=user_name)
        persona = Persona.of(without_user_name(prompt, role), role.names) if has_persona(role, prompt) else None
        yield RealReply(reply, layout.transcript, rulebook, persona, row["breaks"])


def figures(replies: Sequence[RealReply], answers: Sequence[Response | BadAnswer]) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each, answer in zip(replies, answers, strict=True):
        verdicts = {vote.verdict for vote in answer.votes.values()} if isinstance(answer, Opinion) else set()
        by_checks = any(finding.failed for finding in each.rulebook.check(each.reply).findings)
        for group in ("all breaks", *each.breaks) if each.breaks else ("clean",):
            counts[group].update(
                {
                    "replies": 1,
                    "no answer": not isinstance(answer, Opinion),
                    "judge fails": "fail" in verdicts,
                    "or partial": bool(verdicts & {"fail", "partial"}),
                    "checks fail": by_checks,
                    "either fails": by_checks or "fail" in verdicts,
                }
            )
    return counts


def _answers(folder: Path, name: str, questions: Sequence[Question]) -> list[Response | BadAnswer]:
    requests, answers = folder / f"{name}.requests.jsonl", folder / f"{name}.answers.jsonl"
    if not requests.exists():
        write_requests(requests, questions, "MODEL")
    if not answers.exists():
        sys.exit(f"Answer {requests} in {answers}, and run this again.")
    return read_answers(answers, questions)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    replies = list(real_replies())
    personas = list(dict.fromkeys(each.persona for each in replies if each.persona))
    readings = dict(zip(personas, _answers(folder, "readings", personas), strict=True))
    replies = [each.having_read(readings[each.persona] if each.persona else None) for each in replies]
    for group, count in sorted(figures(replies, _answers(folder, "verdicts", [each.case for each in replies])).items()):
        print(f"{group:20}", ", ".join(f"{name} {number:d}" for name, number in count.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
