import gzip
import json
import subprocess

import pytest
from conftest import ROOT, WAKKA

STILL = ROOT / "tests/traces/arcade/still_l1.tsv.gz"


def rows(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


def test_help_and_version(wakka):
    assert "trace" in wakka("--help").out
    assert "clock" in wakka("run", "--help").out
    assert wakka("--version").out.startswith("wakka 1.")


def test_an_idle_game_ends_as_it_does_on_the_machine(wakka):
    original = [row.split("\t") for row in rows(gzip.decompress(STILL.read_bytes()).decode())[1:]]
    assert json.loads(wakka("run", "--bot", "idle", "--json").out) == {
        "game": "arcade",
        "seed": 0,
        "ticks": len(original),
        "play_ticks": sum(row[2] == "play" for row in original),
        "score": int(original[-1][5]),
        "level": 1,
        "levels_cleared": 0,
        "lives": 0,
        "deaths": 3,
        "outcome": "game_over",
        "setup": {"level": 1, "lives": 3, "options": {}, "maze": None, "endless": False},
    }


def test_run_takes_its_setup_from_the_flags(wakka):
    done = wakka("run", "--games", 3, "--seed", 7, "--level", 5, "--lives", 9, "--ticks", 20, "--json")
    games = [json.loads(line) for line in done.out.splitlines()]
    assert [game["seed"] for game in games] == [7, 8, 9]
    assert {(game["level"], game["lives"], game["ticks"], game["outcome"]) for game in games} == {
        (5, 9, 20, "out_of_ticks")
    }


def test_a_score_comes_with_each_unusual_condition(wakka):
    flags = ["--level", 13, "--lives", 99, "--maze", "field", "--ticks", 50]
    flags += ["--set=fast=true", "--set=clock=5", "--set=difficulty=hard"]
    conditions = "(from level 13, 99 lives, clock 5, difficulty hard, fast, maze 'Field')"
    assert conditions in wakka("run", *flags, "--record", "r.wakka").out
    assert conditions in wakka("replay", "verify", "r.wakka").out
    assert f"30 games of arcade {conditions}" in wakka("run", *flags, "--games", 30).out
    assert json.loads(wakka("replay", "verify", "r.wakka", "--json").out)["setup"] == {
        "level": 13,
        "lives": 99,
        "options": {"clock": 5, "difficulty": "hard", "fast": True},
        "maze": "Field",
        "endless": False,
    }
    assert "(steered ghosts)" in wakka("run", "--ghost-bot", "random", "--ticks", 5).out
    assert "(" not in wakka("run", "--seed", 4).out


def test_trace_reads_gzip_and_standard_input(wakka):
    original = gzip.decompress(STILL.read_bytes())
    assert rows(wakka("trace", STILL).out) == rows(original.decode())
    assert rows(wakka("trace", "-", stdin=original).out) == rows(original.decode())
    assert "cut short" in wakka("trace", "-", stdin=STILL.read_bytes()[:-100], status=1).err


@pytest.mark.parametrize(
    ("arguments", "status", "named"),
    [
        ("run --level 0", 2, "--level"),
        ("run --games many", 2, "many"),
        ("run --seed -1", 2, "--seed"),
        ("run --bot clever", 2, "clever"),
        ("run pong", 2, "pong"),
        ("run --set clock=60", 2, "clock"),
        ("run --frobnicate", 2, "--frobnicate"),
        ("dance", 2, "dance"),
        ("trace missing.tsv", 1, "missing.tsv"),
        ("play", 1, "display"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(wakka, arguments, status, named):
    done = wakka(*arguments.split(), status=status)
    assert named in done.err
    assert (done.out, done.err.count("\n")) == ("", 1)


def test_a_full_disk_is_an_error(wakka):
    with open("/dev/full", "wb") as full:
        for arguments in (["run"], ["--help"], ["trace", STILL]):
            assert "No space left" in wakka(*arguments, stdout=full, status=1).err


def test_a_closed_pipe_ends_the_run_quietly():
    script = '"$0" run --games 100000000 --json | head -1 >/dev/null; echo ${PIPESTATUS[0]}'
    done = subprocess.run(["bash", "-c", script, WAKKA], capture_output=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == (b"141\n", b"")
