import contextlib
import json
import os
import re
import subprocess
import sys

import pytest
from conftest import ROOT, every_game

import wakka

RELEASED = ROOT / "tests/release-2"
BRIEFLY = {
    "ppo.py": "--steps 1 --reports 1 --tests 2",
    "train_cnn.py": "--steps 1 --reports 1",
    "train_ppo.py": "--steps 1 --reports 1",
    "evaluate_with_ray.py": "--episodes 2",
}


def output_of(folder, example, *arguments):
    command = [sys.executable, "-B", ROOT / "examples" / example, *arguments]
    # Torch's threads spin while they wait for each other, so on a busy machine two are much slower than one.
    environment = os.environ | {"RAY_USAGE_STATS_ENABLED": "0", "OMP_NUM_THREADS": "1"}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True, timeout=240)


def test_tree_search(tmp_path):
    score = int(output_of(tmp_path, "tree_search.py").split()[0])
    assert score == wakka.Game.load_replay(tmp_path / "tree-search.wakka").score > 2000


def scores_before_and_after(folder, example, steps, seed):
    lines = output_of(folder, example, "--steps", steps, "--reports", "1", "--seed", seed).splitlines()
    return [int(line.split()[-1].replace(",", "")) for line in lines[1:]]


@pytest.mark.parametrize("seed", ["1", pytest.param("2", marks=pytest.mark.soak)])
def test_ppo_learns(tmp_path, seed):
    """Training differs from one processor to the next. Seeds 0 to 5 each gave 2.8 to 3.3 times the first score."""
    before, after = scores_before_and_after(tmp_path, "train_ppo.py", "240000", seed)
    assert after > 2 * before


@pytest.mark.soak
@pytest.mark.parametrize("seed", ["0", "1", "2"])
def test_the_cnn_learns(tmp_path, monkeypatch, seed):
    # Torch picks its kernels by the processor, and their rounding changes the whole run. These are its plainest.
    monkeypatch.setenv("ATEN_CPU_CAPABILITY", "default")
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "SSE41")
    monkeypatch.setenv("MKL_CBWR", "COMPATIBLE")
    before, after = scores_before_and_after(tmp_path, "train_cnn.py", "30000", seed)
    assert after > 2 * before


@pytest.mark.soak
def test_the_one_file_ppo_clears_mazes_that_it_has_not_seen(tmp_path):
    lines = output_of(tmp_path, "ppo.py", "--steps", "1400000", "--reports", "1", "--tests", "100").splitlines()
    unseen = next(line for line in lines if line.startswith("mazes"))
    assert lines[1].split()[-1] == "0%" and int(unseen.split()[2].rstrip("%")) >= 10


@every_game
def test_a_star(name, tmp_path):
    assert output_of(tmp_path, "a_star.py", name).startswith("21 steps.")
    assert wakka.Game.load_replay(tmp_path / "a-star.wakka").levels_cleared == 1


@every_game
def test_expectimax(name, tmp_path):
    output_of(tmp_path, "expectimax.py", name)
    assert wakka.Game.load_replay(tmp_path / "expectimax.wakka").levels_cleared == 1


def test_q_learning(tmp_path):
    wins = [int(line.split()[-3]) for line in output_of(tmp_path, "q_learning.py").splitlines()]
    assert wins[0] < 20 and wins[-1] > 90


def test_own_ghost(tmp_path):
    usual, steered = (int(line.split()[0]) for line in output_of(tmp_path, "own_ghost.py").splitlines()[:2])
    assert usual > steered > 0 and wakka.Game.load_replay(tmp_path / "own-ghost.wakka").over


@pytest.mark.parametrize("example", ["ppo.py", "train_cnn.py"])
def test_what_only_the_long_runs_train_takes_a_first_step(tmp_path, example):
    printed = output_of(tmp_path, example, *BRIEFLY[example].split())
    _, before, after, *_ = printed.splitlines()
    assert before != after
    if example == "ppo.py":
        assert printed.endswith(output_of(tmp_path, example, "--load", "ppo-wide-0.pt", "--tests", "2"))
        trained = [ROOT / "examples/trained_runner.py"]
        with contextlib.chdir(tmp_path):
            rows = wakka.league(trained, [], seeds=[0], ticks=300, workers=1).rows
        assert [(row.failure, row.points > 0) for row in rows if row.name == "trained_runner"] == [(None, True)]


def test_the_last_releases_examples_still_run(tmp_path):
    """Those that have not changed since are run by the other tests."""
    examples = sorted(RELEASED.glob("examples/*.py"))
    assert examples
    for example in examples:
        today = ROOT / "examples" / example.name
        if not today.exists() or today.read_text() != example.read_text():
            assert output_of(tmp_path, example, *BRIEFLY.get(example.name, "").split())


def test_the_manual_runs_and_so_does_the_last_releases(tmp_path):
    blocks = [block for page in json.loads((RELEASED / "manual.json").read_text()).values() for block in page["python"]]
    for page in ("python.md", "environments.md", "course.md", "benchmark.md", "league.md"):
        found = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
        assert found
        blocks += found
    for block in dict.fromkeys(blocks):
        subprocess.run([sys.executable, "-c", block], cwd=tmp_path, check=True)
