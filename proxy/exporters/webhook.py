"""Sends alerts from a thread of its own, so that a slow webhook delays nothing else."""

import logging
import threading
from collections import Counter
from dataclasses import replace
from queue import Full, Queue
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx
from cachetools import FIFOCache
from tenacity import Retrying, retry_if_exception_type, sleep_using_event, stop_after_attempt, stop_when_event_set

from proxy.exporters.alert_naming import is_japanese, naming
from proxy.exporters.alerts import Alert, Naming, WorseAlert, alerts_in, link, payload, worse_alert
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.errors import ModelError, Refused, Unreachable
from proxy.models.failures import retry_after
from proxy.models.retrying import pause_before_retry
from proxy.pipeline.events import ReplyRecorded
from proxy.pipeline.pipeline import Pipeline
from proxy.pipeline.variant_watch import BecameWorse
from proxy.settings import Settings, WebhookFormat, reveal

MOST_WAITING = 200
MOST_REMEMBERED = 1000
TRIES = 9  # Their pauses add up to 75 seconds.

log = logging.getLogger(__name__)


class _Waiting(NamedTuple):
    alert: Alert | WorseAlert
    chat_is_japanese: bool
    suppressed: int = 0


class Webhook:
    def __init__(self, settings: Settings, pipeline: Pipeline) -> None:
        """It listens to `pipeline` from now on."""
        self._url = url = reveal(settings.webhook_url) or ""
        self._settings = settings
        self._format = settings.webhook_format or _format_of(url)
        self._catalogue, self._store = pipeline.catalogue, pipeline.store
        self._lock = threading.Lock()  # Judges' results arrive on another thread.
        self._quiet_until: dict[str, float] = {}
        self._suppressed: Counter[str] = Counter()
        self._announced: FIFOCache[str, bool] = FIFOCache(MOST_REMEMBERED)  # By break: whether it was sent.
        self._japanese: FIFOCache[str, bool] = FIFOCache(MOST_REMEMBERED)  # By role: whether its last break's chat was.
        self._waiting: Queue[_Waiting | None] = Queue(MOST_WAITING)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._deliver_all, name="webhook", daemon=True)
        self._thread.start()
        pipeline.listeners.append(self._on_reply)
        pipeline.variant_watch.listeners.append(self._on_worse)

    def _on_reply(self, event: ReplyRecorded) -> None:
        for alert in alerts_in(event):
            with self._lock:
                if alert.event == "break" and event.reply:
                    self._japanese[alert.role] = is_japanese(event.reply.user, event.reply.assistant)
                admitted, japanese = self._admit(alert), self._japanese.get(alert.role, False)
                suppressed = self._suppressed.pop(alert.role, 0) if admitted and alert.event == "break" else 0
            if admitted:
                told = alert if self._settings.webhook_text else replace(alert, evidence=())
                self._queue(_Waiting(told, japanese, suppressed))
            else:
                self._count("suppressed")

    def _on_worse(self, news: BecameWorse) -> None:
        """It comes once for a variant, and amid its breaks, so the cool-down does not hold it back."""
        with self._lock:
            japanese = self._japanese.get(news.variant.role_id, False)
        self._queue(_Waiting(worse_alert(news), japanese))

    def _queue(self, waiting: _Waiting) -> None:
        try:
            self._waiting.put_nowait(waiting)
        except Full:
            self._count("failed")

    def close(self) -> None:
        """Give what is waiting one quick try."""
        self._stopping.set()
        if not self._waiting.full():
            self._waiting.put(None)
        self._thread.join(2)

    def _admit(self, alert: Alert) -> bool:
        """A role's breaks are sent no oftener than the cool-down. A recovery goes wherever its break went."""
        if alert.event == "recovery":
            return self._announced.pop(alert.break_id, True)
        now = self._store.clock()
        self._quiet_until = {role: until for role, until in self._quiet_until.items() if until > now}
        admitted = self._announced[alert.break_id] = alert.role not in self._quiet_until
        if admitted:
            self._quiet_until[alert.role] = now + self._settings.webhook_cooldown_seconds
        else:
            self._suppressed[alert.role] += 1
        return admitted

    def _deliver_all(self) -> None:
        options = None  # Loading the certificates is slow, so it is done once, for the first alert.
        while (waiting := self._waiting.get()) is not None:
            try:
                options = options or client_options(httpx.URL(self._url))
                client = httpx.Client(timeout=10, **options)
            except UNUSABLE_ENVIRONMENT:
                log.warning("An alert was not delivered. %s", ENVIRONMENT_HINT)
                self._count("failed")
                continue
            with client:
                self._count("sent" if self._deliver(client, self._body(*waiting)) else "failed")

    def _body(self, alert: Alert | WorseAlert, chat_is_japanese: bool, suppressed: int) -> dict[str, object]:
        try:
            names = naming(self._catalogue, self._store, alert.role, alert.rules, chat_is_japanese=chat_is_japanese)
        except Exception:  # The thread must outlive a stored role that can no longer be read.
            log.exception("An alert's names could not be found, so it has ids.")
            names = Naming("en", alert.role, alert.rules)
        return payload(alert, names, self._format, link(alert, self._settings.public_url), suppressed)

    def _deliver(self, client: httpx.Client, body: dict[str, object]) -> bool:
        retrying = Retrying(
            retry=retry_if_exception_type(Unreachable),
            stop=stop_after_attempt(TRIES) | stop_when_event_set(self._stopping),
            wait=pause_before_retry,
            sleep=sleep_using_event(self._stopping),
            reraise=True,
        )
        try:
            retrying(self._post, client, body)
        except ModelError as error:
            log.warning("An alert was not delivered (%s). Check webhook_url.", error)
            return False
        return True

    def _post(self, client: httpx.Client, body: dict[str, object]) -> None:
        try:
            response = client.post(self._url, json=body)
        except httpx.HTTPError as error:
            raise Unreachable(type(error).__name__) from None  # Its message may hold the URL, which is a secret.
        status = response.status_code
        if status >= 500 or status in (408, 429):
            raise Unreachable(f"status {status}", retry_after=retry_after(response.headers))
        if not response.is_success:
            raise Refused(f"status {status}", "", status)

    def _count(self, outcome: str) -> None:
        self._store.publish(MetricBatch({(live.ALERTS, (outcome,)): 1}))


def _format_of(url: str) -> WebhookFormat:
    host = "." + (urlsplit(url).hostname or "")
    if host.endswith((".discord.com", ".discordapp.com")):
        return "discord"
    return "slack" if host.endswith(".slack.com") else "json"
