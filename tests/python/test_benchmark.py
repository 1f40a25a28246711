import dataclasses

import numpy as np
import pytest

import wakka

SUITE = wakka.SUITES["arcade-v1"]


def part_of(*tests, **changes):
    return dataclasses.replace(SUITE, tests={test: SUITE.tests[test] for test in tests}, **changes)


def test_random_is_zero_in_every_test():
    result = wakka.benchmark("random")
    assert [result.normalised(test).mean for test in SUITE.tests] == pytest.approx([0] * len(SUITE.tests), abs=1e-9)
    assert str(result).splitlines()[0].split()[0] == "arcade-v1" and len(str(result).splitlines()) == 8


@pytest.mark.parametrize(
    "test", [pytest.param(test, marks=() if test == "designed" else pytest.mark.soak) for test in SUITE.tests]
)
def test_search_is_one(test):
    assert wakka.benchmark("search", part_of(test)).normalised().mean == pytest.approx(1)


@pytest.mark.parametrize("obs_type", ["features", "planes", "atari"])
def test_a_policy_sees_one_shape_in_every_track_and_test(obs_type):
    shapes = {
        wakka.VectorEnv(num_envs=3, obs_type=obs_type, **SUITE.training_options(track)).observation_space.shape
        for track in SUITE.training
    }

    def policy(observations):
        shapes.add(observations.shape)
        return np.zeros(len(observations), int)

    wakka.benchmark(policy, dataclasses.replace(SUITE, episodes=3), obs_type=obs_type)
    assert len(shapes) == 1


def first_info(test):
    infos = []

    def policy(observations, info):
        infos.append(info)
        return np.zeros(len(observations), int)

    wakka.benchmark(policy, part_of(test, episodes=52))
    return infos[0]


def test_no_track_trains_on_what_a_test_holds_out():
    wide = wakka.VectorEnv(num_envs=300, **SUITE.training_options("wide")).reset(seed=0)[1]
    for test, key in {
        "mazes": "maze_seed",
        "levels": "start_level",
        "minds": "mind_1",
        "speeds": "ghost_speed",
    }.items():
        assert not set(first_info(test)[key]) & set(wide[key]), test
    assert np.bincount(first_info("designed")["maze_index"]).tolist() == [4] * 13


def test_the_interval_holds_the_mean_and_narrows_with_more_episodes():
    few, many = (wakka.benchmark("greedy", part_of("base", episodes=count)).normalised() for count in (20, 80))
    assert few.low < many.mean < few.high and 0 < many.mean < 1
    assert 1.3 < (few.high - few.low) / (many.high - many.low) < 3


def test_a_suite_of_ones_own_has_its_references_measured():
    suite = wakka.Suite("mine", {"game": "chomper", "max_episode_steps": 60}, {}, {"slow": {"minds": "scent"}}, 4)
    assert wakka.benchmark("search", suite).normalised().mean == pytest.approx(1)


def test_mistakes_are_named():
    for arguments, words in [
        (("greedy", "atari-v9"), "the suites are arcade-v1"),
        (("clever",), "the bots are idle"),
        ((lambda observations: (np.zeros(200, int), None),), "only the actions"),
        ((3,), "a function of a batch"),
        ((lambda observations: 0,), r"the shape \(200,\)"),
    ]:
        with pytest.raises((ValueError, TypeError), match=words):
            wakka.benchmark(*arguments)
