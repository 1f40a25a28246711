"""A single environment. test_env_options.py has what its options add."""

import copy
import hashlib
import json
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from conftest import ROOT, WAKKA, every_game, started, steps_of
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

import wakka

every_obs_type = pytest.mark.parametrize("obs_type", ["features", "planes", "rgb", "grey"])


@pytest.mark.parametrize(
    ("name", "options", "digest"),
    [
        ("Arcade", {}, "99ee49ab7723b902"),
        ("Arcade", {"level": 256}, "7895aa4926368e1b"),
        ("Trail", {}, "0a7099f8574e5bed"),
        ("Trail", {"level": 3}, "62fb6c5af448080a"),
        ("Pocket", {}, "a37bc2053787d6ca"),
        ("Chomper", {}, "bbd32ce20ca08111"),
        ("Chomper", {"game_options": {"faithful": True}}, "1a5021e0e9776ec1"),
    ],
)
def test_the_pictures_that_agents_learn_from_never_change(name, options, digest):
    env = gymnasium.make(f"wakka/{name}-v1", obs_type="rgb", repeat_action_probability=0, **options)
    seen = hashlib.sha256(env.reset(seed=1)[0].tobytes())
    for step in range(600):
        picture, _, terminated, truncated, _ = env.step(1 + (step // 7 * 5 + step // 31) % 4)
        seen.update(picture.tobytes())
        if terminated or truncated:
            env.reset(seed=step)
    assert seen.hexdigest()[:16] == digest


@every_game
@every_obs_type
@pytest.mark.parametrize("options", [{}, {"maze": "random"}, {"level": 256}, {"maze": "field", "level": 6}])
def test_observations_stay_in_their_space(name, obs_type, options):
    env = started(name, obs_type=obs_type, **options)
    assert all(result[0] in env.observation_space for result in steps_of(env, 150))


@every_game
def test_features_and_planes_say_what_the_game_says(name):
    features, planes = started(name), started(name, obs_type="planes")
    food = features.game.dots()
    for action in np.random.default_rng(1).integers(5, size=100):
        (vector, _, ended, _, _), grid = features.step(action), planes.step(action)[0] // 255
        game = features.game
        assert np.array_equal(grid[4] + 2 * grid[5], game.dots())
        assert np.array_equal(grid[0] + 2 * grid[1] + 4 * grid[2] + 8 * grid[3], game.exits())
        (row,), (column,) = grid[6].nonzero()
        assert abs(row + 0.5 - game.player.y) + abs(column + 0.5 - game.player.x) <= 1
        assert vector[:2] * food.shape[::-1] == pytest.approx((game.player.x, game.player.y), abs=1e-4)
        assert vector[12:14] * food.shape[::-1] == pytest.approx((game.ghosts[0].x, game.ghosts[0].y), abs=1e-4)
        assert vector[68:].sum() == np.count_nonzero(game.dots())
        assert name == "pocket" or np.array_equal(vector[68:], game.dots()[food > 0] > 0)
        assert np.array_equal(vector[8:12], grid[:4, row, column])
        if ended:
            break


def test_pixels_are_the_picture():
    colour, grey = started(obs_type="rgb"), started(obs_type="grey")
    picture = steps_of(colour, 50)[-1][0]
    assert np.array_equal(picture, colour.game.draw())
    assert np.array_equal(steps_of(grey, 50)[-1][0], picture @ np.array([77, 150, 29]) >> 8)


@every_game
@pytest.mark.parametrize("options", [{}, {"level": 256}, {"maze": ["field", "random"]}])
def test_every_grey_picture_is_the_colour_one_though_only_its_changes_are_drawn(name, options):
    colour, grey = (started(name, obs_type=kind, **options) for kind in ("rgb", "grey"))
    for whole, drawn_in_parts in zip(steps_of(colour, 300), steps_of(grey, 300), strict=True):
        assert np.array_equal(drawn_in_parts[0], whole[0] @ np.array([77, 150, 29], np.uint16) >> 8)


@every_game
def test_an_episode_is_a_replay_and_its_rewards_add_up_to_the_score(name, tmp_path):
    env = started(name, seed=4, repeat_action_probability=0.3, maze="random")
    luck, total, ended = np.random.default_rng(0), 0, False
    while not ended:
        assert env.game.playing
        _, reward, ended, _, info = env.step(luck.integers(5))
        total += reward
    env.save_replay(tmp_path / "a.wakka")
    result = json.loads(subprocess.check_output([WAKKA, "replay", "verify", tmp_path / "a.wakka", "--json"]))
    assert (result["score"], result["seed"], result["outcome"], info["lives"]) == (total, 4, "game_over", 0)
    assert env.step(0)[1:3] == (0, True)


@every_game
def test_a_restored_state_has_the_same_future_episodes_and_luck(name):
    options = {"repeat_action_probability": 0.5, "maze": "random", "terminal_on_life_loss": True}
    env = started(name, **options)
    last = steps_of(env, 30)[-1]
    state, twins = env.clone_state(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), wakka.Env(name, **options)]
    info = last[-1] | {"events": dict.fromkeys(last[-1]["events"], False)}
    assert data_equivalence(twins[2].restore_state(pickle.loads(pickle.dumps(state))), (last[0], info), exact=True)
    future = steps_of(env, 600)
    assert len(future) > 600
    env.restore_state(state)
    assert all(data_equivalence(steps_of(twin, 600), future, exact=True) for twin in [env, *twins])


@pytest.mark.filterwarnings("ignore:.*no ghost")
def test_frame_skip_and_sticky_actions():
    assert [(env := started(name), env.step(0)) and env.game.tick for name in wakka.GAMES] == [4, 4, 1, 1]
    env = started("trail", frame_skip=1, repeat_action_probability=0.25, maze=ROOT / "tests/samples/no-ghosts.maze")
    for step in range(4000):
        env.step(2 + 2 * (step % 2))
    held = env.game.actions()
    asked = np.arange(4000) % 2 * 2 + 2
    changes = np.flatnonzero(held[:-1] != asked[1:]) + 1
    assert np.mean(held[changes] != asked[changes]) == pytest.approx(0.25, abs=0.03)


def test_a_pickle_needs_no_maze_file_and_no_one_elses_options(tmp_path):
    maze, skill = tmp_path / "a.maze", {"skill": 1}
    maze.write_text("#######\n#P...G#\n#######\n")
    env = started("chomper", maze=maze, game_options=skill)
    env.action_space.seed(1)
    maze.unlink()
    skill["skill"] = 6
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(steps_of(twin, 50), steps_of(env, 50), exact=True)
    assert [twin.action_space.sample() for _ in range(20)] == [env.action_space.sample() for _ in range(20)]


@every_game
def test_a_lost_life_can_end_the_episode(name):
    env = started(name, terminal_on_life_loss=True)
    while not env.step(0)[2]:
        assert env.game.deaths == 0
    assert (env.game.deaths, env.game.lives) == (1, 2)


def test_maze_seeds_split_training_from_testing(tmp_path):
    def mazes(seeds):
        env = started(maze="random", maze_seeds=seeds)
        return {env.reset() and env.game.exits().tobytes() for _ in range(40)}

    training, testing = mazes(range(3)), mazes(range(3, 4))
    subprocess.run([WAKKA, "maze", "generate", "--seed", "3", "--output", tmp_path / "3.maze"], check=True)
    assert len(training) == 3 and not training & testing
    assert testing == {wakka.Game(maze=tmp_path / "3.maze").exits().tobytes()}


def test_unseeded_environments_differ():
    assert len({(env := wakka.Env("trail"), env.reset()) and env.game.seed for _ in range(3)}) == 3


def test_record_video(tmp_path):
    env = gymnasium.make("wakka/Arcade-v1", render_mode="rgb_array", max_episode_steps=20)
    with gymnasium.wrappers.RecordVideo(env, str(tmp_path / "videos"), lambda episode: episode == 0) as recorded:
        recorded.reset(seed=0)
        steps_of(recorded, 20)
    assert [video.stat().st_size > 5000 for video in tmp_path.glob("videos/*.mp4")] == [True]


@pytest.mark.parametrize(
    ("error", "words", "options"),
    [
        (ValueError, "obs_type must be one of", {"obs_type": "ram"}),
        (TypeError, "no option 'skip'", {"skip": 2}),
        (ValueError, "frame_skip must be from 1", {"frame_skip": 0}),
        (ValueError, "must be from 0 to 1", {"repeat_action_probability": float("nan")}),
        (ValueError, "needs maze=", {"maze_seeds": range(5)}),
        (ValueError, "must be a range such as", {"maze": "random", "maze_seeds": range(0)}),
        (ValueError, "version must be 1", {"version": 2}),
        (ValueError, "render_mode must be", {"render_mode": "3d"}),
    ],
)
def test_a_bad_option_gets_a_clear_error(error, words, options):
    with pytest.raises(error, match=words):
        wakka.Env(**options)


def test_misuse_gets_a_clear_error():
    with pytest.raises(ResetNeeded):
        wakka.Env().step(0)
    with pytest.raises(ValueError, match="that state is of trail"):
        started().restore_state(started("trail").clone_state())
    with pytest.raises(ValueError, match="another number of lives"):
        started().restore_state(started(lives=2).clone_state())


@every_game
@pytest.mark.filterwarnings("ignore:.*out of date")
def test_version_0_says_how_to_upgrade(name):
    env_id = f"wakka/{name.title()}-v0"
    for make in (lambda: gymnasium.make(env_id), lambda: gymnasium.make_vec(env_id, 2), lambda: wakka.Env(version=0)):
        with pytest.raises(ValueError, match=r"Use the -v1 id.*repeat_action_probability=0"):
            make()


def test_a_maze_seed_is_gathered_whole_where_numpys_own_integers_have_32_bits():
    script = """if True:
        import gymnasium, numpy
        numpy.int_ = numpy.int32
        import wakka
        seed = wakka.Env(maze="random").reset(options={"maze_seed": 2**32 - 1})[1]["maze_seed"]
        assert type(seed) is numpy.int64 and seed == 2**32 - 1
    """
    subprocess.run([sys.executable, "-c", script], check=True)
