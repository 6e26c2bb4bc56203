"""Sends alerts from a thread of its own, so that a slow webhook delays nothing else."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from queue import Full, Queue
from urllib.parse import urlsplit

import httpx
from cachetools import FIFOCache
from tenacity import Retrying, retry_if_exception_type, sleep_using_event, stop_after_attempt, stop_when_event_set

from proxy.exporters.alerts import Alert, alerts_in, link, payload
from proxy.metrics import live
from proxy.metrics.batch import MetricBatch
from proxy.models.connecting import ENVIRONMENT_HINT, UNUSABLE_ENVIRONMENT, client_options
from proxy.models.errors import ModelError, Refused, Unreachable
from proxy.models.failures import retry_after
from proxy.models.retrying import pause_before_retry
from proxy.pipeline.events import ReplyRecorded
from proxy.settings import Settings, WebhookFormat, reveal

MOST_WAITING = 200
MOST_REMEMBERED = 1000
TRIES = 9  # Their pauses add up to 75 seconds.

log = logging.getLogger(__name__)


class Webhook:
    def __init__(
        self, settings: Settings, publish: Callable[[MetricBatch], None], clock: Callable[[], float] = time.time
    ):
        self._url = url = reveal(settings.webhook_url) or ""
        self._settings = settings
        self._format = settings.webhook_format or _format_of(url)
        self._publish = publish
        self._clock = clock
        self._lock = threading.Lock()  # Judges' results arrive on another thread.
        self._quiet_until: dict[str, float] = {}
        self._suppressed: Counter[str] = Counter()
        self._announced: FIFOCache[str, bool] = FIFOCache(MOST_REMEMBERED)  # By break: whether it was sent.
        self._waiting: Queue[dict[str, object] | None] = Queue(MOST_WAITING)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._deliver_all, name="webhook", daemon=True)
        self._thread.start()

    def __call__(self, event: ReplyRecorded) -> None:
        for alert in alerts_in(event):
            self._queue(alert)

    def _queue(self, alert: Alert) -> None:
        with self._lock:
            if not self._admit(alert):
                return self._count("suppressed")
            suppressed = self._suppressed.pop(alert.role, 0) if alert.event == "break" else 0
        if not self._settings.webhook_text:
            alert = replace(alert, evidence=())
        url = link(alert, self._settings.public_url)
        try:
            return self._waiting.put_nowait(payload(alert, self._format, url, suppressed))
        except Full:
            return self._count("failed")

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
        now = self._clock()
        self._quiet_until = {role: until for role, until in self._quiet_until.items() if until > now}
        admitted = self._announced[alert.break_id] = alert.role not in self._quiet_until
        if admitted:
            self._quiet_until[alert.role] = now + self._settings.webhook_cooldown_seconds
        else:
            self._suppressed[alert.role] += 1
        return admitted

    def _deliver_all(self) -> None:
        options = None  # Loading the certificates is slow, so it is done once, for the first alert.
        while (body := self._waiting.get()) is not None:
            try:
                options = options or client_options(httpx.URL(self._url))
                client = httpx.Client(timeout=10, **options)
            except UNUSABLE_ENVIRONMENT:
                log.warning("An alert was not delivered. %s", ENVIRONMENT_HINT)
                self._count("failed")
                continue
            with client:
                self._count("sent" if self._deliver(client, body) else "failed")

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
        self._publish(MetricBatch({(live.ALERTS, (outcome,)): 1}))


def _format_of(url: str) -> WebhookFormat:
    host = "." + (urlsplit(url).hostname or "")
    if host.endswith((".discord.com", ".discordapp.com")):
        return "discord"
    return "slack" if host.endswith(".slack.com") else "json"
