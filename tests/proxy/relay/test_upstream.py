"""Reaching the upstream, and saying what to do when we cannot."""

import json
import os
import ssl
import subprocess

import openai
import pytest

from proxy.relay import limits, log
from tests.support.wire import free_port


def error_of(response):
    error = json.loads(response.body)["error"]
    assert set(error) == {"message", "type", "param", "code"}
    return error["message"]


def test_an_unreachable_upstream_gives_a_502_that_the_official_client_shows(relay):
    url = f"http://127.0.0.1:{free_port()}/v1"
    proxy = relay(url)
    client = openai.OpenAI(base_url=f"{proxy.url}/v1", api_key="k", max_retries=0)
    with client, pytest.raises(openai.InternalServerError, match="model server is running") as caught:
        client.chat.completions.create(model="m", messages=[])
    assert (caught.value.status_code, caught.value.code) == (502, "upstream_unreachable")
    assert url in caught.value.message
    assert (proxy.capture().ending, proxy.capture().status) == ("unreachable", 0)


def test_a_flood_of_failures_is_logged_once_then_counted_and_holds_no_key(relay, caplog, monkeypatch):
    proxy = relay(f"http://127.0.0.1:{free_port()}/v1", api_key="sk-held")
    responses = [proxy.ask(b"POST /v1/x?key=sk-query", b"Authorization: Bearer sk-app") for _ in range(20)]
    assert caplog.text.count("could not connect") == 1
    monkeypatch.setattr(log, "QUIET_SECONDS", 0)
    proxy.ask()
    assert "19 more" in caplog.text
    assert "sk-" not in caplog.text + error_of(responses[0])


BAD_ANSWERS = {
    "nothing": (b"", "closed the connection"),
    "half a head": (b"HTTP/1.1 200 OK\r\nContent-", "closed the connection"),
    "another protocol": (b"-ERR unknown command\r\n", "not HTTP"),
    "no such status": (b"HTTP/1.1 999 X\r\nContent-Length: 0\r\n\r\n", "status 999"),
}


@pytest.mark.parametrize("method", [b"GET", b"POST"])
@pytest.mark.parametrize(("answer", "advice"), BAD_ANSWERS.values(), ids=BAD_ANSWERS)
def test_a_bad_answer_gives_a_502_and_is_not_asked_again(upstream, relay, method, answer, advice):
    server = upstream(lambda wire, _: (wire.write(answer), wire.close()))
    response = relay(server.url).ask(method + b" /v1/x")
    assert (response.status, len(server.requests)) == (502, 1)
    assert advice in error_of(response)


def drops_its_second_request(upstream, drop):
    def answer(wire, _):
        drop(wire) if len(server.requests) == 2 else wire.respond()

    return (server := upstream(answer))


@pytest.mark.parametrize("drop", [lambda wire: wire.close(), lambda wire: wire.reset()], ids=["close", "reset"])
def test_a_stale_connection_does_not_fail_the_app(upstream, relay, monkeypatch, drop):
    monkeypatch.setattr(limits, "STALE_SECONDS", 60)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 60)
    server = drops_its_second_request(upstream, drop)
    proxy = relay(server.url)
    assert [proxy.ask().status, proxy.ask().status] == [200, 200]
    proxy.close()
    assert (server.connections, len(proxy.captures)) == (2, 2)


@pytest.mark.parametrize(("stale_seconds", "begun"), [(0, b""), (60, b"HTTP/1.1 200 OK\r\nX")], ids=["late", "begun"])
def test_a_request_that_may_have_run_is_not_sent_again(upstream, relay, monkeypatch, stale_seconds, begun):
    monkeypatch.setattr(limits, "STALE_SECONDS", stale_seconds)
    server = drops_its_second_request(upstream, lambda wire: (wire.write(begun), wire.close()))
    proxy = relay(server.url)
    assert [proxy.ask().status, proxy.ask().status, len(server.requests)] == [200, 502, 2]


def test_an_upstream_that_is_the_proxy_itself_is_named_at_once(relay):
    proxy = relay(None)
    response = proxy.ask()
    assert (response.status, proxy.capture().status) == (508, 508)
    assert "leads back to this proxy" in error_of(response)


def test_two_proxies_can_be_chained(upstream, relay):
    assert relay(relay(upstream().url).url + "/v1").ask().status == 200


@pytest.fixture
def set_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    return monkeypatch.setenv


def test_https_goes_through_the_environments_proxy_which_sees_no_key(upstream, relay, set_proxies):
    gateway = upstream(lambda wire, _: wire.respond(status=b"403 No"))
    set_proxies("HTTPS_PROXY", f"http://me:hunter2@127.0.0.1:{gateway.port}")
    response = relay("https://llm.invalid/v1", api_key="sk-held").ask()
    [request] = gateway.requests
    assert request.line == b"CONNECT llm.invalid:443 HTTP/1.1"
    assert (request.all(b"proxy-authorization"), request.all(b"authorization")) == ([b"Basic bWU6aHVudGVyMg=="], [])
    assert "HTTPS_PROXY" in error_of(response) and "hunter2" not in error_of(response)


def test_http_goes_through_the_environments_proxy_unless_it_is_local(upstream, relay, set_proxies):
    gateway, local = upstream(), upstream()
    set_proxies("http_proxy", f"127.0.0.1:{gateway.port}")
    assert [relay(url).ask().status for url in ("http://llm.invalid/v1", local.url)] == [200, 200]
    assert [request.line for request in gateway.requests] == [b"POST http://llm.invalid/v1/chat/completions HTTP/1.1"]


def test_a_private_certificate_is_trusted_only_once_named(upstream, relay, program, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    options = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    options += ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([program("openssl"), *options, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    url = upstream(tls=tls).url.replace("http:", "https:")
    assert "SSL_CERT_FILE" in error_of(relay(url).ask())
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert relay(url).ask().status == 200
