"""Writes a league's replays, and the page that shows its standings and plays its games."""

from __future__ import annotations

import base64
import itertools
import json
from importlib import resources
from pathlib import Path
from string import Template

from wakka._league.results import LeagueResult
from wakka._names import file_stems


def _script_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _asset(name: str) -> str:
    return (resources.files("wakka._league") / "web" / name).read_text(encoding="utf-8")


def publish(result: LeagueResult, folder: Path) -> None:
    """A runner's films are a script beside its replays, since a page that is opened as a file can load nothing else."""
    runners, hunters = ([row for row in result.rows if row.role == role] for role in ("runner", "hunter"))
    runner_stems, hunter_stems = (file_stems(sorted(row.name for row in rows)) for rows in (runners, hunters))
    runner_places, hunter_places = ({row.name: at for at, row in enumerate(rows)} for rows in (runners, hunters))
    listed = []
    earlier = [*folder.glob("replays/*-runs/against-*.wakka"), *folder.glob("replays/*-runs/films.js")]
    for file in earlier:  # Or two leagues' games would be mixed.
        file.unlink()
    for runner, games in itertools.groupby(result.games, lambda game: game.runner):
        place, films = folder / "replays" / f"{runner_stems[runner]}-runs", {}
        place.mkdir(parents=True, exist_ok=True)
        for game in games:
            name = f"against-{hunter_stems[game.hunter]}-{game.seed}"
            (place / f"{name}.wakka").write_bytes(game._replay)
            films[f"{place.name}/{name}"] = base64.b64encode(game._film).decode()
            failure = [game.failed, game.failure] if game.failed else []
            sides = runner_places[runner], hunter_places[game.hunter]
            listed.append([*sides, str(game.seed), game.score, game.bounty, *failure])
        (place / "films.js").write_text(f"Object.assign(films, {_script_text(films)});\n", encoding="utf-8")

    league = {
        "title": result.title,
        "runner": [vars(row) | {"stem": runner_stems[row.name]} for row in runners],
        "hunter": [vars(row) | {"stem": hunter_stems[row.name]} for row in hunters],
        "games": listed,
    }
    scripts = "\n".join(map(_asset, ("film.js", "standings.js")))
    page = Template(_asset("index.html")).substitute(league=_script_text(league), scripts=scripts)
    result.save_csv(folder / "standings.csv")
    (folder / "index.html").write_text(page, encoding="utf-8")
