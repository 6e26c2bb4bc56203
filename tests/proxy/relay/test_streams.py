"""Nothing is held back, and a call ends when either side does. Each side waits for the other, never for a clock."""

import gc
import queue
import subprocess
import threading
from contextlib import suppress

import openai
import pytest

from tests.support.processes import eventually
from tests.support.replies import DONE, delta
from tests.support.wire import PATIENCE, SSE, connect, free_port

CHUNKS = [b": thinking\n\n", delta("波は"), *(bytes([byte]) for byte in delta("静か🌊\u2028")), DONE]

NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  server { listen 127.0.0.1:%d; location / { proxy_pass %s; } }
}
"""


def in_lockstep(upstream, chunks):
    """A server that sends each chunk only once the client has the one before."""
    received = threading.Semaphore(0)

    def answer(wire, _):
        wire.begin_stream()
        for chunk in chunks:
            wire.write_chunk(chunk)
            received.acquire(timeout=2 * PATIENCE)
        wire.write_chunk(b"")

    return upstream(answer), received


def assert_each_arrives_alone(wire, chunks, received):
    for chunk in chunks:
        assert wire.read_chunk() == chunk
        received.release()
    assert wire.read_chunk() == b""


def test_comments_and_single_bytes_arrive_at_once_and_unchanged(upstream, relay):
    server, received = in_lockstep(upstream, CHUNKS)
    proxy = relay(server.url)
    wire = proxy.send()
    assert wire.read_head().all(b"x-accel-buffering") == [b"no"]
    assert_each_arrives_alone(wire, CHUNKS, received)
    assert (proxy.capture().response, proxy.capture().ending) == (b"".join(CHUNKS), "complete")


def test_a_stream_is_not_buffered_behind_nginx(upstream, relay, program, tmp_path):
    server, received = in_lockstep(upstream, CHUNKS[:2])
    port = free_port()
    (tmp_path / "nginx.conf").write_text(NGINX % (port, relay(server.url).url))

    def listening():
        with suppress(ConnectionError):
            return connect(port)

    with subprocess.Popen([program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wire = eventually(listening).request()
            assert wire.read_head().status == 200
            assert_each_arrives_alone(wire, CHUNKS[:2], received)
        finally:
            nginx.terminate()


def test_more_streams_than_a_default_pool_holds_run_at_once(upstream, relay):
    everyone = threading.Barrier(110, timeout=PATIENCE)

    def answer(wire, _):
        everyone.wait()
        wire.stream([DONE])

    proxy = relay(upstream(answer).url)
    wires = [proxy.send() for _ in range(everyone.parties)]
    assert {wire.read_message().body for wire in wires} == {DONE}


OPENINGS = {
    "before the headers": (b"", b""),
    "after the headers": (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n", b""),
    "mid-stream": (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nhi\r\n", b"hi"),
    "inside a whole body": (b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhi", b"hi"),
}


@pytest.mark.parametrize("leave", ["close", "reset"])
@pytest.mark.parametrize(("opening", "so_far"), OPENINGS.values(), ids=OPENINGS)
def test_the_upstream_call_ends_when_the_client_leaves(upstream, relay, opening, so_far, leave):
    closed = threading.Event()

    def answer(wire, _):
        wire.write(opening)
        wire.wait_for_close()
        closed.set()

    server = upstream(answer)
    proxy = relay(server.url)
    wire = proxy.send()
    eventually(lambda: server.requests)
    if opening:
        wire.read_head()
    if so_far:
        wire.file.read(1)
    getattr(wire, leave)()
    assert closed.wait(PATIENCE)
    assert (proxy.capture().ending, proxy.capture().response) == ("client_left", so_far)


DEATHS = {
    "chunked": ([b"Transfer-Encoding: chunked"], b"4\r\ntail\r\n"),
    "chunked, inside a chunk": ([b"Transfer-Encoding: chunked"], b"9\r\ntail"),
    "short of its length": ([b"Content-Length: 9"], b"tail"),
}


@pytest.mark.parametrize(("headers", "body"), DEATHS.values(), ids=DEATHS)
def test_a_dying_upstreams_tail_arrives_and_then_no_clean_end(upstream, relay, caplog, headers, body):
    def answer(wire, _):
        wire.write(b"\r\n".join([b"HTTP/1.1 200 OK", *headers, b"", body]))
        wire.close()

    proxy = relay(upstream(answer).url)
    wire = proxy.send()
    wire.read_head()
    assert wire.file.read() in (b"tail", b"4\r\ntail\r\n")
    assert (proxy.capture().ending, proxy.capture().response) == ("upstream_died", b"tail")
    proxy.close()
    assert "broke off" in caplog.text and "Traceback" not in caplog.text


ENDS = {
    "a close ends an unframed body": ([], b"hi", lambda wire: wire.close(), "complete"),
    "a reset does not": ([], b"hi", lambda wire: wire.reset(), "upstream_died"),
    "nor does broken framing": (
        [b"Transfer-Encoding: chunked"],
        b"2\r\nhi\r\n",
        lambda wire: wire.write(b"zz\r\n"),
        "upstream_died",
    ),
}


@pytest.mark.parametrize(("headers", "opening", "end", "ending"), ENDS.values(), ids=ENDS)
def test_only_a_proper_end_is_relayed_as_one(upstream, relay, headers, opening, end, ending):
    received = threading.Event()

    def answer(wire, _):
        wire.write_head(b"HTTP/1.1 200 OK", SSE, *headers)
        wire.write(opening)
        received.wait(PATIENCE)
        end(wire)

    proxy = relay(upstream(answer).url)
    wire = proxy.send(b"POST /v1/chat/completions", b"Connection: close")
    wire.read_head()
    assert wire.read_chunk() == b"hi"
    received.set()
    assert wire.file.read() == (b"0\r\n\r\n" if ending == "complete" else b"")
    assert proxy.capture().ending == ending


def test_the_official_client_sees_a_dead_upstream_as_an_error(upstream, relay):
    def answer(wire, _):
        wire.begin_stream()
        wire.write_chunk(delta("波は"))
        wire.close()

    with openai.OpenAI(base_url=f"{relay(upstream(answer).url).url}/v1", api_key="k") as client:
        stream = client.chat.completions.create(model="m", messages=[], stream=True)
        assert next(stream).choices[0].delta.content == "波は"
        with pytest.raises(openai.APIConnectionError):
            next(stream)


def test_a_slow_client_holds_the_upstream_back_and_loses_nothing_when_it_dies(upstream, relay):
    sent = queue.Queue()

    def answer(wire, _):
        wire.write_head(b"HTTP/1.1 200 OK", b"Content-Length: %d" % 2**30)
        wire.socket.settimeout(0.5)
        size = 0
        with suppress(TimeoutError):
            while size < 2**28:
                size += wire.socket.send(bytes(2**16))
        wire.close()
        sent.put(size)

    wire = relay(upstream(answer).url).send(b"POST /v1/audio/speech")
    size = sent.get(timeout=PATIENCE)
    assert size < 2**26
    wire.read_head()
    assert len(wire.file.read()) == size


def test_a_pooled_connection_that_is_reset_after_a_stream_goes_quietly(upstream, relay):
    received, reset = threading.Semaphore(0), threading.Event()

    def answer(wire, _):
        wire.begin_stream()
        for chunk in (DONE, b""):
            received.acquire(timeout=PATIENCE)
            wire.write_chunk(chunk)
        received.acquire(timeout=PATIENCE)
        wire.reset()
        reset.set()

    proxy = relay(upstream(answer).url)
    for _ in range(2):
        reset.clear()
        wire = proxy.send()
        wire.read_head()
        received.release(2)
        assert [wire.read_chunk(), wire.read_chunk()] == [DONE, b""]
        received.release()
        assert reset.wait(PATIENCE)
    gc.collect()  # asyncio logs a forgotten exception only when it is collected.
