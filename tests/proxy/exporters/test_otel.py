"""Against a receiver that decodes with OpenTelemetry's own definitions."""

import os
import sys
import threading
from contextlib import closing

import pytest
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest

from proxy.cli.diagnosis.otel import check_otel
from proxy.exporters.otel_settings import otel_listener
from tests.support.fake_llm import Raw
from tests.support.harness import Harness, user
from tests.support.judges import BAD, ROLE, SLIP, honest
from tests.support.processes import eventually
from tests.support.running_relay import upstream
from tests.support.wire import free_port

__all__ = ["upstream"]

TRACE, SPAN = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
TRACEPARENT = f"00-{TRACE}-{SPAN}-01"
ENDPOINT = "OTEL_EXPORTER_OTLP_ENDPOINT"
NAME, LABEL, VALUE = (f"gen_ai.evaluation.{each}" for each in ("name", "score.label", "score.value"))


@pytest.fixture(autouse=True)
def _only_our_variables(monkeypatch):
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("OTEL_BLRP_SCHEDULE_DELAY", "20")


@pytest.fixture
def collector(upstream, monkeypatch):
    server = upstream(lambda wire, request: wire.respond(b""))
    monkeypatch.setenv(ENDPOINT, server.url)
    return server


def as_dict(attributes):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in attributes}


def received(collector):
    """Each event's attributes, with its resource's, and its name and span."""
    assert {request.line for request in collector.requests} <= {b"POST /base/v1/logs HTTP/1.1"}
    return [
        as_dict([*logs.resource.attributes, *record.attributes])
        | {"event": record.event_name, "span": (record.trace_id.hex(), record.span_id.hex())}
        for request in collector.requests
        for logs in ExportLogsServiceRequest.FromString(request.body).resource_logs
        for scope in logs.scope_logs
        for record in scope.log_records
    ]


def exporting(harness):
    harness.pipeline.listeners.append(otel := otel_listener(harness.registry.apply))
    return closing(otel)


@pytest.mark.parametrize("with_text", [False, True])
def test_each_verdict_is_an_event_in_the_apps_trace(collector, tmp_path, monkeypatch, with_text):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", str(with_text))
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=k")
    harness = Harness(tmp_path)
    with exporting(harness):
        harness.send([user("誰の店？")], "俺の店だ。", traceparent=TRACEPARENT, upstream="paid")
        harness.send([user("どこ？")], "私の店です。", traceparent="00-not-a-trace")
        eventually(lambda: harness.metric("otel_events_total", outcome="sent") == 4)
    events = received(collector)
    verdicts = [("pronoun", "fail", 0), ("short", "pass", 1), ("pronoun", "pass", 1), ("short", "pass", 1)]
    assert [(each[NAME], each[LABEL], each[VALUE]) for each in events] == verdicts
    assert [each["span"] for each in events] == [(TRACE, SPAN)] * 2 + [("", "")] * 2
    shared = {"event": "gen_ai.evaluation.result", "service.name": "rolewatch", "rolewatch.upstream": "paid"}
    assert shared.items() <= events[0].items()
    assert any("俺".encode() in request.body for request in collector.requests) == with_text
    assert collector.requests[0].all(b"x-key") == [b"k"]


def test_a_verdict_that_comes_after_a_restart_is_still_joined(collector, serve, fake_llm, tmp_path):
    (tmp_path / "keeper.yaml").write_text(ROLE.model_dump_json(exclude_defaults=True), encoding="utf-8")
    restarted = threading.Event()

    def judge(call):
        return Raw(503) if not restarted.is_set() else "no idea" if "難問" in call.text else honest(call)

    flags = ["--upstream", fake_llm(lambda call: BAD).url, "--role", "keeper.yaml", "--sample-rate", 1]
    flags += ["--judge-url", fake_llm(judge).url, "--judge-model", "j"]
    first = serve(*flags)
    first.chat([user("君は誰？")], headers={"traceparent": TRACEPARENT})
    first.settle(1)
    first.stop()
    restarted.set()
    second = serve(*flags)
    eventually(lambda: len(received(collector)) == 2)
    second.chat([user("難問だよ")], headers={"traceparent": TRACEPARENT})
    eventually(lambda: len(received(collector)) == 4)
    events = received(collector)
    results = [(each[NAME], each.get(LABEL), each.get("error.type")) for each in events]
    assert results[:2] == [("persona", "fail", None), ("tone", "pass", None)]
    assert results[2:] == [("persona", None, "judge_error"), ("tone", None, "judge_error")]
    assert {(each["span"], each["gen_ai.response.id"]) for each in events} == {((TRACE, SPAN), "chatcmpl-1")}
    assert not any(SLIP.encode() in request.body for request in collector.requests)


def test_a_collector_that_hangs_and_dies_costs_only_a_counter(upstream, tmp_path, monkeypatch, caplog):
    dying = threading.Event()
    server = upstream(lambda wire, request: (dying.wait(), wire.respond(status=b"500 X")))
    monkeypatch.setenv(ENDPOINT, server.url)
    monkeypatch.setenv("OTEL_BLRP_MAX_QUEUE_SIZE", "10")
    monkeypatch.setenv("OTEL_BLRP_MAX_EXPORT_BATCH_SIZE", "2")
    harness = Harness(tmp_path)
    with exporting(harness):
        harness.chat().replies(*["私です。"] * 8)
        assert (harness.metric("replies_total"), harness.metric("otel_events_total", outcome="dropped")) == (8, 6)
        dying.set()
        eventually(lambda: harness.metric("otel_events_total", outcome="failed") == 10)
    assert ["takes no events" in record.getMessage() for record in caplog.records] == [True]


@pytest.mark.parametrize(
    "variables", [{ENDPOINT: ""}, {"OTEL_SDK_DISABLED": "TRUE"}, {"OTEL_LOGS_EXPORTER": "none"}], ids=str
)
def test_it_is_off_unless_asked_for(collector, monkeypatch, caplog, variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert (otel_listener(print), check_otel(), caplog.text) == (None, [], "")


@pytest.mark.parametrize(
    ("name", "value"),
    [("OTEL_EXPORTER_OTLP_PROTOCOL", "grpc"), (ENDPOINT, "collector:4318"), ("OTEL_BLRP_MAX_QUEUE_SIZE", "many")],
)
def test_a_bad_variable_is_named_and_stops_nothing(collector, monkeypatch, caplog, name, value):
    monkeypatch.setenv(name, value)
    assert otel_listener(print) is None
    assert name in caplog.text


def test_doctor_tries_the_collector_and_says_what_to_install(collector, monkeypatch):
    assert [each.status for each in check_otel()] == ["ok"]
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_LOGS_ENDPOINT", f"http://127.0.0.1:{free_port()}/v1/logs")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "0.1")
    assert [each.status for each in check_otel()] == ["failing"]
    monkeypatch.delitem(sys.modules, "proxy.exporters.otel")
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk.logs", None)
    assert '".[otel]"' in check_otel()[0].message
