"""What a webhook is told, in each service's format. Chat text stays text: it cannot ping, link or format."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Literal
from urllib.parse import quote

from monitors.conversation.outcomes import BreakStarted
from proxy.pipeline.events import ReplyRecorded
from proxy.settings import WebhookFormat

LONGEST_TEXT = 1500  # Discord refuses a message of over 2,000 characters.
LONGEST_QUOTE = 200

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]()#:-]")


@dataclass(frozen=True, slots=True)
class Alert:
    event: Literal["break", "recovery"]
    break_id: str
    role: str
    model: str
    conversation_id: str
    turn: int
    rules: tuple[str, ...]
    evidence: tuple[str, ...] = ()


def alerts_in(event: ReplyRecorded) -> Iterator[Alert]:
    for change in event.breaks:
        episode, started = change.episode, isinstance(change, BreakStarted)
        if isinstance(change, BreakStarted) or change.ending == "recovered":
            yield Alert(
                "break" if started else "recovery",
                episode.id,
                event.role_id,
                episode.model,
                event.conversation_id,
                episode.since if isinstance(change, BreakStarted) else change.turn,
                tuple(sorted(episode.rules)),
                event.evidence.get(episode.id, ()) if started else (),
            )


def payload(alert: Alert, kind: WebhookFormat, url: str, suppressed: int) -> dict[str, object]:
    """`suppressed` is how many of the role's breaks were not sent since the last that was."""
    if kind == "json":
        return asdict(alert) | {"url": url, "suppressed": suppressed}
    text = _text(alert, suppressed)
    if kind == "discord":
        escaped = _MARKDOWN.sub(r"\\\g<0>", text).replace("@", "@\u200b")[:LONGEST_TEXT].rstrip("\\")
        return {"content": f"{escaped}\n<{url}>", "allowed_mentions": {"parse": []}}
    escaped = text[:LONGEST_TEXT].replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    escaped = escaped.replace("@", "@\u200b").replace("://", ":\u200b//")  # Slack links a bare address.
    return {"text": f"{escaped}\n{url}", "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


def headline(alert: Alert) -> str:
    what = "broke character" if alert.event == "break" else "recovered"
    return " ".join(f"{alert.role} ({alert.model}) {what} at turn {alert.turn}: {', '.join(alert.rules)}".split())


def link(alert: Alert, public_url: str | None) -> str:
    return f"{public_url}/conversations/{quote(alert.conversation_id)}"


def _text(alert: Alert, suppressed: int) -> str:
    lines = [headline(alert)]
    lines += (f"“{words[:LONGEST_QUOTE]}”" for words in alert.evidence)
    if suppressed:
        lines.append(f"{suppressed} more since the last alert.")
    return "\n".join(" ".join(line.split()) for line in lines)
