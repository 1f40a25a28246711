"""The engine: games as values, and the built-in bots."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from wakka import _native
from wakka._arguments import (
    LAST_ACTION,
    LAST_SEED,
    MOST_TICKS,
    FilePath,
    GameOptions,
    file_path,
    instance,
    setup,
    whole,
)


class Action(enum.IntEnum):
    """Where the stick points."""

    NONE = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3
    UP = 4


@dataclass(frozen=True)
class Events:
    """What happened during a step."""

    dot_eaten: bool
    energizer_eaten: bool
    fruit_eaten: bool
    ghost_eaten: bool
    extra_life: bool
    caught: bool
    level_cleared: bool
    game_over: bool


@dataclass(frozen=True)
class Figure:
    """Places are in cells: the centre of the top left one is 0.5, 0.5. In a tunnel they may lie outside the maze."""

    x: float
    y: float
    heading: Action
    edible: bool
    eyes: bool
    indoors: bool


_ACTIONS = tuple(Action)
_EVENTS = tuple(
    Events(**{name: bits >> place & 1 == 1 for place, name in enumerate(_native.event_names)})
    for bits in range(2 ** len(_native.event_names))
)


def _figure(fields: tuple[float, float, int, bool, bool, bool]) -> Figure:
    x, y, heading, edible, eyes, indoors = fields
    return Figure(x, y, _ACTIONS[heading], edible, eyes, indoors)


def _array(raster: tuple[bytearray, int, int], *depth: int) -> NDArray[np.uint8]:
    data, height, width = raster
    return np.frombuffer(data, np.uint8).reshape(height, width, *depth)


class Game:
    """One game, tick by tick. A copy or a pickle plays on exactly as the original would, luck included."""

    __slots__ = ("_inside",)

    def __init__(
        self,
        name: str = "arcade",
        *,
        maze: FilePath | None = None,
        seed: int = 0,
        level: int = 1,
        lives: int = 3,
        options: GameOptions | None = None,
    ) -> None:
        """`maze` is a file, a built-in name, or "random" for a new one on each level. `options` is as for `--set`."""
        self._inside = _native.Game(setup(name, maze, seed, level, lives, options))

    def step(self, action: SupportsIndex, ticks: int = 1) -> Events:
        """Holds the stick for some ticks, or until the game is over."""
        return _EVENTS[self._inside.step(whole("action", action, 0, LAST_ACTION), whole("ticks", ticks, 0, MOST_TICKS))]

    def restart(self, seed: int | None = None) -> None:
        """Goes back to tick 0, with the same seed unless another is given."""
        self._inside.restart(self.seed if seed is None else whole("seed", seed, 0, LAST_SEED))

    def copy(self) -> Game:
        return wrap(self._inside.copy())

    def restore(self, other: Game) -> None:
        """Makes this game a copy of `other`."""
        self._inside.assign(instance("other", other, Game)._inside)

    @property
    def name(self) -> str:
        return self._inside.name

    @property
    def seed(self) -> int:
        return self._inside.seed

    @property
    def ticks_per_cell(self) -> int:
        """Roughly how long the player takes to cross a cell."""
        return self._inside.ticks_per_cell

    @property
    def tick(self) -> int:
        return self._inside.tick

    @property
    def score(self) -> int:
        return self._inside.score

    @property
    def level(self) -> int:
        return self._inside.level

    @property
    def lives(self) -> int:
        return self._inside.lives

    @property
    def deaths(self) -> int:
        return self._inside.deaths

    @property
    def levels_cleared(self) -> int:
        return self._inside.levels_cleared

    @property
    def playing(self) -> bool:
        """False in a pause, and once the game is over."""
        return self._inside.playing

    @property
    def over(self) -> bool:
        return self._inside.over

    @property
    def player(self) -> Figure:
        return _figure(self._inside.player())

    @property
    def ghosts(self) -> list[Figure]:
        return [_figure(ghost) for ghost in self._inside.ghosts()]

    @property
    def fruit(self) -> Figure | None:
        fruit = self._inside.fruit()
        return None if fruit is None else _figure(fruit)

    def dots(self) -> NDArray[np.uint8]:
        """By row and column: 0 nothing, 1 a dot, 2 an energizer."""
        return _array(self._inside.dots())

    def exits(self) -> NDArray[np.uint8]:
        """By row and column, the sum of the player's ways out: 1 right, 2 down, 4 left, 8 up."""
        return _array(self._inside.exits())

    def draw(self) -> NDArray[np.uint8]:
        """The picture, by row, column and colour."""
        return _array(self._inside.draw(), 3)

    def draw_text(self, colour: bool = True) -> str:
        """The picture for a terminal."""
        return self._inside.draw_text(bool(colour))

    def actions(self) -> NDArray[np.uint8]:
        """The action of each tick so far."""
        return np.frombuffer(self._inside.actions(), np.uint8)

    def save_replay(self, path: FilePath) -> None:
        """Writes the game so far as a `.wakka` file."""
        self._inside.save_replay(file_path("path", path))

    @staticmethod
    def load_replay(path: FilePath) -> Game:
        """Plays a `.wakka` file, checks it, and gives the game at its end."""
        return wrap(_native.Game.load_replay(file_path("path", path)))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _memo: dict[int, Any]) -> Game:
        return self.copy()

    # A pickle holds a replay, so it opens in later releases.
    def __getstate__(self) -> bytes:
        return self._inside.to_replay()

    def __setstate__(self, replay: bytes) -> None:
        self._inside = _native.Game.from_replay(replay)

    def __repr__(self) -> str:
        return f"<wakka.Game {self.name}: tick {self.tick}, score {self.score}, level {self.level}, lives {self.lives}>"


def wrap(inside: _native.Game) -> Game:
    game = Game.__new__(Game)
    game._inside = inside
    return game


class Bot:
    """A built-in player: "idle", "random", "greedy" or "search". It takes its kind of game and its seed from `game`."""

    __slots__ = ("_inside",)

    def __init__(self, name: str, game: Game, *, budget: int | None = None) -> None:
        """`budget` is the search bot's steps of look-ahead for each cell that it walks."""
        steps = 0 if budget is None else whole("budget", budget, _native.min_budget, _native.max_budget)
        self._inside = _native.Bot(instance("name", name, str), instance("game", game, Game)._inside, steps)

    def choose(self, game: Game) -> Action:
        """The action for the next tick."""
        return _ACTIONS[self._inside.choose(instance("game", game, Game)._inside)]

    def play(self, game: Game, ticks: int = 100_000) -> None:
        """Plays for some ticks, or until the game is over."""
        last_tick = instance("game", game, Game).tick + whole("ticks", ticks, 0, MOST_TICKS)
        while game.tick < last_tick and not game.over:  # In pieces, so that Ctrl-C is heard.
            self._inside.play(game._inside, min(last_tick - game.tick, 200))
