"""The Python package has the names of release 1 and opens its pickles, and -v0 says the same to the bit."""

import dataclasses
import hashlib
import inspect
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import wakka

HERE = Path(__file__).resolve().parent
PINNED = json.loads((HERE / "python.json").read_text())

pytestmark = pytest.mark.filterwarnings("ignore:.*warning")  # About the flaws of some of the mazes.


@pytest.fixture(autouse=True)
def beside_the_mazes(monkeypatch):
    monkeypatch.chdir(HERE)


def actions(count):
    """Each is held for three steps. NumPy does not promise to keep its generators' sequences."""
    return [hashlib.sha256(str(step // 3).encode()).digest()[0] % 5 for step in range(count)]


def add_step(digest, observation, *rest):
    *outcome, info = rest
    is_picture = observation.dtype == np.uint8 and observation.shape[-1] in (1, 3)  # The art may change.
    digest.update(repr((observation.shape, observation.dtype.name)).encode())
    digest.update(b"" if is_picture else observation.tobytes())
    for value in (*outcome, *(info[key] for key in ("score", "lives", "level", "action_mask"))):
        digest.update(np.asarray(value, "<f8").tobytes())


def future_of(env, steps):
    digest = hashlib.sha256()
    for action in actions(steps):
        step = env.step(action)
        add_step(digest, *step)
        if step[2] or step[3]:
            add_step(digest, *env.reset())
    return digest.hexdigest()[:16]


def answer_of_environment(call):
    options = dict(call)
    env_id, count, steps = options.pop("id"), options.pop("num_envs", 0), options.pop("steps")
    digest = hashlib.sha256()
    if not count:
        env = gymnasium.make(env_id, **options)
        add_step(digest, *env.reset(seed=3))
        space = env.observation_space
        bounds = [float(space.low.min()), float(space.high.max()), int(env.action_space.n)]
        return [*bounds, env.spec.max_episode_steps, digest.hexdigest()[:16], future_of(env, steps)]
    envs = gymnasium.make_vec(env_id, count, **options)
    add_step(digest, *envs.reset(seed=3))
    for chosen in np.reshape(actions(steps * count), (count, steps)).T:
        add_step(digest, *envs.step(chosen))
    return digest.hexdigest()[:16]


def future_of_game(game):
    digest = hashlib.sha256(game.actions().tobytes() + game.exits().tobytes())
    for action in actions(300):
        events = game.step(action, ticks=5)
        figures = [game.player, *game.ghosts, *filter(None, [game.fruit])]
        readings = (
            [getattr(events, name) for name in PINNED["fields"]["Events"]],
            [float(getattr(figure, name)) for figure in figures for name in PINNED["fields"]["Figure"]],
            (game.tick, game.score, game.level, game.lives, game.deaths, game.levels_cleared, game.playing, game.over),
        )
        digest.update(repr(readings).encode() + game.dots().tobytes())
    return [game.name, game.seed, game.ticks_per_cell, digest.hexdigest()[:16]]


def answer_of_pickle(name):
    loaded = pickle.loads((HERE / "pickles" / name).read_bytes())
    if isinstance(loaded, wakka.Game):
        return future_of_game(loaded)
    if isinstance(loaded, wakka.Env):
        return future_of(loaded, 500)
    game, options, state = loaded
    env = wakka.Env(game, **options)
    env.restore_state(state)
    return future_of(env, 500)


def parameters_of(name):
    member = wakka
    for part in name.split("."):
        member = getattr(member, part)
    if not callable(member):
        return None
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(member).parameters.values()
    ]


@pytest.mark.parametrize(("call", "answer"), PINNED["environments"], ids=str)
def test_an_environment_says_the_same(call, answer):
    assert answer_of_environment(call) == answer


@pytest.mark.parametrize("name", PINNED["pickles"])
def test_a_pickle_opens_and_plays_on_the_same(name):
    assert answer_of_pickle(name) == PINNED["pickles"][name]


@pytest.mark.parametrize("name", PINNED["parameters"])
def test_a_public_name_takes_the_same_arguments(name):
    pinned, now = PINNED["parameters"][name], parameters_of(name)
    if pinned is None:
        assert now is None
        return
    positional = [each for each in pinned if each[1] == "POSITIONAL_OR_KEYWORD"]
    assert now[: len(positional)] == positional
    assert all(each in now for each in pinned)


def test_the_constants_and_fields_are_the_same():
    assert wakka.GAMES[:4] == ("arcade", "trail", "pocket", "chomper")
    assert [action.name for action in wakka.Action] == ["NONE", "RIGHT", "DOWN", "LEFT", "UP"]
    for kind, names in PINNED["fields"].items():
        assert [field.name for field in dataclasses.fields(getattr(wakka, kind))][: len(names)] == names
