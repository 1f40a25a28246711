"""The search for patterns that people can play."""

import re

import pytest
from pattern_reports import check, tolerances


def test_the_search_finds_a_pattern_for_human_hands_and_does_not_search_for_it_again(wakka, tmp_path):
    assert "Tolerance" in wakka("solve", "--goal", "human", "--level", 2, "--output", "h.pattern").out
    found = (tmp_path / "h.pattern").read_text()
    moves = " ".join(line for line in found.splitlines() if ":" not in line).split()
    assert all(re.fullmatch(r"[RDLU]@\d+,\d+", move) for move in moves)
    assert ", 2 fruits, " in wakka("pattern", "check", "h.pattern").out
    report = check(wakka, "h.pattern")
    assert report["reversals"] == 0
    assert report["ticks"] <= 4500
    assert min(tolerances(report)) > 0.9

    wakka("solve", "--goal", "human", "--level", 2, "--effort", 100, "--output", "h.pattern")
    assert (tmp_path / "h.pattern").read_text() == found


@pytest.mark.parametrize("goal", ["clear", "human"])
def test_level_256_is_said_to_be_past_clearing(wakka, tmp_path, goal):
    assert "cannot be cleared" in wakka("solve", "--goal", goal, "--level", 256, "--output", "s.wakka", status=1).err
    assert not (tmp_path / "s.wakka").exists()


def test_the_human_goal_is_for_the_arcade_game(wakka):
    assert "arcade game" in wakka("solve", "trail", "--goal", "human", "--output", "s.wakka", status=2).err
