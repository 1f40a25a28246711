"""A process, and all the processes that it starts."""

import contextlib
import os
import signal
import subprocess
import sys
import uuid
from collections.abc import Mapping
from pathlib import Path

_MARK = "WAKKA_FAMILY"


class Family:
    def __init__(self, command: list[str], environment: Mapping[str, str], is_quiet: bool) -> None:
        self._mark = os.environ.get(_MARK, "") + uuid.uuid4().hex  # Its family is part of our own.
        self.head = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_quiet else None,
            env={**os.environ, **environment, _MARK: self._mark},
            start_new_session=True,
        )

    def kill(self) -> None:
        _kill(self.head.pid, self._mark)
        self.head.wait()


def kill_own_family() -> None:
    """For the head to call."""
    _kill(os.getpid(), os.environ[_MARK])


def _kill(head: int, mark: str) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(head)], capture_output=True, check=False)
        return
    # One that has left the process group, as a daemon does, still has the mark in its environment. Linux shows that.
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with contextlib.suppress(OSError):
            if (process := int(environment.parent.name)) != head and mark.encode() in environment.read_bytes():
                os.kill(process, signal.SIGKILL)
    with contextlib.suppress(OSError):
        os.killpg(head, signal.SIGKILL)
