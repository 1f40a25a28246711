"""House rules and minds on the command line."""

import json

import pytest
from conftest import GAMES

RULES = ["--set", "ghosts=2", "--set", "ghost_speed=70", "--set", "fright=200", "--set", "start=random"]
OPTIONS = {"ghosts": 2, "ghost_speed": 70, "fright": 200, "start": "random", "mind_1": "scent", "mind_2": "pocket"}


@pytest.mark.parametrize("game", GAMES)
def test_they_hold_in_a_replay_a_trace_and_a_review(wakka, tmp_path, game):
    flags = [*RULES, "--ghost-bot", "scent,pocket", "--seed", 7, "--ticks", 30_000]
    played = json.loads(wakka("run", game, *flags, "--record", "g.wakka", "--json").out)
    assert played["setup"]["options"] == OPTIONS and played["deaths"] > 0
    verified = json.loads(wakka("replay", "verify", "g.wakka", "--json").out)
    assert verified | {"outcome": played["outcome"]} == played
    assert "ghost speed 70%, fright 200%, random start, minds: Scent/Pocket" in wakka("replay", "verify", "g.wakka").out

    wakka("replay", "export", "g.wakka", "--output", "g.tsv")
    assert wakka("trace", "g.tsv").out == (tmp_path / "g.tsv").read_text()
    assert len(wakka("replay", "review", "g.wakka", "--json").out.splitlines()) == played["deaths"]


@pytest.mark.parametrize("game", GAMES)
def test_they_hold_in_a_pattern(wakka, game):
    wakka("solve", game, "--goal", "clear", *RULES, "--set", "mind_1=chomper", "--seed", 5, "--output", "p.pattern")
    played = json.loads(wakka("run", "--pattern", "p.pattern", "--json").out)
    assert played["levels_cleared"] == 1 and played["deaths"] == 0
    assert played["setup"]["options"]["mind_1"] == "chomper"


def test_minds_go_with_bots_and_with_versus(wakka):
    mixed = json.loads(wakka("run", "--ghost-bot", "hunter,scent,own,random", "--ticks", 500, "--json").out)
    assert mixed["setup"]["options"] == {"mind_2": "scent"} and mixed["setup"]["seated_ghosts"]
    plain, minded = (wakka("run", "--versus", *more, "--json").out for more in ([], ["--ghost-bot", "explorer"]))
    assert json.loads(plain)["scores"] != json.loads(minded)["scores"]


def test_what_cannot_be_done_with_them_is_refused(wakka):
    assert (
        "own minds" in wakka("solve", "--goal", "human", "--set", "mind_1=scent", "--output", "p.pattern", status=2).err
    )
    assert "ghost" in wakka("run", "--versus", "--set", "ghosts=0", status=2).err
