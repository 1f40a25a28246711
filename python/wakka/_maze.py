"""A maze as a graph of cells."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Sequence
from typing import cast

from wakka import _native
from wakka._arguments import FilePath, GameOptions, file_path, instance, setup
from wakka._graph import Graph
from wakka._notebook import still
from wakka._playback import picture_of
from wakka._values import Action, Cell


@functools.lru_cache(8)
def _graphs_of(maze: Maze, _game: str) -> tuple[Graph, Graph]:
    """The player's and the ghosts'. Each game has its own, because their tunnels differ."""
    players, ghosts = maze._inside.graphs()
    return Graph(players), Graph(ghosts)


class Maze:
    """A cell is a pair (x, y), and the top left one is (0, 0). Mazes with the same layout are equal."""

    def __init__(self, source: FilePath, *, legend: str | None = None) -> None:
        """From a built-in name, a file, or the maze itself as a string of several lines. `legend` is as `--legend`."""
        if source is None or (isinstance(source, str) and source.lower() == "random"):
            raise ValueError(f'{source!r} is no one maze; for a generated one take Game(maze="random", seed=1).maze')
        self._inside = start_game("trail", source, legend=legend)
        if self._inside.series_length:
            raise ValueError(f"{source!r} is a series; for one of its mazes take Game(maze=..., level=2).maze")

    @functools.cached_property
    def _graphs(self) -> tuple[Graph, Graph]:
        return _graphs_of(self, self._inside.name)

    @property
    def width(self) -> int:
        return self._inside.maze_facts()[0]

    @property
    def height(self) -> int:
        return self._inside.maze_facts()[1]

    @property
    def start(self) -> Cell:
        """Where the player begins."""
        return self._inside.maze_facts()[2]

    @property
    def cells(self) -> list[Cell]:
        """All that the player can reach, in reading order."""
        return list(self._graphs[0].neighbours)

    def neighbours(self, cell: Cell) -> dict[Action, Cell]:
        """The cell that each open way leads to, through tunnels too."""
        cell = _as_cell(cell)
        return dict(self._graph_with(cell, cell).neighbours[cell])

    def distance(self, start: Cell, end: Cell) -> float:
        """The fewest steps, or infinity if there is no way. For a cell in the ghosts' house it is a ghost's way."""
        start, end = _as_cell(start), _as_cell(end)
        return self._graph_with(start, end).distance(start, end)

    def _graph_with(self, one: Cell, other: Cell) -> Graph:
        graphs = self._graphs
        for graph in graphs:
            if one in graph.neighbours and other in graph.neighbours:
                return graph
        x, y = other if any(one in graph.neighbours for graph in graphs) else one
        place = "a wall" if 0 <= x < self.width and 0 <= y < self.height else "outside the maze"
        raise ValueError(f"({x}, {y}) is {place}; a cell is (x, y) in a maze of {self.width}x{self.height}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._inside.maze_key() == other._inside.maze_key()

    def __hash__(self) -> int:
        return self._inside.maze_key()

    def __copy__(self) -> Maze:
        return self

    def __deepcopy__(self, _memo: object) -> Maze:
        return self

    # A pickle holds the replay of a game on it that has not begun.
    def __getstate__(self) -> bytes:
        return start_game(self._inside.name, self).to_replay()

    def __setstate__(self, replay: bytes) -> None:
        self._inside = _native.Game.from_replay(replay)

    def __str__(self) -> str:
        """As a `.maze` file."""
        return self._inside.maze_text()

    def _repr_png_(self) -> bytes:
        return still(picture_of(start_game(self._inside.name, self)))

    def __repr__(self) -> str:
        return f"<wakka.Maze {self.width}x{self.height}>"


MazeSource = FilePath | Maze


def _as_cell(value: Cell) -> Cell:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise TypeError(f"a cell is a pair (x, y), not {value!r}") from None
    if x % 1 or y % 1:
        raise ValueError(f"a cell is a pair of whole numbers, not {value!r}; game.cell(seat) gives a figure's")
    return x, y


def maze_of(game: _native.Game) -> Maze:
    maze = Maze.__new__(Maze)
    maze._inside = game.copy()
    return maze


def _without_indent(text: str) -> str:
    """Unlike `textwrap.dedent`, it keeps a row that has only spaces."""
    lines = re.split("\r\n?|\n", text)
    indent = os.path.commonprefix([line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line.strip()])
    return "\n".join(line.removeprefix(indent) for line in lines)


def _source(maze: MazeSource) -> tuple[bytes | None, bytes | None, _native.Game | None]:
    """As the engine takes it: a name, a text, or a game that is in the maze."""
    if isinstance(maze, Maze):
        return None, None, maze._inside
    if isinstance(maze, str) and re.search("[\r\n]", maze) and not os.path.exists(maze):
        return None, _without_indent(maze).encode(errors="replace"), None
    name = file_path("maze", maze)
    if isinstance(maze, os.PathLike):  # It means a file even if it is called "classic".
        name = os.path.join(os.curdir, name)
    return os.fsencode(name), None, None


def start_game(
    name: str,
    maze: MazeSource | Sequence[MazeSource] | None,
    seed: int = 0,
    level: int = 1,
    lives: int = 3,
    options: GameOptions | None = None,
    legend: str | None = None,
) -> _native.Game:
    if isinstance(maze, (list, tuple)):
        if not maze:
            raise ValueError("maze is an empty list")
        if len(maze) > 1 and any(isinstance(each, str) and each.lower() == "random" for each in maze):
            raise ValueError('"random" is a series by itself, and cannot be one of several mazes')
        sources = [_source(each) for each in maze]
    else:
        sources = [] if maze is None else [_source(cast("MazeSource", maze))]
    if legend is not None and not sources:
        raise ValueError("legend is for the grid that maze names")
    legend = None if legend is None else instance("legend", legend, str)
    return _native.Game(setup(name, seed, level, lives, options), sources, legend)
