"""Spreads the evaluation of a policy over Ray workers, and checks the scores against those of one process.

Each machine of a cluster needs the wakka package.
"""

import argparse
import statistics

import gymnasium
import numpy as np
import ray


def play(env_id: str, seed: int) -> int:
    """The score of one episode. Put your own policy here; all its luck must come from the seed."""
    env = gymnasium.make(f"wakka:{env_id}")
    luck = np.random.default_rng(seed)
    _, info = env.reset(seed=seed)
    ended = False
    while not ended:
        _, _, terminated, truncated, info = env.step(luck.choice(np.flatnonzero(info["action_mask"])))
        ended = terminated or truncated
    return int(info["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env", default="wakka/Arcade-v1")
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--address", default="local", help="a cluster's address; by default Ray starts on this machine")
    arguments = parser.parse_args()
    seeds = range(arguments.episodes)

    ray.init(arguments.address, **({"include_dashboard": False} if arguments.address == "local" else {}))
    play_elsewhere = ray.remote(play)
    scores = ray.get([play_elsewhere.remote(arguments.env, seed) for seed in seeds])
    ray.shutdown()

    print(f"Mean {statistics.mean(scores):.0f} and median {statistics.median(scores):.0f} over {len(scores)} episodes.")
    if scores != [play(arguments.env, seed) for seed in seeds]:
        raise SystemExit("One process gives other scores.")
    print("One process gives the same scores.")


if __name__ == "__main__":
    main()
