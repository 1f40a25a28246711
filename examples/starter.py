"""A bot to begin from. Change it, and hand it in under your own name, such as ada.py.

Run this file to see how it does against the built-in bots. You may leave out `run` or `hunt`.
A cell is (x, y). Seat 0 is the runner's, and seats 1 to 4 are the ghosts'. `help(wakka.Game)` lists what a game offers.
"""

import wakka


def run(game: wakka.Game) -> wakka.Action:
    """Is asked at each cell which way the runner goes. This one heads for the nearest dot, unless a ghost is close."""
    maze, here = game.maze, game.cell()
    nearest = min(game.food(), key=lambda dot: maze.distance(here, dot), default=here)
    threats = [game.cell(seat) for seat, ghost in enumerate(game.ghosts, 1) if not ghost.edible and not ghost.eyes]
    neighbours = maze.neighbours(here)

    def value(way: wakka.Action) -> float:
        room = min((maze.distance(neighbours[way], threat) for threat in threats), default=4)
        return 100 * min(room, 4) - maze.distance(neighbours[way], nearest)

    return max(neighbours, key=value, default=wakka.Action.NONE)


def hunt(game: wakka.Game) -> list[wakka.Action | None]:
    """Is asked whenever a ghost has a fork ahead. It gives each ghost a way, or None to leave it to the game."""
    return [chase(game, seat) for seat in range(1, len(game.ghosts) + 1)]


def chase(game: wakka.Game, seat: int) -> wakka.Action | None:
    """The shortest way to the runner, or the longest while the ghost can be eaten."""
    maze, runner = game.maze, game.cell()
    neighbours = maze.neighbours(game.cell(seat))
    ways = [way for way in game.legal_actions(seat) if way in neighbours]
    pick = max if game.ghosts[seat - 1].edible else min
    return pick(ways, key=lambda way: maze.distance(neighbours[way], runner), default=None)


if __name__ == "__main__":
    print(wakka.league({"me": run}, {"me": hunt}, folder="my-results"))
    print("\nTo watch the games, open my-results/index.html")
