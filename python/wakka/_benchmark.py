"""Measures a policy by a fixed protocol."""

from __future__ import annotations

import inspect
import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wakka._bot import Bot
from wakka._observation import Observation, ObservationType
from wakka._suites import SUITES, Suite
from wakka._vector_env import Flags, VectorEnv

Policy = Callable[..., ArrayLike]
# Is given the observations, `info`, and which episodes are still going on.
_Player = Callable[[Observation, dict[str, Any], Flags], ArrayLike]

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean, and its 95% confidence interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        mean, low, high = (round(number, 2) + 0.0 for number in self)  # The sum turns -0 into 0.
        return f"{mean:.2f} ({low:.2f} to {high:.2f})"


@dataclass(frozen=True)
class BenchmarkResult:
    """It prints as a table. Each dictionary has an entry for each test, and each array one for each episode."""

    suite: str
    scores: dict[str, NDArray[np.int64]]
    cleared: dict[str, Flags]
    references: dict[str, tuple[float, float]]

    def normalised(self, test: str | None = None) -> Estimate:
        """0 is the bot "random" and 1 is "search". Without a test, it is the mean of them all."""
        if test is not None and test not in self.scores:
            raise ValueError(f"{self.suite} has no test {test!r}; its tests are {', '.join(self.scores)}")
        # The tests share their seeds, so it is a seed's mean over them that is independent of the others'.
        values = np.mean([self._normalised_scores(name) for name in ([test] if test else self.scores)], axis=0)
        mean, margin = float(values.mean()), _Z_95 * float(values.std(ddof=1)) / math.sqrt(len(values))
        return Estimate(mean, mean - margin, mean + margin)

    def _normalised_scores(self, test: str) -> NDArray[np.floating[Any]]:
        random, search = self.references[test]
        return (self.scores[test] - random) / (search - random)

    def __str__(self) -> str:
        width = max(len(name) for name in (self.suite, *self.scores))
        lines = [f"{self.suite:{width}}  mean score  cleared  normalised (95% interval)"]
        for test, scores in self.scores.items():
            lines.append(
                f"{test:{width}} {scores.mean():11,.0f} {self.cleared[test].mean():8.0%}  {self.normalised(test)}"
            )
        return "\n".join([*lines, f"{'all':{width + 22}} {self.normalised()}"])


def _start(suite: Suite, test: str, obs_type: ObservationType) -> tuple[VectorEnv, Observation, dict[str, Any]]:
    options = {**suite.common, **suite.tests[test], "obs_type": obs_type}
    mazes = options["maze"] if isinstance(options.get("maze"), list) else []
    if mazes:  # With "random" among them, observations have the shape that they have in training.
        options["maze"] = [*mazes, "random"]
    envs = VectorEnv(num_envs=suite.episodes, **options)
    envs.reset(seed=suite.first_seed)
    for place in range(len(mazes)):  # The mazes take turns.
        rows = np.arange(suite.episodes) % len(mazes) == place
        envs.reset(seed=suite.first_seed, options={"maze": place, "reset_mask": rows})
    return envs, *envs._look()


def _player(policy: Policy | str, envs: VectorEnv) -> _Player:
    if isinstance(policy, str):
        bots = [Bot(policy, envs.game(row)) for row in range(envs.num_envs)]
        return lambda _, __, going: [bot.choose(envs.game(row)) if going[row] else 0 for row, bot in enumerate(bots)]
    if "info" in inspect.signature(policy).parameters:
        return lambda observations, info, _: policy(observations, info=info)
    return lambda observations, _, __: policy(observations)


def _play(policy: Policy | str, suite: Suite, test: str, obs_type: ObservationType) -> tuple[NDArray[np.int64], Flags]:
    envs, observations, info = _start(suite, test, "features" if isinstance(policy, str) else obs_type)
    player = _player(policy, envs)
    scores, cleared, going = (
        np.zeros(envs.num_envs, np.int64),
        np.zeros(envs.num_envs, bool),
        np.ones(envs.num_envs, bool),
    )
    while going.any():
        actions = player(observations, info, going)
        if isinstance(actions, tuple) and actions and np.ndim(actions[0]) > 0:
            raise TypeError("the policy must return only the actions; of a model's predict(), return the first part")
        observations, _, terminated, truncated, info = envs.step(actions)
        scores[going] = info["score"][going]
        cleared |= going & info["events"]["level_cleared"]
        going &= ~(terminated | truncated)
    return scores, cleared


def _suite(suite: Suite | str) -> Suite:
    if not isinstance(suite, Suite) and suite not in SUITES:
        raise ValueError(f"there is no suite {suite!r}; the suites are {', '.join(SUITES)}")
    chosen = suite if isinstance(suite, Suite) else SUITES[suite]
    if chosen.episodes < 2 or not chosen.tests:
        raise ValueError("a suite needs a test, and at least 2 episodes")
    return chosen


def benchmark(
    policy: Policy | str, suite: Suite | str = "arcade-v1", *, obs_type: ObservationType = "planes"
) -> BenchmarkResult:
    """`policy` takes a batch of observations and returns an action for each, or it is a built-in bot's name.

    If it has a parameter called `info`, it is given that too. See docs/benchmark.md.
    """
    if not isinstance(policy, str) and not callable(policy):
        raise TypeError(f"policy must be a function of a batch of observations, or a bot's name, not {policy!r}")
    chosen = _suite(suite)
    result = BenchmarkResult(chosen.name, {}, {}, {})
    for test in chosen.tests:
        result.scores[test], result.cleared[test] = _play(policy, chosen, test, obs_type)
        random, search = chosen.references.get(test) or (
            float(_play(bot, chosen, test, obs_type)[0].mean()) for bot in ("random", "search")
        )
        if search <= random:
            raise ValueError(
                f'in the test {test!r} "search" scores no more than "random", so nothing can be normalised'
            )
        result.references[test] = (random, search)
    return result
