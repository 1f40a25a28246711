"""Prints the memory that each game of a vector environment takes, and how it grows over a long run. Linux only."""

import resource
from pathlib import Path

import numpy as np

import wakka

GAMES = 8192
STEPS = 5000


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


kept = []  # Freed memory would be used again, and hide the next game's.
for game in wakka.GAMES:
    actions = np.random.default_rng(0).integers(5, size=(100, GAMES))
    before = resident_bytes()
    envs = wakka.VectorEnv(game, GAMES, copy=False)
    made = resident_bytes()
    observations, _ = envs.reset(seed=0)
    sizes = []
    for step in range(STEPS):
        envs.step(actions[step % len(actions)])
        sizes.append(resident_bytes())
    kept.append(envs)
    print(
        f"{game:8} {(made - before) / GAMES:6,.0f} bytes a game, spaces included,"
        f" and {observations[0].nbytes:5,} for features;"
        f" grew {(sizes[-1] - sizes[100]) / 1024:,.0f} kB in {(STEPS - 100) * GAMES:,} steps"
    )
