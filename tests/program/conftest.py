import csv
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WAKKA = os.environ.get("WAKKA", str(ROOT / "build/release/wakka"))
EXACTNESS = "tests/exactness/wakka_exactness"  # In each build's folder.
GAMES = ["arcade", "trail", "pocket", "chomper"]


@pytest.fixture
def home(tmp_path):
    """An environment with a home of its own and no display."""
    dropped = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_", "SDL_", "NO_COLOR", "TMUX", "LC_", "COLORTERM")
    kept = {key: value for key, value in os.environ.items() if not key.startswith(dropped)}
    return kept | {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture
def wakka(home, tmp_path):
    """Runs the program in a scratch folder, and checks its exit status."""

    def run(*arguments, status=0, stdin=b"", **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": home, "cwd": tmp_path} | options
        done = subprocess.run([WAKKA, *map(str, arguments)], input=stdin, timeout=240, check=False, **options)
        done.out, done.err = (done.stdout or b"").decode(), done.stderr.decode()
        assert done.returncode == status, done.err
        return done

    return run


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def answers_of(*command, **options):
    """What a build of tests/exactness says, by name."""
    lines = subprocess.check_output(list(map(str, command)), text=True, timeout=600, **options).splitlines()
    return dict(line.split(": ", 1) for line in lines)


def paths_of_the_checkout(program):
    """A checkout may be at /wakka or /app, and neither "share/doc/wakka" nor "/applications" is a path into it."""
    return re.findall(rb"(?<![\w.])" + re.escape(bytes(ROOT)) + rb"\b[!-~]*", program)


def sticks_played(wakka, replay):
    """The sticks that each seat of a replay has had pushed, as its trace shows them."""
    trace = replay.with_suffix(".tsv")
    wakka("replay", "export", replay, "--output", trace)
    rows = list(csv.DictReader((line for line in trace.read_text().splitlines() if line[0] != "#"), delimiter="\t"))
    return {name: {row[name] for row in rows} - {"-"} for name in rows[0] if name.startswith("stick")}


def eventually(condition, seconds=30):
    """Waits for something that a running program does in its own time."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result
