"""Shows a replay in a window, or else in the terminal."""

import shutil
import sys
from collections.abc import Iterator

from gymnasium.error import DependencyNotInstalled

from wakka import _native
from wakka._game import Game, wrap
from wakka._playback import Projector, picture_of
from wakka._window import SECONDS_PER_FRAME, Pace, Window

_SECONDS_AT_THE_END = 1.5
_TERMINAL_SECONDS_PER_FRAME = 1 / 20


def _frames(game: Game, seconds_per_frame: float, speed: float) -> Iterator[tuple[_native.Game, int]]:
    yield from Projector(seconds_per_frame * speed).frames(game._ticks())
    yield from [(game._inside, game._inside.microseconds)] * round(_SECONDS_AT_THE_END / seconds_per_frame)


def _in_a_window(game: Game, speed: float, window: Window) -> None:
    paused = False
    for frame in _frames(game, SECONDS_PER_FRAME, speed):
        picture = picture_of(*frame)
        while True:
            window.show(picture)
            keys = window.keys()
            if window.dismissed or "q" in keys or "escape" in keys:
                return
            paused ^= "space" in keys
            if not paused:
                break


def _rows_that_fit(game: Game, room: int) -> list[str]:
    """The score's, and those of the maze round the player."""
    status, *rows = game.draw_text().splitlines()
    first = max(min(int(game.player.y) - room // 2, len(rows) - room + 1), 0)
    return [status, *rows[first : first + room - 1]]


def _in_the_terminal(game: Game, speed: float) -> None:
    pace = Pace(_TERMINAL_SECONDS_PER_FRAME)
    _native.prepare_standard_streams()
    print(end="\x1b[?1049h\x1b[?25l\x1b[?7l")  # The other screen, without a cursor or wrapping.
    try:
        for now, _ in _frames(game, _TERMINAL_SECONDS_PER_FRAME, speed):
            pace.wait()
            rows = _rows_that_fit(wrap(now), shutil.get_terminal_size().lines)
            print(end="\x1b[H" + "\x1b[K\r\n".join(rows) + "\x1b[J", flush=True)
    finally:
        print(end="\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l", flush=True)


def watch(game: Game, speed: float, terminal: bool) -> None:
    obstacle = "--terminal was given"
    if not terminal:
        try:
            window = Window()
        except DependencyNotInstalled:
            obstacle = "a window needs pygame (pip install pygame-ce)"
        else:
            if window.can_be_seen():
                _in_a_window(game, speed, window)
                window.close()
                return
            obstacle = "there is no display"
    if not sys.stdout.isatty():
        raise ValueError(f"there is nowhere to show it: {obstacle}, and the output is no terminal")
    _in_the_terminal(game, speed)
