"""The small values that a game takes and gives."""

import enum
from dataclasses import dataclass

from wakka import _native

Cell = tuple[int, int]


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


# The engine gives these as numbers, with a bit for each event or direction.
ACTIONS = tuple(Action)
EVENTS = tuple(
    Events(**{name: bits >> place & 1 == 1 for place, name in enumerate(_native.event_names)})
    for bits in range(2 ** len(_native.event_names))
)
WAYS = tuple(tuple(way for way in ACTIONS[1:] if bits >> way - 1 & 1) for bits in range(16))
