"""HTTP on bare sockets, for tests that care about exact bytes and about when a connection closes."""

import socket
import socketserver
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass

PATIENCE = 30  # Seconds. Only a failing test waits this long.
SSE = b"Content-Type: text/event-stream"


@dataclass
class Head:
    line: bytes
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""

    @property
    def status(self):
        return int(self.line.split()[1])

    def all(self, name):
        return [value for key, value in self.headers if key == name]


class Wire:
    """Either end of a connection."""

    def __init__(self, sock):
        sock.settimeout(PATIENCE)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = sock
        self.file = sock.makefile("rb")
        self.write = sock.sendall

    def read_head(self):
        if not (line := self.file.readline().rstrip()):
            raise ConnectionError("closed before a message began")
        fields = [field.partition(b":") for field in iter(lambda: self.file.readline().rstrip(b"\r\n"), b"")]
        return Head(line, [(name.lower(), value.strip(b" ")) for name, _, value in fields])

    def read_chunk(self):
        """Empty for the chunk that ends a body."""
        if not (size := self.file.readline()):
            raise ConnectionError("closed inside a body")
        return self.file.read(int(size, 16) + 2)[:-2]

    def read_message(self):
        message = self.read_head()
        if message.all(b"transfer-encoding"):
            message.body = b"".join(iter(self.read_chunk, b""))
        else:
            message.body = self.file.read(int((message.all(b"content-length") or [0])[0]))
        return message

    def write_head(self, line, *headers):
        self.write(b"\r\n".join([line, *headers, b"", b""]))

    def write_chunk(self, data):
        self.write(b"%x\r\n%s\r\n" % (len(data), data))

    def request(self, target=b"POST /v1/chat/completions", *headers, body=b"{}", host=b"127.0.0.1"):
        length = [b"Content-Length: %d" % len(body)] if body else []
        self.write_head(target + b" HTTP/1.1", b"Host: " + host, *headers, *length)
        self.write(body)
        return self

    def respond(self, body=b"{}", *headers, status=b"200 OK"):
        self.write_head(b"HTTP/1.1 " + status, *headers, b"Content-Length: %d" % len(body))
        self.write(body)

    def begin_stream(self, *headers):
        self.write_head(b"HTTP/1.1 200 OK", SSE, b"Transfer-Encoding: chunked", *headers)

    def stream(self, chunks, *headers):
        self.begin_stream(*headers)
        for chunk in [*chunks, b""]:
            self.write_chunk(chunk)

    def wait_for_close(self):
        with suppress(ConnectionError):
            self.file.read()

    def close(self):
        self.file.close()
        self.socket.close()

    def reset(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.close()


def free_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        return sock.getsockname()[1]


def connect(port):
    return Wire(socket.create_connection(("127.0.0.1", port)))


class WireServer(socketserver.ThreadingTCPServer):
    """Calls `answer(wire, request)` for each request. The default answers `{}`."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, answer=None, tls=None):
        super().__init__(("127.0.0.1", 0), None)
        self.answer = answer or (lambda wire, request: wire.respond())
        self.tls = tls
        self.requests = []
        self.connections = 0
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/base"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, sock, _address):
        self.connections += 1
        with suppress(OSError, ValueError):
            wire = Wire(self.tls.wrap_socket(sock, server_side=True) if self.tls else sock)
            while True:
                self.requests.append(request := wire.read_message())
                self.answer(wire, request)

    def close(self):
        self.shutdown()
        self.server_close()
