import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai._streaming import SSEDecoder

from proxy.dialects.sse import parse_events

CASES = {
    "every line ending": ("data: a\r\rdata: b\r\n\r\ndata: c\n\n", [("", "a"), ("", "b"), ("", "c")]),
    "one space is optional": ("data:a\n\ndata:  b\n\n", [("", "a"), ("", " b")]),
    "data lines join": ("data: a\ndata\ndata: b\n\n", [("", "a\n\nb")]),
    "comments and unknown fields": (": data: x\n\nid: 1\nretry: 5\nwhat: x\ndata: a\n: x\n\n", [("", "a")]),
    "a name lasts one event": ("event: x\n\nevent: y\ndata: a\n\ndata: b\n\n", [("y", "a"), ("", "b")]),
    "Unicode separators are text": ("data: a\u2028b\u2029c\x85d\x0b\x1c\n\n", [("", "a\u2028b\u2029c\x85d\x0b\x1c")]),
    "an unfinished event is dropped": ("data: a\n\ndata: b\n", [("", "a")]),
}


@pytest.mark.parametrize(("stream", "events"), CASES.values(), ids=CASES)
def test_events(stream, events):
    assert parse_events(stream) == events


@given(
    st.lists(st.sampled_from(["data:", "data: ", "event: ", ":", " ", "x", "凪", "\u2028", "\n", "\n\n", "\r", "\r\n"]))
)
def test_any_stream_reads_as_the_official_client_reads_it(pieces):
    stream = "".join(pieces) + "\ndata: end\n\n"
    theirs = [(event.event or "", event.data) for event in SSEDecoder().iter_bytes(iter([stream.encode()]))]
    assert [event for event in parse_events(stream) if event[1]] == [event for event in theirs if event[1]]
