"""The inside of a `Process`.

An order is a job and its arguments. A job is a generator whose first argument gives the messages that follow, up to
`END`. All that it yields goes back, and then `END`, or else the text of what went wrong.
"""

import contextlib
import os
import pickle
import queue
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable
from typing import IO, Any

from wakka._family import kill_own_family

END = ...

_LIBRARIES = (os.path.dirname(__file__), sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<frozen")


def send(stream: IO[bytes], message: object) -> None:
    pickle.dump(message, stream)
    stream.flush()


def listen(stream: IO[bytes], at_end: Callable[[], object] = lambda: None) -> queue.SimpleQueue[Any]:
    """A thread puts each message that arrives in a queue, and None after the last."""
    messages: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def read() -> None:
        with stream:
            with contextlib.suppress(Exception):  # The end, or bytes that are no message.
                while True:
                    messages.put(pickle.load(stream))
            messages.put(None)
            at_end()

    threading.Thread(target=read, daemon=True).start()
    return messages


def _describe(error: BaseException) -> str:
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    own = [f" ({os.path.basename(file)}, line {line})" for file, line in places if not file.startswith(_LIBRARIES)]
    return traceback.format_exception_only(error)[-1].strip()[:200] + "".join(own[-1:])


def main() -> None:
    # A bot may print and read without getting in the way of the messages.
    answers, orders = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    own_process = os.getpid()
    if hasattr(os, "register_at_fork"):  # Or the parent would not notice that this process had ended.
        os.register_at_fork(after_in_child=lambda: os.dup2(0, answers.fileno(), inheritable=False))

    def answer(message: object) -> None:
        if os.getpid() != own_process:  # A bot has forked, and its child has come back here too.
            os._exit(0)
        send(answers, message)

    messages = listen(orders, at_end=kill_own_family)  # A bot that hangs must not outlive the parent.
    for job, *arguments in iter(messages.get, None):
        try:
            for result in job(iter(messages.get, END), *arguments):
                answer(result)
            answer(END)
        except (Exception, SystemExit) as error:
            answer(_describe(error))
        with contextlib.suppress(OSError):  # Children that have ended would use up the machine's process numbers.
            while sys.platform != "win32" and os.waitpid(-1, os.WNOHANG)[0]:
                pass
