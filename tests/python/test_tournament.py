import os
import random
import subprocess
import sys
import threading

import pytest
from conftest import played, readings

import wakka


def wanderer():
    return lambda game: random.choice(game.legal_actions())


def test_bots_meet_the_same_seeds_and_leave_a_table_and_replays(tmp_path):
    bots = {"../wander\x1b": wanderer(), "again": wanderer(), "greedy": "greedy"}
    standings = wakka.tournament(bots, wakka.Game("trail", level=2), seeds=[4, 9], ticks=900)
    results = standings.results
    assert [(result.bot, result.seed, result.failure) for result in results] == [
        (bot, seed, None) for bot in bots for seed in (4, 9)
    ]
    assert readings(results[0].game) == readings(results[2].game) != readings(results[3].game)
    assert readings(results[4].game) == readings(played(wakka.Game("trail", level=2, seed=4), "greedy", 900))
    mean = (results[4].score + results[5].score) / 2
    assert str(standings).splitlines()[1].split()[:2] == ["greedy", f"{mean:,.0f}"] and "\x1b" not in str(standings)
    for result, path in zip(results, standings.save_replays(tmp_path / "replays"), strict=True):
        assert path.parent == tmp_path / "replays"
        assert readings(wakka.Game.load_replay(path)) == readings(result.game)


def test_a_bot_that_fails_loses_only_the_rest_of_that_game():
    def failing(fault):
        return lambda game: fault() if game.seed == 0 and game.tick > 50 else wakka.Action.LEFT

    def spin():
        while True:
            pass

    faults = {
        "ZeroDivisionError: division by zero (test_tournament.py, line": lambda: 1 / 0,
        "gave no action within 2 s": spin,
        "its process ended": lambda: os._exit(1),
        "SystemExit": sys.exit,
        "EOFError": input,
        "must be a whole number, not None": lambda: print("thinking"),
    }
    bots = {words: failing(fault) for words, fault in faults.items()}
    standings = wakka.tournament(bots, seeds=range(2), timeout=2, ticks=200)
    for failed, whole in zip(standings.results[::2], standings.results[1::2], strict=True):
        assert failed.bot in failed.failure and failed.failure in str(standings)
        assert 50 < failed.game.tick < 70 and failed.score > 0
        assert whole.failure is None and whole.game.tick >= 200


def test_a_bot_that_cannot_be_sent_is_reported():
    lock = threading.Lock()
    standings = wakka.tournament([lambda game: lock.locked(), "idle"], seeds=[0], ticks=10)
    assert [result.failure and result.failure[:14] for result in standings.results] == ["cannot be sent", None]


def test_a_bot_cannot_change_the_game_or_see_its_luck():
    def peek(game):
        if game.tick == 0:
            game.step(0, 600)
            return 0
        game.restart()
        return 0

    def confess(game):
        game.step(0, 400)
        raise RuntimeError(game.key())

    honest = wakka.Game("trail")
    honest.step(0, 400)
    peeked, confessed = wakka.tournament([peek, confess], "trail", seeds=[0], ticks=100).results
    assert readings(peeked.game) == readings(played(wakka.Game("trail"), "idle", peeked.game.tick))
    assert "RuntimeError" in confessed.failure and str(honest.key()) not in confessed.failure


def test_a_script_needs_no_main_guard(tmp_path):
    script = "import wakka\nleft = 3\ndef mine(game): return left\nprint(wakka.tournament([mine], seeds=[0], ticks=60))"
    (tmp_path / "script.py").write_text(script)
    table = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert table.splitlines()[1].split() == ["mine", "70", "70", "70", "0.0", "0"]


@pytest.mark.parametrize(
    ("error", "words", "arguments"),
    [
        (TypeError, "bots must be a list", ["greedy"]),
        (ValueError, "no bot 'clever'", [["clever"]]),
        (TypeError, "must be a function", [{"a": 3}]),
        (ValueError, "two bots are called", [[wanderer(), wanderer()]]),
        (TypeError, "seeds must be several", [["idle"], "arcade", 10]),
        (ValueError, "at least one bot", [[]]),
    ],
)
def test_a_mistake_gets_a_clear_error(error, words, arguments):
    with pytest.raises(error, match=words):
        wakka.tournament(*arguments)
