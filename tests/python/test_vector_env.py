import copy
import multiprocessing
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from conftest import every_game, through_a_pickle
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import wakka

COUNT = 7


def assert_same_as_sync(name, mode, threads, seed, steps, **options):
    env_id = f"wakka/{name.title()}-v1"
    native = gymnasium.make_vec(env_id, COUNT, threads=threads, autoreset_mode=mode, **options)
    sync = gymnasium.make_vec(env_id, COUNT, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(native, wakka.VectorEnv)
    assert (native.observation_space, native.action_space) == (sync.observation_space, sync.action_space)
    assert data_equivalence(native.reset(seed=seed), sync.reset(seed=seed), exact=True)
    ends = np.zeros(2, int)
    for step, actions in enumerate(np.random.default_rng(0).integers(5, size=(steps, COUNT))):
        ours, theirs = native.step(actions), sync.step(actions)
        assert data_equivalence(ours, theirs, exact=True), step
        ends += ours[2].sum(), ours[3].sum()
        ended = ours[2] | ours[3]
        if (mode is AutoresetMode.DISABLED or step % 3 == 0) and ended.any():
            again = [
                envs.reset(seed=step if step % 2 else None, options={"reset_mask": ended}) for envs in (native, sync)
            ]
            assert data_equivalence(*again, exact=True), step
    return ends


@every_game
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("threads", "seed"), [(1, 5), (3, [9, 2, 2, 7, 0, 2**64 - 1, 4])])
def test_it_equals_sync_vector_env_step_for_step(name, mode, threads, seed):
    limit = {"arcade": 200, "trail": 100, "pocket": 200, "chomper": 8}[name]
    options = {"repeat_action_probability": 0.2, "terminal_on_life_loss": True, "max_episode_steps": limit}
    terminations, truncations = assert_same_as_sync(name, mode, threads, seed, 450, **options)
    assert terminations > 0 and truncations > 0


@pytest.mark.parametrize("obs_type", ["planes", "rgb", "grey"])
def test_so_do_pictures_of_generated_mazes(obs_type):
    options = {"obs_type": obs_type, "maze": "random", "max_episode_steps": 10}
    assert assert_same_as_sync("arcade", AutoresetMode.SAME_STEP, 2, 0, 25, **options)[1] > 0


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("obs_type", ["atari", "planes+features"])
def test_so_do_stacks_and_pairs_on_a_list_of_mazes(mode, obs_type):
    options = {"obs_type": obs_type, "maze": ["field", "random", "classic"], "max_episode_steps": 10}
    assert assert_same_as_sync("arcade", mode, 2, 0, 35, **options)[1] > 0


def test_reset_options_and_masks_are_those_of_single_environments():
    native, sync = (gymnasium.make_vec("wakka/Pocket-v1", 3, mode) for mode in ("vector_entry_point", "sync"))
    results = [envs.reset(seed=1, options={"level": 7}) for envs in (native, sync)]
    assert data_equivalence(*results, exact=True) and results[0][1]["level"].tolist() == [7] * 3
    masks = native.step([1, 2, 3])[-1]["action_mask"]
    assert native.action_masks().dtype == bool and np.array_equal(native.action_masks(), masks)


@every_game
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, through_a_pickle])
@pytest.mark.parametrize(
    "options",
    [
        {"repeat_action_probability": 0.3, "maze": "random"},
        {"obs_type": "atari", "autoreset_mode": "SAME_STEP", "copy": False},
        {"obs_type": "planes", "maze": ["field", "random"], "terminal_on_life_loss": True},
    ],
)
def test_a_clone_has_the_same_future(name, clone, options):
    envs = wakka.VectorEnv(name, 3, threads=2, max_episode_steps=40, **options)
    assert clone(envs).reset(seed=0)[0].shape == envs.observation_space.shape
    envs.reset(seed=4, options={"level": 3, "maze": "chomper"} if "terminal_on_life_loss" in options else None)
    luck = np.random.default_rng(0)
    for steps in (2, 38, 30):  # The second ends on the last step of an episode.
        twin = clone(envs)
        for actions in luck.integers(5, size=(steps, 3)):
            assert data_equivalence(twin.step(actions), envs.step(actions), exact=True)


def test_observations_are_fresh_unless_asked_otherwise():
    for fresh in (True, False):
        envs = wakka.VectorEnv("arcade", 2, copy=fresh, render_mode="rgb_array")
        assert np.shares_memory(envs.reset(seed=0)[0], envs.step([1, 3])[0]) != fresh
        assert [frame.shape for frame in envs.render()] == [(288, 224, 3)] * 2


def test_other_threads_run_during_a_step_but_are_kept_out_of_it():
    envs = wakka.VectorEnv("arcade", 256, obs_type="rgb", threads=1, copy=False)
    envs.reset(seed=0)
    refusals = []

    def work():
        for _ in range(2000):
            try:
                if not refusals:
                    envs.step([0] * 256)
            except RuntimeError as refusal:
                refusals.append(str(refusal))

    other = threading.Thread(target=work)
    other.start()
    work()
    other.join()
    assert "in use by another thread" in refusals[0]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_it_works_after_a_fork():
    kept = [wakka.VectorEnv("arcade", 8, threads=2)]
    kept[0].reset(seed=0)
    child = multiprocessing.get_context("fork").Process(target=lambda: kept.pop().step([1] * 8), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize(("name", "maze"), [*((name, None) for name in wakka.GAMES), ("arcade", "random")])
def test_memory_stays_flat(name, maze):
    count = 4 if maze else 512
    envs = wakka.VectorEnv(name, count, maze=maze, threads=1, copy=False, max_episode_steps=10 if maze else None)
    envs.reset(seed=0)
    pages = []
    for _ in range(2):
        for actions in np.random.default_rng(0).integers(5, size=(1000, count), dtype=np.int8):
            envs.step(actions)
        pages.append(int(Path("/proc/self/statm").read_text().split()[1]))
    assert pages[1] - pages[0] < 256


def test_misuse_gets_a_clear_error_and_changes_nothing():
    envs = wakka.VectorEnv("arcade", 2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ValueError, match="there must be 2 seeds"):
        envs.reset(seed=[1])
    envs.reset()
    for error, words, actions in [
        (ValueError, "action 1 must be from 0 to 4", [0, 5]),
        (ValueError, "shape", [0]),
        (TypeError, "whole numbers", [0.5, 1]),
    ]:
        with pytest.raises(error, match=words):
            envs.step(actions)
    assert envs.step([0, 0])[3].all()
    with pytest.raises(ResetNeeded, match="environment 0 has ended"):
        envs.step([0, 0])
