"""One game as a Gymnasium environment."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from wakka import _native
from wakka._ale import Ale
from wakka._arguments import LAST_ACTION, LAST_SEED, FilePath, instance, whole
from wakka._game import Game, wrap
from wakka._observation import Arrays, Layout, Observation, ObservationType, observation_of
from wakka._playback import Picture
from wakka._task import Options, Recipe, Task, check_render_mode, check_version, gymnasiums_own
from wakka._values import EVENTS, Action
from wakka._version_0 import upgraded
from wakka._window import LiveView

if TYPE_CHECKING:
    from typing_extensions import Unpack

ACTION_MASKS = tuple(np.array([1] + [ways >> way & 1 for way in range(4)], np.int8) for ways in range(16))
_EVENT_FLAGS = tuple(vars(events) for events in EVENTS)

# Gymnasium gathers a Python int into an array of NumPy's own, which in NumPy 1 on Windows has only 32 bits.
_WideInt = int if np.dtype(np.int_).itemsize == 8 else np.int64

# Letters, and pygame's codes for the arrow keys.
_KEYS: dict[Action, tuple[str | int, ...]] = {
    Action.RIGHT: ("d", 1073741903),
    Action.DOWN: ("s", 1073741905),
    Action.LEFT: ("a", 1073741904),
    Action.UP: ("w", 1073741906),
}


@dataclass(frozen=True)
class EnvState:
    """All that decides an environment's future, later episodes included. It can be pickled."""

    # Pickles hold these two names. The oldest end `_progress` before the maze's index and seed, and the frames.
    _game: Game
    _progress: tuple[Any, ...]


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """A step is one decision, and its reward is the points won. Pauses pass by themselves."""

    metadata = {"render_modes": ["rgb_array", "ansi", "human"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self, game: str = "arcade", *, render_mode: str | None = None, version: int = 1, **options: Unpack[Options]
    ) -> None:
        check_version(version)
        self._build(Task(Recipe.of(game, options)), render_mode)

    def _build(self, task: Task, render_mode: str | None) -> None:
        self.observation_space = task.space
        self.action_space = gymnasium.spaces.Discrete(_native.action_count)
        self.metadata = self.metadata | {"render_fps": task.steps_per_second}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._task = task
        self._frameskip = task.frame_skip  # Gymnasium's AtariPreprocessing reads this.
        self._layout = Layout(task.inside.shapes)
        self._inside = _native.Environment(task.inside)
        self._started = False
        self._view = LiveView() if render_mode == "human" else None
        self._screens: dict[str, Env] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, this episode is the game of that seed, and all later ones follow from it."""
        reset_options = self._task.reset_options(options)
        if seed is not None:
            seed = whole("seed", seed, 0, LAST_SEED)
        super().reset(seed=seed)
        if seed is None and not self._started:
            seed = int(self.np_random.integers(2**63))
        arrays = self._layout.empty()
        report = self._inside.reset((seed, reset_options), *arrays)
        self._started = True
        if self._view:
            self.render()
        return observation_of(arrays), self._info(report)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._require_reset()
        arrays = self._layout.empty()
        report = self._inside.step(whole("action", action, 0, LAST_ACTION), *arrays)
        self._show_step()
        return observation_of(arrays), report[0], report[1], False, self._info(report)

    def render(self) -> Any:
        if self._view:
            return self._view.jump_to(self._inside.game())
        if self.render_mode == "ansi":
            return self.game.draw_text()
        return self.game.draw() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._view:
            self._view.close()

    @property
    def game(self) -> Game:
        """A copy of the game in progress."""
        return wrap(self._inside.game())

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far as a `.wakka` file."""
        self.game.save_replay(path)

    def clone_state(self) -> EnvState:
        self._require_reset()
        frames = self._look()[0][0].tobytes() if self._task.obs_type == "atari" else b""
        return EnvState(self.game, (*self._inside.episode(), frames))

    def restore_state(self, state: EnvState) -> tuple[Observation, dict[str, Any]]:
        """Goes back to a state of an environment with the same options, and returns what `reset` would."""
        progress = instance("state", state, EnvState)._progress
        maze_index, maze_seed, frames = progress[4:] or (-1, -1, b"")
        self._inside.restore(state._game._inside, (*progress[:4], maze_index, maze_seed), frames)
        self._started = True
        if self._view:
            self._view.forget()
        arrays, report = self._look()
        return observation_of(arrays), self._info(report)

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]` as booleans, under the name that MaskablePPO looks for."""
        self._require_reset()
        return ACTION_MASKS[self._inside.allowed()].astype(np.bool_)

    def get_action_meanings(self) -> list[str]:
        return ["NOOP", *(action.name for action in Action if action)]

    def get_keys_to_action(self) -> dict[tuple[str | int, ...], int]:
        """For `gymnasium.utils.play`: the arrow keys, or W, A, S and D. Of two keys, up or down wins."""
        keys: dict[tuple[str | int, ...], int] = {(key,): int(way) for way, both in _KEYS.items() for key in both}
        for across, along in itertools.product((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN)):
            keys |= {pair: int(along) for pair in zip(_KEYS[across], _KEYS[along], strict=True)}
        return keys

    @property
    def ale(self) -> Ale:
        """For Atari wrappers."""
        return Ale(self)

    def _show_step(self) -> None:
        if self._view:
            self._view.follow(self._inside.game())

    def _look(self) -> tuple[Arrays, _native.Report]:
        arrays = self._layout.empty()
        return arrays, self._inside.look(*arrays)

    def _screen(self, obs_type: ObservationType) -> Picture:
        """What this environment would show with that `obs_type`."""
        if obs_type not in self._screens:
            twin = self._screens[obs_type] = Env.__new__(Env)
            recipe = self._task.recipe
            twin._build(Task(replace(recipe, options=recipe.options | {"obs_type": obs_type})), None)
        screen: Picture = self._screens[obs_type].restore_state(self.clone_state())[0]
        return screen

    def _info(self, report: _native.Report) -> dict[str, Any]:
        _, _, score, lives, level, allowed, events, maze_index, maze_seed = report
        info = {
            "score": score,
            "lives": lives,
            "level": level,
            "action_mask": ACTION_MASKS[allowed].copy(),
            "maze_index": maze_index,
            "maze_seed": _WideInt(maze_seed),
            "events": _EVENT_FLAGS[events].copy(),
        }
        if self._task.drawn_names:
            info.update(zip(self._task.drawn_names, self._inside.drawn(), strict=True))
        return info

    def _require_reset(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first")

    def __getstate__(self) -> dict[str, Any]:
        state = self.clone_state() if self._started else None
        return self._task.recipe.to_pickle() | {
            "render_mode": self.render_mode,
            "state": state,
            "kept": gymnasiums_own(self),
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        saved = upgraded(saved)
        self._build(Task(Recipe.from_pickle(saved)), saved["render_mode"])
        vars(self).update(saved["kept"])
        if saved["state"]:
            self.restore_state(saved["state"])
