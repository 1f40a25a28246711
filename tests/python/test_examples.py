import os
import re
import subprocess
import sys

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


def test_ppo_begins_to_learn(tmp_path):
    lines = output_of(tmp_path, "train_ppo.py", "--steps", "300000", "--reports", "1").splitlines()
    before, after = (int(line.split()[-1].replace(",", "")) for line in lines[1:])
    assert after > 1.2 * before


def test_the_manual_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        subprocess.run([sys.executable, "-c", block], cwd=tmp_path, check=True)
