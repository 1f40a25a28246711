"""The jobs of a league's workers. Only they have the true games."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wakka import _native
from wakka._game import Game
from wakka._league.entrants import Entrant
from wakka._league.results import LeagueGame
from wakka._process import Failure, Silence
from wakka._program import Code, Program, Role, Script

# A process takes as long to start as several games do, and each takes memory. So a worker keeps this many alive.
_KEPT: dict[Role, int] = {"runner": 1, "hunter": 8}
_programs: dict[Role, dict[object, Program]] = {"runner": {}, "hunter": {}}

_BOUNTY = 1000


@dataclass(frozen=True)
class Rules:
    starts: dict[int, tuple[bytes, int]]  # By seed, the replay of the opening, and the last tick.
    timeout: float
    allows_built_ins: bool

    @staticmethod
    def of(starts: dict[int, tuple[Game, int]], timeout: float, allows_built_ins: bool) -> Rules:
        replays = {seed: (start._inside.to_replay(), last_tick) for seed, (start, last_tick) in starts.items()}
        return Rules(replays, timeout, allows_built_ins)

    def program(self, code: Code) -> Program:
        # A class's files would print over each other.
        return Program(code, self.timeout, allows_built_ins=self.allows_built_ins, is_quiet=isinstance(code, Script))


class Fixture(NamedTuple):
    runner: Entrant
    hunter: Entrant
    seed: int

    @property
    def names(self) -> tuple[str, str, int]:
        return self.runner.name, self.hunter.name, self.seed


def in_blocks(fixtures: list[Fixture], workers: int) -> list[list[Fixture]]:
    """Enough for all workers to finish at about the same time. In each, a few teams meet one runner after another."""
    teams = {name: place for place, name in enumerate(dict.fromkeys(each.hunter.name for each in fixtures))}
    ordered = sorted(fixtures, key=lambda fixture: teams[fixture.hunter.name] // _KEPT["hunter"])
    size = max(len(ordered) // (16 * workers), 3)
    return [ordered[first : first + size] for first in range(0, len(ordered), size)]


def try_to_load(_messages: object, rules: Rules, code: Code) -> Iterator[tuple[Code, list[Role] | str]]:
    """Gives its roles, or what went wrong."""
    program = rules.program(code)
    try:
        program.begin(seed=0)
        yield code, program.roles()
    except Failure as error:
        yield code, str(error)
    finally:
        program.process.stop()


def _program_for(code: Code, role: Role, rules: Rules) -> Program:
    """Its process lasts until another takes its place, or the worker ends."""
    kept, key = _programs[role], (code, rules.timeout, rules.allows_built_ins)
    kept[key] = kept.pop(key, rules.program(code))
    if len(kept) > _KEPT[role]:
        kept.pop(next(iter(kept))).process.stop()
    return kept[key]


def _play(fixture: Fixture, rules: Rules, start: _native.Game, last_tick: int) -> LeagueGame:
    waits_for: Role = "runner"

    def side(entrant: Entrant) -> _native.Side:
        nonlocal waits_for
        if isinstance(entrant.code, str):
            return entrant.code
        waits_for = entrant.role
        program = _program_for(entrant.code, entrant.role, rules)
        program.begin(int.from_bytes(hashlib.sha256(b"%d" % fixture.seed).digest()[:4], "little"))
        program.roles()

        def answer(position: _native.Game) -> int:
            nonlocal waits_for
            waits_for = entrant.role
            program.ask(entrant.role, position)
            return program.answer()

        return answer

    game, failure = start.copy(), None
    try:
        game.play_out(side(fixture.runner), side(fixture.hunter), last_tick)
    except Failure as error:
        failure = error
    time_saved = max(last_tick - game.tick, 0) / (last_tick - start.tick) if game.over else 0
    return LeagueGame(
        *fixture.names,
        score=game.score,
        bounty=round(_BOUNTY * (game.deaths + time_saved)),
        failed=waits_for if failure else None,
        failure=str(failure) if failure else None,
        timed_out=isinstance(failure, Silence),
        _replay=game.to_replay(),
        _film=zlib.compress(game.film()),
    )


def play(_messages: object, rules: Rules, fixtures: list[Fixture]) -> Iterator[LeagueGame]:
    starts = {seed: (_native.Game.from_replay(replay), last) for seed, (replay, last) in rules.starts.items()}
    for fixture in fixtures:
        yield _play(fixture, rules, *starts[fixture.seed])
