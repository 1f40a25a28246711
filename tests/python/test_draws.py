"""House rules, minds, levels and sizes that each episode draws."""

import numpy as np
import pytest
from conftest import every_game, started, steps_of, through_a_pickle
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from test_vector_env import assert_same_as_sync

import wakka

DRAWN = {
    "maze": "random",
    "maze_sizes": ((18, 20), (24, 22)),
    "level": range(2, 5),
    "minds": ["own", "scent", "chomper"],
    "game_options": {
        "ghosts": [1, 2],
        "ghost_speed": np.linspace(50, 150, 3),
        "fright": 400,
        "start": ["usual", "random"],
    },
}


@every_game
def test_info_names_what_the_game_was_given(name, tmp_path):
    env, seen = wakka.Env(name, obs_type="planes+features", **DRAWN), {}
    for seed in range(60):
        observation, info = env.reset(seed=seed)
        assert env.observation_space.contains(observation)
        game = env.game
        assert (info["start_level"], info["ghosts"]) == (game.level, len(game.ghosts))
        assert (info["maze_width"], info["maze_height"]) == (game.maze.width, game.maze.height)
        env.save_replay(tmp_path / f"{seed}.wakka")
        setup = (tmp_path / f"{seed}.wakka").read_bytes()
        assert (b"mind_1=scent" in setup) == (wakka.MINDS[info["mind_1"]] == "scent")
        assert (b"ghost_speed=150" in setup) == (info["ghost_speed"] == 150)
        for key in ("start_level", "maze_width", "maze_height", "ghost_speed", "fright", "start", "mind_1"):
            seen.setdefault(key, set()).add(info[key])
    assert seen == {
        "start_level": {2, 3, 4},
        "maze_width": set(range(18, 25)),
        "maze_height": {20, 21, 22},
        "ghost_speed": {50, 100, 150},
        "fright": {400},
        "start": {0, 1},
        "mind_1": {wakka.MINDS.index(mind) for mind in DRAWN["minds"]},
    }


def test_minds_may_be_named_one_for_each():
    info = wakka.Env(minds="Blinky, scent,own,pocket").reset(seed=0)[1]
    assert [wakka.MINDS[info[f"mind_{ghost}"]] for ghost in (1, 2, 3, 4)] == ["blinky", "scent", "own", "pocket"]


def test_a_long_fright_stays_within_the_space():
    env = started("chomper", maze="#######\n#Po...#\n#####G#\n#######\n", game_options={"fright": 400})
    env.step(wakka.Action.RIGHT)
    features = env.step(wakka.Action.RIGHT)[0]
    assert features[64] == 1 and env.observation_space.contains(features)


@every_game
@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_environment_draws_the_same(name, mode):
    assert assert_same_as_sync(name, mode, 2, 3, 60, max_episode_steps=15, **DRAWN).sum() > 0


@every_game
def test_a_state_and_a_pickle_keep_what_was_drawn(name):
    env = started(name, 4, **DRAWN)
    steps_of(env, 30)
    state, twin, other = env.clone_state(), through_a_pickle(env), started(name, 5, **DRAWN)
    other.restore_state(state)
    expected = steps_of(env, 200)
    assert data_equivalence(steps_of(twin, 200), expected) and data_equivalence(steps_of(other, 200), expected)
    with pytest.raises(ValueError, match="game options"):
        started(name, maze="random").restore_state(state)

    envs = wakka.VectorEnv(name, 5, max_episode_steps=9, **DRAWN)
    envs.reset(seed=1)
    for _ in range(25):
        envs.step(np.full(5, 3))
    assert data_equivalence(through_a_pickle(envs).step(np.full(5, 1)), envs.step(np.full(5, 1)))


def test_several_agents_have_only_the_ghosts_of_every_episode():
    env = wakka.parallel_env(game_options={"ghosts": [4, 2, 3]})
    assert env.possible_agents == ["player", "ghost_0", "ghost_1"]
    assert {env.reset(seed=seed)[1]["player"]["ghosts"] for seed in range(20)} == {2, 3, 4}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": []}, "level must have from 1"),
        ({"level": range(10**20)}, "level must have from 1"),
        ({"level": [1, 300]}, "level must be from 1 to 256"),
        ({"minds": ["scent", "hunter"]}, "no mind 'hunter'; the minds are own, blinky"),
        ({"minds": "scent,own,own,own,own"}, "has 4 ghosts, not 5"),
        ({"minds": "scent,own"}, "has 4 ghosts, not 2"),
        ({"level": (1, 5)}, "not the tuple"),
        ({"ghost_speed": 50}, "is a house rule; give game_options"),
        ({"minds": "scent", "game_options": {"mind_2": "own"}}, "both give mind_2"),
        ({"game_options": {"ghost_speed": [100, 200]}}, "ghost_speed must be from 0 to 150"),
        ({"game_options": {"zest": [1, 2]}}, "no option 'zest'"),
        ({"maze_sizes": ((18, 18), (28, 31))}, 'maze_sizes needs maze="random"'),
        ({"maze": "random", "maze_sizes": ((28, 31), (18, 18))}, "largest width"),
        ({"maze": "random", "maze_sizes": (18, 28)}, "the smallest and the largest"),
    ],
)
def test_a_mistake_is_named_at_once(options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        wakka.Env(**options)
