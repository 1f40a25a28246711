"""Plays by a depth-first search over copies of the game: python tree_search.py [GAME]"""

import sys

import wakka

MOVES = (wakka.Action.RIGHT, wakka.Action.DOWN, wakka.Action.LEFT, wakka.Action.UP)


def worth(game: wakka.Game, move: wakka.Action, depth: int) -> float:
    """The most that can be won by this move and a few more. Points count for less the later they come."""
    future = game.copy()
    events = future.step(move, 2 * game.ticks_per_cell)
    if events.caught:
        return -10_000
    if not future.playing or events.level_cleared:
        return 1_000
    if (future.player.x, future.player.y) == (game.player.x, game.player.y):  # Standing at a wall is no plan.
        return -5_000
    later = max(worth(future, onward, depth - 1) for onward in MOVES) if depth > 1 else 0
    return future.score - game.score + 0.9 * later


game = wakka.Game(*sys.argv[1:2])
while not game.over and game.tick < 300 * game.ticks_per_cell:
    best = max(MOVES, key=lambda move: worth(game, move, depth=5))
    game.step(best, game.ticks_per_cell)

game.save_replay("tree-search.wakka")
print(f"{game.score} points. To see it: python -m wakka watch tree-search.wakka")
