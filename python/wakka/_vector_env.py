"""Many games that step together in native threads."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from wakka import _native
from wakka._arguments import LAST_SEED, instance, whole
from wakka._game import Game, wrap
from wakka._observation import Arrays, Layout, Observation, observation_of
from wakka._task import Options, Recipe, Task, check_render_mode, check_version, gymnasiums_own
from wakka._version_0 import is_of_version_0, play_episode, upgraded

if TYPE_CHECKING:
    from typing_extensions import Unpack

Flags = NDArray[np.bool_]
# Where an episode that began under version 0 was taken over: its game, its progress as in an `EnvState`, and its steps.
_Origin = tuple[Game, "_native.Progress", int]

_NUMBERS = 5  # Score, lives, level, and the maze's index and seed. What the episode has drawn follows them.
_EVENTS = tuple((place, name, f"_{name}") for place, name in enumerate(_native.event_names))


class _Results(NamedTuple):
    """The arrays that the engine fills, in the order in which it takes them."""

    first: NDArray[Any]
    second: NDArray[Any] | None
    rewards: NDArray[np.float64]
    ends: Flags
    numbers: NDArray[np.int64]
    masks: NDArray[np.int8]
    events: Flags
    drawn_names: list[str]

    def arrays(self) -> Arrays:
        return [self.first] if self.second is None else [self.first, self.second]

    def info(self, present: Flags | None = None) -> dict[str, Any]:
        """As Gymnasium lays it out: beside each key, one that says which environments have it."""
        numbers, masks, events = self.numbers, self.masks, self.events
        if present is not None:
            numbers, masks, events = numbers * present, masks * present[:, None], events & present
        flags = np.empty(len(masks), np.bool_)
        flags[...] = True if present is None else present
        info: dict[str, Any] = {
            "score": numbers[0],
            "_score": flags,
            "lives": numbers[1],
            "_lives": flags.copy(),
            "level": numbers[2],
            "_level": flags.copy(),
            "action_mask": masks,
            "_action_mask": flags.copy(),
        }
        flags = flags.copy()  # These share one, because making arrays takes longer than playing a small batch.
        info["maze_index"], info["maze_seed"] = numbers[3], numbers[4]
        info["_maze_index"] = info["_maze_seed"] = info["_events"] = flags
        by_name = info["events"] = {}
        for place, name, flag_name in _EVENTS:
            by_name[name], by_name[flag_name] = events[place], flags
        for place, name in enumerate(self.drawn_names, _NUMBERS):
            info[name], info[f"_{name}"] = numbers[place], flags
        return info


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Gives the same results as `SyncVectorEnv` over `Env`, whatever the number of threads."""

    def __init__(
        self,
        game: str = "arcade",
        num_envs: int = 1,
        *,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        copy: bool = True,
        render_mode: str | None = None,
        version: int = 1,
        **options: Unpack[Options],
    ) -> None:
        """With `copy=False`, every step writes its observations into the same array."""
        check_version(version)
        self._build(
            Recipe.of(game, options),
            num_envs=num_envs,
            threads=threads,
            autoreset_mode=AutoresetMode(AutoresetMode.__members__.get(str(autoreset_mode), autoreset_mode)).value,
            most_steps=0
            if max_episode_steps in (None, -1)
            else whole("max_episode_steps", max_episode_steps, 1, 2**62),
            copy=copy,
            render_mode=render_mode,
        )

    def _build(self, recipe: Recipe, **settings: Any) -> None:
        self._settings = settings
        self.num_envs = whole("num_envs", settings["num_envs"], 1, 2**20)
        task = self._task = Task(recipe, most_steps=settings["most_steps"], logs_inputs=False)
        threads = settings["threads"]
        if threads is None:  # Waking a thread costs as much as a few hundred of the cheapest steps.
            envs_for_a_thread = 256 if task.obs_type == "features" else 64 if "planes" in task.obs_type else 8
            threads = max(min(_usable_cores(), self.num_envs // envs_for_a_thread), 1)
        self._mode = AutoresetMode(settings["autoreset_mode"])
        self.metadata = {
            "render_modes": ["rgb_array", "ansi"],
            "render_fps": task.steps_per_second,
            "autoreset_mode": self._mode,
        }
        self.render_mode = check_render_mode(settings["render_mode"], self.metadata["render_modes"])
        self.single_observation_space = task.space
        self.single_action_space = gymnasium.spaces.Discrete(_native.action_count)
        self.observation_space = batch_space(task.space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._layout = Layout(task.inside.shapes, self.num_envs)
        self._shared_arrays = None if settings["copy"] else self._layout.empty()
        self._inside = _native.Environments(
            task.inside, self.num_envs, whole("threads", threads, 1, _native.max_threads)
        )
        self._started = False
        self._origins: dict[int, _Origin] = {}
        self._ended: Flags = np.zeros(self.num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Environment i gets `seed + i`, or `seed[i]`. `options={"reset_mask": flags}` resets only some."""
        wanted = {name: value for name, value in (options or {}).items() if name != "reset_mask"}
        chosen = None
        if options is not None and "reset_mask" in options:
            self._require_reset()
            chosen = instance("reset_mask", options["reset_mask"], np.ndarray)
            if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
                raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {chosen.shape} of {chosen.dtype}")
        flags = np.ones(self.num_envs, np.bool_) if chosen is None else chosen
        reset_options, results = self._task.reset_options(wanted), self._room()
        self._inside.reset(flags, self._seeds(seed), reset_options, results)
        self._started = True
        self._ended = self._ended & ~flags
        return observation_of(results.arrays()), results.info(chosen)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._require_reset()
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {chosen.dtype}")
        if chosen.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {chosen.shape}")
        if self._mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded(f"environment {self._ended.argmax()} has ended; reset it with a reset_mask")
        results = self._room()
        self._inside.step(np.ascontiguousarray(chosen, np.int64), results)
        terminated, truncated = results.ends[0], results.ends[1]
        info = results.info()
        if self._mode is not AutoresetMode.NEXT_STEP:
            self._ended = terminated | truncated
            if self._mode is AutoresetMode.SAME_STEP and self._ended.any():
                info |= self._start_again(results, self._ended)
        return observation_of(results.arrays()), results.rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as booleans."""
        self._require_reset()
        masks = np.empty((self.num_envs, _native.action_count), np.bool_)
        self._inside.write_action_masks(masks)
        return masks

    def game(self, row: int) -> Game:
        """A copy of one environment's game."""
        return wrap(self._inside.game(whole("row", row, 0, self.num_envs - 1)))

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        draw = Game.draw_text if self.render_mode == "ansi" else Game.draw
        return tuple(draw(self.game(row)) for row in range(self.num_envs))

    def _look(self) -> tuple[Observation, dict[str, Any]]:
        results = self._room()
        self._inside.reset(np.zeros(self.num_envs, np.bool_), [None] * self.num_envs, None, results)
        return observation_of(results.arrays()), results.info()

    def _start_again(self, results: _Results, ended: Flags) -> dict[str, Any]:
        last_observations = np.full(self.num_envs, None, object)
        for row in np.flatnonzero(ended):
            last_observations[row] = observation_of([array[row].copy() for array in results.arrays()])
        last_info = results.info(ended)
        self._inside.reset(ended, [], None, results._replace(rewards=results.rewards.copy(), ends=results.ends.copy()))
        return {
            "final_obs": last_observations,
            "_final_obs": ended.copy(),
            "final_info": last_info,
            "_final_info": ended.copy(),
        }

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None]
        if isinstance(seed, (Sequence, np.ndarray)):
            if len(seed) != self.num_envs:
                raise ValueError(f"there must be {self.num_envs} seeds, not {len(seed)}")
            seeds = [None if each is None else whole("seed", each, 0, LAST_SEED) for each in seed]
        elif seed is None:
            seeds = [None] * self.num_envs
        else:
            first = whole("seed", seed, 0, LAST_SEED + 1 - self.num_envs)
            super().reset(seed=first)
            seeds = list(range(first, first + self.num_envs))
        if self._started:
            return seeds
        return [int(self.np_random.integers(2**63)) if each is None else each for each in seeds]

    def _room(self) -> _Results:
        rows = self.num_envs
        arrays = self._shared_arrays or self._layout.empty()
        return _Results(
            arrays[0],
            arrays[1] if len(arrays) > 1 else None,
            np.empty(rows, np.float64),
            np.empty((2, rows), np.bool_),
            np.empty((_NUMBERS + len(self._task.drawn_names), rows), np.int64),
            np.empty((rows, _native.action_count), np.int8),
            np.empty((len(_EVENTS), rows), np.bool_),
            self._task.drawn_names,
        )

    def _require_reset(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first")

    # A pickle holds each episode's seed and actions, so it opens in later releases.
    def __getstate__(self) -> dict[str, Any]:
        episodes, origins = [], {}
        for row, (seed, place, actions) in enumerate(self._inside.records() if self._started else []):
            index, generated, maze_seed, game, level = place or (None, False, None, None, None)
            episodes.append((seed, index, generated, maze_seed, game and wrap(game), level, actions))
            if place is None:
                origins[row] = self._origins[row]
        return self._task.recipe.to_pickle() | {
            "settings": self._settings,
            "episodes": episodes or None,
            "origins": origins,
            "kept": gymnasiums_own(self),
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        is_old, saved = is_of_version_0(saved), upgraded(saved)
        self._build(Recipe.from_pickle(saved), **saved["settings"])
        vars(self).update(saved["kept"])
        if saved["episodes"] is None:
            return
        records: list[_native.Record] = [
            (seed, (index, generated, maze_seed, game and game._inside, level), actions)
            for seed, index, generated, maze_seed, game, level, actions in saved["episodes"]
        ]
        self._origins = self._origins_of(records) if is_old else saved.get("origins", {})
        for row, (game, progress, steps) in self._origins.items():
            self._inside.restore(row, game._inside, progress, steps)
            records[row] = (records[row][0], None, b"" if is_old else records[row][2])
        results = self._room()
        self._inside.play_again(records, results)
        self._started = True
        self._ended = results.ends.any(0)

    def _origins_of(self, records: list[_native.Record]) -> dict[int, _Origin]:
        task, starts, origins = self._task, self._room(), {}
        self._inside.play_again([(seed, place, b"") for seed, place, _ in records], starts)
        for row, (seed, _, actions) in enumerate(records):
            game = wrap(self._inside.game(row))
            held = play_episode(game, actions, task.frame_skip, task.stickiness)
            terminated = game.over or (task.ends_on_lost_life and game.deaths > 0)
            maze_index, maze_seed = starts.numbers[3:_NUMBERS, row].tolist()
            origins[row] = (game, (seed, 0, held, terminated, maze_index, maze_seed), len(actions))
        return origins
