"""Finds the fewest steps that eat every dot, by A* over positions of the game: python a_star.py [GAME]"""

import heapq
import itertools
import sys

import wakka

MAZE = """
    #############
    #.         .#
    # ### # ### #
    .   #P  #   .
    # ### # ### #
    #.    #    .#
    #############
"""


def estimate(game: wakka.Game) -> float:
    """Never too many steps: he has to reach the farthest dot at least."""
    maze, here = game.maze, game.cell()
    return max(maze.distance(here, dot) for dot in game.food())


def a_star(start: wakka.Game) -> tuple[int, wakka.Game]:
    order = itertools.count()  # It breaks ties, since games cannot be compared.
    frontier, expanded = [(0.0, next(order), 0, start)], set()
    while frontier:
        _, _, steps, game = heapq.heappop(frontier)
        if game.levels_cleared:
            return steps, game
        if game.key() in expanded:
            continue
        expanded.add(game.key())
        for action in game.legal_actions():
            child = game.copy()
            to_go = 0 if child.step_to_cell(action).level_cleared else estimate(child)
            heapq.heappush(frontier, (steps + 1 + to_go, next(order), steps + 1, child))
    raise SystemExit("There is no way.")


steps, solved = a_star(wakka.Game(sys.argv[1] if sys.argv[1:] else "trail", maze=MAZE))
solved.save_replay("a-star.wakka")
print(f"{steps} steps. To see them: python -m wakka watch a-star.wakka")
