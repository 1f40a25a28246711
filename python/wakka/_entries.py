"""What a tournament and a league take: bots with names, and a game for each seed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import TypeVar

import cloudpickle

from wakka._arguments import LAST_SEED, MOST_TICKS, instance, whole
from wakka._game import Game
from wakka._opening import start_for
from wakka._process import Failure

_Entry = TypeVar("_Entry")


def named(argument: str, bots: Mapping[str, _Entry] | Iterable[_Entry]) -> dict[str, _Entry]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError(f"{argument} must be a list or a dictionary, such as {{'mine': my_bot}}, not {bots!r}")
    by_name: dict[str, _Entry] = {}
    for name, bot in bots.items() if isinstance(bots, Mapping) else ((_name_of(bot), bot) for bot in bots):
        if name in by_name:
            raise ValueError(f"two bots are called {name!r}; name them in a dictionary")
        by_name[instance("a bot's name", name, str)] = bot
    return by_name


def _name_of(bot: object) -> str:
    if isinstance(bot, PurePath):
        return bot.stem
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def require_a_function(name: str, bot: object) -> None:
    if not callable(bot) or isinstance(bot, type):
        raise TypeError(f"the bot {name!r} must be a function of a Game, or a built-in bot's name, not {bot!r}")


def pickled(bot: object) -> bytes:
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise Failure(f"cannot be sent to its process: {error}") from None


def starts_for(model: Game, seeds: Iterable[int], ticks: int | None, cells: int) -> list[tuple[Game, int]]:
    """Each game with its last tick. Without `ticks`, it is as long as a walk of `cells`."""
    length = cells * model.ticks_per_cell if ticks is None else whole("ticks", ticks, 1, MOST_TICKS)
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be several, such as range(10), not {seeds!r}")
    starts = [start_for(model, seed) for seed in dict.fromkeys(whole("seed", seed, 0, LAST_SEED) for seed in seeds)]
    return [(start, min(start.tick + length, MOST_TICKS)) for start in starts]
