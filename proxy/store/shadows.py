"""A candidate's replies, each stored with what is compared of the real reply to the same request."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from monitors.findings import Finding
from monitors.scoring.pairs import PairedRule, paired_rules
from proxy.store import codecs
from proxy.store.database import Transaction
from proxy.store.repository import without_text
from proxy.store.tables import SHADOW_SUFFIX, shadows


@dataclass(slots=True)
class Shadow:
    """The columns are described in `tables`."""

    reply_id: str
    conversation_id: str
    at: float
    role_id: str
    version: str
    turn: int
    rules: int
    alike: bool
    drawn: bool
    real_model: str
    real_findings: list[Finding]
    real_seconds: float
    real_input_tokens: int | None
    real_output_tokens: int | None
    real_cost: float | None
    model: str
    outcome: str = "waiting"
    assistant: str = ""
    cut_off: bool = False
    findings: list[Finding] = field(default_factory=list)
    judging: str = ""
    seconds: float | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None

    @property
    def id(self) -> str:
        """What the judges' jobs and calls have for its `reply_id`."""
        return self.reply_id + SHADOW_SUFFIX

    @property
    def paired(self) -> tuple[PairedRule, ...]:
        """A real reply is also judged because it broke a rule. Only a random draw treats both models alike."""
        rules = paired_rules(self.real_findings, self.findings) if self.alike else ()
        return tuple(rule for rule in rules if self.drawn or rule.method != "judge")


def add(connection: Connection, shadow: Shadow) -> None:
    connection.execute(insert(shadows), _row(shadow, store_text=False))


def save(connection: Connection, shadow: Shadow, *, store_text: bool) -> None:
    connection.execute(update(shadows).filter_by(reply_id=shadow.reply_id), _row(shadow, store_text=store_text))


def remove(connection: Connection, reply_ids: Collection[str]) -> None:
    connection.execute(delete(shadows).where(shadows.c.reply_id.in_(reply_ids)))


def for_change(connection: Connection, reply_id: str) -> Shadow | None:
    """It stays locked until the commit. None if it has been erased, or never was."""
    row = connection.execute(select(shadows).filter_by(reply_id=reply_id).with_for_update()).first()
    return _shadow(row) if row else None


def of_replies(connection: Connection, reply_ids: Collection[str]) -> dict[str, Shadow]:
    rows = connection.execute(select(shadows).where(shadows.c.reply_id.in_(reply_ids)))
    return {row.reply_id: _shadow(row) for row in rows}


def add_verdicts(
    connection: Connection, judged_id: str, status: str, findings: Sequence[Finding], *, store_text: bool
) -> bool:
    """Note the judges' result on either reply of a pair. True if the reply was a candidate's."""
    is_shadow = judged_id.endswith(SHADOW_SUFFIX)
    if shadow := for_change(connection, judged_id.removesuffix(SHADOW_SUFFIX)):
        if is_shadow:
            shadow.findings += findings
            shadow.judging = status
        elif all(each.method != "judge" for each in shadow.real_findings):  # A later result is a continuation's.
            shadow.real_findings += findings
        save(connection, shadow, store_text=store_text)
    return is_shadow


def mark(connection: Connection, marked_id: str, rule_id: str, *, wrong: bool) -> Finding | None:
    """Dismiss a violation of either reply of a pair, or bring it back. None if there is no such violation."""
    if shadow := for_change(connection, marked_id.removesuffix(SHADOW_SUFFIX)):
        findings = shadow.findings if marked_id == shadow.id else shadow.real_findings
        for position, finding in enumerate(findings):
            if (finding.rule_id, finding.verdict) == (rule_id, "fail"):
                findings[position] = replace(finding, dismissed=wrong)
                save(connection, shadow, store_text=True)  # It has no text but what was stored already.
                return finding
    return None


def blank_shadows(reply_ids: Collection[str], transaction: Transaction) -> None:
    for shadow in of_replies(transaction.connection, reply_ids).values():
        save(transaction.connection, shadow, store_text=False)


def _row(shadow: Shadow, *, store_text: bool) -> dict[str, object]:
    return {name: getattr(shadow, name) for name in Shadow.__slots__} | {
        "assistant": shadow.assistant if store_text else "",
        "findings": codecs.write_findings(shadow.findings if store_text else without_text(shadow.findings)),
        "real_findings": codecs.write_findings(without_text(shadow.real_findings)),
        "paired": json.dumps(shadow.paired),
    }


def _shadow(row: Any) -> Shadow:
    values = {name: getattr(row, name) for name in Shadow.__slots__}
    values |= {name: codecs.read_findings(values[name]) for name in ("findings", "real_findings")}
    return Shadow(**values)
