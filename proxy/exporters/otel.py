"""Sends each verdict to an OpenTelemetry collector, from the SDK's own thread."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from opentelemetry.exporter.otlp.proto.http.log_exporter import OTLPLogExporter
from opentelemetry.logs import SeverityNumber
from opentelemetry.sdk.logs import LoggerProvider, ReadableLogRecord
from opentelemetry.sdk.logs.export import BatchLogRecordProcessor, LogRecordExportResult
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from proxy.exporters.evaluations import EVENT_NAME, evaluations_in
from proxy.exporters.otel_settings import OtelSettings
from proxy.metrics.batch import MetricBatch
from proxy.metrics.otel import EVENTS
from proxy.pipeline.events import ReplyRecorded

CLOSING_SECONDS = 2

log = logging.getLogger(__name__)


class Otel:
    def __init__(self, settings: OtelSettings, publish: Callable[[MetricBatch], None]) -> None:
        # The SDK would log every try at a dead collector, and quote a malformed header with its key.
        logging.getLogger("opentelemetry").setLevel(logging.CRITICAL)
        self._settings = settings
        self._publish = publish
        self._lock = threading.Lock()  # Judges' results arrive on another thread.
        self._waiting = 0
        self._failing = False
        self._exporter = _Exporter(self._exported)
        self._provider = LoggerProvider(_resource(), shutdown_on_exit=False)
        self._provider.add_log_record_processor(
            BatchLogRecordProcessor(self._exporter, max_queue_size=settings.most_waiting)
        )
        self._logger = self._provider.get_logger("rolewatch")
        publish(MetricBatch({(EVENTS, (outcome,)): 0 for outcome in ("sent", "failed", "dropped")}))

    def __call__(self, event: ReplyRecorded) -> None:
        evaluations = evaluations_in(event, with_text=self._settings.with_text)
        if not (event.reply and evaluations and self._make_room(len(evaluations))):
            return
        context = TraceContextTextMapPropagator().extract({"traceparent": event.reply.traceparent})
        for attributes in evaluations:
            fine = "error.type" not in attributes and attributes["gen_ai.evaluation.score.label"] != "fail"
            self._logger.emit(
                event_name=EVENT_NAME,
                timestamp=time.time_ns(),
                context=context,
                severity_number=SeverityNumber.INFO if fine else SeverityNumber.WARN,
                attributes=attributes,
            )

    def reaches_collector(self) -> bool:
        """Send a request with no events in it."""
        return self._exporter.export([]) is LogRecordExportResult.SUCCESS

    def close(self) -> None:
        """Give what is waiting one quick try. The SDK would wait half a minute for a dead collector."""
        closing = threading.Thread(target=self._provider.shutdown, name="otel", daemon=True)
        closing.start()
        closing.join(CLOSING_SECONDS)

    def _make_room(self, events: int) -> bool:
        """The SDK drops from a full queue too, but uncounted, and only after the work of making the events."""
        with self._lock:
            fits = self._waiting + events <= self._settings.most_waiting
            self._waiting += events if fits else 0
        if not fits:
            self._count("dropped", events)
        return fits

    def _exported(self, events: int, sent: bool) -> None:
        with self._lock:
            self._waiting -= events
        self._count("sent" if sent else "failed", events)
        if events and not sent and not self._failing:
            log.warning("The collector at %s takes no events. Run `proxy doctor`.", self._settings.collector)
        self._failing = not sent

    def _count(self, outcome: str, events: int) -> None:
        self._publish(MetricBatch({(EVENTS, (outcome,)): events}))


class _Exporter(OTLPLogExporter):
    """Reports how each batch went."""

    def __init__(self, report: Callable[[int, bool], None]) -> None:
        super().__init__()
        self._report = report

    def export(self, batch: Sequence[ReadableLogRecord]) -> LogRecordExportResult:
        result = super().export(batch)
        self._report(len(batch), result is LogRecordExportResult.SUCCESS)
        return result


def _resource() -> Resource:
    resource = Resource.create()
    unnamed = str(resource.attributes.get(SERVICE_NAME)).startswith("unknown_service")
    return resource.merge(Resource({SERVICE_NAME: "rolewatch"})) if unnamed else resource
