"""The arrays and spaces of observations."""

import threading
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wakka import _native
from wakka._arguments import instance

ObservationType = Literal["features", "planes", "planes+features", "rgb", "grey", "grayscale", "atari"]
Observation = Any  # An array, or for "planes+features" a dictionary of two.
Arrays = list[NDArray[Any]]


class Layout:
    def __init__(self, shapes: list[tuple[list[int], bool]], *rows: int) -> None:
        self._arrays = [((*rows, *shape), np.float32 if of_floats else np.uint8) for shape, of_floats in shapes]

    def empty(self) -> Arrays:
        return [np.empty(shape, dtype) for shape, dtype in self._arrays]

    def space(self) -> spaces.Space[Observation]:
        boxes = [
            spaces.Box(-1, 1, shape, np.float32) if dtype is np.float32 else spaces.Box(0, 255, shape, np.uint8)
            for shape, dtype in self._arrays
        ]
        return boxes[0] if len(boxes) == 1 else spaces.Dict(observation_of(boxes))


def observation_of(parts: list[Any]) -> Observation:
    return parts[0] if len(parts) == 1 else {"features": parts[1], "planes": parts[0]}


_observers = threading.local()


def observe(game: _native.Game, obs_type: str) -> Observation:
    kept: dict[str, _native.Observer] = vars(_observers)
    if instance("obs_type", obs_type, str) not in kept:
        kept[obs_type] = _native.Observer(obs_type)
    arrays = Layout(kept[obs_type].prepare(game)).empty()
    kept[obs_type].write(game, *arrays)
    return observation_of(arrays)
