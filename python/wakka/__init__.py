"""Four exact maze-chase games. Importing this registers wakka/Arcade-v1, Trail-v1, Pocket-v1 and Chomper-v1."""

from __future__ import annotations

from typing import TYPE_CHECKING

import gymnasium

from wakka import _native
from wakka._benchmark import BenchmarkResult, benchmark
from wakka._bot import Bot
from wakka._env import Env, EnvState
from wakka._game import Game
from wakka._league import league
from wakka._league.results import LeagueGame, LeagueResult, LeagueRow
from wakka._maze import Maze
from wakka._standings import Result, Standings
from wakka._suites import SUITES, Suite
from wakka._tournament import tournament
from wakka._values import Action, Events, Figure
from wakka._vector_env import VectorEnv

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wakka._parallel_env import ParallelEnv
    from wakka._task import Options

__all__ = [
    "GAMES",
    "MINDS",
    "SUITES",
    "Action",
    "BenchmarkResult",
    "Bot",
    "Env",
    "EnvState",
    "Events",
    "Figure",
    "Game",
    "LeagueGame",
    "LeagueResult",
    "LeagueRow",
    "Maze",
    "Result",
    "Standings",
    "Suite",
    "VectorEnv",
    "benchmark",
    "league",
    "parallel_env",
    "tournament",
]
__version__: str = _native.version

GAMES: tuple[str, ...] = _native.games
MINDS: tuple[str, ...] = _native.minds

_EPISODE_STEPS = 27_000


def parallel_env(
    game: str = "arcade",
    ghosts: int | None = None,
    sight: int | None = None,
    *,
    max_cycles: int = _EPISODE_STEPS,
    channels_last: bool = False,
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> ParallelEnv:
    """The agents are "player", and "ghost_0" and so on for the first `ghosts` ghosts, by default all of them.

    With `sight`, each sees food and figures only along its corridors, up to that many cells away.
    With `channels_last`, planes are rows x columns x planes, as SuperSuit expects.
    """
    from wakka._parallel_env import ParallelEnv  # Only those who call this pay for importing PettingZoo.

    return ParallelEnv(game, ghosts, sight, max_cycles, channels_last, render_mode, options)


def _register(name: str, steps: int, **options: object) -> None:
    gymnasium.register(
        f"wakka/{name}",
        entry_point="wakka:Env",
        vector_entry_point="wakka:VectorEnv",
        max_episode_steps=steps,
        kwargs=options,
    )


# Pickles name these, so they must be the public names.
for _kind in (
    Action,
    BenchmarkResult,
    Bot,
    Env,
    EnvState,
    Events,
    Figure,
    Game,
    LeagueGame,
    LeagueResult,
    LeagueRow,
    Maze,
    Result,
    Standings,
    Suite,
    VectorEnv,
):
    _kind.__module__ = __name__

for _game in GAMES:
    _register(f"{_game.title()}-v0", _EPISODE_STEPS, game=_game, version=0)  # Only to say how to upgrade.
    _register(f"{_game.title()}-v1", _EPISODE_STEPS, game=_game)
    _register(f"{_game.title()}NoFrameskip-v1", 4 * _EPISODE_STEPS, game=_game, obs_type="rgb", frame_skip=1)
