"""The options that `Env` and `VectorEnv` share."""

import numbers
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wakka import _native
from wakka._arguments import LAST_SEED, FilePath, GameOptions, instance, whole
from wakka._game import Game

Observation = NDArray[Any]


class Options(TypedDict, total=False):
    """See docs/python.md."""

    obs_type: Literal["features", "planes", "rgb", "grey", "grayscale"]
    maze: FilePath | None
    maze_seeds: range | tuple[int, int] | list[int] | None
    level: int
    lives: int
    game_options: GameOptions | None
    frame_skip: int | None
    repeat_action_probability: float
    terminal_on_life_loss: bool


@dataclass(frozen=True)
class Task:
    inside: _native.Task
    space: spaces.Box
    steps_per_second: int


def _maze_seeds(options: Options) -> tuple[int, int] | None:
    seeds = options.get("maze_seeds")
    if options.get("maze") != "random":
        if seeds is not None:
            raise ValueError('maze_seeds needs maze="random"')
        return None
    if isinstance(seeds, (tuple, list)) and len(seeds) == 2:  # A range cannot be written as JSON.
        seeds = range(*(whole("maze_seeds", end, 0, LAST_SEED) for end in seeds))
    seeds = range(2**32) if seeds is None else instance("maze_seeds", seeds, range)
    if seeds.step != 1 or not 0 <= seeds.start < seeds.stop <= LAST_SEED:
        raise ValueError(f"maze_seeds must be a range such as range(0, 1000), not {seeds}")
    return seeds.start, seeds.stop - seeds.start


def _chance(name: str, value: Any) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not 0 <= float(value) <= 1:
        raise ValueError(f"{name} must be from 0 to 1, not {value}")
    return float(value)


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, (numbers.Integral, np.bool_)):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def first_game(game: str, options: Options) -> Game:
    if unknown := sorted(options.keys() - Options.__annotations__.keys()):
        raise TypeError(f"there is no option {unknown[0]!r}; the options are {', '.join(Options.__annotations__)}")
    return Game(
        game,
        maze=None if _maze_seeds(options) else options.get("maze"),
        level=options.get("level", 1),
        lives=options.get("lives", 3),
        options=options.get("game_options"),
    )


def make_task(start: Game, options: Options, *, most_steps: int, logs_inputs: bool) -> Task:
    frame_skip = options.get("frame_skip")
    if frame_skip is None:
        frame_skip = 4 if start.ticks_per_cell >= 8 else 1  # Four in the 60 Hz games.
    frame_skip = whole("frame_skip", frame_skip, 1, 1000)
    obs_type = instance("obs_type", options.get("obs_type", "features"), str)
    inside = _native.Task(
        start._inside,
        _maze_seeds(options),
        "grey" if obs_type == "grayscale" else obs_type,
        frame_skip,
        _chance("repeat_action_probability", options.get("repeat_action_probability", 0)),
        _flag("terminal_on_life_loss", options.get("terminal_on_life_loss", False)),
        most_steps,
        logs_inputs,
    )
    if obs_type == "features":
        space = spaces.Box(-1, 1, inside.shape, np.float32)
    else:
        space = spaces.Box(0, 1 if obs_type == "planes" else 255, inside.shape, np.uint8)
    return Task(inside, space, max(round(1e6 / (inside.tick_microseconds * frame_skip)), 1))


def check_render_mode(mode: str | None, modes: list[str]) -> str | None:
    if mode is not None and mode not in modes:
        raise ValueError(f"render_mode must be None or one of {', '.join(modes)}, not {mode!r}")
    return mode
