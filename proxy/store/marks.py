"""People's marks on findings: right or wrong. A finding has one mark, the latest."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, select, update

from monitors.findings import Finding, Verdict
from proxy.store.repository import StoredReply
from proxy.store.tables import conversation_models, marks, violated_rules
from proxy.store.upsert import Upsert
from rolepacks.schema import Method

_SAVE = Upsert(marks)
_RECOUNT = Upsert(violated_rules, add=("count",), keep=("at", "model"))
_MARKS = select(*marks.c["reply_id", "rule_id", "method", "verdict", "is_right"])


@dataclass(frozen=True, slots=True)
class Mark:
    reply_id: str
    rule_id: str
    method: Method
    verdict: Verdict  # The one that was marked.
    right: bool

    @property
    def dismisses(self) -> bool:
        return self.verdict == "fail" and not self.right


def put(connection: Connection, reply: StoredReply, finding: Finding, right: bool) -> Mark:
    place = {"reply_id": reply.id, "rule_id": finding.rule_id, "conversation_id": reply.conversation_id}
    said = {"method": finding.method, "verdict": finding.verdict, "is_right": right, "is_applied": True}
    _SAVE.run(connection, [place | said])
    return Mark(reply.id, finding.rule_id, finding.method, finding.verdict, right)


def remove(connection: Connection, reply_id: str, rule_id: str) -> None:
    connection.execute(delete(marks).filter_by(reply_id=reply_id, rule_id=rule_id))


def of_conversation(connection: Connection, conversation_id: str) -> dict[tuple[str, str], Mark]:
    """By reply id and rule id."""
    rows = connection.execute(_MARKS.where(marks.c.conversation_id == conversation_id))
    return {(row.reply_id, row.rule_id): Mark(*row) for row in rows}


def every(connection: Connection) -> list[Mark]:
    return [Mark(*row) for row in connection.execute(_MARKS)]


def unapplied(connection: Connection, limit: int) -> list[Mark]:
    """Violations that were marked wrong in format 1, where a mark dismissed nothing."""
    query = _MARKS.filter_by(is_applied=False, is_right=False, verdict="fail").limit(limit)
    return [Mark(*row) for row in connection.execute(query)]


def note_applied(connection: Connection, mark: Mark) -> None:
    connection.execute(update(marks).filter_by(reply_id=mark.reply_id, rule_id=mark.rule_id).values(is_applied=True))


def recount(connection: Connection, role_id: str, reply: StoredReply, finding: Finding) -> None:
    """Take a finding that was just dismissed out of its conversation's violated rules, or put it back."""
    place = {"conversation_id": reply.conversation_id, "rule_id": finding.rule_id}
    latest = {"at": reply.at, "model": reply.model, "role_id": role_id}
    change = -1 if finding.dismissed else 1
    _RECOUNT.run(connection, [place | latest | {"count": change}])
    by_model = update(conversation_models).filter_by(**place, model=reply.model)
    connection.execute(by_model.values(count=conversation_models.c["count"] + change))
    connection.execute(delete(violated_rules).filter_by(**place).where(violated_rules.c["count"] <= 0))
