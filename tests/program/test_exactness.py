"""What every build must give alike. `scripts/test --all` also runs this on a build without the fast path."""

import gzip
import json

import pytest
from conftest import ROOT


def rows_of(trace):
    return [line for line in trace.splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("trace", sorted(ROOT.glob("tests/traces/*/*.gz")), ids=lambda trace: trace.name)
def test_a_recording_of_an_original_is_reproduced(wakka, trace):
    assert rows_of(wakka("trace", trace).out) == rows_of(gzip.decompress(trace.read_bytes()).decode())


def test_the_signatures_are_the_pinned_ones(wakka):
    results = map(json.loads, wakka("bench", "--json").out.splitlines())
    pinned = json.loads((ROOT / "tests/signatures.json").read_text())
    assert {result["game"]: result["signature"] for result in results} == pinned


def test_the_perfect_game_verifies(wakka):
    result = json.loads(wakka("replay", "verify", ROOT / "examples/perfect-game.wakka", "--json").out)
    assert result["score"] == 3_333_360
