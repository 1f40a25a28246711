"""Prints the docs' figures that do not depend on the machine: how well the bots, the coach and the book do.

usage: python3 bench/results.py WAKKA [bots | coach | versus | book | trail | tour]...
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

WAKKA = sys.argv[1]
TICKS = {"arcade": 100_000, "trail": 6000, "pocket": 3000, "chomper": 2000}


def output(line: str) -> str:
    return subprocess.check_output([WAKKA, *line.split()], text=True, stderr=subprocess.DEVNULL)


def objects(line: str) -> list[Any]:
    return [json.loads(row) for row in output(line + " --json").splitlines()]


def median(line: str) -> str:
    return f"{statistics.median(game['score'] for game in objects(line)):,g}"


def bots() -> None:
    for game, ticks in TICKS.items():
        lines = (f"run {game} --games 20 --ticks {ticks} --bot {bot}" for bot in ("random", "greedy", "search"))
        print(game, *map(median, lines), sep=" | ")
    print("500 games:", *(median(f"run --games 500 --bot greedy {ghosts}") for ghosts in ("--ghost-bot hunter", "")))


def coach() -> None:
    with tempfile.TemporaryDirectory() as folder:
        replay = Path(folder, "game.wakka")
        for game in TICKS:
            deaths = []
            for seed in range(100):
                output(f"run {game} --bot greedy --seed {seed} --record {replay} --force")
                deaths += objects(f"replay review {replay}")
            print(game, f"{statistics.mean(death['escape'] is not None for death in deaths):.1%}")


def versus() -> None:
    for game in TICKS:
        print(*output(f"run {game} --versus --games 200").splitlines()[-7:], sep="\n")


def book() -> None:
    for level in range(1, 22):
        checks = [objects(f"pattern check --level {level} --seed {seed}")[0] for seed in range(10)]
        lowest = (min(check["tolerance"][chance]["clears"] for check in checks) for chance in (0, 1))
        counts = (f"{checks[0][key]:,}" for key in ("turns", "ticks"))
        print(level, *counts, *(f"{share:.1%}" for share in lowest), sep=" | ")


def trail() -> None:
    for level in (1, 12):
        games = objects(f"run trail --bot greedy --lives 1 --level {level} --games 400")
        print(level, f"{statistics.mean(game['levels_cleared'] > 0 for game in games):.0%}")


def tour() -> None:
    for maze in objects("maze check tour --play"):
        print(maze["source"], f"{statistics.mean(game['deaths'] for game in maze['play']):.2f}")


tables: list[Callable[[], None]] = [bots, coach, versus, book, trail, tour]
for table in tables:
    if table.__name__ in sys.argv[2:] or not sys.argv[2:]:
        print(f"# {table.__name__}")
        table()
