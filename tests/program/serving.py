"""Real servers and clients on loopback."""

import contextlib
import json
import re
import socket
import struct
import subprocess
import urllib.request

from conftest import WAKKA


@contextlib.contextmanager
def running(*command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    with subprocess.Popen(list(map(str, command)), **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def serving(*flags):
    with running(WAKKA, "serve", "--port", 0, *flags) as server:
        server.url = re.search(r"http://\S+(?=/)", server.stdout.readline())[0]
        server.port = int(server.url.rpartition(":")[2])
        yield server


def health_of(server):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.url + "/health") as response:
        return json.load(response)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def read_to_the_end(connection):
    received = b""
    with contextlib.suppress(ConnectionResetError):
        while part := connection.recv(1 << 16):
            received += part
    return received


def open_websocket(server, code="ABCDEFGHJK"):
    connection = connect(server)
    connection.sendall(
        f"GET /rooms/{code} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        head += connection.recv(1)
    assert head.startswith(b"HTTP/1.1 101")
    return connection


def frame(payload=b"", length=None, kind=0x82):
    """From a client, with a mask that changes nothing."""
    length = len(payload) if length is None else length
    if length < 126:
        return bytes([kind, 0x80 | length, 0, 0, 0, 0]) + payload
    return bytes([kind, 0xFE]) + struct.pack(">H", length) + bytes(4) + payload
