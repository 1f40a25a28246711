"""Plays bots against the same seeds, each in a process of its own."""

from __future__ import annotations

import contextlib
import queue
import sys
from collections.abc import Callable, Container, Iterable, Mapping
from typing import SupportsIndex

import cloudpickle

from wakka._arguments import LAST_ACTION, LAST_SEED, MOST_TICKS, instance, real, whole
from wakka._bot import Bot
from wakka._contestant import READY, Rules, listen, send
from wakka._family import Family
from wakka._game import Game
from wakka._opening import start_for
from wakka._standings import Result, Standings

Entry = Callable[[Game], SupportsIndex] | str

_CELLS_IN_A_GAME = 2000
_SECONDS_TO_LOAD = 120  # A bot may import a large library first.
_START = "import sys; sys.path[:] = sys.argv[1:]; from wakka._contestant import main; main()"


class _Failure(Exception):
    pass


class _Contestant:
    def __init__(self) -> None:
        command = [sys.executable, "-u", "-c", _START, *map(str, sys.path)]
        self._family = Family(command)
        head = self._family.head
        assert head.stdin and head.stdout
        self._orders, self._answers = head.stdin, listen(head.stdout)

    def play(self, pickled_bot: bytes, rules: Rules, game: Game, timeout: float) -> None:
        with contextlib.suppress(OSError):  # If it has gone, the first answer says so.
            send(self._orders, (pickled_bot, rules))
        self._answer(max(timeout, _SECONDS_TO_LOAD), [READY])
        while rules.goes_on(game):
            rules.move(game, self._answer(timeout, range(LAST_ACTION + 1)))

    def _answer(self, timeout: float, expected: Container[int]) -> int:
        try:
            answer = self._answers.get(timeout=timeout)
        except queue.Empty:
            raise _Failure(f"gave no action within {timeout:g} s") from None
        if isinstance(answer, int) and answer in expected:
            return answer
        if answer is None:
            raise _Failure("its process ended")
        raise _Failure(answer if isinstance(answer, str) else "its process answered out of turn")

    def stop(self) -> None:
        self._family.kill()
        with contextlib.suppress(OSError):
            self._orders.close()


def _play_all(name: str, bot: Entry, matches: list[Rules], timeout: float) -> list[Result]:
    results = []
    contestant = None
    try:
        for rules in matches:
            game, failure = rules.start.copy(), None
            try:
                if isinstance(bot, str):
                    Bot(bot, game).play(game, rules.last_tick - game.tick)
                else:
                    pickled_bot = _pickled(bot)
                    contestant = contestant or _Contestant()
                    contestant.play(pickled_bot, rules, game, timeout)
            except _Failure as error:
                failure = str(error)
                if contestant:
                    contestant.stop()
                contestant = None
            results.append(Result(name, game.seed, game, failure))
    finally:
        if contestant:
            contestant.stop()
    return results


def _pickled(bot: Entry) -> bytes:
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise _Failure(f"cannot be sent to its process: {error}") from None


def _named(bots: Mapping[str, Entry] | Iterable[Entry], game: Game) -> dict[str, Entry]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError(f"bots must be a list or a dictionary, such as {{'mine': my_bot}}, not {bots!r}")
    named: dict[str, Entry] = {}
    for name, bot in bots.items() if isinstance(bots, Mapping) else ((_name_of(bot), bot) for bot in bots):
        if isinstance(bot, str):
            Bot(bot, game)  # An unknown name is refused before any game is played.
        elif not callable(bot) or isinstance(bot, type):
            raise TypeError(f"the bot {name!r} must be a function of a Game, or a built-in bot's name, not {bot!r}")
        if name in named:
            raise ValueError(f"two bots are called {name!r}; name them in a dictionary")
        named[instance("a bot's name", name, str)] = bot
    return named


def _name_of(bot: Entry) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def tournament(
    bots: Mapping[str, Entry] | Iterable[Entry],
    game: str | Game = "arcade",
    seeds: Iterable[int] = range(10),
    *,
    timeout: float = 3,
    ticks: int | None = None,
    frame_skip: int | None = None,
) -> Standings:
    """A bot is a function from a `Game` to an action, or the name of a built-in one.

    It is asked at each cell, or every `frame_skip` ticks, and has `timeout` seconds to answer. The game that it is
    shown has its luck redrawn. Games end after `ticks`, by default as many as it takes to walk 2,000 cells.
    In a game without luck, each seed but 0 begins with a short random walk, which is the same for every bot.
    """
    model = game if isinstance(game, Game) else Game(game)
    named = _named(bots, model)
    timeout = real("timeout", timeout, 0.001, 86_400)
    length = _CELLS_IN_A_GAME * model.ticks_per_cell if ticks is None else whole("ticks", ticks, 1, MOST_TICKS)
    frame_skip = None if frame_skip is None else whole("frame_skip", frame_skip, 1, 1000)
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be several, such as range(10), not {seeds!r}")
    matches = []
    for seed in dict.fromkeys(whole("seed", seed, 0, LAST_SEED) for seed in seeds):
        start = start_for(model, seed)
        matches.append(Rules(start, min(start.tick + length, MOST_TICKS), frame_skip))
    if not named or not matches:
        raise ValueError("a tournament needs at least one bot and one seed")
    return Standings([result for name, bot in named.items() for result in _play_all(name, bot, matches, timeout)])
