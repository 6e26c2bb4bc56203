"""What the standard `OTEL_*` variables ask of us. It loads nothing of OpenTelemetry unless they ask for it."""

import logging
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from proxy.metrics.batch import MetricBatch
from rolepacks.errors import InputError

if TYPE_CHECKING:
    from proxy.exporters.otel import Otel

# The SDK's 2,048 is fewer than the verdicts on one batch of replies.
MOST_WAITING = 8192

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class OtelSettings:
    collector: str  # Its host and port, for messages. The SDK reads the endpoint itself.
    with_text: bool
    most_waiting: int


def otel_settings() -> OtelSettings | None:
    """None if no events are asked for. Raises `InputError` if they cannot be sent as asked."""
    name, endpoint = _of_logs("ENDPOINT")
    exporters = (_value("OTEL_LOGS_EXPORTER") or ("otlp" if endpoint else "")).replace(",", " ").split()
    if "otlp" not in exporters or _value("OTEL_SDK_DISABLED") == "true":
        return None
    if (protocol := _of_logs("PROTOCOL"))[1] == "grpc":
        advice = "Set it to http/protobuf, and use the collector's HTTP port, which is usually 4318."
        raise InputError(f"{protocol[0]}: gRPC is not supported. {advice}")
    size = _value("OTEL_BLRP_MAX_QUEUE_SIZE") or str(MOST_WAITING)
    if not size.isdecimal():
        raise InputError("OTEL_BLRP_MAX_QUEUE_SIZE: not a whole number.")
    content = _value("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT")
    with_text = content in ("true", "event_only", "span_and_event")
    return OtelSettings(_collector(name, endpoint or "http://localhost:4318"), with_text, int(size))


def open_otel(settings: OtelSettings, publish: Callable[[MetricBatch], None]) -> "Otel":
    try:
        from proxy.exporters.otel import Otel
    except ImportError as error:
        raise InputError(
            "the OTEL_* variables ask for OpenTelemetry. Install Rolewatch again with its extra `otel`: in its folder, "
            'run pip install -c constraints.txt ".[otel]". Or set OTEL_LOGS_EXPORTER=none.'
        ) from error
    try:
        return Otel(settings, publish)
    except ValueError as error:
        raise InputError(f"OpenTelemetry refused the OTEL_* variables: {error}") from error


def otel_listener(publish: Callable[[MetricBatch], None]) -> "Otel | None":
    """A cluster may set these variables for every program, so a fault in them must not keep the relay from starting."""
    try:
        settings = otel_settings()
        return open_otel(settings, publish) if settings else None
    except InputError as error:
        log.warning("No verdict is sent to OpenTelemetry: %s", error)
        return None


def _collector(variable: str, endpoint: str) -> str:
    try:
        parts = urlsplit(endpoint)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.netloc.rpartition("@")[2]
    except ValueError:
        pass
    raise InputError(f"{variable}: not a URL. Write it whole, such as http://127.0.0.1:4318")


def _of_logs(option: str) -> tuple[str, str]:
    """The variable that decides an option of the exporter, and its value."""
    own, general = f"OTEL_EXPORTER_OTLP_LOGS_{option}", f"OTEL_EXPORTER_OTLP_{option}"
    return (own, _value(own)) if _value(own) else (general, _value(general))


def _value(variable: str) -> str:
    return os.environ.get(variable, "").strip().lower()
