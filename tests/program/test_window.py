"""The real window under Xvfb, with real key presses."""

import array
import subprocess

import pytest
from conftest import WAKKA, eventually, sticks_played
from x_desktop import BLINKY, DOT, PLAYER, WALL_OUTLINE, virtual_desktop


@pytest.fixture
def desktop(home):
    with virtual_desktop(home, WAKKA) as desktop:
        yield desktop


def test_a_game_is_seen_heard_steered_paused_and_left(desktop, tmp_path):
    sound = tmp_path / "sound.raw"
    desktop.launch("play", "arcade", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
    eventually(lambda: desktop.count(BLINKY) > 200)
    assert not any(sound.read_bytes()), "the title is silent"

    desktop.xdotool("key", "Return")
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000)
    dots = desktop.count(DOT)
    assert 480 < desktop.player_x() < 512
    desktop.xdotool("keydown", "Right")
    eventually(lambda: desktop.player_x() > 600)
    desktop.xdotool("keyup", "Right")
    assert desktop.count(DOT) < dots

    desktop.xdotool("key", "Escape")
    eventually(lambda: desktop.count(BLINKY) == 0)
    desktop.xdotool("key", "q")
    assert desktop.game.wait(30) == 0
    assert max(array.array("h", sound.read_bytes())) > 3000


def test_two_people_at_one_keyboard_steer_the_runner_and_a_ghost(desktop, wakka, tmp_path):
    second_player = (255, 79, 109)
    desktop.launch("play", "arcade", "--versus", "--target", "60", "--record", str(tmp_path / "match.wakka"))
    eventually(lambda: desktop.count(second_player) > 200)
    desktop.xdotool("key", "Left", "a", "Return", "keydown", "Right", "key", "w")
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000)
    eventually(lambda: desktop.count(DOT) == 0)  # The result dims the maze.
    desktop.xdotool("keyup", "Right", "key", "q")
    assert desktop.game.wait(30) == 0
    assert "scores 60 and 0," in wakka("replay", "verify", "match.wakka").out
    played = sticks_played(wakka, tmp_path / "match.wakka")
    assert played == {"stick": {"R"}, "stick1": {"U"}, "stick2": set(), "stick3": set(), "stick4": set()}


def test_symbols_and_names_are_what_a_german_keyboard_types(desktop, tmp_path):
    subprocess.run(["setxkbmap", "de"], env=desktop.environment, check=True)
    desktop.launch("maze", "edit", "classic", LC_ALL="C.UTF-8")
    whole = eventually(lambda: desktop.count(BLINKY) > 200 and desktop.maze_height())
    desktop.xdotool("key", "equal", "equal")  # Shift and 0, which alone would pick a tool.
    eventually(lambda: desktop.maze_height() > whole + 20)
    desktop.xdotool("key", "Escape", "Return")
    eventually(lambda: desktop.count(DOT) == 0)
    desktop.xdotool("type", "Go! (v2) üß@z")
    desktop.xdotool("key", "Return", "Escape", "o")
    saved = eventually(lambda: list(tmp_path.glob(".local/share/wakka/mazes/go-v2-üß-z.maze")))
    assert "name: Go! (v2) üß@z\n" in saved[0].read_text(encoding="utf-8")


def test_it_plays_without_a_sound_device_and_fills_the_screen_or_a_resized_window(desktop):
    desktop.launch("play", "--bot", "idle", SDL_AUDIODRIVER="none-such")
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000)
    # Of the arcade screen's 36 rows the maze has 31, and the desktop keeps 40 pixels for a title bar.
    assert desktop.maze_height() > 0.95 * (768 - 40) * 31 / 36
    desktop.xdotool("windowsize", desktop.window, "300", "302")
    eventually(lambda: 240 < desktop.maze_height() < 302 * 31 / 36)


def test_a_file_named_alone_opens_and_a_bad_one_leaves_the_menu_open(desktop, wakka, tmp_path):
    wakka("run", "--bot", "greedy", "--record", "my game.wakka")
    desktop.launch(tmp_path / "my game.wakka")
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000 and desktop.count(BLINKY) > 200)
    desktop.game.kill()
    desktop.game.wait()

    (tmp_path / "cut.wakka").write_bytes((tmp_path / "my game.wakka").read_bytes()[:30])
    desktop.launch(tmp_path / "cut.wakka")
    eventually(lambda: desktop.count(PLAYER) > 1000)
    desktop.xdotool("key", "q")
    assert desktop.game.wait(30) == 0
    assert "no command or file 'dance'" in wakka("dance", status=2).err
