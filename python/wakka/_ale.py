"""The part of the Arcade Learning Environment's interface that Atari wrappers reach for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wakka._playback import Picture

if TYPE_CHECKING:
    from wakka._env import Env


class Ale:
    def __init__(self, env: Env) -> None:
        self._env = env

    def lives(self) -> int:
        return self._env.game.lives

    def game_over(self) -> bool:
        return self._env.game.over

    def getScreenRGB(self, buffer: Picture | None = None) -> Picture:
        return _fill(buffer, self._env._screen("rgb"))

    def getScreenGrayscale(self, buffer: Picture | None = None) -> Picture:
        return _fill(buffer, self._env._screen("grayscale"))


def _fill(buffer: Picture | None, screen: Picture) -> Picture:
    if buffer is None:
        return screen
    if buffer.size != screen.size:
        raise ValueError(
            f"the screen has the shape {screen.shape}, not {buffer.shape}; "
            'for Atari wrappers, make the environment with obs_type="rgb"'
        )
    buffer[...] = screen.reshape(buffer.shape)
    return buffer
