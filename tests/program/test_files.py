"""The commands that read and write replays, patterns and mazes."""

import json
import os
import random
import subprocess
import time
import wave

from conftest import ROOT, WAKKA
from PIL import Image

SAMPLES = ROOT / "tests/samples"


def test_a_recorded_game_verifies_with_the_same_result(wakka):
    played = wakka("run", "pocket", "--maze", "random", "--seed", 5, "--record", "r.wakka", "--json").out
    assert wakka("replay", "verify", "r.wakka", "--json").out == played


def test_a_replay_exports_as_picture_animation_sound_and_trace(wakka, tmp_path):
    for name in ("a.png", "a.gif", "a.wav", "a.tsv"):
        wakka("replay", "export", SAMPLES / "arcade-v1.wakka", "--to", 303, "--scale", 2, "--output", name)
    still, moving = Image.open(tmp_path / "a.png"), Image.open(tmp_path / "a.gif")
    assert still.size == moving.size == (448, 576)
    moving.seek(moving.n_frames - 1)
    assert 124 <= moving.n_frames <= 126
    assert moving.convert("RGB").tobytes() == still.convert("RGB").tobytes()
    with wave.open(str(tmp_path / "a.wav")) as sound:
        assert round(sound.getnframes() / sound.getframerate(), 1) == 5.0
        assert any(sound.readframes(44100))
    assert wakka("trace", "a.tsv").out == (tmp_path / "a.tsv").read_text()
    assert ".png, .gif" in wakka("replay", "export", SAMPLES / "arcade-v1.wakka", "--output", "a.mp4", status=2).err


def test_recording_does_not_overwrite_a_file_of_another_kind(wakka, tmp_path):
    (tmp_path / "mine.maze").write_text("####\n#P.#\n####\n")
    assert "not a replay" in wakka("run", "--maze", "mine.maze", "--record", "mine.maze", status=1).err


def test_solve_writes_a_pattern_goes_on_from_it_and_admits_defeat(wakka, tmp_path):
    wakka("solve", "--goal", "clear", "--output", "s.pattern")
    first = (tmp_path / "s.pattern").read_text()
    wakka("solve", "--goal", "clear", "--levels", 2, "--effort", 3, "--output", "s.pattern")
    assert (tmp_path / "s.pattern").read_text().startswith(first + "next")
    assert "Cleared 2 boards" in wakka("run", "--pattern", "s.pattern").out
    (tmp_path / "trap.maze").write_text("######\n#PG..#\n######\n")
    done = wakka("solve", "chomper", "--maze", "trap.maze", "--goal", "clear", "--output", "t.wakka", status=1)
    assert "found no solution" in done.err


def test_a_pattern_says_how_it_went(wakka):
    done = wakka("run", "--pattern", SAMPLES / "pattern-v1.pattern", "--json")
    assert "Caught by" in done.err
    assert json.loads(done.out)["deaths"] == 1


def test_a_generated_maze_checks_converts_renders_and_plays(wakka, tmp_path):
    wakka("maze", "generate", "--seed", 2, "--size", "20x19", "--output", "m.maze")
    report = json.loads(wakka("maze", "check", "m.maze", "--json").out)
    assert [report[key] for key in ("width", "height", "energizers", "ghosts", "problems")] == [20, 19, 4, 4, []]
    assert "doors become floor" in wakka("maze", "convert", "m.maze", "m.lay").err
    wakka("maze", "render", "m.lay", "--scale", 1, "--output", "m.png")
    assert Image.open(tmp_path / "m.png").size == (168, 160)
    assert json.loads(wakka("run", "chomper", "--maze", "m.lay", "--bot", "greedy", "--json").out)["score"] > 0


def test_a_bad_maze_fails_the_check_and_sends_no_control_character(wakka, tmp_path):
    (tmp_path / "bad.maze").write_text("name: \x1b[2J\n#####\n#P.\x1b#\n#####\n")
    report = json.loads(wakka("maze", "check", "bad.maze", "--json", status=1).out)
    assert {"severity": "error", "line": 3, "column": 4}.items() <= report["problems"][-1].items()
    for done in (wakka("maze", "check", "bad.maze", status=1), wakka("run", "--maze", "bad.maze", status=1)):
        assert "bad.maze:3:4" in done.out + done.err
        assert "\x1b" not in done.out + done.err


def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(wakka, home, tmp_path):
    command = [WAKKA, "maze", "generate", "--size", "18x18", "--output", "m.maze", "--seed"]
    versions = []
    for seed in "01":
        started = time.monotonic()
        wakka(*command[1:], seed)
        versions.append((tmp_path / "m.maze").read_bytes())
    lifetime = time.monotonic() - started
    luck = random.Random(0)
    for turn in range(int(os.environ.get("WAKKA_KILLS", "50"))):
        with subprocess.Popen([*command, str(turn % 2)], cwd=tmp_path, env=home) as program:
            time.sleep(luck.uniform(0.5, 1.1) * lifetime)
            program.kill()
        assert (tmp_path / "m.maze").read_bytes() in versions


def test_a_file_is_never_missing_while_the_old_one_is_put_aside(wakka, home, tmp_path):
    command = ["maze", "generate", "--size", "18x18", "--output", "m.maze", "--seed"]
    wakka(*command, 0)
    name = str(tmp_path / "m.maze")
    for seed in range(1, 21):
        with subprocess.Popen([WAKKA, *command, str(seed)], cwd=tmp_path, env=home) as program:
            while program.poll() is None:
                assert os.access(name, os.F_OK)
    assert len({path.read_bytes() for path in tmp_path.glob("m*.maze")}) == 21
