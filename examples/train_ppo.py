"""Trains Stable-Baselines3's PPO on the arcade game, and prints its learning curve."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import SupportsIndex

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv

import wakka


def training_env() -> gymnasium.Env[NDArray[np.float32], SupportsIndex]:
    env = wakka.Env(frame_skip=8, terminal_on_life_loss=True)
    # A ghost is worth up to 160 dots, which is more than a value function copes with.
    return gymnasium.wrappers.TransformReward(env, lambda points: (float(points) / 10) ** 0.5 / 10)


def mean_score(policy: Callable[[NDArray[np.float32]], NDArray[np.int64]], games: int = 100) -> float:
    """Over whole games of three lives, with seeds that training does not use."""
    envs = wakka.VectorEnv("arcade", games, frame_skip=8, max_episode_steps=10_000)
    observations, _ = envs.reset(seed=1_000_000)
    scores: dict[int, int] = {}
    while len(scores) < games:
        observations, _, terminated, truncated, info = envs.step(policy(observations))
        for game in np.flatnonzero(terminated | truncated):
            scores.setdefault(int(game), int(info["score"][game]))
    return statistics.mean(scores.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000)
    parser.add_argument("--reports", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    model = PPO(
        "MlpPolicy",
        DummyVecEnv([training_env] * 64),
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        device="cpu",
        seed=arguments.seed,
    )
    start = time.monotonic()
    print("    steps  seconds  mean score")
    for report in range(arguments.reports + 1):
        if report > 0:
            model.learn(arguments.steps // arguments.reports, reset_num_timesteps=False)
        score = mean_score(lambda observations: model.predict(observations)[0])
        print(f"{model.num_timesteps:9,} {time.monotonic() - start:8.0f} {score:11,.0f}", flush=True)


if __name__ == "__main__":
    main()
