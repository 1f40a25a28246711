"""Another Python process, for work that may hang or crash. `_child` describes its messages."""

import contextlib
import queue
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from wakka._child import END, listen, send
from wakka._family import Family

_START = "import sys; sys.path[:] = sys.argv[1:]; from wakka._child import main; main()"
_Kind = TypeVar("_Kind")


class Failure(Exception):
    pass


class Silence(Failure):
    pass


class Process:
    """It starts with its first job, and again after it has been stopped."""

    def __init__(self, environment: Mapping[str, str] | None = None, *, is_quiet: bool = False) -> None:
        self._environment, self._is_quiet = environment or {}, is_quiet
        self._family: Family | None = None
        self.is_busy = False

    def begin(self, job: Callable[..., Iterator[object]], *arguments: object) -> None:
        if self.is_busy:
            self.stop()
        if self._family is None:
            command = [sys.executable, "-u", "-c", _START, *map(str, sys.path)]
            self._family = Family(command, self._environment, self._is_quiet)
            head = self._family.head
            assert head.stdin and head.stdout
            self._orders, self._answers = head.stdin, listen(head.stdout)
        self.is_busy = True
        self.send((job, *arguments))

    def send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # If it has gone, the next answer says so.
            send(self._orders, message)

    def has_answered(self) -> bool:
        return not self._answers.empty()

    def receive(self, kind: type[_Kind], timeout: float, delay: str = "gave no action") -> _Kind:
        """Raises a `Failure` if anything else comes, or nothing."""
        answer = self.receive_any(timeout, delay)
        if not isinstance(answer, kind):
            self.stop()
            raise Failure("its process answered out of turn")
        return answer

    def receive_any(self, timeout: float, delay: str = "gave no action") -> Any:
        try:
            answer = self._answers.get(timeout=timeout)
        except queue.Empty:
            self.stop()
            raise Silence(f"{delay} within {timeout:g} s") from None
        if answer is None:
            self.stop()
            raise Failure("its process ended")
        self.is_busy = answer is not END and not isinstance(answer, str)
        if isinstance(answer, str):
            raise Failure(answer)
        return answer

    def finish(self, timeout: float) -> None:
        """Waits for the end of the job. It stops a process that does anything else."""
        with contextlib.suppress(Failure):
            self.receive(type(END), timeout)

    def stop(self) -> None:
        if self._family:
            self._family.kill()
            with contextlib.suppress(OSError):
                self._orders.close()
        self._family, self.is_busy = None, False
