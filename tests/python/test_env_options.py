"""Each observation type, lists of mazes, masks, sticky actions and what `info` says."""

import copy
import hashlib
import itertools
import json
import subprocess

import gymnasium
import numpy as np
import pytest
from conftest import ROOT, SAMPLES, WAKKA, every_game, readings, started, steps_of, through_a_pickle
from gymnasium.utils.env_checker import check_env, data_equivalence

import wakka

every_obs_type = pytest.mark.parametrize(
    "obs_type", ["features", "planes", "planes+features", "rgb", "grayscale", "atari"]
)
CORRIDOR = """
    #######
    #P...##
    #######
    #G#####
    #######
"""


@every_game
@every_obs_type
@pytest.mark.filterwarnings("error", "ignore:.*pygame", "ignore:::pygame", "ignore:::pkg_resources")
def test_check_env_has_nothing_to_say(name, obs_type):
    check_env(gymnasium.make(f"wakka/{name.title()}-v1", obs_type=obs_type).unwrapped)


@every_game
@every_obs_type
@pytest.mark.parametrize("options", [{"maze": ["field", "random", "pocket-2", None]}, {"level": 256}])
def test_observations_stay_in_their_space_from_reset_to_reset(name, obs_type, options):
    env = started(name, obs_type=obs_type, **options)
    for seed in range(6):
        assert env.reset(seed=seed)[0] in env.observation_space
        assert all(result[0] in env.observation_space for result in steps_of(env, 25))


@every_game
def test_v1_never_changes(name):
    digest = hashlib.sha256()
    for options in ({}, {"obs_type": "planes", "maze": ["random", None]}):
        for observation, *outcome, info in steps_of(started(name, **options), 1500):
            digest.update(np.rint(observation * 1000.0).astype("<i4").tobytes() + info.pop("action_mask").tobytes())
            digest.update(repr((outcome, info)).encode())
    assert digest.hexdigest()[:16] == json.loads((ROOT / "tests/python/signatures-v1.json").read_text())[name]


def test_the_perfect_game_can_be_played_step_by_step():
    actions = wakka.Game.load_replay(SAMPLES / "perfect-game-v1.wakka").actions()
    env = started(frame_skip=1, lives=5, repeat_action_probability=0)
    total, ended = 0, False
    while not ended and (tick := env.game.tick) < len(actions):
        _, reward, ended, _, _ = env.step(actions[tick])
        total += reward
    assert total == env.game.score == 3_333_360


def test_the_mask_allows_a_turn_that_comes_within_the_step():
    env = started(repeat_action_probability=0)
    env.step(3)
    mask = env.step(3)[-1]["action_mask"]
    assert mask.tolist() == [1, 1, 0, 1, 1] and np.array_equal(env.action_masks(), mask)
    env.step(4)
    assert env.game.player.heading == wakka.Action.UP


def test_on_level_256_he_can_always_move_and_is_always_on_the_planes():
    env = started(level=256, obs_type="planes", lives=99)
    luck, places = np.random.default_rng(0), set()
    for action in luck.integers(1, 5, size=1500).repeat(8):
        planes, _, ended, _, info = env.step(action)
        if ended:
            planes, info = env.reset()
        assert info["action_mask"][1:].any() and np.count_nonzero(planes[6]) == 1
        places.add(env.game.player.y)
    assert min(places) < 1 and max(places) > 31  # He went off both ends of the maze.


def test_actions_stick_a_quarter_of_the_time():
    with pytest.warns(UserWarning, match="no ghost"):
        env = started("trail", frame_skip=2, maze=SAMPLES / "no-ghosts.maze")
    asked = np.arange(8000) % 2 * 2 + 2
    for action in asked:
        env.step(action)
    held = env.game.actions().reshape(-1, 2)
    changes = np.flatnonzero(held[:-1, 1] != asked[1:]) + 1
    assert np.mean(held[changes] != asked[changes, None], 0) == pytest.approx([0.25, 0.25**2], abs=0.015)


@every_game
def test_planes_say_what_the_game_says(name):
    env = started(name, obs_type="planes+features", repeat_action_probability=0)
    bot, frights = wakka.Bot("greedy", env.game), set()
    for _ in range(900):
        seen, _, ended, _, _ = env.step(bot.choose(env.game))
        if ended:
            break
        game, planes, features = env.game, seen["planes"], seen["features"]
        height, width = game.dots().shape
        assert np.array_equal(planes[4:6, :height, :width], [255 * (game.dots() == kind) for kind in (1, 2)])
        cells = [np.argwhere(planes[plane]).tolist() for plane in (6, *range(12, 12 + len(game.ghosts)))]
        for figure, ((row, column),) in zip([game.player, *game.ghosts], cells, strict=True):
            if (
                cells.count([[row, column]]) == 1
                and not game.fruit
                and 1 < figure.x < width - 1
                and 1 < figure.y < height - 1
            ):
                place = np.array([column, row]) + 0.5 + (planes[16:18, row, column] - 128.0) / 96
                assert place == pytest.approx([figure.x, figure.y], abs=0.01)
        for gauge in (0, 1):
            assert np.allclose(planes[18 + gauge] / 255, features[64 + gauge], atol=0.005)
        frights.add(planes[18, 0, 0])
    assert len(frights) > 3


