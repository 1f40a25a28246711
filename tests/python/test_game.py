import copy
import json
import pickle
import subprocess
import tracemalloc
import warnings
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from conftest import SAMPLES, WAKKA, every_game, played, readings, through_a_pickle

import wakka
from wakka import Action, Bot, Game


def test_the_start_of_the_arcade_game():
    game = Game()
    assert np.bincount(game.dots().ravel()).tolist() == [28 * 31 - 244, 240, 4]
    assert (game.player.x, game.player.y, game.player.heading) == (14.0, 23.5, Action.LEFT)
    assert [ghost.indoors for ghost in game.ghosts] == [False, True, True, True]
    assert game.exits()[1, 1] == 1 + 2
    assert game.step(Action.LEFT, 60).dot_eaten
    assert (game.tick, game.score) == (60, 10 * (240 - (game.dots() == 1).sum()))
    assert game.draw().shape == (288, 224, 3)
    assert "SCORE" in game.draw_text() and "\x1b" not in game.draw_text(colour=False)


def test_events_agree_with_the_counts():
    game = Game(lives=1)
    bot = Bot("greedy", game)
    totals = Counter()
    for _ in range(20_000):
        totals.update(vars(game.step(bot.choose(game))))
    assert game.over and not game.playing
    assert (totals["caught"], totals["level_cleared"], totals["game_over"]) == (game.deaths, game.levels_cleared, 1)
    assert totals["dot_eaten"] + totals["energizer_eaten"] == 244 * game.level - np.count_nonzero(game.dots())


@every_game
@pytest.mark.parametrize("clone", [Game.copy, copy.copy, copy.deepcopy, through_a_pickle])
def test_a_clone_has_the_same_luck_and_plays_on_by_itself(name, clone):
    game = played(Game(name, seed=7, maze="random", lives=50), ticks=100)
    twin = clone(game)
    played(game)
    assert twin.tick == 100
    assert readings(played(twin)) == readings(game)
    assert np.array_equal(twin.actions(), game.actions())


def test_restore_and_restart():
    game = played(Game("pocket", seed=3), ticks=50)
    kept = game.copy()
    played(game).restore(kept)
    assert readings(game) == readings(kept)
    game.restart()
    assert readings(game) == readings(Game("pocket", seed=3))
    assert len(game.actions()) == 0


@pytest.mark.filterwarnings("ignore:.*no ghost")
def test_a_very_long_game_is_freed_without_recursion():
    game = Game("trail", maze=SAMPLES / "no-ghosts.maze")
    for tick in range(1_500_000):
        game.step(2 * (tick % 2))
    assert len(game.actions()) == game.tick == 1_500_000
    del game


@every_game
def test_bots_and_replays_agree_with_the_program(name, tmp_path):
    game = played(Game(name, seed=5), "greedy", 3000)
    game.save_replay(tmp_path / "ours.wakka")
    run = ["run", name, "--bot", "greedy", "--seed", "5", "--ticks", "3000", "--record", tmp_path / "theirs.wakka"]
    for arguments in (run, ["replay", "verify", tmp_path / "ours.wakka"]):
        result = json.loads(subprocess.check_output([WAKKA, *arguments, "--json"]))
        assert (result["ticks"], result["score"]) == (game.tick, game.score)
    assert readings(Game.load_replay(tmp_path / "theirs.wakka")) == readings(game)


@every_game
@pytest.mark.parametrize("kind", ["random", "greedy", "search"])
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, through_a_pickle])
def test_a_clone_of_a_bot_plays_on_in_the_same_way(name, kind, clone):
    game = Game(name, seed=3, lives=50)
    bot = Bot(kind, game, budget=200 if kind == "search" else None)
    bot.play(game, 21 * game.ticks_per_cell + 1)
    twin, its_game = clone(bot), game.copy()
    bot.play(game, 60 * game.ticks_per_cell)
    twin.play(its_game, 60 * game.ticks_per_cell)
    assert np.array_equal(its_game.actions(), game.actions())


def test_a_pickle_of_the_first_release_opens():
    game, state = pickle.loads((SAMPLES / "python-v1.pickle").read_bytes())
    assert readings(game) == readings(played(Game("pocket", seed=1), ticks=100))
    assert wakka.Env("trail").restore_state(state)[1]["lives"] == 3


