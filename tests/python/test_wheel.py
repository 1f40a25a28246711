"""What a built wheel must do on any system. It needs nothing else from the checkout."""

import csv
import subprocess
import sys

import gymnasium

import wakka


def test_a_class_of_one_plays_a_league(tmp_path):
    def command(*words):
        subprocess.run([sys.executable, "-m", "wakka", *words], cwd=tmp_path, check=True)

    (tmp_path / "class").mkdir()
    command("starter", "class/ada.py")
    command("league", "class", "--csv", "grades.csv", "--seeds", "1", "--ticks", "1500")
    with (tmp_path / "grades.csv").open() as file:
        rows = {(row["name"], row["role"]): (int(row["points"]), row["failures"]) for row in csv.DictReader(file)}
    assert {failures for _, failures in rows.values()} == {"0"}
    assert rows["ada", "runner"] > rows["random (built-in)", "runner"]
    assert rows["ada", "hunter"] > rows["random (built-in)", "hunter"]
    assert wakka.Game.load_replay(tmp_path / "class/results/replays/ada-runs/against-ada-0.wakka").score > 0
    assert "ada" in (tmp_path / "class/results/index.html").read_text(encoding="utf-8")


def test_the_environments_step():
    envs = gymnasium.make_vec("wakka/Arcade-v1", num_envs=4)
    envs.reset(seed=0)
    assert sum(envs.step([wakka.Action.LEFT] * 4)[1].min() for _ in range(10)) > 0
