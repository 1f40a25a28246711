"""One game with an agent in each seat, behind PettingZoo's Parallel API."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np

from wakka import _native
from wakka._arguments import LAST_ACTION, MOST_TICKS, FilePath, flag, sticks, whole
from wakka._draws import Draws
from wakka._env import ACTION_MASKS, Env
from wakka._event_array import EventArray
from wakka._game import Game
from wakka._observation import Observation, observation_of
from wakka._task import RESET_OPTIONS, Options, Recipe, Task

if TYPE_CHECKING:
    _Base = object
else:
    try:
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        _Base = object

ByAgent = dict[str, Any]

_PLANES_FOR_A_SEAT = 2


class ParallelEnv(_Base):
    """The player is rewarded with his points. Each ghost loses as many, and wins a bounty when he is caught."""

    def __init__(
        self,
        game: str,
        ghosts: int | None,
        sight: int | None,
        max_cycles: int,
        channels_last: bool,
        render_mode: str | None,
        options: Options,
    ) -> None:
        defaults: Options = {"obs_type": "planes", "repeat_action_probability": 0}
        recipe = Recipe.of(game, defaults | options)
        counts = Draws(game, recipe.options).values.get("ghosts", [])
        fewest = [Game(game, options={"ghosts": count}) for count in counts]
        most = min(len(start.ghosts) for start in (*recipe.starts, *fewest))
        self._build(
            recipe,
            most if ghosts is None else whole("ghosts", ghosts, 0, most),
            None if sight is None else whole("sight", sight, 0, MOST_TICKS),
            flag("channels_last", channels_last),
            render_mode,
        )
        self.max_cycles = whole("max_cycles", max_cycles, 1, 2**62)

    def _build(
        self, recipe: Recipe, ghosts: int, sight: int | None, channels_last: bool, render_mode: str | None
    ) -> None:
        task = Task(recipe, ghosts=ghosts)
        if sight is not None and task.obs_type != "planes":
            raise ValueError(f'sight needs obs_type="planes", because {task.obs_type!r} shows the whole game')
        if channels_last and task.obs_type not in ("planes", "atari"):
            raise ValueError(f'channels_last is for obs_type "planes" or "atari", not {task.obs_type!r}')
        self._channels_last = channels_last
        self._env = Env.__new__(Env)
        self._env._build(task, render_mode)
        self._sight = sight
        self._bounty = recipe.starts[0]._inside.bounty
        self._cycles = 0
        self.metadata = self._env.metadata | {"name": f"wakka_{recipe.starts[0].name}_v1", "is_parallelizable": True}
        self.render_mode = render_mode
        self.possible_agents = ["player", *(f"ghost_{ghost}" for ghost in range(ghosts))]
        self.agents: list[str] = []
        self.state_space = self._space_for(None)
        self._seat_shape = None
        if task.obs_type == "planes":
            planes, rows, columns = task.inside.shapes[0][0]
            self._seat_shape = (planes + _PLANES_FOR_A_SEAT, rows, columns)
        self.observation_spaces = {agent: self._space_for(self._seat_shape) for agent in self.possible_agents}
        self.action_spaces: dict[str, gymnasium.spaces.Discrete[np.int64]] = {
            agent: gymnasium.spaces.Discrete(_native.action_count) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> gymnasium.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[ByAgent, ByAgent]:
        """The options are those of a single environment. PettingZoo asks that any others be let pass."""
        known = {name: options[name] for name in RESET_OPTIONS if isinstance(options, Mapping) and name in options}
        self._env.reset(seed=seed, options=known)
        self.agents = self.possible_agents.copy()
        self._cycles = 0
        return self._observations(), self._infos(self._env._look()[1])

    def step(self, actions: Mapping[str, SupportsIndex]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        """An agent that is left out takes action 0, which leaves a ghost to its rules."""
        env = self._env
        env._require_reset()
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dictionary such as {{'player': 1}}, not {actions!r}")
        if unknown := [agent for agent in actions if agent not in self.possible_agents]:
            raise ValueError(f"there is no agent {unknown[0]!r}; the agents are {', '.join(self.possible_agents)}")
        if not self.agents:
            return {}, {}, {}, {}, {}
        own, *ghosts = (whole(f"the action of {agent}", actions.get(agent, 0), 0, LAST_ACTION) for agent in self.agents)
        before = env._inside.game()
        report = env._inside.step_seats(sticks(own, ghosts, before), *env._layout.empty())
        env._show_step()
        self._cycles += 1
        points, terminated, truncated = report[0], report[1], self._cycles >= self.max_cycles
        hunters = self._bounty * (env._inside.game().deaths - before.deaths) - points
        results = (
            self._observations(),
            dict.fromkeys(self.agents, hunters) | {"player": points},
            dict.fromkeys(self.agents, terminated),
            dict.fromkeys(self.agents, truncated),
            self._infos(report),
        )
        if terminated or truncated:
            self.agents = []
        return results

    def state(self) -> Observation:
        """The whole game, whatever the agents can see of it."""
        self._env._require_reset()
        return self._in_order(observation_of(self._env._look()[0]))

    def render(self) -> Any:
        return self._env.render()

    def close(self) -> None:
        self._env.close()

    @property
    def unwrapped(self) -> ParallelEnv:
        return self

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def game(self) -> Game:
        """A copy of the game in progress."""
        return self._env.game

    def save_replay(self, path: FilePath) -> None:
        self._env.save_replay(path)

    def _space_for(self, seat_shape: tuple[int, int, int] | None) -> gymnasium.Space[Observation]:
        space = self._env._layout.space() if seat_shape is None else gymnasium.spaces.Box(0, 255, seat_shape, np.uint8)
        if not self._channels_last or space.shape is None:
            return space
        return gymnasium.spaces.Box(0, 255, (*space.shape[1:], space.shape[0]), np.uint8)

    def _in_order(self, planes: Observation) -> Observation:
        return np.ascontiguousarray(planes.transpose(1, 2, 0)) if self._channels_last else planes

    def _observations(self) -> ByAgent:
        if self._seat_shape is None:
            return {agent: self.state() for agent in self.agents}
        observations = {agent: np.empty(self._seat_shape, np.uint8) for agent in self.agents}
        for seat, planes in enumerate(observations.values()):
            self._env._inside.planes_for_seat(seat, self._sight, planes)
        return {agent: self._in_order(planes) for agent, planes in observations.items()}

    def _infos(self, report: _native.Report) -> ByAgent:
        infos = {agent: self._env._info(report) for agent in self.agents}
        for info in infos.values():
            info["events"] = EventArray.of(info["events"])
        game = self._env._inside.game()
        for seat, agent in enumerate(self.agents[1:], 1):
            infos[agent]["action_mask"] = ACTION_MASKS[game.ways(seat)].copy()
        return infos

    # A pickle names only the public function.
    def __reduce__(self) -> tuple[Any, ...]:
        from wakka import parallel_env

        env = self._env
        kept = ("agents", "max_cycles", "observation_spaces", "action_spaces")
        saved = env._task.recipe.to_pickle() | {
            "ghosts": len(self.possible_agents) - 1,
            "sight": self._sight,
            "channels_last": self._channels_last,
            "render_mode": self.render_mode,
            "state": env.clone_state() if env._started else None,
            "cycles": self._cycles,
            "kept": {name: vars(self)[name] for name in kept},
        }
        return parallel_env, (), saved

    def __setstate__(self, saved: dict[str, Any]) -> None:
        recipe, channels_last = Recipe.from_pickle(saved), saved.get("channels_last", False)
        self._build(recipe, saved["ghosts"], saved["sight"], channels_last, saved["render_mode"])
        vars(self).update(saved["kept"])
        self._cycles = saved["cycles"]
        if saved["state"]:
            self._env.restore_state(saved["state"])
