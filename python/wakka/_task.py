"""The options that all environments share."""

from __future__ import annotations

import copy
import numbers
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from wakka import _native
from wakka._arguments import LAST_MAZE_SEED, LAST_SEED, flag, instance, real, whole
from wakka._draws import Draws, Sides
from wakka._game import Game
from wakka._maze import MazeSource
from wakka._observation import Layout, ObservationType

RESET_OPTIONS = ("maze", "maze_seed", "level")


class Options(TypedDict, total=False):
    """See docs/environments.md."""

    obs_type: ObservationType
    maze: MazeSource | Sequence[MazeSource | None] | None
    maze_seeds: range | tuple[int, int] | list[int] | None
    maze_sizes: Sequence[Sides] | None
    level: int | Sequence[int]
    lives: int
    game_options: Mapping[str, str | int | Sequence[str | int]] | None
    minds: str | Sequence[str] | None
    frame_skip: int | None
    frameskip: int | None
    repeat_action_probability: float
    terminal_on_life_loss: bool
    terminal_on_level_clear: bool


def _mazes(options: Options) -> list[Any]:
    maze = options.get("maze")
    return list(maze) if isinstance(maze, (list, tuple)) else [maze]


def _is_generated(maze: object) -> bool:
    return isinstance(maze, str) and maze.lower() == "random"


def _maze_seeds(options: Options) -> range:
    seeds = options.get("maze_seeds")
    if isinstance(seeds, (tuple, list)) and len(seeds) == 2:  # A range cannot be written as JSON.
        seeds = range(*(whole("maze_seeds", end, 0, LAST_SEED) for end in seeds))
    seeds = range(2**32) if seeds is None else instance("maze_seeds", seeds, range)
    if seeds.step != 1 or not 0 <= seeds.start < seeds.stop <= LAST_MAZE_SEED:
        raise ValueError(f"maze_seeds must be a range such as range(0, 1000), not {seeds}")
    return seeds


def _frame_skip(options: Options, start: Game) -> int:
    given = {name: value for name in ("frame_skip", "frameskip") if (value := options.get(name)) is not None}
    skips = {whole(name, value, 1, 1000) for name, value in given.items()}
    if len(skips) > 1:
        raise ValueError(f"frame_skip and frameskip are two spellings of one option, and they differ: {given}")
    return skips.pop() if skips else 4 if start.ticks_per_cell >= 8 else 1  # Four in the 60 Hz games.


def check_version(version: int) -> None:
    if version == 0:
        raise ValueError(
            "version 0 is gone, because its action mask forbade moves that work. Use the -v1 id, or leave out "
            "version=0; to have no sticky actions, as before, add repeat_action_probability=0. "
            "CHANGELOG.md lists what else differs"
        )
    if version != 1:
        raise ValueError(f"version must be 1, not {version!r}")


def _check_names(options: Options) -> None:
    if unknown := sorted(options.keys() - Options.__annotations__):
        if unknown[0] in _native.house_options:
            raise TypeError(f"{unknown[0]} is a house rule; give game_options={{{unknown[0]!r}: ...}}")
        raise TypeError(f"there is no option {unknown[0]!r}; the options are {', '.join(Options.__annotations__)}")
    if not _mazes(options):
        raise ValueError("maze is an empty list")
    for name in ("maze_seeds", "maze_sizes"):
        if options.get(name) is not None and not any(_is_generated(maze) for maze in _mazes(options)):
            raise ValueError(f'{name} needs maze="random"')


@dataclass(frozen=True)
class Recipe:
    """All that an environment is made from. Its games have their mazes in them, so a pickle needs no file."""

    starts: list[Game]
    options: Options
    draws: Draws

    @staticmethod
    def of(game: str, options: Options) -> Recipe:
        _check_names(options)
        options = copy.deepcopy(options)
        draws = Draws(instance("game", game, str), options)
        starts = [
            Game(
                game,
                maze=None if _is_generated(maze) else maze,
                level=draws.first_level,
                lives=options.get("lives", 3),
                options=draws.first_options,
            )
            for maze in _mazes(options)
        ]
        return Recipe(starts, options, draws)

    def to_pickle(self) -> dict[str, Any]:
        return {"version": 1, "game": self.starts[0], "other_games": self.starts[1:], "options": self.options}

    @staticmethod
    def from_pickle(saved: dict[str, Any]) -> Recipe:
        game, options = saved["game"], saved["options"]
        return Recipe([game, *saved.get("other_games", [])], options, Draws(game.name, options))


