"""Checks that turn a caller's mistake into an error that names the argument."""

import numbers
import operator
import os
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, TypeVar

import numpy as np

from wakka import _native

LAST_SEED = 2**64 - 1
LAST_MAZE_SEED = 2**63 - 1  # So that `info` can hold it.
MOST_TICKS = 2**31 - 1
LAST_ACTION = _native.action_count - 1

FilePath = str | os.PathLike[str]
GameOptions = Mapping[str, str | int | bool]
GhostActions = Sequence[SupportsIndex | None]
_Kind = TypeVar("_Kind")


def whole(name: str, value: Any, low: int, high: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def real(name: str, value: Any, low: float, high: float) -> float:
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not low <= float(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return float(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, (numbers.Integral, np.bool_)):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def instance(name: str, value: object, kind: type[_Kind]) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {value!r}")
    return value


def file_path(name: str, value: Any) -> str:
    if not isinstance(value, (str, os.PathLike)):
        raise TypeError(f"{name} must be a string or a path, not {value!r}")
    path = os.fsdecode(value)
    if not path or "\0" in path:
        raise ValueError(f"{name} must name a file, not {path!r}")
    return path


def sticks(action: SupportsIndex | None, ghosts: GhostActions | None, game: _native.Game) -> int:
    """Everyone's actions as the engine takes them: three bits for each seat, the player's lowest."""
    packed = whole("action", action, 0, LAST_ACTION)
    if ghosts is None:
        return packed
    if not isinstance(ghosts, (Sequence, np.ndarray)) or isinstance(ghosts, str):
        raise TypeError(f"ghosts must be a list such as [Action.UP, None], not {ghosts!r}")
    for ghost, its_action in enumerate(ghosts):
        if its_action is None:
            continue
        if ghost >= game.ghost_count:
            raise ValueError(f"ghosts[{ghost}] has an action, but the number of ghosts here is {game.ghost_count}")
        packed |= whole(f"ghosts[{ghost}]", its_action, 0, LAST_ACTION) << 3 * (ghost + 1)
    return packed


def setup(game: str, seed: int, level: int, lives: int, options: GameOptions | None) -> _native.Setup:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a mapping such as {{'skill': 2}}, not {options!r}")
    return _native.Setup(
        instance("game", game, str),
        whole("seed", seed, 0, LAST_SEED),
        whole("level", level, 1, _native.max_level),
        whole("lives", lives, 1, _native.max_lives),
        {str(key): str(value) for key, value in (options or {}).items()},
    )
