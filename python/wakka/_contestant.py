"""The process in which a tournament's bot plays, and the messages that it exchanges with the referee.

For each game the referee sends the pickled bot and the rules. The contestant answers `READY`, and then each of its
actions, or the text of what went wrong.
"""

import contextlib
import os
import pickle
import queue
import random
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any

import numpy as np

from wakka._arguments import LAST_ACTION, whole
from wakka._family import kill_own_family
from wakka._game import Game

READY = -1


@dataclass(frozen=True)
class Rules:
    start: Game
    last_tick: int
    frame_skip: int | None

    def goes_on(self, game: Game) -> bool:
        return not game.over and game.tick < self.last_tick

    def move(self, game: Game, action: int) -> None:
        if self.frame_skip is None:
            game.step_to_cell(action)
        else:
            game.step(action, self.frame_skip)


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
    package = os.path.dirname(__file__)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(package)]
    place = f" ({os.path.basename(frames[-1].filename)}, line {frames[-1].lineno})" if frames else ""
    return traceback.format_exception_only(error)[-1].strip()[:200] + place


def _play(pickled_bot: bytes, rules: Rules, answer: Callable[[object], None]) -> None:
    game = rules.start.copy()
    random.seed(game.seed)
    np.random.seed(game.seed % 2**32)
    bot = pickle.loads(pickled_bot)
    answer(READY)
    while rules.goes_on(game):
        action = whole("the bot's action", bot(game.copy(seed=game.tick)), 0, LAST_ACTION)
        answer(action)
        rules.move(game, action)


def main() -> None:
    # The bot may print and read without getting in the way of the messages.
    answers, orders = os.fdopen(os.dup(1), "wb"), os.fdopen(os.dup(0), "rb")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDWR), 0)
    own_process = os.getpid()
    if hasattr(os, "register_at_fork"):  # Or the referee would not notice that this process had ended.
        os.register_at_fork(after_in_child=lambda: os.dup2(0, answers.fileno(), inheritable=False))

    def answer(message: object) -> None:
        if os.getpid() != own_process:  # The bot has forked, and its child has come back here too.
            os._exit(0)
        send(answers, message)

    messages = listen(orders, at_end=kill_own_family)  # A bot that hangs must not outlive the referee.
    for pickled_bot, rules in iter(messages.get, None):
        try:
            _play(pickled_bot, rules, answer)
        except (Exception, SystemExit) as error:
            answer(_describe(error))
        with contextlib.suppress(OSError):  # Children that have ended would use up the machine's process numbers.
            while sys.platform != "win32" and os.waitpid(-1, os.WNOHANG)[0]:
                pass
