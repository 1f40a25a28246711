"""PettingZoo's Parallel API, from its description: the library is not among the test tools."""

import copy
import subprocess
import sys

import numpy as np
import pytest
from conftest import every_game, readings, through_a_pickle
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence

import wakka

BEND = """
    #######
    #P..G.#
    #.#####
    #....G#
    #######
"""


def episode(env, seed, most_steps=10_000):
    for place, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed + place)
    results = [env.reset(seed=seed, options={"options": 1})]
    while env.agents and len(results) <= most_steps:
        infos = results[-1][-1]
        results.append(
            env.step({agent: env.action_space(agent).sample(infos[agent]["action_mask"]) for agent in env.agents})
        )
    return results


@every_game
@pytest.mark.parametrize("options", [{}, {"ghosts": 1, "sight": 3}, {"ghosts": 0}, {"obs_type": "features"}])
def test_it_keeps_to_the_contract(name, options):
    env = wakka.parallel_env(name, **options)
    ghosts = options.get("ghosts", len(wakka.Game(name).ghosts))
    assert env.possible_agents == ["player", *(f"ghost_{ghost}" for ghost in range(ghosts))]
    assert env.unwrapped is env and env.render_mode is None and env.metadata["name"] == f"wakka_{name}_v1"
    results = episode(env, 1)
    assert env.agents == [] and env.step({}) == ({}, {}, {}, {}, {}) and env.state() in env.state_space
    for result in results:
        assert all(list(part) == env.possible_agents for part in result)
        assert all(seen in env.observation_space(agent) for agent, seen in result[0].items())
    for agent in env.possible_agents:
        assert env.observation_space(agent) is env.observation_space(agent)
        assert env.action_space(agent) is env.action_space(agent)
        assert [result[2][agent] for result in results[1:]] == [False] * (len(results) - 2) + [True]
    assert sum(result[1]["player"] for result in results[1:]) == env.game.score
    assert data_equivalence(episode(wakka.parallel_env(name, **options), 1), results, exact=True)
    assert data_equivalence(episode(env, 1), results, exact=True)
    env.close()


def test_it_is_a_parallel_env_where_pettingzoo_is_installed(tmp_path):
    (tmp_path / "pettingzoo.py").write_text("class ParallelEnv:\n    pass\n")
    check = "import pettingzoo, wakka; assert isinstance(wakka.parallel_env(), pettingzoo.ParallelEnv)"
    subprocess.run([sys.executable, "-B", "-c", check], cwd=tmp_path, check=True)


def test_max_cycles_truncates_and_can_be_set_later():
    env = wakka.parallel_env()
    env.max_cycles = 5
    *_, before, last = episode(env, 0)
    assert env.game.tick == 20 and all(last[3].values()) and not any(before[3].values()) and not any(last[2].values())


@every_game
def test_ghosts_at_rest_give_the_game_for_one(name):
    several, one = wakka.parallel_env(name), wakka.Env(name, obs_type="planes", repeat_action_probability=0)
    several.reset(seed=2), one.reset(seed=2)
    for action in np.random.default_rng(0).integers(5, size=300):
        several.step({"player": action})
        assert np.array_equal(one.step(action)[0], several.state())


@every_game
def test_ghosts_are_steered_and_paid_for_a_catch_and_the_replay_knows(name, tmp_path):
    env = wakka.parallel_env(name)
    results = episode(env, 3)[1:]
    for _, rewards, _, _, infos in results:
        assert (rewards["ghost_0"] + rewards["player"] > 0) == infos["player"]["events"]["caught"]
    env.save_replay(tmp_path / "a.wakka")
    assert readings(wakka.Game.load_replay(tmp_path / "a.wakka")) == readings(env.game)
    alone = wakka.Game(name, seed=3)
    for action in env.game.actions():
        alone.step(action)
    assert readings(alone) != readings(env.game)


def test_sight_ends_at_corners_and_at_its_limit():
    def seen(sight, agent, plane):
        planes = wakka.parallel_env("chomper", sight=sight, maze=BEND).reset(seed=0)[0][agent]
        return {(x, y) for y, x in np.argwhere(planes[plane]).tolist()}

    danger, dots, player, own, in_sight = 8, 4, 6, 20, 21
    assert seen(None, "player", danger) == {(4, 1), (5, 3)}
    assert seen(9, "player", danger) == {(4, 1)} and seen(2, "player", danger) == set()
    assert seen(2, "player", in_sight) == {(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)}
    assert seen(1, "player", dots) == {(2, 1), (1, 2)}
    assert [seen(9, ghost, player) for ghost in ("ghost_0", "ghost_1")] == [{(1, 1)}, set()]
    assert seen(0, "ghost_1", own) == {(5, 3)}


@pytest.mark.parametrize("clone", [copy.deepcopy, through_a_pickle])
def test_a_clone_has_the_same_future(clone):
    env = wakka.parallel_env("pocket", 2, 4, max_cycles=50)
    episode(env, 0, 20)
    twin = clone(env)
    while env.agents:
        actions = {agent: env.action_space(agent).sample() for agent in env.agents}
        assert data_equivalence(twin.step(actions), env.step(actions), exact=True)
    assert twin.agents == []


def test_a_mistake_gets_a_clear_error():
    env = wakka.parallel_env(ghosts=1)
    with pytest.raises(ResetNeeded):
        env.step({})
    env.reset()
    for error, words, mistake in [
        (ValueError, "no agent 'ghost_1'", lambda: env.step({"ghost_1": 0})),
        (ValueError, "the action of ghost_0 must be from 0 to 4", lambda: env.step({"ghost_0": 5})),
        (TypeError, "must be a dictionary", lambda: env.step([0, 0])),
        (ValueError, "ghosts must be from 0 to 4", lambda: wakka.parallel_env(ghosts=5)),
        (ValueError, "sight needs", lambda: wakka.parallel_env(sight=2, obs_type="rgb")),
    ]:
        with pytest.raises(error, match=words):
            mistake()
    assert env.game.tick == 0


def test_every_value_in_info_makes_a_tensor_as_torchrl_needs():
    import torch

    env = wakka.parallel_env(minds=["own", "scent"], level=[1, 2])
    results = episode(env, 0, 30)
    shapes = {key: torch.as_tensor(value).shape for key, value in results[0][-1]["player"].items()}
    for info in (info for result in results for info in result[-1].values()):
        assert {key: torch.as_tensor(value).shape for key, value in info.items()} == shapes
        assert torch.as_tensor(info["events"]).tolist() == list(dict(info["events"]).values())
    assert any(result[-1]["player"]["events"]["dot_eaten"] for result in results)
    assert through_a_pickle(results[-1][-1])["player"]["events"]["game_over"] is False


@pytest.mark.parametrize("obs_type", ["planes", "atari"])
def test_channels_last_puts_the_planes_on_the_axis_that_supersuit_stacks(obs_type):
    usual, last = (wakka.parallel_env(obs_type=obs_type, channels_last=each) for each in (False, True))
    last = through_a_pickle(last)
    for theirs, ours in zip(episode(usual, 0, 20), episode(last, 0, 20), strict=True):
        for agent, planes in ours[0].items():
            assert np.array_equal(planes, np.moveaxis(theirs[0][agent], 0, -1))
            assert last.observation_space(agent).contains(planes)
    assert last.state_space.contains(last.state())
    with pytest.raises(ValueError, match="channels_last is for"):
        wakka.parallel_env(obs_type="features", channels_last=True)