class Task:
    """What the engine makes of a recipe."""

    def __init__(self, recipe: Recipe, *, most_steps: int = 0, logs_inputs: bool = True, ghosts: int = 0) -> None:
        options, draws = recipe.options, recipe.draws
        seeds = _maze_seeds(options)
        self.recipe = recipe
        self.drawn_names = draws.names()
        self.obs_type = instance("obs_type", options.get("obs_type", "features"), str)
        self.frame_skip = _frame_skip(options, recipe.starts[0])
        self.stickiness = real("repeat_action_probability", options.get("repeat_action_probability", 0.25), 0, 1)
        self.ends_on_lost_life = flag("terminal_on_life_loss", options.get("terminal_on_life_loss", False))
        generated = (_is_generated(maze) for maze in _mazes(options))
        self.inside = _native.Task(
            [(start._inside, each) for start, each in zip(recipe.starts, generated, strict=True)],
            (seeds.start, seeds.stop - seeds.start),
            draws.for_the_engine(),
            self.obs_type,
            self.frame_skip,
            self.stickiness,
            self.ends_on_lost_life,
            flag("terminal_on_level_clear", options.get("terminal_on_level_clear", False)),
            most_steps,
            logs_inputs,
            ghosts,
        )
        self.space = Layout(self.inside.shapes).space()
        self.steps_per_second = max(round(1e6 / (self.inside.tick_microseconds * self.frame_skip)), 1)

    def reset_options(self, options: Mapping[str, Any] | None) -> _native.ResetOptions | None:
        """Checks the options of `reset`, before anything has changed."""
        if not options:
            return None
        if unknown := [name for name in options if name not in RESET_OPTIONS]:
            raise ValueError(f"reset has no option {unknown[0]!r}; its options are {', '.join(RESET_OPTIONS)}")
        maze, maze_seed, level = (options.get(name) for name in RESET_OPTIONS)
        index, game, generated = self._index_of(maze), None, _is_generated(maze)
        if maze is not None and index is None and not generated:
            game = Game(self.recipe.starts[0].name, maze=maze)._inside
        if maze_seed is not None:
            maze_seed = whole("maze_seed", maze_seed, 0, LAST_MAZE_SEED)
            chosen = maze if index is None else _mazes(self.recipe.options)[index]
            if maze is not None and not _is_generated(chosen):
                raise ValueError('maze_seed needs the maze "random", or none')
        if level is not None:
            level = whole("level", level, 1, _native.max_level)
        reset_options = (index, generated, maze_seed, game, level)
        if left_out := self.inside.food_left_out(reset_options):
            warnings.warn(
                f"the features have no place for {left_out} pieces of that maze's food; "
                "make the environment with maze=[...], a list that has it",
                stacklevel=3,
            )
        return reset_options

    def _index_of(self, maze: object) -> int | None:
        mazes = _mazes(self.recipe.options)
        if isinstance(maze, numbers.Integral):
            return whole("maze", maze, 0, len(mazes) - 1)
        return mazes.index(maze) if maze is not None and maze in mazes else None


def check_render_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise ValueError(f"render_mode must be None or one of {', '.join(modes)}, not {mode!r}")
    return mode


def gymnasiums_own(env: object) -> dict[str, Any]:
    """The attributes that Gymnasium gives an environment, and a pickle has to keep."""
    spaces = ("action_space", "observation_space", "single_action_space", "single_observation_space")
    return {name: vars(env)[name] for name in ("spec", *spaces, "_np_random", "_np_random_seed") if name in vars(env)}
