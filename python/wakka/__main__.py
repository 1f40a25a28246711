"""Watches replays and checks mazes, for those who have this package and no `wakka` program."""

import argparse
import io
import json
import os
import sys
import warnings

from wakka import _native
from wakka._arguments import file_path, real
from wakka._game import Game, conditions_of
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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m wakka", description="Watches replays and checks mazes.")
    parser.add_argument("--version", action="version", version=_native.version)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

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
        print(f"wakka: {getattr(error, 'strerror', None) or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
