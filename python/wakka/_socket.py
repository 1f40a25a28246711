"""A WebSocket that never makes its caller wait, as the engine's client needs."""

import contextlib
import queue
import threading

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

_CONNECTING, _OPEN, _CLOSED = range(3)


class Socket:
    def __init__(self, address: str, largest_frame: int) -> None:
        self.state, self.failure = _CONNECTING, ""
        self._connection: ClientConnection | None = None
        self._frames: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._is_wanted = True
        threading.Thread(target=self._read, args=(address, largest_frame), daemon=True).start()

    def _read(self, address: str, largest_frame: int) -> None:
        try:
            with connect(address, max_size=largest_frame, compression=None, proxy=None, ping_interval=None) as opened:
                self._connection, self.state = opened, _OPEN
                while self._is_wanted:
                    with contextlib.suppress(TimeoutError):
                        self._frames.put(opened.recv(timeout=0.5, decode=False))
        except (OSError, WebSocketException, UnicodeError) as error:
            self.failure = getattr(error, "strerror", None) or str(error)
        self.state = _CLOSED

    def receive(self) -> bytes | None:
        return None if self._frames.empty() else self._frames.get()

    def send(self, frame: bytes) -> None:
        assert self._connection
        with contextlib.suppress(ConnectionClosed):  # The reader notices it too.
            self._connection.send(frame)

    def close(self) -> None:
        self._is_wanted = False
