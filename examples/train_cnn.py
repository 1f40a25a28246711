"""Trains Stable-Baselines3's PPO with a convolutional network on Trail's planes, and prints its learning curve."""

import argparse
import time

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecNormalize
from torch import nn

ENV, OPTIONS = "wakka:wakka/Trail-v1", {"obs_type": "planes", "frame_skip": 13}  # A step is about a cell.
PLAYER_PLANE = 6


class MazeCnn(BaseFeaturesExtractor):
    """The usual Atari network is for pictures of 36x36 or more, and its strides would step over whole cells."""

    def __init__(self, space: gymnasium.spaces.Box, width: int = 32) -> None:
        super().__init__(space, features_dim=2 * width)
        self.layers = nn.Sequential(
            *(nn.Conv2d(space.shape[0], width, 3, padding=1), nn.ReLU()),
            *(nn.Conv2d(width, width, 3, padding=1), nn.ReLU()),
            *(nn.Conv2d(width, width, 3, padding=2, dilation=2), nn.ReLU()),
        )

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        """What the network makes of the player's own cell, and of the maze as a whole. It fits a maze of any size."""
        cells = self.layers(planes)
        return torch.cat([(cells * planes[:, PLAYER_PLANE, None]).sum((2, 3)), cells.mean((2, 3))], 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--reports", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    envs = make_vec_env(lambda: gymnasium.make(ENV, terminal_on_life_loss=True, **OPTIONS), 32)
    model = PPO(
        "CnnPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.95),
        n_steps=32,
        batch_size=256,
        n_epochs=3,
        gamma=0.95,
        learning_rate=2e-3,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": MazeCnn, "net_arch": [64]},
        seed=arguments.seed,
    )
    start = time.monotonic()
    print("    steps  seconds  mean score")
    for report in range(arguments.reports + 1):
        if report > 0:
            model.learn(arguments.steps // arguments.reports, reset_num_timesteps=False)
        tests = make_vec_env(lambda: gymnasium.make(ENV, max_episode_steps=2000, **OPTIONS), 50, seed=1_000_000)
        score, _ = evaluate_policy(model, tests, 50, deterministic=False)
        print(f"{model.num_timesteps:9,} {time.monotonic() - start:8.0f} {score:11,.0f}", flush=True)


if __name__ == "__main__":
    main()
