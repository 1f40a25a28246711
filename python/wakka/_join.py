"""A program's visit to a room, where it plays against people."""

from __future__ import annotations

import contextlib
import time
from pathlib import Path

from wakka import _native
from wakka._names import printable
from wakka._process import Failure
from wakka._program import FUNCTIONS, Program, Script

_SECONDS_FOR_AN_ACTION = 3
_SECONDS_OF_PATIENCE = 10  # With a server that is silent.


def _say(line: str) -> None:
    print(printable(line), flush=True)


class _Thinker:
    """Passes the guest's questions to the program, and never waits for it. One that fails is loaded again."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._deadline: float | None = None  # Of the answer that it owes.
        self._is_loading = False
        self._failures: set[str] = set()

    def reload(self) -> None:
        if self._deadline is not None:
            self._program.process.stop()
        self._program.begin()
        self._is_loading, self._deadline = True, time.monotonic() + self._program.seconds_to_load

    def advance(self, guest: _native.Guest) -> None:
        if self._deadline is None:
            if question := guest.take_question():
                is_for_the_runner, game = question
                self._program.ask("runner" if is_for_the_runner else "hunter", game)
                self._deadline = time.monotonic() + self._program.timeout
        elif self._program.process.has_answered() or time.monotonic() > self._deadline:
            self._take_answer(guest)

    def _take_answer(self, guest: _native.Guest) -> None:
        sticks = 0
        try:
            if not self._program.process.has_answered():
                raise Failure("it did not load" if self._is_loading else f"no action within {self._program.timeout} s")
            self._deadline = None
            if self._is_loading:
                self._program.roles()
            else:
                sticks = self._program.answer()
            self._is_loading = False
        except Failure as error:
            if str(error) not in self._failures:
                _say(f"The bot failed, and starts again: {error}")
            self._failures.add(str(error))
            self.reload()
        guest.answer(sticks)


def _stay(guest: _native.Guest, thinker: _Thinker, name: str) -> None:
    has_arrived, latest = False, None
    while not guest.is_host:  # That part is for a person.
        guest.advance()
        for warning in guest.take_warnings():
            _say(warning)
        if guest.has_arrived and not has_arrived:
            has_arrived = True
            _say(f"{name} is in the room, and plays when the host starts a match. Ctrl-C leaves.")
        if match := guest.match():
            number, has_a_place, has_ended, scores = match
            if latest != (number, has_ended) and has_ended:
                _say("The match has ended: " + ", ".join(f"{player} {score:,}" for player, score in scores))
            elif latest != (number, has_ended):
                _say("A match has begun." if has_a_place else f"A match is on in which {name} has no place.")
                thinker.reload()
            latest = number, has_ended
        thinker.advance(guest)
        if guest.farewell:
            raise ValueError(guest.farewell)
        if guest.seconds_of_silence > _SECONDS_OF_PATIENCE:
            raise OSError("the server has gone")
        time.sleep(0.002)
    _say("The host has left the room.")


def join(link: str, file: Path, name: str | None) -> None:
    """It stays for one match after another."""
    try:
        from wakka._socket import Socket
    except ImportError:
        raise ValueError('playing in a room needs one more package: pip install "websockets>=15"') from None
    if name is not None and len(name) > _native.longest_player_name:
        raise ValueError(f"--name can have at most {_native.longest_player_name} characters")
    name = printable(name or file.stem[: _native.longest_player_name]).strip()

    program = Program(Script.read(file), _SECONDS_FOR_AN_ACTION, allows_built_ins=True, is_quiet=False)
    with contextlib.ExitStack() as at_the_end:
        at_the_end.callback(program.process.stop)
        try:
            program.begin()
            roles = program.roles()
        except Failure as error:
            raise ValueError(printable(f"{file.name} cannot be loaded: {error}")) from None
        for role, function in FUNCTIONS.items():
            if role not in roles:
                _say(f"{file.name} has no {function}(game), so a built-in bot plays its turns as a {role}.")
        guest = _native.Guest(link, name, Socket, "runner" in roles, "hunter" in roles)
        at_the_end.callback(guest.leave)
        _stay(guest, _Thinker(program), name)
