"""A game as a value."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from wakka import _native
from wakka._arguments import (
    LAST_SEED,
    MOST_TICKS,
    FilePath,
    GameOptions,
    GhostActions,
    file_path,
    instance,
    real,
    sticks,
    whole,
)
from wakka._maze import Maze, MazeSource, maze_of, start_game
from wakka._notebook import MOST_SECONDS, Animation, still
from wakka._observation import Observation, ObservationType, observe
from wakka._playback import Redraw, array_of, picture_of, play_through, seeds_by_tick, start_of
from wakka._values import ACTIONS, EVENTS, WAYS, Action, Cell, Events, Figure


def _figure(fields: tuple[float, float, int, bool, bool, bool]) -> Figure:
    x, y, heading, edible, eyes, indoors = fields
    return Figure(x, y, ACTIONS[heading], edible, eyes, indoors)


class Game:
    """One game, tick by tick. A copy or a pickle plays on exactly as the original would, luck included."""

    __slots__ = ("_inside", "_redraws")

    def __init__(
        self,
        name: str = "arcade",
        *,
        maze: MazeSource | Sequence[MazeSource] | None = None,
        seed: int = 0,
        level: int = 1,
        lives: int = 3,
        options: GameOptions | None = None,
        legend: str | None = None,
    ) -> None:
        """`maze` and `legend` are as for `Maze`, or `maze` is one. `options` is as for `--set`.

        For one maze a level, `maze` is a list, a folder, a `.series` file, "tour" or "random".
        """
        self._inside = start_game(name, maze, seed, level, lives, options, legend)
        self._redraws: Redraw | None = None

    def step(self, action: SupportsIndex, ticks: int = 1, *, ghosts: GhostActions | None = None) -> Events:
        """Holds the sticks for some ticks, or until the game is over. `None` leaves a ghost to its rules."""
        return EVENTS[self._inside.step(sticks(action, ghosts, self._inside), whole("ticks", ticks, 0, MOST_TICKS))]

    def step_to_cell(self, action: SupportsIndex, *, ghosts: GhostActions | None = None) -> Events:
        """Takes the player to the next cell, and through any pause. A lost life or a cleared board ends it early."""
        return EVENTS[self._inside.step_to_cell(sticks(action, ghosts, self._inside))]

    def step_to_decision(self, action: SupportsIndex, *, ghosts: GhostActions | None = None) -> Events:
        """The same, and on round the corners to the next junction or dead end."""
        return EVENTS[self._inside.step_to_decision(sticks(action, ghosts, self._inside))]

    def cell(self, seat: int = 0) -> Cell:
        """Where a figure chooses its way next. Seat 0 is the player, and seat 1 is `ghosts[0]`."""
        return self._inside.cell(whole("seat", seat, 0, self._inside.ghost_count))

    def legal_actions(self, seat: int = 0) -> list[Action]:
        """The ways that it can take there, or just `NONE` if it has no choice. Empty once the game is over."""
        ways = WAYS[self._inside.ways(whole("seat", seat, 0, self._inside.ghost_count))]
        return list(ways) if ways or self.over else [Action.NONE]

    def key(self) -> int:
        """Equal for equal positions, however they came about. Luck is no part of a position."""
        return self._inside.key()

    def restart(self, seed: int | None = None) -> None:
        """Goes back to tick 0, with the same seed unless another is given."""
        self._inside.restart(self.seed if seed is None else whole("seed", seed, 0, LAST_SEED))
        self._redraws = None

    def copy(self, *, seed: int | None = None) -> Game:
        """With a seed, the copy has the same position and other luck from here on."""
        twin = wrap(self._inside.copy(), self._redraws)
        if seed is not None:
            seed = whole("seed", seed, 0, LAST_SEED)
            if self._inside.has_luck:
                twin._inside.redraw_luck(seed)
                twin._redraws = Redraw(self.tick, seed, self._redraws)
        return twin

    def restore(self, other: Game) -> None:
        """Makes this game a copy of `other`."""
        self._inside.assign(instance("other", other, Game)._inside)
        self._redraws = other._redraws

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

    @property
    def maze(self) -> Maze:
        """That of the level in play."""
        return maze_of(self._inside)

    def food(self) -> list[Cell]:
        """The cells that still hold a dot or an energizer."""
        return self._inside.food()

    def dots(self) -> NDArray[np.uint8]:
        """By row and column: 0 nothing, 1 a dot, 2 an energizer."""
        return array_of(self._inside.dots())

    def exits(self) -> NDArray[np.uint8]:
        """By row and column, the sum of the player's ways out: 1 right, 2 down, 4 left, 8 up."""
        return array_of(self._inside.exits())

    def draw(self) -> NDArray[np.uint8]:
        """The picture, by row, column and colour."""
        return array_of(self._inside.draw(), 3)

    def draw_text(self, colour: bool = True) -> str:
        """The picture for a terminal."""
        return self._inside.draw_text(bool(colour))

    def observe(self, obs_type: ObservationType = "features") -> Observation:
        """What a -v1 environment with this game's options would show. For "atari" all four frames are of this tick."""
        return observe(self._inside, obs_type)

    def actions(self) -> NDArray[np.uint8]:
        """The action of each tick so far."""
        return np.frombuffer(self._inside.actions(), np.uint8)

    def history(self) -> Iterator[tuple[Game, Action]]:
        """For each tick so far, the game as it stood before it, and the player's action."""
        seeds, redraws = seeds_by_tick(self._redraws), None
        for action, game in zip(self._inside.actions(), self._ticks(), strict=False):
            if game.tick in seeds:
                redraws = Redraw(game.tick, seeds[game.tick], redraws)
            yield wrap(game.copy(), redraws), ACTIONS[action]

    def animation(self, *, start: float = 0, seconds: float = 120, speed: float = 1) -> Animation:
        """The game so far, for a notebook. It begins `start` seconds into the game, and lasts at most `seconds`."""
        return Animation(
            self._ticks(),
            real("start", start, 0, 86_400),
            real("seconds", seconds, 0.1, MOST_SECONDS),
            real("speed", speed, 0.01, 1000),
        )

    def save_replay(self, path: FilePath) -> None:
        """Writes the game so far as a `.wakka` file."""
        if self._redraws:
            raise ValueError("a game from copy(seed=...) has other luck than its replay would have; pickle it instead")
        self._inside.save_replay(file_path("path", path))

    @staticmethod
    def load_replay(path: FilePath) -> Game:
        """Plays a `.wakka` file, checks it, and gives the game at its end. Warns if its recording was cut off."""
        game = wrap(_native.Game.load_replay(name := file_path("path", path)))
        if game._inside.was_cut_off:
            warnings.warn(f"{name!r}: the recording was cut off; it plays up to tick {game.tick}", stacklevel=2)
        return game

    def _ticks(self) -> Iterator[_native.Game]:
        return play_through(start_of(self._inside), self._inside.sticks(0), seeds_by_tick(self._redraws))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _memo: dict[int, Any]) -> Game:
        return self.copy()

    # A pickle holds a replay, or what was done since one, so it opens in later releases.
    def __getstate__(self) -> bytes | dict[str, Any]:
        if not self._redraws:
            return self._inside.to_replay()
        redraws = tuple(seeds_by_tick(self._redraws).items())
        return {"start": start_of(self._inside).to_replay(), "sticks": self._inside.sticks(0), "redraws": redraws}

    def __setstate__(self, saved: bytes | dict[str, Any]) -> None:
        self._redraws = None
        if isinstance(saved, bytes):
            self._inside = _native.Game.from_replay(saved)
            return
        for tick, seed in saved["redraws"]:
            self._redraws = Redraw(tick, seed, self._redraws)
        *_, self._inside = play_through(
            _native.Game.from_replay(saved["start"]), saved["sticks"], dict(saved["redraws"])
        )

    def _repr_png_(self) -> bytes:
        return still(picture_of(self._inside))

    def __repr__(self) -> str:
        standing = f"tick {self.tick}, score {self.score}, level {self.level}, lives {self.lives}"
        return f"<wakka.Game {self.name}{conditions_of(self)}: {standing}>"


def conditions_of(game: Game) -> str:
    """To go after a score or a name: " (from level 13, 99 lives)", or nothing for the usual game."""
    return f" ({conditions})" if (conditions := game._inside.conditions) else ""


def wrap(inside: _native.Game, redraws: Redraw | None = None) -> Game:
    game = Game.__new__(Game)
    game._inside = inside
    game._redraws = redraws
    return game
