"""Learns to clear a small maze by Q-learning, with a table that has a row for each position."""

import random
from collections import defaultdict

import wakka

MAZE = """
    %%%%%%%
    % P   %
    % %%% %
    % %.  %
    % %%% %
    %. G  %
    %%%%%%%
"""
RATE, DISCOUNT = 0.2, 0.95
table: defaultdict[tuple[int, wakka.Action], float] = defaultdict(float)
luck = random.Random(0)


def best_action(game: wakka.Game) -> wakka.Action:
    return max(game.legal_actions(), key=lambda action: table[game.key(), action])


def play(game: wakka.Game, exploring: float) -> bool:
    """Plays until he is caught or has won, and learns from each step."""
    for _ in range(100):
        action = luck.choice(game.legal_actions()) if luck.random() < exploring else best_action(game)
        entry = game.key(), action
        events = game.step_to_cell(action)
        ended = events.caught or events.level_cleared
        reward = -10 if events.caught else 10 if events.level_cleared else events.dot_eaten - 0.1
        future = 0 if ended else table[game.key(), best_action(game)]
        table[entry] += RATE * (reward + DISCOUNT * future - table[entry])
        if ended:
            break
    return game.levels_cleared > 0 and game.deaths == 0


for episodes in range(0, 5001, 1000):
    wins = sum(play(wakka.Game("chomper", maze=MAZE, seed=luck.getrandbits(16)), exploring=0) for _ in range(100))
    print(f"After {episodes:5,} episodes he wins {wins} of 100.")
    for _ in range(1000):
        play(wakka.Game("chomper", maze=MAZE, seed=luck.getrandbits(16)), exploring=0.1)
