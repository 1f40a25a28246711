"""Several seats on the command line."""

import json

import pytest
from PIL import Image

SEATED = [["--ghost-bot", "hunter"], ["--ghost-bot", "random"], ["--players", "2"], ["--versus", "--players", "3"]]


@pytest.mark.parametrize("game", ["arcade", "chomper"])
@pytest.mark.parametrize("flags", SEATED, ids=" ".join)
def test_a_game_is_recorded_verified_and_exported(wakka, tmp_path, game, flags):
    played = json.loads(wakka("run", game, *flags, "--ticks", 1500, "--record", "g.wakka", "--json").out)
    assert (tmp_path / "g.wakka").read_bytes()[8] == 2
    verified = json.loads(wakka("replay", "verify", "g.wakka", "--json").out)
    assert verified | {"outcome": played["outcome"]} == played
    assert played["score"] == max(played.get("scores", [played["score"]]))
    assert ("scores" in played) == ("--players" in flags)

    for name in ("g.png", "g.gif", "g.wav"):
        wakka("replay", "export", "g.wakka", "--output", name, "--to", 40)
    assert Image.open(tmp_path / "g.png").size == Image.open(tmp_path / "g.gif").size
    wakka("replay", "export", "g.wakka", "--output", "g.tsv")
    assert wakka("trace", "g.tsv").out == (tmp_path / "g.tsv").read_text()
    assert "needs a game of one player" in wakka("replay", "review", "g.wakka", status=1).err


@pytest.mark.parametrize("flags", SEATED, ids=" ".join)
def test_many_games_do_not_depend_on_the_threads(wakka, flags):
    one, two = (wakka("run", "pocket", *flags, "--games", 4, "--threads", threads).out for threads in (1, 2))
    assert one == two
    assert ("Wins: BOT1" in one) == ("--versus" in flags)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run --players 3", "add --versus"),
        ("run --versus --players 1", "2 to 5 players"),
        ("run chomper --versus --players 4", "at most 3 players"),
        ("run --versus --strength fierce", "the strengths are easy, normal, hard"),
        ("run --ghost-bot greedy", "the ghost bots are own, random, hunter, blinky"),
        ("run chomper --ghost-bot scent,own,own", "has 2 ghosts, not 3"),
        ("run --versus --lives 1", "versus has no lives"),
        ("run --target 100", "--versus"),
        ("play --daily --players 2", "--players"),
        ("play --practice --versus", "--versus"),
    ],
)
def test_wrong_usage_names_the_cause(wakka, arguments, words):
    assert words in wakka(*arguments.split(), status=2).err
