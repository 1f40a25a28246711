"""Plays bots against the same seeds, each in a process of its own."""

from __future__ import annotations

import pickle
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np

from wakka._arguments import LAST_ACTION, real, whole
from wakka._bot import Bot
from wakka._entries import named, pickled, require_a_function, starts_for
from wakka._game import Game
from wakka._process import Failure, Process
from wakka._standings import Result, Standings
from wakka._values import ACTIONS, Action

Entry = Callable[[Game], SupportsIndex] | str

_CELLS_IN_A_GAME = 2000
_SECONDS_TO_LOAD = 120  # A bot may import a large library first.


@dataclass(frozen=True)
class _Rules:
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


def _contest(_messages: object, pickled_bot: bytes, rules: _Rules) -> Iterator[bool | Action]:
    """The job of a bot's process. It says when it is ready, and then each action, which it plays on its own copy."""
    game = rules.start.copy()
    random.seed(game.seed)
    np.random.seed(game.seed % 2**32)
    bot = pickle.loads(pickled_bot)
    yield True
    while rules.goes_on(game):
        action = ACTIONS[whole("the bot's action", bot(game.copy(seed=game.tick)), 0, LAST_ACTION)]
        yield action
        rules.move(game, action)


def _play_all(name: str, bot: Entry, matches: list[_Rules], timeout: float) -> Iterator[Result]:
    process = Process()
    try:
        for rules in matches:
            game, failure = rules.start.copy(), None
            try:
                if isinstance(bot, str):
                    Bot(bot, game).play(game, rules.last_tick - game.tick)
                else:
                    process.begin(_contest, pickled(bot), rules)
                    process.receive(bool, max(timeout, _SECONDS_TO_LOAD))
                    while rules.goes_on(game):
                        rules.move(game, process.receive(Action, timeout))
                    process.finish(timeout)
            except Failure as error:
                failure = str(error)
                process.stop()
            yield Result(name, game.seed, game, failure)
    finally:
        process.stop()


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
    by_name = named("bots", bots)
    for name, bot in by_name.items():
        if isinstance(bot, str):
            Bot(bot, model)  # An unknown name is refused before any game is played.
        else:
            require_a_function(name, bot)
    timeout = real("timeout", timeout, 0.001, 86_400)
    frame_skip = None if frame_skip is None else whole("frame_skip", frame_skip, 1, 1000)
    matches = [_Rules(*start, frame_skip) for start in starts_for(model, seeds, ticks, _CELLS_IN_A_GAME)]
    if not by_name or not matches:
        raise ValueError("a tournament needs at least one bot and one seed")
    return Standings([result for name, bot in by_name.items() for result in _play_all(name, bot, matches, timeout)])
