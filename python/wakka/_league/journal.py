"""The games that a league has played, so that it can go on where it was stopped. It is only a cache."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import hashlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from wakka import _native
from wakka._league.referee import Fixture, Rules
from wakka._league.results import LeagueGame

_FILE = "games.sqlite"


@functools.cache
def _engine_version() -> bytes:
    """Another build may have other bots."""
    return hashlib.sha256(Path(_native.__file__).read_bytes()).digest()


def _key_of(fixture: Fixture, rules: Rules) -> bytes | None:
    """Of all that decides a game. None if that cannot be known, as for a function, which may call any other."""
    versions = fixture.runner.version, fixture.hunter.version
    facts = fixture.names, versions, rules.starts[fixture.seed], rules.timeout, rules.allows_built_ins
    return None if None in versions else hashlib.sha256(_engine_version() + ascii(facts).encode()).digest()


def _place_in(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    if names and not names & {_FILE, "standings.csv"}:
        raise ValueError(f"{folder} holds other things than a league's results; name another folder")
    return folder / _FILE


class Journal:
    """Without a folder, it forgets the games when it is closed."""

    def __init__(self, folder: Path | None, rules: Rules) -> None:
        self._rules = rules
        self._path = _place_in(folder) if folder else ""  # SQLite's name for a temporary file.
        with self._errors_named():
            self._games = sqlite3.connect(self._path)
            self._games.execute("PRAGMA synchronous = OFF")  # Or each game would wait for the disk.
            self._games.execute("CREATE TABLE IF NOT EXISTS games (key PRIMARY KEY, game, replay, film)")

    def find(self, fixture: Fixture) -> LeagueGame | None:
        key = _key_of(fixture, self._rules)
        with self._errors_named():
            row = self._games.execute("SELECT game, replay, film FROM games WHERE key = ?", (key,)).fetchone()
        return row and LeagueGame(**json.loads(row[0]), _replay=row[1], _film=row[2])

    def keep(self, fixture: Fixture, game: LeagueGame) -> None:
        key = _key_of(fixture, self._rules)
        if key is None:
            return
        fields = dataclasses.asdict(game)
        replay, film = fields.pop("_replay"), fields.pop("_film")
        with self._errors_named():
            self._games.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", (key, json.dumps(fields), replay, film))
            self._games.commit()

    def close(self) -> None:
        self._games.close()

    @contextlib.contextmanager
    def _errors_named(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise OSError(f"{self._path}: {error}; without this file, all games are played again") from None
