"""Each limit, met as a user meets it, by a command whose memory and CPU time are capped."""

import gzip
import json
import struct
import subprocess
import sys
import zipfile

import psutil
import pytest

from monitors.reply import MAX_REPLY_CHARACTERS
from proxy.exporters.prometheus import MOST_LABEL_VALUES
from proxy.relay.limits import MAX_COPY_BYTES, MAX_REQUEST_BYTES, MIB
from rolepacks.card_files import MAX_CARD_BYTES, MAX_FILE_BYTES
from rolepacks.files import MAX_JSON_DEPTH, MAX_LINE_LENGTH, MAX_YAML_BYTES
from tests.support.cards import card_json, charx, png
from tests.support.harness import ROLE, assistant, user
from tests.support.processes import COMMAND, environment
from tests.support.wire import WireServer, connect

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on a process's memory")

MEMORY = 400 * MIB  # For each process. Less than the largest request, and than what any input below unfolds to.
CPU_SECONDS = 60
HUGE = 8192 * MIB
SLIP = "俺の店だ。"


def cap(pid):
    for process in (psutil.Process(pid), *psutil.Process(pid).children()):
        process.rlimit(psutil.RLIMIT_DATA, (MEMORY, MEMORY))
        process.rlimit(psutil.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def as_json(value):
    return json.dumps(value, ensure_ascii=False).encode()


def with_image(size):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * size}}
    return as_json({"model": "m", "messages": [user([{"type": "text", "text": "見て"}, image])]})


def chat(reply=SLIP, **fields):
    return as_json({"messages": [user("やあ"), assistant(reply)]} | fields)


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def holding(content):
    """A file with what `content()` returns, which is made only for its own test."""
    return lambda path: path.write_bytes(content())


def padded(opening, size=HUGE):
    """A sparse file, which takes no room on the disk."""

    def write(path):
        with path.open("wb") as file:
            file.write(opening)
            file.truncate(size)

    return write


def role_with(text):
    return holding(lambda: f"{ROLE}\n{text}".encode())


def role_forbidding(pattern):
    check = {"type": "forbidden_regex", "patterns": [pattern]}
    rule = {"id": "a", "description": "a", "method": "deterministic", "check": check}
    return holding(lambda: as_json({"id": "a", "name": "a", "rules": [rule]}))


def large_pack(folder):
    folder.mkdir()
    roles = [f"{number}.yaml" for number in range(200)]
    manifest = {"id": "a", "name": "a", "version": "1", "description": "a", "roles": roles}
    (folder / "pack.yaml").write_bytes(as_json(manifest))
    for name in roles:
        padded(b"", MAX_YAML_BYTES)(folder / name)