def test_pickles_of_version_2_open_and_play_on_as_they_did():
    saved = pickle.loads((SAMPLES / "python-v2.pickle").read_bytes())
    assert saved["maze"] == wakka.Maze("pocket-2") and saved["standings"].mean_scores() == saved["means"]
    saved["bot"].play(saved["game"], 300)
    env, envs, several = saved["env"], saved["envs"], saved["several"]
    for step in range(40):
        infos = [
            env.step(step % 5)[-1],
            envs.step([step % 5] * 2)[-1],
            several.step({"player": 3, "ghost_0": step % 5})[-1]["player"],
        ]
    future = [(game.tick, game.score, game.cell(1)) for game in (saved["game"], env.game, several.game)]
    assert [future, [np.array(info["score"]).tolist() for info in infos]] == saved["future"]


def test_a_pickle_of_version_3_has_episodes_that_began_under_version_0():
    envs, scores = pickle.loads((SAMPLES / "python-v3.pickle").read_bytes())
    assert [envs.step([step // 9 % 5] * envs.num_envs)[-1]["score"].tolist() for step in range(100)][-1] == scores


def test_a_replay_that_was_cut_off_says_so():
    with pytest.warns(
        UserWarning, match=r"cut-off-practice.wakka': the recording was cut off; it plays up to tick \d+"
    ):
        Game.load_replay(SAMPLES / "../release-1/replays/cut-off-practice.wakka")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        Game.load_replay(SAMPLES / "arcade-v1.wakka")


def test_a_copy_with_other_luck_costs_the_same_however_many_came_before():
    game = Game("trail", lives=99)
    for seed in range(20_000):
        game = game.copy(seed=seed)
        game.step(seed // 40 % 5)
    tracemalloc.start()
    twin = game.copy(seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2000
    assert readings(played(pickle.loads(pickle.dumps(twin)))) == readings(played(twin))


def test_a_game_shows_its_unusual_conditions_beside_its_score():
    assert repr(Game(level=13, lives=99)).startswith("<wakka.Game arcade (from level 13, 99 lives): tick 0, score 0")


@pytest.mark.parametrize(
    ("error", "words", "mistake"),
    [
        (ValueError, "no game 'pong'", lambda: Game("pong")),
        (TypeError, "game must be", lambda: Game(3)),
        (ValueError, "seed must be from 0", lambda: Game(seed=-1)),
        (TypeError, "level must be a whole number", lambda: Game(level=1.5)),
        (ValueError, "lives must be from 1 to 99", lambda: Game(lives=10**30)),
        (ValueError, "no built-in maze", lambda: Game(maze="nowhere")),
        (ValueError, "No such file", lambda: Game(maze=Path("classic"))),
        (ValueError, "must name a file", lambda: Game(maze="a\0b")),
        (ValueError, "skill must be from 1 to 6", lambda: Game("chomper", options={"skill": 9})),
        (TypeError, "options must be a mapping", lambda: Game(options="skill=2")),
        (ValueError, "action must be from 0 to 4", lambda: Game().step(5)),
        (TypeError, "action must be a whole number", lambda: Game().step("left")),
        (ValueError, "ticks must be", lambda: Game().step(0, -1)),
        (TypeError, "other must be of type Game", lambda: Game().restore(None)),
        (ValueError, "no bot 'clever'", lambda: Bot("clever", Game())),
        (ValueError, "made for arcade", lambda: Bot("idle", Game()).choose(Game("trail"))),
        (ValueError, "not a Wakka replay", lambda: Game.load_replay(__file__)),
        (FileNotFoundError, "cannot read", lambda: Game.load_replay("nowhere.wakka")),
    ],
)
def test_a_mistake_gets_a_clear_error(error, words, mistake):
    with pytest.raises(error, match=words):
        mistake()


def test_a_maze_with_a_flaw_gives_a_warning(tmp_path):
    (tmp_path / "a.lay").write_text("%%%%%\n%..G%\n%%%%%\n")
    with pytest.warns(UserWarning, match="start"):
        Game(maze=tmp_path / "a.lay")
