"""Tools that were written for the Arcade Learning Environment, as they are."""

import cv2
import gymnasium
import numpy as np
import pytest
from conftest import every_game, steps_of
from gymnasium import wrappers
from gymnasium.utils.play import play
from stable_baselines3.common.atari_wrappers import EpisodicLifeEnv
from stable_baselines3.common.env_util import make_atari_env
from stable_baselines3.common.vec_env import VecFrameStack

import wakka


@every_game
@pytest.mark.parametrize(("env_id", "options"), [("NoFrameskip-v1", {}), ("-v1", {"obs_type": "rgb"})])
def test_make_atari_env(name, env_id, options):
    envs = VecFrameStack(make_atari_env(f"wakka/{name.title()}{env_id}", 2, seed=0, env_kwargs=options), 4)
    first = envs.reset()
    rewards = [envs.step([1 + step // 3 % 4] * 2)[1] for step in range(100)]
    assert first.shape == (2, 84, 84, 4) and first[..., 3].std() > 10
    assert np.max(rewards) == 1


def test_episodic_life_ends_at_each_life_and_resets_at_the_last():
    env = EpisodicLifeEnv(gymnasium.make("wakka/Arcade-v1"))
    lives = [env.reset(seed=0)[1]["lives"]]
    while len(lives) < 5:
        if env.step(0)[2]:
            lives.append(env.reset()[1]["lives"])
    assert lives == [3, 2, 1, 3, 2]


@every_game
@pytest.mark.parametrize("grey", [True, False])
@pytest.mark.parametrize(("env_id", "options"), [("NoFrameskip-v1", {}), ("-v1", {"obs_type": "rgb", "frameskip": 1})])
def test_atari_preprocessing(name, grey, env_id, options):
    inner = gymnasium.make(f"wakka/{name.title()}{env_id}", **options)
    env = wrappers.AtariPreprocessing(inner, noop_max=3, terminal_on_life_loss=True, grayscale_obs=grey)
    env = wrappers.FrameStackObservation(env, 4)
    env.reset(seed=0)
    stack = steps_of(env, 3)[-1][0]
    assert stack.shape == (4, 84, 84, 3)[: 3 if grey else 4] and stack.std() > 10
    while not env.step(0)[2]:
        pass
    assert inner.unwrapped.game.deaths > 0


@pytest.mark.parametrize(("obs_type", "shape"), [("grayscale", (4, 84, 84)), ("rgb", (4, 84, 84, 3))])
def test_resizing_and_stacking(obs_type, shape):
    env = wrappers.ResizeObservation(gymnasium.make("wakka/Arcade-v1", obs_type=obs_type), (84, 84))
    env = wrappers.FrameStackObservation(env, 4)
    assert env.reset(seed=0)[0].shape == env.step(1)[0].shape == env.observation_space.shape == shape


@every_game
@pytest.mark.parametrize("options", [{}, {"maze": ["random", "field"]}, {"level": 256}])
def test_the_native_stack_is_what_opencv_makes_of_the_grey_pictures(name, options):
    native, grey = (wakka.Env(name, obs_type=kind, **options) for kind in ("atari", "grayscale"))
    shrunk = wrappers.TransformObservation(
        grey,
        lambda picture: cv2.resize(picture, (84, 84), interpolation=cv2.INTER_AREA),
        gymnasium.spaces.Box(0, 255, (84, 84), np.uint8),
    )
    usual = wrappers.FrameStackObservation(shrunk, 4)
    ours, theirs = ([env.reset(seed=1), *steps_of(env, 700)] for env in (native, usual))
    assert max(cv2.absdiff(a[0], b[0]).max() for a, b in zip(ours, theirs, strict=True)) <= 2  # It rounds only once.


@pytest.mark.parametrize("obs_type", ["features", "rgb"])
def test_play_steers_by_the_keys(obs_type):
    import pygame

    actions = []
    script = [(pygame.KEYDOWN, pygame.K_LEFT), (pygame.KEYUP, pygame.K_LEFT), (pygame.KEYDOWN, pygame.K_w)]

    def after_a_step(_before, _after, action, *_):
        actions.append(action)
        kind, key = script.pop(0) if script else (pygame.QUIT, 0)
        pygame.event.post(pygame.event.Event(kind, key=key))

    play(gymnasium.make("wakka/Arcade-v1", obs_type=obs_type, render_mode="rgb_array"), callback=after_a_step, fps=500)
    assert actions == [wakka.Action.NONE, wakka.Action.LEFT, wakka.Action.NONE, wakka.Action.UP]
