"""Someone's `run(game)` and `hunt(game)`, in a process that is shown nothing but positions."""

from __future__ import annotations

import contextlib
import os
import pickle
import random
import re
import reprlib
import sys
import types
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NoReturn

import numpy as np

from wakka import _native
from wakka._arguments import sticks
from wakka._child import END
from wakka._game import Game, wrap
from wakka._process import Failure, Process

Role = Literal["runner", "hunter"]
FUNCTIONS: dict[Role, str] = {"runner": "run", "hunter": "hunt"}

_MOST_BYTES = 16 << 20
# The order of a set of strings must not differ from one process to the next, and each core has a game of its own.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}


@dataclass(frozen=True)
class Script:
    """A file as it was read. It is run anew for each game."""

    path: Path
    text: bytes

    @staticmethod
    def read(path: Path) -> Script:
        with path.open("rb") as file:
            text = file.read(_MOST_BYTES + 1)
        if len(text) > _MOST_BYTES:
            raise ValueError(f"{path.name} is larger than {_MOST_BYTES >> 20} MiB")
        return Script(path.absolute(), text)

    def likely_roles(self) -> list[Role]:
        """For one that cannot be run to find out."""
        return [role for role, name in FUNCTIONS.items() if f"def {name}".encode() in self.text]

    def functions(self) -> dict[Role, Callable[[Game], Any]]:
        if b"\0" in self.text:
            raise ValueError(f"{self.path.name} is not plain text; save it as UTF-8")
        if str(self.path.parent) not in sys.path:  # Last, so that someone's random.py hides nothing.
            sys.path.append(str(self.path.parent))
        module = sys.modules["wakka_bot"] = types.ModuleType("wakka_bot")
        module.__file__ = str(self.path)
        exec(compile(self.text, self.path, "exec", dont_inherit=True), vars(module))
        found = {role: getattr(module, name) for role, name in FUNCTIONS.items() if hasattr(module, name)}
        if not found:
            raise ValueError(f"{self.path.name} has no function run(game) or hunt(game); a helper's name begins with _")
        return found


@dataclass(frozen=True)
class Pickled:
    role: Role
    function: bytes

    def functions(self) -> dict[Role, Callable[[Game], Any]]:
        return {self.role: pickle.loads(self.function)}


Code = Script | Pickled


def _refuse(*_: object) -> NoReturn:
    raise RuntimeError("this league does not allow the built-in bots")


def _sticks(role: Role, answer: Any, game: _native.Game) -> int:
    with contextlib.suppress(TypeError, ValueError):
        if answer is not None:
            return sticks(answer, None, game) if role == "runner" else sticks(0, answer, game)
    wanted = {
        "runner": "an action, such as wakka.Action.UP",
        "hunter": f"a list with an action or None for each of {game.ghost_count} ghosts",
    }
    raise TypeError(f"{FUNCTIONS[role]}() must return {wanted[role]}, not {reprlib.repr(answer)}")


def _advise(
    questions: Iterator[tuple[Role, bytes | None, bytes]], code: Code, seed: int, allows_built_ins: bool
) -> Iterator[list[Role] | int]:
    """The job of a program's process. It says which roles it has, and then answers each position with sticks."""
    if not allows_built_ins:
        _native.Bot = _native.Game.play_out = _refuse  # type: ignore[assignment, method-assign, misc]
    random.seed(seed)
    np.random.seed(seed)
    functions = code.functions()
    yield list(functions)
    for role, new_start, position in questions:
        if new_start:
            start = _native.Game.from_replay(new_start)
        yield _sticks(role, functions[role](wrap(start.at_position(position))), start)


class Program:
    def __init__(self, code: Code, timeout: float, *, allows_built_ins: bool, is_quiet: bool) -> None:
        self.code, self.timeout, self._allows_built_ins = code, timeout, allows_built_ins
        self.process = Process(_ENVIRONMENT, is_quiet=is_quiet)
        self._start: object = None

    @property
    def seconds_to_load(self) -> float:
        """It may import a large library."""
        return max(10 * self.timeout, 20)

    def begin(self, seed: int | None = None) -> None:
        """Loads it afresh. `seed` is for its random numbers."""
        if self.process.is_busy:
            self.process.send(END)
            self.process.finish(self.timeout)
        seed = int.from_bytes(os.urandom(4), "little") if seed is None else seed
        self.process.begin(_advise, self.code, seed, self._allows_built_ins)
        self._start = None

    def roles(self) -> list[Role]:
        """Waits until it has loaded."""
        return self.process.receive(list, self.seconds_to_load, "did not load")

    def ask(self, role: Role, game: _native.Game) -> None:
        is_new, self._start = self._start != game.maze_key(), game.maze_key()
        self.process.send((role, game.shown_start() if is_new else None, game.shown_position()))

    def answer(self) -> int:
        """Everyone's sticks, as the engine takes them."""
        answer = self.process.receive(int, self.timeout)
        if not re.fullmatch("[0-4]{1,5}", f"{answer:o}"):
            self.process.stop()
            raise Failure("its process answered out of turn")
        return answer
