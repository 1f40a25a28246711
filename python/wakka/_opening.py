"""Makes each seed another game where the rules have no luck to do that."""

import math
import random

from wakka._game import Game

_PUSHES = 24
_SAFE_CELLS = 4


def _cells_to_a_ghost(game: Game) -> float:
    player = game.player
    return min((math.hypot(ghost.x - player.x, ghost.y - player.y) for ghost in game.ghosts), default=math.inf)


def start_for(model: Game, seed: int) -> Game:
    """Without luck, a few seconds of random pushes come first. Seed 0 has none, so that it is the plain game."""
    game = model.copy()
    game.restart(seed)
    if seed == 0 or game._inside.has_random_mazes or (game._inside.has_luck and game.ghosts):
        return game
    luck, food, room = random.Random(seed), len(game.food()), min(_SAFE_CELLS, _cells_to_a_ghost(game) / 2)
    for _ in range(_PUSHES):
        way, cells = luck.random(), luck.random()  # Only this method gives the same numbers in every Python.
        trial, ways = game.copy(), game.legal_actions()
        events = trial.step(ways[int(way * len(ways))], 1 + int(cells * 2 * game.ticks_per_cell))
        is_spoilt = events.caught or events.energizer_eaten or events.level_cleared or len(trial.food()) < food * 0.9
        if not is_spoilt and _cells_to_a_ghost(trial) >= room:
            game = trial
    return game
