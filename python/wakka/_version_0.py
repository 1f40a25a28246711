"""Opens a pickle of a -v0 environment as version 1, at the same position."""

import dataclasses
from typing import Any

from wakka._arguments import LAST_MAZE_SEED, LAST_SEED
from wakka._game import Game

_GOLDEN_STEP = 0x9E3779B97F4A7C15


def is_of_version_0(saved: dict[str, Any]) -> bool:
    return "version" not in saved


def upgraded(saved: dict[str, Any]) -> dict[str, Any]:
    """It keeps the stickiness that it had, and gets the observations of version 1."""
    if not is_of_version_0(saved):
        return saved
    as_it_was = {"repeat_action_probability": 0}
    options = as_it_was | saved["options"]
    if (seeds := options.get("maze_seeds")) and seeds[-1] >= LAST_MAZE_SEED:
        del options["maze_seeds"]
    kept = {name: value for name, value in saved["kept"].items() if not name.endswith("observation_space")}
    if spec := kept.get("spec"):
        kept["spec"] = dataclasses.replace(spec, id=spec.id.replace("-v0", "-v1"), kwargs=as_it_was | spec.kwargs)
    return saved | {"version": 1, "options": options, "kept": kept}


def _scramble(value: int) -> int:
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & LAST_SEED
    value = (value ^ value >> 27) * 0x94D049BB133111EB & LAST_SEED
    return value ^ value >> 31


def play_episode(game: Game, actions: bytes, frame_skip: int, stickiness: float) -> int:
    """A vector environment's pickle has only the actions, and version 0 made other ticks of them.

    Returns the action that is then in force.
    """
    stream, draws, held = _scramble(game.seed + _GOLDEN_STEP & LAST_SEED), 0, 0

    def sticks() -> bool:
        nonlocal draws
        draws += 1
        return (_scramble((stream ^ _scramble(draws)) + _GOLDEN_STEP & LAST_SEED) >> 11) / 2**53 < stickiness

    for action in actions:
        stuck = 0
        while stickiness and stuck < frame_skip and sticks():
            stuck += 1
        for tick in range(frame_skip):
            held = held if tick < stuck else action
            events = game.step(held)
            if events.caught or not game.playing:
                break
        if events.level_cleared and not game.food():  # The arcade game's pause begins a tick later.
            game.step(0)
        while not game.playing and not game.over:
            game.step(0)
    return held
