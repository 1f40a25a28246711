"""Trains Stable-Baselines3's PPO with a convolutional network on planes, and prints its learning curve."""

import argparse
import time
from typing import Any

import gymnasium
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecNormalize, VecTransposeImage
from torch import nn

ENV = "wakka:wakka/Arcade-v1"
OPTIONS: dict[str, Any] = {"obs_type": "planes", "frame_skip": 8}  # A step is about a cell.
PLAYER_PLANE, SIDE = 6, 7


class MazeCnn(BaseFeaturesExtractor):
    """The usual Atari network needs 36x36 pixels or more, and its strides would step over whole cells."""

    def __init__(self, space: gymnasium.spaces.Box, width: int = 16) -> None:
        super().__init__(space, features_dim=width * SIDE**2)
        self.layers = nn.Sequential(
            *(nn.Conv2d(space.shape[0], width, 1), nn.ReLU()),
            *(nn.Conv2d(width, width, 3, padding=1), nn.ReLU()),
        )

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        """It looks at a square with the player in the middle, so what it learns in one place holds in all."""
        row, column = torch.unravel_index(planes[:, PLAYER_PLANE].flatten(1).argmax(1), planes.shape[2:])
        squares = nn.functional.pad(planes, [SIDE // 2] * 4).unfold(2, SIDE, 1).unfold(3, SIDE, 1)
        features: torch.Tensor = self.layers(squares[torch.arange(len(planes)), :, row, column])
        return features.flatten(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--reports", type=int, default=4)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    envs = make_vec_env(lambda: gymnasium.make(ENV, terminal_on_life_loss=True, **OPTIONS), 32)
    model = PPO(
        "CnnPolicy",
        # Left to guess, it takes the shortest axis for the channels, which in a small maze is wrong.
        VecTransposeImage(VecNormalize(envs, norm_obs=False, gamma=0.95), skip=True),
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
