"""Checks that turn a caller's mistake into an error that names the argument."""

import operator
import os
from collections.abc import Mapping
from typing import Any, TypeVar

from wakka import _native

LAST_SEED = 2**64 - 1
MOST_TICKS = 2**31 - 1
LAST_ACTION = _native.action_count - 1

FilePath = str | os.PathLike[str]
GameOptions = Mapping[str, str | int | bool]
_Kind = TypeVar("_Kind")


def whole(name: str, value: Any, low: int, high: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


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


def setup(
    game: str, maze: FilePath | None, seed: int, level: int, lives: int, options: GameOptions | None
) -> _native.Setup:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a mapping such as {{'skill': 2}}, not {options!r}")
    maze_name = "" if maze is None else file_path("maze", maze)
    if isinstance(maze, os.PathLike):  # It means a file even if it is called "classic".
        maze_name = os.path.join(os.curdir, maze_name)
    return _native.Setup(
        instance("game", game, str),
        os.fsencode(maze_name),
        whole("seed", seed, 0, LAST_SEED),
        whole("level", level, 1, _native.max_level),
        whole("lives", lives, 1, _native.max_lives),
        {str(key): str(value) for key, value in (options or {}).items()},
    )
