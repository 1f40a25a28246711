import os
import re
import subprocess
import sys

import pytest
from conftest import ROOT

import wakka


def output_of(folder, example, *arguments):
    command = [sys.executable, "-B", ROOT / "examples" / example, *arguments]
    quiet = os.environ | {"RAY_USAGE_STATS_ENABLED": "0"}
    return subprocess.check_output(command, cwd=folder, env=quiet, text=True, timeout=240)


def test_tree_search(tmp_path):
    score = int(output_of(tmp_path, "tree_search.py").split()[0])
    assert score == wakka.Game.load_replay(tmp_path / "tree-search.wakka").score > 2000


def test_ray_gives_the_scores_of_one_process(tmp_path):
    assert "the same scores" in output_of(tmp_path, "evaluate_with_ray.py", "--episodes", "12")


@pytest.mark.parametrize("seed", ["1", "2"])
def test_ppo_learns(tmp_path, seed):
    """Training differs from one processor to the next. Seeds 0 to 5 each gave 2.8 to 3.3 times the first score."""
    lines = output_of(tmp_path, "train_ppo.py", "--steps", "240000", "--reports", "1", "--seed", seed).splitlines()
    before, after = (int(line.split()[-1].replace(",", "")) for line in lines[1:])
    assert after > 2 * before


def test_the_manual_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        subprocess.run([sys.executable, "-c", block], cwd=tmp_path, check=True)
