"""The pattern commands."""

import json
import re
import struct

from conftest import ROOT
from pattern_reports import check, tolerances

OLD = ROOT / "tests/release-1/patterns"
NINTH_KEY = OLD / "turns-line.txt"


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
