"""What the judges were asked and what they said, kept for inspection and so that nobody is paid twice."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import Connection, insert, select

from monitors.judge.answer import Opinion
from proxy.store.tables import judge_calls as calls

OPINION = TypeAdapter(Opinion)


@dataclass(frozen=True, slots=True)
class JudgeCall:
    conversation_id: str
    reply_id: str
    job_id: str
    judge: str
    at: float
    outcome: str  # `answered`, or what was wrong.
    seconds: float
    prompt: str
    answer: str = ""
    problem: str = ""
    opinion: Opinion | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None

    def without_text(self) -> "JudgeCall":
        return replace(self, prompt="", answer="", opinion=self.opinion and self.opinion.without_text())


_PLAIN = [name for name in JudgeCall.__dataclass_fields__ if name != "opinion"]


def add(connection: Connection, call: JudgeCall) -> None:
    opinion = OPINION.dump_json(call.opinion).decode() if call.opinion else None
    connection.execute(insert(calls), {name: getattr(call, name) for name in _PLAIN} | {"opinion": opinion})


def find(
    connection: Connection, conversation_id: str, *, reply_id: str | None = None, job_id: str | None = None
) -> list[JudgeCall]:
    """A conversation's calls, oldest first; or only those for one reply or job."""
    query = select(calls).where(calls.c.conversation_id == conversation_id).order_by(calls.c.id)
    if reply_id is not None:
        query = query.where(calls.c.reply_id == reply_id)
    if job_id is not None:
        query = query.where(calls.c.job_id == job_id)
    return [
        JudgeCall(
            **{name: getattr(row, name) for name in _PLAIN},
            opinion=OPINION.validate_json(row.opinion) if row.opinion else None,
        )
        for row in connection.execute(query)
    ]
