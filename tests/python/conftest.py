import pickle
from pathlib import Path

import numpy as np
import pytest

import wakka

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples"
WAKKA = ROOT / "build/release/wakka"

every_game = pytest.mark.parametrize("name", wakka.GAMES)


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def started(name="arcade", seed=0, **options):
    env = wakka.Env(name, **options)
    env.reset(seed=seed)
    return env


def steps_of(env, count, seed=0):
    """Random steps, with a reset after each end."""
    results = []
    for action in np.random.default_rng(seed).integers(5, size=count):
        results.append(env.step(action))
        if results[-1][2] or results[-1][3]:
            results.append(env.reset())
    return results


def played(game, bot="random", ticks=400):
    wakka.Bot(bot, game).play(game, ticks)
    return game


def readings(game):
    return game.tick, game.score, game.lives, game.player, game.ghosts, game.fruit, game.dots().tobytes()


def through_a_pickle(value):
    return pickle.loads(pickle.dumps(value))


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False
