"""Notebooks, the window, and `python -m wakka`."""

import io
import os
import pty
import subprocess
import sys

import gymnasium
import numpy as np
import pygame
import pytest
from conftest import ROOT, SAMPLES, WAKKA, every_game, played
from IPython.core.formatters import DisplayFormatter
from PIL import Image, ImageSequence

import wakka

MODULE = [sys.executable, "-B", "-m", "wakka"]


def run(*command, **variables):
    no_display = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "VIDEODRIVER"))}
    return subprocess.run(command, capture_output=True, text=True, env=no_display | variables, timeout=60, check=False)


@pytest.fixture
def frames(monkeypatch):
    """What the window shows, without the waits in between."""
    shown = []
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(
        pygame.display, "flip", lambda: shown.append(hash(pygame.display.get_surface().get_buffer().raw))
    )
    return shown


@pytest.fixture
def short_replay(tmp_path):
    played(wakka.Game(), "greedy", 120).save_replay(tmp_path / "a.wakka")
    return tmp_path / "a.wakka"


@every_game
def test_a_notebook_shows_a_game_and_plays_its_replay(name):
    game = played(wakka.Game(name), "greedy", 40 * wakka.Game(name).ticks_per_cell)
    still = Image.open(io.BytesIO(game._repr_png_()))
    assert all("image/png" in DisplayFormatter().format(value)[0] for value in (game, game.maze))
    animation = game.animation()
    assert "data:image/png;base64," in DisplayFormatter().format(animation)[0]["text/html"]
    film = [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(animation.png)))]
    end = np.array(still.resize(film[0].shape[1::-1], Image.NEAREST))
    assert len(film) > 25 and np.mean(film[-1] != end) < min(0.02, np.mean(film[0] != end))


def test_a_long_replay_plays_in_parts():
    game = played(wakka.Game(), "greedy", 600)
    part = game.animation(start=2, seconds=1, speed=3)
    assert Image.open(io.BytesIO(part.png)).n_frames == 25 and "animation(start=5)" in part._repr_html_()
    with pytest.raises(ValueError, match="not as long as that"):
        game.animation(start=11)


def test_the_window_shows_every_tick_of_a_death(frames):
    env = wakka.Env("arcade", render_mode="human")
    env.reset(seed=0)
    while env.game.deaths == 0:
        before = len(frames)
        env.step(0)
    assert len(frames) == pytest.approx(env.game.tick * 60 / 60.606, abs=2) and len(set(frames[before:])) > 10
    env.close()
    assert not pygame.display.get_init()


def test_the_window_closes_when_asked_and_the_game_goes_on(frames):
    env = gymnasium.make("wakka/Arcade-v1", render_mode="human")
    env.reset(seed=0)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    for _ in range(5):
        env.step(3)
    env.reset()
    assert pygame.display.get_surface() is None and len(frames) == 2
    env.close()


def test_without_a_display_it_says_what_to_do():
    check = "import gymnasium.utils.env_checker as c; c.check_env(c.gym.make('wakka:wakka/Trail-v1').unwrapped)"
    assert "SDL_VIDEODRIVER=dummy" in run(sys.executable, "-c", check, SDL_VIDEODRIVER="x11").stderr.splitlines()[-1]
    assert "SDL_VIDEODRIVER=dummy" in run(sys.executable, "-c", check).stderr


def test_watch_shows_a_replay_in_a_window(short_replay):
    result = run(*MODULE, "watch", short_replay, "--speed", "20", SDL_VIDEODRIVER="dummy")
    assert (result.returncode, result.stdout) == (
        0,
        f"Arcade: {wakka.Game.load_replay(short_replay).score} points, level 1.\n",
    )


def test_watch_shows_it_in_a_terminal_and_puts_that_back(short_replay):
    ours, theirs = pty.openpty()
    with subprocess.Popen([*MODULE, "watch", short_replay, "--terminal", "--speed", "20"], stdout=theirs) as process:
        seen = b""
        while b"points" not in seen:
            seen += os.read(ours, 1 << 16)
    os.close(ours), os.close(theirs)
    assert (
        process.returncode == 0 and b"SCORE" in seen and seen.count(b"\x1b[?1049h") == seen.count(b"\x1b[?1049l") == 1
    )


@pytest.mark.parametrize(
    ("words", "path"),
    [
        ("cannot read", "nowhere.wakka"),
        ("not a Wakka replay", __file__),
        ("nowhere to show", SAMPLES / "trail-v1.wakka"),
    ],
)
def test_watch_says_why_it_cannot(words, path):
    result = run(*MODULE, "watch", path)
    assert result.returncode == 1 and words in result.stderr.splitlines()[-1] and "Traceback" not in result.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("maze", ["classic", SAMPLES / "no-ghosts.maze", ROOT / "pyproject.toml", "nowhere.maze"])
def test_maze_check_says_what_the_program_says(maze, flags):
    ours, theirs = (run(*program, "maze", "check", maze, *flags) for program in (MODULE, [WAKKA]))
    assert (ours.stdout, ours.stderr, ours.returncode) == (theirs.stdout, theirs.stderr, theirs.returncode)
