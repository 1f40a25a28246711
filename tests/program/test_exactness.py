"""The engine against the recordings and the pinned answers. test_other_builds.py holds the other builds to this one."""

import gzip
import json
from pathlib import Path

import pytest
from conftest import EXACTNESS, GAMES, ROOT, WAKKA, answers_of


def rows_of(trace):
    return [line for line in trace.splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("trace", sorted(ROOT.glob("tests/traces/*/*.gz")), ids=lambda trace: trace.name)
def test_a_recording_of_an_original_is_reproduced(wakka, trace):
    assert rows_of(wakka("trace", trace).out) == rows_of(gzip.decompress(trace.read_bytes()).decode())


def test_the_signatures_are_the_pinned_ones(wakka):
    results = map(json.loads, wakka("bench", "--json").out.splitlines())
    pinned = json.loads((ROOT / "tests/signatures.json").read_text())
    assert {result["game"]: result["signature"] for result in results} == pinned


def test_the_observations_are_those_of_release_2():
    pinned = json.loads((ROOT / "tests/release-2/observations.json").read_text())
    assert answers_of(Path(WAKKA).parent / EXACTNESS, *GAMES).items() > pinned.items()


def test_the_perfect_game_verifies(wakka):
    result = json.loads(wakka("replay", "verify", ROOT / "examples/perfect-game.wakka", "--json").out)
    assert result["score"] == 3_333_360