@every_game
def test_info_has_the_events_of_the_step(name):
    env = started(name, lives=2)
    infos = [env.step(action)[-1] for action in np.random.default_rng(0).integers(5, size=6000)]
    assert [sum(info["events"][event] for info in infos) for event in ("caught", "game_over")] == [env.game.deaths, 1]
    for before, after in itertools.pairwise(infos):
        assert (after["score"] > before["score"]) == any(
            after["events"][key] for key in after["events"] if "eaten" in key
        )


@every_game
@pytest.mark.filterwarnings("ignore:.*ghost")
def test_a_cleared_board_can_end_the_episode(name):
    for ends in (False, True):
        env = started(name, maze=CORRIDOR, terminal_on_level_clear=ends)
        result = next(result for _ in range(100) if (result := env.step(1))[-1]["events"]["level_cleared"])
        assert (result[2], env.game.levels_cleared) == (ends, 1)


def test_info_names_the_maze_of_a_list(tmp_path):
    env = started(maze=["classic", wakka.Maze("pocket-3"), "random"], maze_seeds=range(40, 42), obs_type="planes")
    seen = {}
    for _ in range(40):
        info = env.reset()[1]
        assert seen.setdefault((info["maze_index"], info["maze_seed"]), env.game.maze) == env.game.maze
    subprocess.run([WAKKA, "maze", "generate", "--seed", "41", "--output", tmp_path / "41.maze"], check=True)
    assert seen.keys() == {(0, -1), (1, -1), (2, 40), (2, 41)}
    assert [seen[0, -1], seen[1, -1], seen[2, 41]] == [*map(wakka.Maze, ["classic", "pocket-3", tmp_path / "41.maze"])]


def test_reset_chooses_the_maze_and_level_of_one_episode():
    env = started(maze=["classic", "pocket-1"], obs_type="planes")
    for options, index, maze in [
        ({"maze": 1}, 1, wakka.Maze("pocket-1")),
        ({"maze": "classic"}, 0, wakka.Maze("classic")),
        ({"maze": "chomper"}, -1, wakka.Maze("chomper")),
        ({"maze_seed": 5}, -1, started(maze="random", maze_seeds=range(5, 6)).game.maze),
    ]:
        planes, info = env.reset(options=options | {"level": 9})
        assert (info["maze_index"], info["level"], env.game.maze) == (index, 9, maze)
        assert np.count_nonzero(planes[4:6]) == len(env.game.food())
    assert env.reset()[1]["level"] == 1


@every_game
@every_obs_type
def test_a_restored_state_has_the_same_future(name, obs_type):
    options = {"obs_type": obs_type, "maze": ["random", "chomper"], "terminal_on_life_loss": True}
    env = started(name, **options)
    env.reset(options={"level": 4})
    *_, (last, *_) = steps_of(env, 7)
    state, twins = env.clone_state(), [copy.deepcopy(env), through_a_pickle(env), wakka.Env(name, **options)]
    assert data_equivalence(twins[2].restore_state(through_a_pickle(state))[0], last, exact=True)
    future = steps_of(env, 60)
    env.restore_state(state)
    assert all(data_equivalence(steps_of(twin, 60), future, exact=True) for twin in [env, *twins])


@every_game
def test_an_episode_is_a_replay(name, tmp_path):
    env = started(name, maze=["random"])
    while not env.step(env.game.tick % 5)[2]:
        assert env.game.playing
    env.save_replay(tmp_path / "a.wakka")
    assert readings(wakka.Game.load_replay(tmp_path / "a.wakka")) == readings(env.game)


@pytest.mark.parametrize(
    ("error", "words", "mistake"),
    [
        (ValueError, "maze is an empty list", lambda: started(maze=[])),
        (ValueError, "two spellings", lambda: started(frameskip=1, frame_skip=2)),
        (ValueError, "no option 'lives'", lambda: started().reset(options={"lives": 1})),
        (ValueError, "level must be from 1", lambda: started().reset(options={"level": 0})),
        (ValueError, "maze must be from 0 to 0", lambda: started().reset(options={"maze": 1})),
        (
            ValueError,
            "a list that has it",
            lambda: started("trail", obs_type="planes").reset(options={"maze": "classic"}),
        ),
        (ValueError, "no stack of frames", lambda: started(obs_type="atari").restore_state(started().clone_state())),
    ],
)
def test_a_mistake_gets_a_clear_error(error, words, mistake):
    with pytest.raises(error, match=words):
        mistake()


def test_a_reset_that_is_refused_changes_nothing():
    env, twin = (started("trail", obs_type="planes") for _ in range(2))
    with pytest.raises(ValueError):
        env.reset(seed=9, options={"maze": "classic"})
    assert data_equivalence([steps_of(env, 20), env.reset()], [steps_of(twin, 20), twin.reset()], exact=True)
