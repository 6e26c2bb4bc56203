"""People's marks on findings: right or wrong. A finding has one mark, the latest."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from monitors.findings import Verdict
from proxy.store import codecs
from proxy.store.tables import marks, replies
from proxy.store.upsert import Upsert
from rolepacks.schema import Method

_SAVE = Upsert(marks)
_MARKS = select(*marks.c["reply_id", "rule_id", "method", "verdict", "is_right"])


@dataclass(frozen=True, slots=True)
class Mark:
    reply_id: str
    rule_id: str
    method: Method
    verdict: Verdict  # The one that was marked.
    right: bool


def put(connection: Connection, reply_id: str, rule_id: str, right: bool) -> Mark | None:
    """None if the reply has no finding for that rule."""
    reply = connection.execute(select(*replies.c["conversation_id", "findings"]).filter_by(id=reply_id)).first()
    if reply is None:
        return None
    finding = next((each for each in codecs.read_findings(reply.findings) if each.rule_id == rule_id), None)
    if finding is None:
        return None
    place = {"reply_id": reply_id, "rule_id": rule_id, "conversation_id": reply.conversation_id}
    _SAVE.run(connection, [place | {"method": finding.method, "verdict": finding.verdict, "is_right": right}])
    return Mark(reply_id, rule_id, finding.method, finding.verdict, right)


def remove(connection: Connection, reply_id: str, rule_id: str) -> None:
    connection.execute(delete(marks).filter_by(reply_id=reply_id, rule_id=rule_id))


def of_conversation(connection: Connection, conversation_id: str) -> dict[tuple[str, str], Mark]:
    """By reply id and rule id."""
    rows = connection.execute(_MARKS.where(marks.c.conversation_id == conversation_id))
    return {(row.reply_id, row.rule_id): Mark(*row) for row in rows}


def every(connection: Connection) -> list[Mark]:
    return [Mark(*row) for row in connection.execute(_MARKS)]
