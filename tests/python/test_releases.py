"""The package has the names of each release and opens its pickles, and -v1 says the same to the bit."""

import ast
import dataclasses
import hashlib
import inspect
import json
import pickle

import gymnasium
import numpy as np
import pytest
from conftest import ROOT, through_a_pickle

import wakka
from wakka._game import wrap

RELEASES = {path.parent.name: json.loads(path.read_text()) for path in sorted(ROOT.glob("tests/release-*/python.json"))}
FIELDS = RELEASES["release-1"]["fields"]

pytestmark = pytest.mark.filterwarnings("ignore:.*warning")  # About the flaws of some of the mazes.


def pinned(part):
    """Each release's name, and each key and value of that part of its answers."""
    cases = [(release, *entry) for release, answers in RELEASES.items() for entry in answers.get(part, {}).items()]
    return pytest.mark.parametrize(("release", "name", "answer"), cases, ids=[" ".join(case[:2]) for case in cases])


@pytest.fixture(autouse=True)
def beside_the_mazes(monkeypatch):
    monkeypatch.chdir(ROOT / "tests/release-1")


def actions(count):
    """Each is held for three steps. NumPy does not promise to keep its generators' sequences."""
    return [hashlib.sha256(str(step // 3).encode()).digest()[0] % 5 for step in range(count)]


def add_step(digest, observation, *rest):
    *outcome, info = rest
    for array in observation.values() if isinstance(observation, dict) else [observation]:
        is_picture = array.ndim > 1 and array.shape[-2] >= 84 and array.dtype == np.uint8
        digest.update(repr((array.shape, array.dtype.name)).encode())
        digest.update(b"" if is_picture else array.tobytes())  # The art may change.
    numbers = (info[key] for key in ("score", "lives", "level", "action_mask", "maze_index", "maze_seed"))
    for value in (*outcome, *numbers, *(info["events"][name] for name in FIELDS["Events"])):
        digest.update(np.asarray(value, "<f8").tobytes())


def future_of(env, steps):
    digest = hashlib.sha256()
    if isinstance(env, wakka.VectorEnv):
        for chosen in np.reshape(actions(steps * env.num_envs), (env.num_envs, steps)).T:
            add_step(digest, *env.step(chosen))
        return digest.hexdigest()[:16]
    for action in actions(steps):
        step = env.step(action)
        add_step(digest, *step)
        if step[2] or step[3]:
            add_step(digest, *env.reset())
    return digest.hexdigest()[:16]


def future_of_agents(env, steps):
    digest = hashlib.sha256()
    for action in actions(steps):
        if not env.agents:
            env.reset()
        results = env.step({agent: (action + seat) % 5 for seat, agent in enumerate(env.agents)})
        for agent in results[0]:
            add_step(digest, *(result[agent] for result in results))
    return digest.hexdigest()[:16]


def answer_of_environment(call):
    options = ast.literal_eval(call)
    env_id, count, steps = options.pop("id"), options.pop("num_envs", 0), options.pop("steps")
    start = options.pop("reset", None)
    if env_id in wakka.GAMES:
        env = wakka.parallel_env(env_id, **options)
        env.reset(seed=3, options=start)
        return future_of_agents(env, steps)
    env = gymnasium.make_vec(env_id, count, **options) if count else gymnasium.make(env_id, **options)
    space = gymnasium.spaces.flatten_space(env.observation_space)
    digest = hashlib.sha256()
    add_step(digest, *env.reset(seed=3, options=start))
    limits = [float(space.low.min()), float(space.high.max()), env.spec.max_episode_steps]
    return [*limits, digest.hexdigest()[:16], future_of(env, steps)]


def future_of_game(game):
    digest = hashlib.sha256(game.actions().tobytes() + game.exits().tobytes())
    for action in actions(300):
        events = game.step(action, ticks=5)
        figures = [game.player, *game.ghosts, *filter(None, [game.fruit])]
        readings = (
            [getattr(events, name) for name in FIELDS["Events"]],
            [float(getattr(figure, name)) for figure in figures for name in FIELDS["Figure"]],
            (game.tick, game.score, game.level, game.lives, game.deaths, game.levels_cleared, game.playing, game.over),
        )
        digest.update(repr(readings).encode() + game.dots().tobytes())
    return [game.name, game.seed, game.ticks_per_cell, digest.hexdigest()[:16]]


def unpickled(release, name):
    loaded = pickle.loads((ROOT / "tests" / release / "pickles" / name).read_bytes())
    if not isinstance(loaded, tuple):
        return loaded
    game, options, state = loaded
    env = wakka.Env(game, **options)
    env.restore_state(state)
    return env


def position_of(env):
    if isinstance(env, wakka.VectorEnv):
        return [future_of_game(wrap(env._inside.game(row))) for row in range(env.num_envs)]
    return future_of_game(env.unwrapped.game)


def answer_of_pickle(loaded):
    if isinstance(loaded, wakka.Game):
        return future_of_game(loaded)
    if isinstance(loaded, wakka.Maze):
        return future_of_game(wakka.Game("pocket", maze=loaded))
    if isinstance(loaded, wakka.Standings):
        return [[each.bot, each.seed, each.failure, future_of_game(each.game)] for each in loaded.results]
    if isinstance(loaded, list):  # How well a bot plays may change, but not this one.
        bot, game = loaded
        bot.play(game, 300)
        return future_of_game(game)
    future = future_of_agents if hasattr(loaded, "agents") else future_of
    return [position_of(loaded), future(loaded, 300)]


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


@pinned("environments")
def test_an_environment_says_the_same(release, name, answer):
    assert answer_of_environment(name) == answer


@pinned("pickles")
def test_a_pickle_opens_and_plays_on_the_same(release, name, answer):
    assert answer_of_pickle(unpickled(release, name)) == answer


@pinned("positions")
def test_a_pickle_of_version_0_opens_as_version_1_at_the_same_position(release, name, answer):
    env = unpickled(release, name)
    assert position_of(env) == answer
    assert env.spec is None or env.spec.id.endswith("-v1")
    is_vector = isinstance(env, wakka.VectorEnv)
    for action in actions(60):  # Whatever it has done since, it can be pickled again.
        twin = through_a_pickle(env)
        assert env.step([action] * env.num_envs if is_vector else action)[0] in env.observation_space
    twin.step([action] * env.num_envs if is_vector else action)
    assert future_of(twin, 300) == future_of(env, 300)


@pinned("parameters")
def test_a_public_name_takes_the_same_arguments(release, name, answer):
    now = parameters_of(name)
    if answer is None:
        assert now is None
        return
    positional = [each for each in answer if each[1] == "POSITIONAL_OR_KEYWORD"]
    assert now[: len(positional)] == positional
    assert all(each in now for each in answer)


@pinned("fields")
def test_a_value_has_the_same_fields(release, name, answer):
    assert [field.name for field in dataclasses.fields(getattr(wakka, name))][: len(answer)] == answer


def test_the_constants_are_the_same():
    assert wakka.GAMES[:4] == ("arcade", "trail", "pocket", "chomper")
    assert [action.name for action in wakka.Action] == ["NONE", "RIGHT", "DOWN", "LEFT", "UP"]
