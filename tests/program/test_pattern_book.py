"""The built-in book against its table in the manual."""

import re

import pytest
from conftest import ROOT
from pattern_reports import check, tolerances


def table_in_the_manual():
    """For each level, the turns, ticks and the two percentages of its row."""
    text = (ROOT / "docs/patterns.md").read_text()
    rows = re.findall(
        r"^\| (\d+) \|[^|]*\| (\d+) \| ([\d,]+) \| [\d,]+ \| ([\d.]+)% \| ([\d.]+)% \|", text, re.MULTILINE
    )
    return {int(row[0]): [float(cell.replace(",", "")) for cell in row[1:]] for row in rows}


@pytest.mark.parametrize("level", range(1, 22))
def test_the_book_is_as_tolerant_as_the_manual_says_on_every_clock(wakka, level):
    reports = [check(wakka, "--level", level, "--seed", clock) for clock in range(10)]
    least = [min(shares) for shares in zip(*map(tolerances, reports), strict=True)]
    assert min(least) >= (0.75 if level in (17, 19, 20, 21) else 0.5)
    measured = [reports[0]["turns"], reports[0]["ticks"], *(100 * share for share in least)]
    assert table_in_the_manual()[level] == pytest.approx(measured)