def expanding_archive(path):
    archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("card.json", "w") as card:
        card.writelines(bytes(MIB) for _ in range(MEMORY // MIB))


def crowded_archive():
    archive = charx(card_json())
    start = archive.index(b"PK\1\2")
    listing = archive[start : archive.index(b"PK\5\6")] * 1_000_000
    return archive[:start] + listing + struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 1, 1, len(listing), start, 0)


ALIAS_BOMB = "metadata:\n  0: &0 [a]\n" + "".join(f"  {n + 1}: &{n + 1} [{f'*{n},' * 9}]\n" for n in range(20))
AS_ROLE = ("check", "chat.jsonl", "--role")
AS_PACK = ("check", "chat.jsonl", "--pack")
AS_CHATS = ("check", "--role", "role.yaml")
AS_CONVERSATION = ("score", "--role-pack", "long-horizon-ja", "--conversation")

REFUSED_FILES = {
    "role": (AS_ROLE, "a.yaml", padded(b"id: a"), "1 MB"),
    "settings": (("check", "chat.jsonl", "--config"), "a.yaml", padded(b""), "1 MB"),
    "pack": (AS_PACK, "big", large_pack, "16 MB"),
    "YAML nesting": (AS_ROLE, "a.yaml", role_with("metadata: " + "[" * 500_000), "32 levels"),
    "YAML aliases": (AS_ROLE, "a.yaml", role_with(ALIAS_BOMB), "aliases"),
    "YAML values": (AS_ROLE, "a.yaml", role_with("metadata: [" + "a," * 500_000), "100,000 keys and values"),
    "pattern with counts": (AS_ROLE, "a.yaml", role_forbidding("((a{999}){999}){999}"), "repeats too much"),
    "pattern with +": (AS_ROLE, "a.yaml", role_forbidding("(" * 30 + "a" + ")+" * 30), "repeats too much"),
    "image": (AS_ROLE, "a.png", padded(png(chara=card_json())), "100 MB"),
    "card in an image": (AS_ROLE, "a.png", holding(lambda: png(chara=bytes(2 * MAX_CARD_BYTES))), "8 MB"),
    "card as JSON": (AS_ROLE, "a.json", padded(card_json(), MAX_FILE_BYTES), "8 MB"),
    "card in an archive": (AS_ROLE, "a.charx", expanding_archive, "8 MB"),
    "files in an archive": (AS_ROLE, "a.charx", holding(crowded_archive), "too many files"),
    "line of a saved chat": (AS_CHATS, "a.jsonl", padded(b"{"), "67,108,864 characters"),
    "JSON nesting": (AS_CHATS, "a.jsonl", holding(lambda: b"[" * MIB), "100 levels"),
    "JSON nesting that the parser can bear": (
        AS_CHATS,
        "a.jsonl",
        holding(lambda: chat(role={"id": "a", "name": "a", "profile": {"a": nested(500)}})),
        "100 levels",
    ),
    "JSON arrays": (AS_CHATS, "a.jsonl", holding(lambda: b"[" + b"[]," * 10 * MIB), "too many objects and arrays"),
    "saved reply": (AS_CHATS, "a.jsonl", holding(lambda: chat("<a>b" * 5 * MIB)), "1,000,000 characters"),
    "speakers in an export": (
        AS_CHATS,
        "a.jsonl",
        holding(lambda: b"\n".join(as_json({"name": f"n{number}", "mes": "a"}) for number in range(5000))),
        "too many characters speak",
    ),
    "conversation to score": (AS_CONVERSATION, "a.json", padded(b"{"), "64 MB"),
    "report": (("leaderboard",), "report.json", padded(b"{"), "512 MB"),
    "report that does not fit": (("leaderboard",), "report.json", padded(b"{", MEMORY), "too large for the memory"),
    "dataset": (("replay", "--suite"), "a.jsonl", padded(b"{"), "512 MB"),
}
ACCEPTED_FILES = {
    "role": (AS_ROLE, "a.yaml", role_with("#" * (MAX_YAML_BYTES - 1000))),
    "image": (AS_ROLE, "a.png", padded(png(chara=card_json()), MAX_FILE_BYTES)),
    "card": (AS_ROLE, "a.charx", holding(lambda: charx(card_json(personality="a" * (MAX_CARD_BYTES - 1000))))),
    "line with an emoji and an image": (
        AS_CHATS,
        "a.jsonl",
        holding(lambda: chat(image="A" * (MAX_LINE_LENGTH // 2)).replace(b"A", rb"\ud83c\udf38", 1)),
    ),
    "JSON nesting": (AS_CHATS, "a.jsonl", holding(lambda: chat(extra=nested(MAX_JSON_DEPTH - 1)))),
}


def run_capped(folder, arguments, name, write):
    (folder / "chat.jsonl").write_bytes(chat())
    (folder / "role.yaml").write_text(ROLE, encoding="utf-8")
    write(folder / name)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    env = environment({"OPENBLAS_NUM_THREADS": "1"})  # Else NumPy reserves memory for every core.
    with subprocess.Popen([*COMMAND, *arguments, name], cwd=folder, env=env, **pipes) as process:
        cap(process.pid)  # Long before it has imported enough to open a file.
        output = process.stdout.read()
    if (folder / name).is_file():
        (folder / name).unlink()
    return process.returncode, output


@pytest.mark.parametrize(("arguments", "name", "write", "cause"), REFUSED_FILES.values(), ids=REFUSED_FILES)
def test_a_file_past_its_limit_is_refused(tmp_path, arguments, name, write, cause):
    status, output = run_capped(tmp_path, arguments, name, write)
    assert status == 2 and output.startswith("error: ") and f"{name}: " in output and cause in output, output


@pytest.mark.parametrize(("arguments", "name", "write"), ACCEPTED_FILES.values(), ids=ACCEPTED_FILES)
def test_a_file_within_its_limit_is_read(tmp_path, arguments, name, write):
    status, output = run_capped(tmp_path, arguments, name, write)
    assert status == 1 and "1 violation" in output, output


@pytest.fixture
def upstream():
    server = WireServer()
    yield server
    server.close()


@pytest.fixture
def proxy(serve, upstream, tmp_path):
    (tmp_path / "role.yaml").write_text(ROLE, encoding="utf-8")
    proxy = serve("--upstream", upstream.url, "--role", "role.yaml")
    cap(proxy.process.pid)
    return proxy


def completion(*texts, padding=0):
    choices = [{"message": assistant(text), "finish_reason": "stop"} for text in texts]
    return as_json({"choices": choices}) + b" " * padding


def events(size):
    event = as_json({"choices": [{"delta": {"content": "あ"}}], "padding": "A" * 1000})
    return b"data: %b\n\n" % event * (size // (len(event) + 8)) + b"data: [DONE]\n\n"


def expanding(opening):
    """Some megabytes of gzip, which unfold to gigabytes."""
    return gzip.compress(opening) + gzip.compress(b" " * MIB) * 2048


GZIP = "Content-Encoding: gzip"
CHUNKED = "Transfer-Encoding: chunked"
BELOW, PAST = MAX_COPY_BYTES - 1000, 2 * MAX_COPY_BYTES


def traffic():
    """A name, the request and its header, the response and its header, and what it counts as."""
    ask, answer = with_image(10), completion(SLIP)
    yield "image", with_image(BELOW), "", answer, "", "checked"
    yield "image, chunked", with_image(BELOW), CHUNKED, answer, "", "checked"
    yield "image, gzip", gzip.compress(with_image(BELOW), 1), GZIP, answer, "", "checked"
    yield "large image", with_image(PAST), "", answer, "", "too_large"
    yield "large image, chunked", with_image(PAST), CHUNKED, answer, "", "too_large"
    yield "request that expands", expanding(ask), GZIP, answer, "", "too_large"
    yield "nested request", b'{"messages":' + b"[" * 500_000, "", answer, "", "unreadable"
    yield "countless arrays", b'{"messages":[' + b"[]," * 10 * MIB + b"0]}", "", answer, "", "too_large"
    yield "response", ask, "", completion(SLIP, padding=BELOW), "", "checked"
    yield "stream", ask, "", events(BELOW), CHUNKED, "checked"
    yield "large response", ask, "", completion(SLIP, padding=PAST), "", "too_large"
    yield "large stream", ask, "", events(PAST), CHUNKED, "too_large"
    yield "response that expands", ask, "", expanding(answer), GZIP, "too_large"
    yield "nested response", ask, "", b'{"choices":' + b"[" * 500_000, "", "unreadable"
    yield "long reply", ask, "", completion("あ" * MAX_REPLY_CHARACTERS), "", "checked"
    runaway, said = "<a>b" * 7 * MIB, completion("僕は今日も棚の埃を払って、古い海図を広げていたんだ。")
    yield "runaway reply", ask, "", completion(runaway), "", "too_large"
    yield "a runaway continued", chat(runaway), "", answer, "", "too_large"
    yield "after a runaway", as_json({"messages": [user("1"), assistant(runaway), user("2")]}), "", said, "", "checked"


def in_pieces(body):
    return (body[start : start + MIB] for start in range(0, len(body), MIB))


def relayed(proxy, upstream, request, request_header, response, response_header):
    """Whether both bodies arrived byte for byte."""
    if response_header == CHUNKED:
        upstream.answer = lambda wire, _: wire.stream(in_pieces(response))
    else:
        upstream.answer = lambda wire, _: wire.respond(response, *filter(None, [response_header.encode()]))
    body = in_pieces(request) if request_header == CHUNKED else request
    headers = dict([request_header.split(": ")]) if request_header else {}
    with proxy.http.stream("POST", "/v1/chat/completions", content=body, headers=headers) as answer:
        return b"".join(answer.iter_raw()) == response and upstream.requests.pop().body == request


def counted(proxy, outcome):
    if outcome == "checked":
        return proxy.metric("rolewatch_replies_total")
    return proxy.metric("rolewatch_unmonitored_total", reason=outcome)


def test_traffic_of_any_size_is_relayed_whole_and_counted(proxy, upstream):
    for sent, (name, *call, outcome) in enumerate(traffic(), start=1):
        before = counted(proxy, outcome)
        assert relayed(proxy, upstream, *call), name
        proxy.settle(sent)
        assert counted(proxy, outcome) == before + 1, f"{name}\n{proxy.log}"


def test_countless_choices_are_relayed_whole_and_each_is_counted(proxy, upstream):
    assert relayed(proxy, upstream, as_json({"messages": [user("やあ")]}), "", completion(*[SLIP] * 100_000), "")
    proxy.settle(1)
    assert counted(proxy, "too_large") == 100_000


def test_a_request_past_the_hard_limit_gets_413(proxy, upstream):
    """At once if it states its length, else on the way. Either way it is never held."""
    upstream.finish_request = lambda sock, _: all(iter(lambda: sock.recv(MIB), b""))
    stated, chunked = (connect(proxy.http.base_url.port) for _ in range(2))
    stated.request(b"POST /v1/chat/completions", b"Content-Length: %d" % (MAX_REQUEST_BYTES + 1), body=b"")
    assert stated.read_message().status == 413
    chunked.request(b"POST /v1/chat/completions", CHUNKED.encode(), body=b"")
    for piece in [bytes(MIB)] * (MAX_REQUEST_BYTES // MIB) + [b"!"]:
        chunked.write_chunk(piece)
    assert chunked.read_message().status == 413
    stated.close()
    chunked.close()


def test_a_stalled_monitor_cannot_fill_the_relays_memory(proxy, upstream):
    request, sent = with_image(20 * MIB), MEMORY // (20 * MIB) + 1
    (monitor,) = psutil.Process(proxy.process.pid).children()
    monitor.suspend()
    try:
        assert all(relayed(proxy, upstream, request, "", completion(SLIP), "") for _ in range(sent))
    finally:
        monitor.resume()
    proxy.settle(sent)
    assert counted(proxy, "overload") == sent - counted(proxy, "checked") > 0


def test_traffic_cannot_make_up_labels_without_end(proxy, upstream):
    upstream.answer = lambda wire, _: wire.respond(completion(SLIP))
    for number in range(MOST_LABEL_VALUES + 20):
        proxy.chat([user("やあ")], model=f"{number}{'m' * 10_000}")
    proxy.settle(MOST_LABEL_VALUES + 20)
    assert proxy.metric("rolewatch_replies_total", model="other") == 20
    assert "m" * 1000 not in proxy.http.get("/metrics").text
