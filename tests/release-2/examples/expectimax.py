"""Plays by expectimax, taking each ghost that is near to choose its way at random: python expectimax.py [GAME]"""

import itertools
import statistics
import sys

import wakka


def evaluate(game: wakka.Game) -> float:
    if game.levels_cleared:
        return game.score + 1000
    maze, here, food = game.maze, game.cell(), game.food()
    to_food = min(maze.distance(here, dot) for dot in food)
    return game.score - 50 * len(food) - to_food - 5000 * game.deaths


def choices(game: wakka.Game, seat: int) -> list[wakka.Action] | list[None]:
    """A ghost that is far away is left to its rules, which keeps the tree small."""
    return game.legal_actions(seat) if game.maze.distance(game.cell(seat), game.cell()) <= 4 else [None]


def expected(game: wakka.Game, action: wakka.Action, depth: int) -> float:
    """A chance node: the mean over all that the ghosts may do. For minimax, take the least."""
    values = []
    for ghosts in itertools.product(*(choices(game, seat) for seat in range(1, 1 + len(game.ghosts)))):
        child = game.copy()
        events = child.step_to_cell(action, ghosts=ghosts)
        value = evaluate(child)
        if depth > 1 and not events.caught and not events.level_cleared:
            # A little of the value now makes him take a dot sooner rather than later.
            value = 0.1 * value + 0.9 * max(expected(child, onward, depth - 1) for onward in child.legal_actions())
        values.append(value)
    return statistics.fmean(values)


game = wakka.Game(*sys.argv[1:2])
while not game.over and not game.levels_cleared and game.tick < 2000 * game.ticks_per_cell:
    view = game.copy(seed=game.tick)  # The search must not see the luck that is really to come.
    game.step_to_cell(max(game.legal_actions(), key=lambda action: expected(view, action, depth=3)))

game.save_replay("expectimax.wakka")
print(f"{game.score} points; lives lost: {game.deaths}. To see it: python -m wakka watch expectimax.wakka")
