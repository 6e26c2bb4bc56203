"""Checks the way to OpenTelemetry's collector, if the `OTEL_*` variables name one."""

from contextlib import closing

from proxy.cli.diagnosis.diagnosis import Diagnosis
from proxy.exporters.otel_settings import open_otel, otel_settings
from rolepacks.errors import InputError


def check_otel() -> list[Diagnosis]:
    try:
        if (settings := otel_settings()) is None:
            return []
        with closing(open_otel(settings, lambda _: None)) as otel:
            reached = otel.reaches_collector()
    except InputError as error:
        return [Diagnosis("OTel", "bad_setting", str(error))]
    if reached:
        text = "with" if settings.with_text else "without"
        return [Diagnosis("OTel", "ok", f"{settings.collector} takes events, which will be sent {text} chat text.")]
    advice = "Check that it is running, that this is its OTLP/HTTP port, and any key in OTEL_EXPORTER_OTLP_HEADERS."
    return [Diagnosis("OTel", "failing", f"{settings.collector} takes no events. {advice}")]
