"""The cells that one kind of figure can walk on, and the distances between them."""

import math
from array import array

from wakka._values import ACTIONS, Cell

_UNREACHED = 0xFFFF
_DISTANCES_KEPT = 2**23  # In each direction. That is all of them in a maze of the usual size.


def _flood(links: list[list[int]], first: int) -> "array[int]":
    steps, queue = array("H", [_UNREACHED]) * len(links), [first]
    steps[first] = 0
    for cell in queue:
        for neighbour in links[cell]:
            if steps[neighbour] == _UNREACHED:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


class Graph:
    def __init__(self, ways: dict[Cell, list[tuple[int, Cell]]]) -> None:
        self.neighbours = {cell: {ACTIONS[way]: end for way, end in ends} for cell, ends in ways.items()}
        self._numbers = {cell: number for number, cell in enumerate(ways)}
        self._forwards = [[self._numbers[end] for _, end in ends if end in ways] for ends in ways.values()]
        self._backwards: list[list[int]] = [[] for _ in ways]
        for number, ends in enumerate(self._forwards):
            for end in ends:
                self._backwards[end].append(number)
        self._steps_from: dict[int, array[int]] = {}
        self._steps_to: dict[int, array[int]] = {}

    def distance(self, start: Cell, end: Cell) -> float:
        first, last = self._numbers[start], self._numbers[end]
        if known := self._steps_from.get(first):
            steps = known[last]
        elif known := self._steps_to.get(last):
            steps = known[first]
        else:
            # Either may be the one that is asked about again, so both get a flood.
            if len(self._steps_to) * len(self._numbers) > _DISTANCES_KEPT:
                self._steps_from, self._steps_to = {}, {}
            self._steps_from[first] = _flood(self._forwards, first)
            self._steps_to[last] = known = _flood(self._backwards, last)
            steps = known[first]
        return math.inf if steps == _UNREACHED else steps
