"""One game as a Gymnasium environment."""

from __future__ import annotations

import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from wakka import _native
from wakka._arguments import LAST_ACTION, LAST_SEED, FilePath, instance, whole
from wakka._game import Game, wrap
from wakka._task import Observation, Options, check_render_mode, first_game, make_task
from wakka._window import Window

if TYPE_CHECKING:
    from typing_extensions import Unpack

_GYMNASIUMS_OWN = ("spec", "action_space", "observation_space", "_np_random", "_np_random_seed")
_ACTION_MASKS = tuple(np.array([1] + [ways >> way & 1 for way in range(4)], np.int8) for ways in range(16))


@dataclass(frozen=True)
class EnvState:
    """All that decides an environment's future, later episodes included. It can be pickled."""

    # Pickles hold these two names.
    _game: Game
    _progress: tuple[int, int, int, bool]


def _info(score: int, lives: int, level: int, open_ways: int) -> dict[str, Any]:
    return {"score": score, "lives": lives, "level": level, "action_mask": _ACTION_MASKS[open_ways].copy()}


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """A step is one decision, and its reward is the points won. Pauses pass by themselves."""

    metadata = {"render_modes": ["rgb_array", "ansi", "human"], "render_fps": 15}  # noqa: RUF012

    def __init__(self, game: str = "arcade", *, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self._build(first_game(game, options), options, render_mode)

    def _build(self, start: Game, options: Options, render_mode: str | None) -> None:
        task = make_task(start, options, most_steps=0, logs_inputs=True)
        self.observation_space = task.space
        self.action_space = gymnasium.spaces.Discrete(_native.action_count)
        self.metadata = self.metadata | {"render_fps": task.steps_per_second}
        self.render_mode = check_render_mode(render_mode, self.metadata["render_modes"])
        self._made_from = (start, copy.deepcopy(options))  # The game has its maze in it, so a pickle needs no file.
        self._layout = (task.space.shape, task.space.dtype)
        self._inside = _native.Environment(task.inside)
        self._started = False
        self._window = Window(task.steps_per_second) if render_mode == "human" else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, this episode is the game of that seed, and all later ones follow from it."""
        if options:
            raise ValueError(f"reset takes no options, but got {options!r}")
        if seed is not None:
            seed = whole("seed", seed, 0, LAST_SEED)
        super().reset(seed=seed)
        if seed is None and not self._started:
            seed = int(self.np_random.integers(2**63))
        observation = np.empty(*self._layout)
        report = self._inside.reset(seed, observation)
        self._started = True
        if self._window:
            self.render()
        return observation, _info(*report[2:])

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._require_reset()
        observation = np.empty(*self._layout)
        reward, terminated, score, lives, level, open_ways = self._inside.step(
            whole("action", action, 0, LAST_ACTION), observation
        )
        if self._window:
            self.render()
        return observation, reward, terminated, False, _info(score, lives, level, open_ways)

    def render(self) -> Any:
        if self._window:
            return self._window.show(self.game.draw())
        if self.render_mode == "ansi":
            return self.game.draw_text()
        return self.game.draw() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._window:
            self._window.close()

    @property
    def game(self) -> Game:
        """A copy of the game in progress."""
        return wrap(self._inside.game())

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far as a `.wakka` file."""
        self.game.save_replay(path)

    def clone_state(self) -> EnvState:
        self._require_reset()
        return EnvState(self.game, self._inside.episode())

    def restore_state(self, state: EnvState) -> tuple[Observation, dict[str, Any]]:
        """Goes back to a state of an environment with the same options, and returns what `reset` would."""
        self._inside.restore(instance("state", state, EnvState)._game._inside, *state._progress)
        self._started = True
        observation = np.empty(*self._layout)
        return observation, _info(*self._inside.look(observation)[2:])

    def _require_reset(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first")

    def __getstate__(self) -> dict[str, Any]:
        game, options = self._made_from
        state = self.clone_state() if self._started else None
        kept = {name: vars(self)[name] for name in _GYMNASIUMS_OWN if name in vars(self)}
        return {"game": game, "options": options, "render_mode": self.render_mode, "state": state, "kept": kept}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self._build(saved["game"], saved["options"], saved["render_mode"])
        vars(self).update(saved["kept"])
        if saved["state"]:
            self.restore_state(saved["state"])
