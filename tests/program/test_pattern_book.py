"""The built-in book against its pinned figures, and against what the README promises."""

import json
import re

import pytest
from conftest import ROOT
from pattern_reports import check, tolerances

PINNED = json.loads((ROOT / "tests/program/pattern_book.json").read_text())


@pytest.mark.parametrize("level", range(1, 22))
def test_the_book_is_as_tolerant_as_the_readme_says_on_every_clock(wakka, level):
    reports = [check(wakka, "--level", level, "--seed", clock) for clock in range(10)]
    least = [min(shares) for shares in zip(*map(tolerances, reports), strict=True)]
    promised = re.search(r"clears every level at least (\d+)%", (ROOT / "README.md").read_text())
    assert min(least) >= int(promised[1]) / 100 >= 0.92
    pinned = PINNED[str(level)]
    assert (reports[0]["turns"], reports[0]["ticks"]) == (pinned["turns"], pinned["ticks"])
    assert [100 * share for share in least] == pytest.approx(pinned["least_percents"])
