"""The benchmark's protocols. Nothing in one may change once it is released: a change is a new version."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

EnvOptions = Mapping[str, Any]


@dataclass(frozen=True)
class Suite:
    """Options for environments. Those of `training` and of `tests` are added to the `common` ones."""

    name: str
    common: EnvOptions
    training: Mapping[str, EnvOptions]
    tests: Mapping[str, EnvOptions]
    episodes: int = 200
    first_seed: int = 1_000_000
    # For each test, the mean scores of the bots "random" and "search". Those that are left out are measured.
    references: Mapping[str, tuple[float, float]] = field(default_factory=dict)

    def training_options(self, track: str) -> dict[str, Any]:
        """What `gymnasium.make_vec` or `VectorEnv` takes, to train as that track allows."""
        if track not in self.training:
            raise ValueError(f"{self.name} has no track {track!r}; its tracks are {', '.join(self.training)}")
        return {**self.common, **self.training[track]}


_SEEN_MAZES = {"maze": "random", "maze_seeds": (0, 10)}

# Every one of the project's own mazes that has four ghosts.
_DESIGNED_MAZES = [
    "classic",
    *(f"pocket-{n}" for n in (1, 2, 3, 4)),
    *(f"tour-{n}" for n in (3, 5, 7, 8, 9, 10, 11, 12)),
]

_ARCADE_V1 = Suite(
    "arcade-v1",
    common={
        "game": "arcade",
        "frame_skip": 4,
        "repeat_action_probability": 0.25,
        "terminal_on_level_clear": True,
        "max_episode_steps": 4000,
    },
    training={
        "narrow": _SEEN_MAZES,
        "wide": {
            "maze": "random",
            "maze_seeds": (0, 1000),
            "maze_sizes": ((18, 18), (28, 31)),
            "level": [1, 2, 3, 4],
            "minds": ["own", "blinky", "pinky", "explorer", "pocket"],
            "game_options": {"ghost_speed": [80, 90, 100, 110]},
        },
    },
    tests={
        "base": _SEEN_MAZES,
        "mazes": {"maze": "random", "maze_seeds": (1000, 2000)},
        "designed": {"maze": _DESIGNED_MAZES},
        "levels": _SEEN_MAZES | {"level": [5, 6, 7, 8]},
        "minds": _SEEN_MAZES | {"minds": ["inky", "clyde", "scent", "chomper"]},
        "speeds": _SEEN_MAZES | {"game_options": {"ghost_speed": [120, 130]}},
    },
    references={
        "base": (863.4, 7692.7),
        "mazes": (822.7, 7751.0),
        "designed": (721.45, 5919.55),
        "levels": (684.25, 6043.45),
        "minds": (719.4, 8962.85),
        "speeds": (859.5, 4849.05),
    },
)

SUITES: Mapping[str, Suite] = {suite.name: suite for suite in [_ARCADE_V1]}
