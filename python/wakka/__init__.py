"""Four exact maze-chase games. Importing this registers wakka/Arcade-v0, Trail-v0, Pocket-v0 and Chomper-v0."""

import gymnasium

from wakka import _native
from wakka._env import Env, EnvState
from wakka._game import Action, Bot, Events, Figure, Game
from wakka._vector_env import VectorEnv

__all__ = ["GAMES", "Action", "Bot", "Env", "EnvState", "Events", "Figure", "Game", "VectorEnv"]
__version__: str = _native.version

GAMES: tuple[str, ...] = _native.games

# Pickles name these, so they must be the public names.
for _kind in (Action, Bot, Env, EnvState, Events, Figure, Game, VectorEnv):
    _kind.__module__ = __name__

for _game in GAMES:
    gymnasium.register(
        f"wakka/{_game.title()}-v0",
        entry_point="wakka:Env",
        vector_entry_point="wakka:VectorEnv",
        max_episode_steps=27_000,
        kwargs={"game": _game},
    )
