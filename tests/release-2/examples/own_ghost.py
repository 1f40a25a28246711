"""Steers one ghost by a rule of our own, and measures what that does to a bot in the arcade game."""

import statistics

import wakka

SEAT = 4  # The shy ghost's. Seat 0 is the player's, and seats 1 to 4 are the ghosts'.


def tracker(game: wakka.Game) -> wakka.Action | None:
    """Takes the shortest way to the player, or the longest while it can be eaten."""
    ways = game.legal_actions(SEAT)
    if len(ways) == 1:
        return None  # There is nothing to choose, so the game's own rules may steer it.
    maze, player = game.maze, game.cell()
    neighbours = maze.neighbours(game.cell(SEAT))
    pick = max if game.ghosts[SEAT - 1].edible else min
    return pick(ways, key=lambda way: maze.distance(neighbours[way], player))


def play(seed: int, steered: bool) -> wakka.Game:
    game = wakka.Game("arcade", seed=seed)
    runner = wakka.Bot("greedy", game)
    while not game.over:
        game.step(runner.choose(game), ghosts=[None, None, None, tracker(game) if steered else None])
    return game


for steered, label in ((False, "the game's own ghosts"), (True, "the tracker among them")):
    games = [play(seed, steered) for seed in range(30)]
    print(f"{statistics.mean(game.score for game in games):.0f} points is the mean against {label}.")

games[0].save_replay("own-ghost.wakka")
print("To see a game: python -m wakka watch own-ghost.wakka")
