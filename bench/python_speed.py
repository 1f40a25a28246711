"""Prints the arcade environments' steps a second on one core, with random actions, as JSON."""

import itertools
import json
from typing import Any

import gymnasium
import numpy as np
from rates import best_rate

import wakka


def vector_rate(games: int, steps: int, **options: Any) -> float:
    envs = gymnasium.make_vec("wakka/Arcade-v1", games, threads=1, **options)
    actions = itertools.cycle(np.random.default_rng(0).integers(len(wakka.Action), size=(1000, games)))
    envs.reset(seed=0)
    for _ in range(1000):  # Until the games are at all stages.
        envs.step(next(actions))
    return games * best_rate(lambda: envs.step(next(actions)), steps)


def single_rate(steps: int, **options: Any) -> float:
    env = gymnasium.make("wakka/Arcade-v1", **options)
    actions = itertools.cycle(np.random.default_rng(0).integers(len(wakka.Action), size=10_000).tolist())
    env.reset(seed=0)

    def step() -> None:
        if env.step(next(actions))[2]:
            env.reset()

    return best_rate(step, steps)


rates = {
    "features x 1,024": vector_rate(1024, 200),
    "the same, no copy": vector_rate(1024, 200, copy=False),
    "planes x 64": vector_rate(64, 200, obs_type="planes"),
    "rgb x 16": vector_rate(16, 200, obs_type="rgb"),
    "grey x 16": vector_rate(16, 200, obs_type="grey"),
    "atari x 16": vector_rate(16, 400, obs_type="atari"),
    "features x 1": single_rate(10_000),
    "rgb x 1": single_rate(3000, obs_type="rgb"),
}
print(json.dumps(rates))
