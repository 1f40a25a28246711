"""Steers one ghost by a rule of our own, and measures what that does to a bot: python own_ghost.py [GAME]"""

import statistics
import sys

import wakka

SEAT = 1  # The first ghost's. Seat 0 is the player's.


def tracker(game: wakka.Game) -> wakka.Action | None:
    """Takes the shortest way to the player, or the longest while it can be eaten."""
    maze, cell = game.maze, game.cell(SEAT)
    if game.legal_actions(SEAT) == [wakka.Action.NONE] or game.ghosts[SEAT - 1].indoors:
        return None  # The game's own rules take it home and out again.
    ways = maze.neighbours(cell)
    pick = max if game.ghosts[SEAT - 1].edible else min
    return pick(game.legal_actions(SEAT), key=lambda way: maze.distance(ways.get(way, cell), game.cell()))


def play(name: str, seed: int, steered: bool) -> wakka.Game:
    game = wakka.Game(name, seed=seed, maze="random")
    runner = wakka.Bot("greedy", game)
    while not game.over and game.tick < 2000 * game.ticks_per_cell:
        game.step(runner.choose(game), ghosts=[tracker(game) if steered else None])
    return game


name = sys.argv[1] if sys.argv[1:] else "pocket"
for steered, label in ((False, "the game's own ghosts"), (True, "the tracker among them")):
    games = [play(name, seed, steered) for seed in range(20)]
    print(f"{statistics.median(game.score for game in games):.0f} points is the median against {label}.")

games[0].save_replay("own-ghost.wakka")
print("To see a game: python -m wakka watch own-ghost.wakka")
