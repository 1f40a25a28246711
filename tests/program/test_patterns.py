"""The pattern commands, the book and the search for patterns that people can play."""

import json
import re
import struct

import pytest
from conftest import ROOT

OLD = ROOT / "tests/release-1/patterns"
NINTH_KEY = OLD / "turns-line.txt"


def check(wakka, *arguments, status=0):
    return json.loads(wakka("pattern", "check", *arguments, "--json", status=status).out)


def tolerances(report):
    return [entry["clears"] for entry in report["tolerance"]]


def table_in_the_manual():
    """For each level, the turns, ticks and the two percentages of its row."""
    text = (ROOT / "docs/patterns.md").read_text()
    rows = re.findall(
        r"^\| (\d+) \|[^|]*\| (\d+) \| ([\d,]+) \| [\d,]+ \| ([\d.]+)% \| ([\d.]+)% \|", text, re.MULTILINE
    )
    return {int(row[0]): [float(cell.replace(",", "")) for cell in row[1:]] for row in rows}


def test_check_gives_the_tolerance_and_the_fatal_presses(wakka):
    report = check(wakka, NINTH_KEY, "--level", 21)
    assert (report["clears"], report["ticks"], report["score"]) == (True, 2895, 12_600)
    assert [entry["chance"] for entry in report["tolerance"]] == [0.02, 0.1]
    assert 0.01 < tolerances(report)[1] < 0.07 < tolerances(report)[0]
    first = report["fatal"][0]
    text = wakka("pattern", "check", NINTH_KEY, "--level", 21).out
    assert re.search(rf"move {first['move']} .* {first['late']}\b.* late", text)


def test_check_fails_a_pattern_on_the_wrong_level_and_names_the_right_one(wakka):
    done = wakka("pattern", "check", NINTH_KEY, status=1)
    assert "Caught by" in done.out
    assert "clears with --level" in done.err
    assert not check(wakka, NINTH_KEY, status=1)["clears"]


@pytest.mark.parametrize("level", range(1, 22))
def test_the_book_is_as_tolerant_as_the_manual_says_on_every_clock(wakka, level):
    reports = [check(wakka, "--level", level, "--seed", clock) for clock in range(10)]
    least = [min(shares) for shares in zip(*map(tolerances, reports), strict=True)]
    assert min(least) >= (0.75 if level in (17, 19, 20, 21) else 0.5)
    measured = [reports[0]["turns"], reports[0]["ticks"], *(100 * share for share in least)]
    assert table_in_the_manual()[level] == pytest.approx(measured)


def test_a_pattern_plays_in_its_own_set_up_unless_a_flag_says_otherwise(wakka, tmp_path):
    (tmp_path / "p.pattern").write_text(wakka("pattern", "show", "--level", 17, "--seed", 3).out)
    own = json.loads(wakka("run", "--pattern", "p.pattern", "--json").out)
    assert (own["level"], own["seed"], own["levels_cleared"]) == (17, 3, 1)
    flagged = json.loads(wakka("run", "--pattern", "p.pattern", "--level", 1, "--json").out)
    assert (flagged["level"], flagged["seed"]) == (1, 3)
    assert "Cleared the board" in wakka("run", "--pattern", OLD / "pocket.pattern").out


def test_show_turns_a_route_of_letters_into_a_pattern(wakka, tmp_path):
    (tmp_path / "route.txt").write_text("left, left, down")
    done = wakka("pattern", "show", "route.txt", "--level", 5)
    assert "level: 5\n" in done.out
    assert done.out.endswith("\nD@6,26\n")
    assert "dots left" in done.err


def test_show_does_not_write_down_a_level_that_the_pattern_is_not_for(wakka):
    done = wakka("pattern", "show", NINTH_KEY)
    assert "--level 21" in done.err
    assert "level:" not in done.out


def test_a_sheet_is_a_picture_for_any_game(wakka, tmp_path):
    for pattern in (["--level", 21], [OLD / "pocket.pattern"]):
        wakka("pattern", "sheet", *pattern, "--output", "s.png")
        picture = (tmp_path / "s.png").read_bytes()
        assert picture.startswith(b"\x89PNG")
        assert min(struct.unpack(">II", picture[16:24])) > 1000
    assert ".png" in wakka("pattern", "sheet", "--output", "s.pdf", status=2).err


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
