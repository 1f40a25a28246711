"""Plays every runner against every team of hunters. docs/league.md has the rules."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wakka._arguments import FilePath, file_path, flag, real, whole
from wakka._entries import starts_for
from wakka._game import Game
from wakka._league.entrants import Entrant, entrants_of, with_yardsticks
from wakka._league.page import publish
from wakka._league.progress import counted
from wakka._league.referee import Fixture, Rules, in_blocks, play, try_to_load
from wakka._league.results import LeagueGame, LeagueResult
from wakka._league.workers import OnRay, OnThisMachine, Workers
from wakka._program import FUNCTIONS, Script

if TYPE_CHECKING:
    from wakka._league.journal import Journal

Entry = Callable[[Game], Any] | str | os.PathLike[str]
Entries = Mapping[str, Entry] | Iterable[Entry]

_CELLS_IN_A_GAME = 500


def _loaded(entrants: list[Entrant], rules: Rules, workers: Workers) -> list[Entrant]:
    """Without the roles that a file does not have. One that cannot be loaded is withdrawn."""
    codes = list(dict.fromkeys(each.code for each in entrants if not isinstance(each.code, str)))
    found = dict(counted("Loading", workers.run(try_to_load, [(rules, code) for code in codes]), len(codes)))

    def after_loading(entrant: Entrant) -> Entrant | None:
        if isinstance(entrant.code, str):
            return entrant
        outcome = found[entrant.code]
        if isinstance(outcome, str):
            why, roles = outcome, entrant.code.likely_roles() if isinstance(entrant.code, Script) else [entrant.role]
        elif entrant.role in outcome:
            return entrant
        else:
            why, roles = f"it has no function {FUNCTIONS[entrant.role]}(game)", outcome
        plays_the_other = any(other.code == entrant.code and other.role in roles for other in entrants)
        return None if plays_the_other and entrant.role not in roles else entrant.withdrawn(why)

    return [entrant for entrant in map(after_loading, entrants) if entrant]


def _fixtures(entrants: list[Entrant], rules: Rules, *, between_programs: bool) -> list[Fixture]:
    playing = [entrant for entrant in entrants if not entrant.withdrawal]
    runners, teams = ([each for each in playing if each.role == role] for role in ("runner", "hunter"))
    return [
        Fixture(runner, team, seed)
        for runner in runners
        for team in teams
        if (runner.is_a_program and team.is_a_program) == between_programs
        for seed in rules.starts
    ]


def _played(
    stage: str, fixtures: list[Fixture], rules: Rules, workers: Workers, journal: Journal
) -> Iterator[LeagueGame]:
    missing = {}
    for fixture in fixtures:
        if game := journal.find(fixture):
            yield game
        else:
            missing[fixture.names] = fixture
    games = workers.run(play, [(rules, block) for block in in_blocks([*missing.values()], workers.count)])
    for game in counted(stage, games, len(fixtures), len(fixtures) - len(missing)):
        journal.keep(missing[game.runner, game.hunter, game.seed], game)
        yield game


def _without_those_who_always_hang(entrants: list[Entrant], games: list[LeagueGame], timeout: float) -> list[Entrant]:
    """Each of their games would hold up a core for the whole timeout."""
    answering = {
        (name, role)
        for game in games
        for name, role in ((game.runner, "runner"), (game.hunter, "hunter"))
        if not (game.failed == role and game.timed_out)
    }
    why = f"it took over {timeout:g} s for an action in every game against the built-in bots"
    return [
        each if each.withdrawal or (each.name, each.role) in answering else each.withdrawn(why) for each in entrants
    ]


def league(
    runners: Entries,
    hunters: Entries,
    game: str | Game = "arcade",
    seeds: Iterable[int] = range(3),
    *,
    timeout: float = 3,
    ticks: int | None = None,
    allow_built_ins: bool = False,
    folder: FilePath | None = None,
    workers: int | None = None,
    ray: str | None = None,
) -> LeagueResult:
    """An entry is a function of a `Game`, a built-in bot's name, or the `Path` of a file with `run` or `hunt`.

    A runner returns an action, and a team of hunters a list with one for each ghost. `timeout` is the seconds for that.
    `folder` gets the replays and a page of standings. Files' games are kept there, and are not played again.
    `ray` is the address of a cluster to play on, in place of `workers` processes here.
    """
    from wakka._league.journal import Journal  # Some Pythons are built without SQLite, and the rest works there.

    model = game if isinstance(game, Game) else Game(game)
    starts = {start.seed: (start, last_tick) for start, last_tick in starts_for(model, seeds, ticks, _CELLS_IN_A_GAME)}
    rules = Rules.of(starts, real("timeout", timeout, 0.001, 86_400), flag("allow_built_ins", allow_built_ins))
    entrants = [*entrants_of("runner", runners, model), *entrants_of("hunter", hunters, model)]
    if not entrants or not starts:
        raise ValueError("a league needs at least one bot and one seed")
    if not model.ghosts:
        raise ValueError("a league needs a game with a ghost")
    count = whole("workers", (os.cpu_count() or 1) if workers is None else workers, 1, 1024)
    place = None if folder is None else Path(file_path("folder", folder))

    pool = OnThisMachine(count) if ray is None else OnRay(ray)
    with contextlib.closing(pool), contextlib.closing(Journal(place, rules)) as journal:
        entrants = _loaded(with_yardsticks(entrants), rules, pool)
        first = _fixtures(entrants, rules, between_programs=False)
        games = list(_played("Against the built-in bots", first, rules, pool, journal))
        entrants = _without_those_who_always_hang(entrants, games, rules.timeout)
        games += _played("Against each other", _fixtures(entrants, rules, between_programs=True), rules, pool, journal)
    result = LeagueResult(model, entrants, games)
    if place:
        publish(result, place)
    return result
