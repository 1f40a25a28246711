"""Turns the ticks of a game into frames at a steady rate."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wakka import _native

Picture = NDArray[np.uint8]


class Redraw(NamedTuple):
    """A time that a game's luck was redrawn. Copies share the earlier ones, so one more costs the same in any game."""

    tick: int
    seed: int
    earlier: "Redraw | None"


def seeds_by_tick(latest: Redraw | None) -> dict[int, int]:
    """The earliest first."""
    seeds: dict[int, int] = {}
    while latest is not None:
        seeds.setdefault(latest.tick, latest.seed)
        latest = latest.earlier
    return dict(reversed(seeds.items()))


def array_of(raster: tuple[bytearray, int, int], *depth: int) -> NDArray[np.uint8]:
    data, height, width = raster
    return np.frombuffer(data, np.uint8).reshape(height, width, *depth)


def picture_of(game: _native.Game, microseconds: int | None = None) -> Picture:
    """As people see it, that long after its last tick; by default just before the next."""
    return array_of(game.present(game.microseconds if microseconds is None else microseconds), 3)


def start_of(game: _native.Game) -> _native.Game:
    start = game.copy()
    start.restart(game.seed)
    return start


def play_through(game: _native.Game, sticks: Sequence[int], seeds: Mapping[int, int]) -> Iterator[_native.Game]:
    """Gives `game` itself, as it stands and then after each tick."""
    for played in range(len(sticks) + 1):
        if played:
            game.step(sticks[played - 1], 1)
        if game.tick in seeds:
            game.redraw_luck(seeds[game.tick])
        yield game


class Projector:
    """A slow game has several frames to a tick, and a fast one skips ticks."""

    def __init__(self, seconds_per_frame: float, start: float = 0) -> None:
        """Both are in the game's own time."""
        self._interval = round(seconds_per_frame * 1e6)
        self._until_next = round(start * 1e6)

    def frames(self, ticks: Iterable[_native.Game]) -> Iterator[tuple[_native.Game, int]]:
        """For each frame, the game and the microseconds since its last tick."""
        for game in ticks:
            length = game.microseconds
            while self._until_next < length:
                yield game, self._until_next
                self._until_next += self._interval
            self._until_next -= length
