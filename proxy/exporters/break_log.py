"""Names the first breaks in the log, so that whoever has just started the proxy sees it at work."""

import logging
from itertools import count

from proxy.exporters.alerts import alerts_in, headline, link
from proxy.pipeline.events import ReplyRecorded

MOST_LOGGED = 20  # A log that nobody drains would fill, and then block its writers.

log = logging.getLogger(__name__)


class BreakLog:
    def __init__(self, public_url: str | None) -> None:
        self._public_url = public_url
        self._numbers = count(1)

    def __call__(self, event: ReplyRecorded) -> None:
        for alert in alerts_in(event):
            if alert.event == "break" and (number := next(self._numbers)) <= MOST_LOGGED:
                log.info("%s. See %s", headline(alert), link(alert, self._public_url))
                if number == MOST_LOGGED:
                    log.info("Later breaks are not logged. The pages, the metrics and the webhook have them.")
