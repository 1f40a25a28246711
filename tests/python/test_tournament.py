import os
import pickle
import random
import subprocess
import sys
import threading
import time

import pytest
from conftest import is_running, played, readings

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


@pytest.mark.parametrize("model", ["arcade", wakka.Game(level=21), wakka.Game(maze="field"), *wakka.GAMES[1:]], ids=str)
def test_each_seed_is_another_game_and_the_same_one_for_every_bot(model, tmp_path):
    bots = {name: lambda game: game.legal_actions()[0] for name in "ab"}
    standings = wakka.tournament(bots, model, ticks=500)
    first, second = ([readings(result.game) for result in standings.results[at : at + 10]] for at in (0, 10))
    assert first == second
    assert len({tuple(before.key() for before, _ in result.game.history()) for result in standings.results}) == 10
    assert readings(wakka.Game.load_replay(standings.save_replays(tmp_path)[9])) == first[9]


def test_an_opening_costs_no_life_and_no_energizer_and_is_new_for_each_of_many_seeds():
    games = [result.game for result in wakka.tournament(["idle"], seeds=range(200), ticks=1).results]
    assert len({game.key() for game in games}) == 200
    assert {(game.lives, int((game.dots() == 2).sum())) for game in games} == {(3, 4)}


def test_a_bot_that_forks_plays_on_and_costs_nobody_anything():
    def forking(game):
        os.fork()
        return wakka.Action.LEFT

    forked, plain = wakka.tournament([forking, lambda game: wakka.Action.LEFT], seeds=[0], ticks=100).results
    assert forked.failure is None and readings(forked.game) == readings(plain.game)


def test_a_bot_that_spoils_its_messages_fails_alone():
    def babbling(message):
        return lambda game: [os.write(3, message), 0][1]

    bots = {"ready": babbling(pickle.dumps(-1)), "list": babbling(pickle.dumps([])), "junk": babbling(b"cno\nname\n.")}
    standings = wakka.tournament(bots | {"idle": "idle"}, seeds=[0], ticks=100)
    assert [result.failure is None for result in standings.results] == [False, False, False, True]


@pytest.mark.parametrize("ending", ["returns", "exits"])
def test_no_process_that_a_bot_starts_outlives_it(tmp_path, ending):
    def breeding(game):
        children = [subprocess.Popen(["sleep", "120"], start_new_session=apart).pid for apart in (False, True)]
        if (child := os.fork()) == 0:
            time.sleep(120)
        (tmp_path / "children").write_text(" ".join(map(str, [*children, child])))
        return 0 if ending == "returns" else os._exit(1)

    (result,) = wakka.tournament([breeding], seeds=[0], ticks=1, timeout=60).results
    assert result.failure == (None if ending == "returns" else "its process ended")
    children, deadline = (tmp_path / "children").read_text().split(), time.monotonic() + 30
    while any(map(is_running, children)):
        assert time.monotonic() < deadline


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
