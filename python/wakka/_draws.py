"""The options that each episode draws anew."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from wakka import _native
from wakka._arguments import whole

if TYPE_CHECKING:
    from wakka._task import Options

Sides = tuple[int, int]

_MIND_KEYS = tuple(key for key in _native.house_options if key.startswith("mind"))
_MOST_CHOICES = 1000


def _is_a_list(value: object) -> bool:
    return isinstance(value, (list, tuple, range, np.ndarray))


def _choices(name: str, value: Any) -> list[Any]:
    if not _is_a_list(value):
        return [value]
    if isinstance(value, tuple):  # It could mean a range, as in maze_seeds, or one mind for each ghost.
        raise TypeError(f"{name} takes a list or a range to draw from, not the tuple {value!r}")
    choices = list(value[: _MOST_CHOICES + 1])
    if not 1 <= len(choices) <= _MOST_CHOICES:
        raise ValueError(f"{name} must have from 1 to {_MOST_CHOICES} values to draw from")
    return [int(each) if isinstance(each, float) and each.is_integer() else each for each in choices]


def _minds(minds: Any, ghosts: int) -> dict[str, list[str]]:
    """For each ghost, the minds that it may get."""
    if minds is None:
        return {}
    is_for_each = isinstance(minds, str) and "," in minds
    given = minds.split(",") if is_for_each else _choices("minds", minds)
    names = [str(name).strip().lower() for name in given]
    if unknown := [name for name in names if name not in _native.minds]:
        raise ValueError(f"there is no mind {unknown[0]!r}; the minds are {', '.join(_native.minds)}")
    if is_for_each and len(names) != ghosts:
        raise ValueError(f"this game has {ghosts} ghosts, not {len(names)}; name one mind for all, or one for each")
    each = [[name] for name in names] if is_for_each else [names] * ghosts
    return dict(zip(_MIND_KEYS, each, strict=False))


def _sizes(sizes: Any) -> tuple[Sides, Sides] | None:
    if sizes is None:
        return None
    if not (_is_a_list(sizes) and len(sizes) == 2 and all(_is_a_list(size) and len(size) == 2 for size in sizes)):
        raise TypeError(f"maze_sizes must be the smallest and the largest, such as ((18, 18), (28, 31)), not {sizes!r}")
    width, height = (whole("maze_sizes", side, _native.min_maze_side, _native.max_maze_side) for side in sizes[0])
    widest = whole("the largest width of maze_sizes", sizes[1][0], width, _native.max_maze_side)
    highest = whole("the largest height of maze_sizes", sizes[1][1], height, _native.max_maze_side)
    return (width, height), (widest, highest)


class Draws:
    def __init__(self, game: str, options: Options) -> None:
        level, given = options.get("level", 1), options.get("game_options")
        if given is not None and not isinstance(given, Mapping):
            raise TypeError(f"game_options must be a mapping such as {{'skill': 2}}, not {given!r}")
        by_key = {str(key).strip().lower(): value for key, value in (given or {}).items()}
        counts = _choices("ghosts", by_key.get("ghosts", len(_MIND_KEYS)))
        minds = _minds(options.get("minds"), max(_native.most_ghosts(game, str(count)) for count in counts))
        if both := sorted(minds.keys() & by_key.keys()):
            raise ValueError(f"minds and game_options both give {both[0]}")
        by_key |= minds
        levels = [whole("level", each, 1, _native.max_level) for each in _choices("level", level)]
        values = {key: [str(each) for each in _choices(key, value)] for key, value in by_key.items()}

        self.first_level = levels[0]
        self.first_options = {key: each[0] for key, each in values.items()}
        self.levels = levels if _is_a_list(level) else []
        self.sizes = _sizes(options.get("maze_sizes"))
        # House rules are named in `info` even if there is nothing to draw.
        self.values = {key: values[key] for key in by_key if _is_a_list(by_key[key]) or key in _native.house_options}

    def names(self) -> list[str]:
        """Their keys in `info`, in the engine's order."""
        level = ["start_level"] if self.levels else []
        return [*level, *(["maze_width", "maze_height"] if self.sizes else []), *self.values]

    def for_the_engine(self) -> _native.Draws:
        return self.levels, self.sizes, list(self.values.items())
