"""What a webhook is told, in each service's format. Chat text stays text: it cannot ping, link or format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Literal
from urllib.parse import quote

from monitors.conversation.outcomes import BreakStarted
from monitors.languages.phrasebook import Language
from proxy.pipeline.events import ReplyRecorded
from proxy.pipeline.variant_watch import BecameWorse
from proxy.settings import WebhookFormat

LONGEST_TEXT = 1500  # Discord refuses a message of over 2,000 characters.
LONGEST_QUOTE = 200

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]()#:-]")
_WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "break": "{role} ({model}) broke character at turn {turn}: {rules}",
        "recovery": "{role} ({model}) recovered at turn {turn}: {rules}",
        "worse": "{role} has become worse since its model or prompt changed.",
        "rates": "Replies with a major violation: {rate:.1%} with {model} (prompt {version}), "
        "against {previous_rate:.1%} with {previous_model} (prompt {previous_version}).",
        "rules": "Broken more often: {rules}",
        "quote": "“{words}”",
        "suppressed": "{count} more since the last alert.",
        "comma": ", ",
    },
    "ja": {
        "break": "{role}（{model}）がターン {turn} でキャラ崩壊しました：{rules}",
        "recovery": "{role}（{model}）がターン {turn} で復帰しました：{rules}",
        "worse": "モデルかプロンプトの変更後、{role} が悪化しています。",
        "rates": "重大な違反のある返答は、{previous_model}（プロンプト {previous_version}）の "
        "{previous_rate:.1%} から、{model}（プロンプト {version}）の {rate:.1%} に増えました。",
        "rules": "違反が増えたルール：{rules}",
        "quote": "「{words}」",
        "suppressed": "前回の通知のあと、ほかに {count} 件ありました。",
        "comma": "、",
    },
}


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


@dataclass(frozen=True, slots=True)
class WorseAlert:
    role: str
    variant: str
    model: str
    version: str
    rate: float
    previous: str
    previous_model: str
    previous_version: str
    previous_rate: float
    difference: float
    low: float
    high: float
    rules: tuple[str, ...]  # The major ones whose rates have risen.
    event: Literal["worse"] = "worse"


@dataclass(frozen=True, slots=True)
class Naming:
    """How an alert speaks to its reader."""

    language: Language
    role_name: str
    rule_names: Sequence[str]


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


def worse_alert(news: BecameWorse) -> WorseAlert:
    now, before, change = news.variant, news.previous, news.change
    risen = (each for each in news.rules if each.severity == "major" and each.change and each.change.difference[0] > 0)
    return WorseAlert(
        now.role_id,
        *(now.id, now.model, now.version, change.b.value),
        *(before.id, before.model, before.version, change.a.value),
        *change.difference,
        tuple(each.rule_id for each in risen),
    )


def payload(
    alert: Alert | WorseAlert, naming: Naming, kind: WebhookFormat, url: str, suppressed: int = 0
) -> dict[str, object]:
    """`suppressed` is how many of the role's breaks were not sent since the last that was."""
    text = "\n".join(" ".join(line.split()) for line in _lines(alert, naming, suppressed))
    if kind == "json":
        return asdict(alert) | asdict(naming) | {"message": text, "url": url, "suppressed": suppressed}
    if isinstance(alert, Alert):
        url += f"?turn={alert.turn}#turn-{alert.turn}"
    if kind == "discord":
        escaped = _MARKDOWN.sub(r"\\\g<0>", text).replace("@", "@\u200b")[:LONGEST_TEXT].rstrip("\\")
        return {"content": f"{escaped}\n<{url}>", "allowed_mentions": {"parse": []}}
    escaped = text[:LONGEST_TEXT].replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    escaped = escaped.replace("@", "@\u200b").replace("://", ":\u200b//")  # Slack links a bare address.
    return {
        "text": f"{escaped}\n{url.replace('&', '&amp;')}",
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }


def headline(alert: Alert) -> str:
    """For the log, where ids serve better than names."""
    return " ".join(next(_lines(alert, Naming("en", alert.role, alert.rules), 0)).split())


def link(alert: Alert | WorseAlert, public_url: str | None) -> str:
    if isinstance(alert, WorseAlert):
        return f"{public_url}/roles/{quote(alert.role, safe='')}/variants?a={alert.previous}&b={alert.variant}"
    return f"{public_url}/conversations/{quote(alert.conversation_id)}"


def _lines(alert: Alert | WorseAlert, naming: Naming, suppressed: int) -> Iterator[str]:
    words = _WORDS[naming.language]
    values = asdict(alert) | {"role": naming.role_name, "rules": words["comma"].join(naming.rule_names)}
    yield words[alert.event].format_map(values)
    if isinstance(alert, WorseAlert):
        yield words["rates"].format_map(values)
        yield from [words["rules"].format_map(values)] if alert.rules else []
    else:
        yield from (words["quote"].format(words=each[:LONGEST_QUOTE]) for each in alert.evidence)
    if suppressed:
        yield words["suppressed"].format(count=suppressed)
