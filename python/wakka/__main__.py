"""The package's commands. It has `watch` and `maze check` for those who have no `wakka` program."""

import argparse
import io
import json
import os
import sys
import warnings
from importlib import resources
from pathlib import Path

from wakka import _native
from wakka._arguments import LAST_SEED, file_path, real, whole
from wakka._game import Game, conditions_of
from wakka._join import join
from wakka._league import league
from wakka._league.entrants import files_in, strays_in
from wakka._league.results import require_room_for_csv
from wakka._watch import watch


def _watch(arguments: argparse.Namespace) -> int:
    speed = real("--speed", arguments.speed, 0.1, 100)
    game = Game.load_replay(arguments.file)
    watch(game, speed, arguments.terminal)
    print(f"{game.name.title()}: {game.score:,} points{conditions_of(game)}, level {game.level}.")
    return 0


def _check_maze(arguments: argparse.Namespace) -> int:
    reports = _native.check_mazes(os.fsencode(file_path("FILE", arguments.file)), arguments.legend)
    for text, fields in reports:
        print(json.dumps(fields, separators=(",", ":"), ensure_ascii=False) if arguments.json else text.rstrip("\n"))
    return int(any(problem["severity"] == "error" for _, fields in reports for problem in fields["problems"]))


def _league(arguments: argparse.Namespace) -> int:
    files = files_in(arguments.folder)
    if bad := [each for each in arguments.set if "=" not in each]:
        raise ValueError(f"--set takes KEY=VALUE, not {bad[0]!r}")
    options = dict(each.split("=", 1) for each in arguments.set)
    game = Game(arguments.game, maze=arguments.maze, level=arguments.level, options=options)
    count = whole("--seeds", arguments.seeds, 1, 1000)
    first = whole("--seed", arguments.seed, 0, LAST_SEED - count)
    folder = arguments.out or arguments.folder / "results"
    if arguments.csv and arguments.csv.parent != folder:
        require_room_for_csv(arguments.csv)
    shared = {name: getattr(arguments, name) for name in ("timeout", "ticks", "allow_built_ins", "workers", "ray")}
    try:
        result = league(files, files, game, range(first, first + count), folder=folder, **shared)
    except KeyboardInterrupt:
        print("\nStopped. The same command goes on from here.", file=sys.stderr)
        raise
    print(f"\n{result}\n\nThe standings, and every game to watch: {folder / 'index.html'}")
    if strays := strays_in(arguments.folder, files.values()):
        print(f"wakka: left out, since they are no file NAME.py: {', '.join(strays)}", file=sys.stderr)
    if arguments.csv:
        result.save_csv(arguments.csv)
    return 0


def _join(arguments: argparse.Namespace) -> int:
    if arguments.link.endswith(".py"):
        raise ValueError("the link comes first, and then the bot's file")
    join(arguments.link, arguments.file, arguments.name)
    return 0


def _starter(arguments: argparse.Namespace) -> int:
    if arguments.file.suffix != ".py":
        raise ValueError(f"{arguments.file}: the name must end in .py")
    if arguments.file.stem in sys.stdlib_module_names or arguments.file.stem in sys.modules:
        raise ValueError(f"{arguments.file} would hide the module of that name; choose another")
    with arguments.file.open("xb") as file:
        file.write((resources.files("wakka._league") / "starter.txt").read_bytes())
    print(f"{arguments.file} is a bot to begin from. To try it: python {arguments.file}")
    return 0


def _add_league(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("folder", metavar="FOLDER", type=Path, help="each NAME.py there has run(game), hunt(game) or both")
    add("--csv", metavar="FILE", type=Path, help="write name, role, points and failures there")
    add("--out", metavar="FOLDER", type=Path, help="for the page and the replays (default: FOLDER/results)")
    add("--game", default="arcade", help=f"{', '.join(_native.games)} (default: arcade)")
    add("--maze", help="a file, a built-in name, tour or random")
    add("--level", metavar="N", type=int, default=1, help="the first level")
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="an option or a house rule, such as ghosts=2")
    add("--seeds", metavar="N", type=int, default=3, help="games between each runner and each team (default: 3)")
    add("--seed", metavar="N", type=int, default=0, help="the first seed; for grades, choose one that nobody knows")
    add("--ticks", metavar="N", type=int, help="the longest game (default: the time to walk 500 cells)")
    add("--timeout", metavar="SECONDS", type=float, default=3, help="for each action (default: 3)")
    add("--allow-built-ins", action="store_true", help="let the files use wakka.Bot")
    add("--workers", metavar="N", type=int, help="games at once (default: one for each core)")
    add("--ray", metavar="ADDRESS", help="play on a Ray cluster")
    command.set_defaults(run=_league)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m wakka", description="Plays bots, and shows replays and mazes.")
    parser.add_argument("--version", action="version", version=_native.version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    about = "Write a bot to begin from."
    starting = commands.add_parser("starter", help=about, description=about)
    starting.add_argument("file", metavar="NAME.py", type=Path)
    starting.set_defaults(run=_starter)

    about = "Play a folder of bots against each other."
    epilog = "This guards against mistakes, not malice: each file can do all that you can. Use a container."
    _add_league(commands.add_parser("league", help=about, description=about, epilog=epilog))

    about = "Let a bot play against people, in a room."
    joining = commands.add_parser("join", help=about, description=about)
    joining.add_argument("link", metavar="LINK", help="the room's link, in quotes")
    joining.add_argument("file", metavar="BOT.py", type=Path, help="it has run(game), hunt(game) or both")
    joining.add_argument("--name", help="what the others see (default: the file's name)")
    joining.set_defaults(run=_join)

    about = "Show a replay in a window, or without one in the terminal."
    watching = commands.add_parser(
        "watch", help=about, description=about, epilog="In a window, Space pauses and Escape closes."
    )
    watching.add_argument("file", metavar="FILE", help="a .wakka file")
    watching.add_argument("--speed", type=float, default=1, help="from 0.1 to 100 times the game's own")
    watching.add_argument("--terminal", action="store_true", help="use the terminal; Ctrl-C stops it")
    watching.set_defaults(run=_watch)

    about = "Say what is wrong with a maze."
    mazes = commands.add_parser("maze", help="maze check FILE says what is wrong with a maze.")
    checking = mazes.add_subparsers(required=True, metavar="COMMAND").add_parser("check", help=about, description=about)
    checking.add_argument("file", metavar="FILE", help="a maze file, a folder or a series of them, or a built-in name")
    checking.add_argument("--legend", metavar="ROLE=SIGNS", help="what each sign of a grid is, such as 'wall=1 dot=0'")
    checking.add_argument("--json", action="store_true", help="print the report as JSON")
    checking.set_defaults(run=_check_maze)
    return parser


def main() -> int:
    arguments = _parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Into a pipe, Windows would write its own code page.
    warnings.formatwarning = lambda message, *_: f"wakka: {message}\n"
    try:
        return int(arguments.run(arguments))
    except (ValueError, OSError) as error:
        place = f"{error.filename}: " if isinstance(error, OSError) and error.filename else ""
        print(f"wakka: {place}{getattr(error, 'strerror', None) or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
