"""A league's games, and the points that follow from them."""

from __future__ import annotations

import csv
import io
import itertools
from dataclasses import dataclass, field, replace
from pathlib import Path

from wakka import _native
from wakka._arguments import FilePath, file_path
from wakka._game import Game, conditions_of, wrap
from wakka._league.entrants import Entrant
from wakka._names import padded, printable, width_of
from wakka._program import FUNCTIONS, Role

_COLUMNS = ("name", "role", "points", "failures")


@dataclass(frozen=True)
class LeagueGame:
    """`score` is the runner's points, and `bounty` the hunters'.

    If a side failed, `failed` is its role, `failure` says how, and the game stopped there.
    """

    runner: str
    hunter: str
    seed: int
    score: int
    bounty: int
    failed: Role | None
    failure: str | None
    timed_out: bool
    _replay: bytes = field(repr=False)
    _film: bytes = field(repr=False)

    @property
    def game(self) -> Game:
        return wrap(_native.Game.from_replay(self._replay))


@dataclass(frozen=True)
class LeagueRow:
    """`failures` counts games, and `failure` says what went wrong in the first of them."""

    name: str
    role: Role
    points: int
    failures: int
    failure: str | None
    place: int = 1  # Equal points share one.


def _rows(role: Role, entrants: list[Entrant], games: list[LeagueGame]) -> list[LeagueRow]:
    """The best first. An opponent counts for nobody on a seed where it ever failed, so all are judged alike."""
    other: Role = "hunter" if role == "runner" else "runner"
    opponents = [each.name for each in entrants if each.role == other and not each.withdrawal]
    everything = set(itertools.product(opponents, {game.seed for game in games}))
    counted = everything - {(getattr(game, other), game.seed) for game in games if game.failed == other}
    by_name: dict[str, list[LeagueGame]] = {each.name: [] for each in entrants if each.role == role}
    for game in games:
        by_name[getattr(game, role)].append(game)

    def row(entrant: Entrant) -> LeagueRow:
        own = by_name[entrant.name]
        points = [
            game.score if role == "runner" else game.bounty
            for game in own
            if (getattr(game, other), game.seed) in counted
        ]
        failures = [game.failure for game in own if game.failed == role]
        forfeits = len(everything) - len(own) if entrant.withdrawal else 0
        failure = entrant.withdrawal or next(iter(failures), None)
        return LeagueRow(entrant.name, role, round(sum(points) / len(counted)), len(failures) + forfeits, failure)

    rows = [row(entrant) for entrant in entrants if entrant.role == role]
    rows.sort(key=lambda each: (-each.points, each.failures, each.name.casefold(), each.name))
    return [replace(each, place=1 + sum(other.points > each.points for other in rows)) for each in rows]


def _as_text(name: str) -> str:
    """A spreadsheet takes a cell that begins with one of these for a formula."""
    return "'" + name if name.lstrip().startswith(("=", "+", "-", "@")) else name


def require_room_for_csv(path: Path) -> None:
    """It may be the gradebook itself."""
    if not path.absolute().parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")
    if path.is_dir():
        raise ValueError(f"{path} is a folder; name a file")
    if path.is_file():
        with path.open("rb") as file:
            if file.readline(100).strip() not in (b"", ",".join(_COLUMNS).encode()):
                raise ValueError(f"{path} holds something other than a league's table; name another file")


class LeagueResult:
    """It prints as a table. `rows` has the runners and then the hunters, each with the best first."""

    def __init__(self, model: Game, entrants: list[Entrant], games: list[LeagueGame]) -> None:
        self.title = f"{model.name.title()}{conditions_of(model)}"
        self.games = sorted(games, key=lambda game: (game.runner, game.hunter, game.seed))
        self.rows = [row for role in FUNCTIONS for row in _rows(role, entrants, self.games)]

    def save_csv(self, path: FilePath) -> None:
        """With the columns name, role, points and failures. It replaces only such a file."""
        file = Path(file_path("path", path))
        require_room_for_csv(file)
        text = io.StringIO()
        table = [(_as_text(printable(row.name)), row.role, row.points, row.failures) for row in self.rows]
        csv.writer(text).writerows([_COLUMNS, *table])
        file.write_bytes(text.getvalue().encode())

    def __repr__(self) -> str:
        width = max(width_of(printable(row.name)) for row in self.rows)
        lines = [self.title]
        for role in FUNCTIONS:
            lines += ["", f"     {role + 's':{width}} {'points':>8} {'failures':>9}"]
            for row in (row for row in self.rows if row.role == role):
                lines.append(f"{row.place:4} {padded(printable(row.name), width)} {row.points:8,} {row.failures:9,}")
        failed = sorted((row for row in self.rows if row.failure), key=lambda row: row.name.casefold())
        notes = [f"{row.name}, as a {row.role}: {row.failure}" for row in failed]
        return "\n".join(map(printable, [*lines, "", *notes] if notes else lines))
