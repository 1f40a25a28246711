"""The built-in bots."""

from typing import Any

from wakka import _native
from wakka._arguments import MOST_TICKS, instance, whole
from wakka._game import Game, wrap
from wakka._playback import start_of
from wakka._values import ACTIONS, Action


class Bot:
    """A built-in player: "idle", "random", "greedy" or "search". It takes its kind of game and its seed from `game`."""

    __slots__ = ("_inside", "_made_from")

    def __init__(self, name: str, game: Game, *, budget: int | None = None) -> None:
        """`budget` is the search bot's steps of look-ahead for each cell that it walks."""
        steps = 0 if budget is None else whole("budget", budget, _native.min_budget, _native.max_budget)
        self._inside = _native.Bot(instance("name", name, str), instance("game", game, Game)._inside, steps)
        self._made_from = (name, game.copy(), budget)

    def choose(self, game: Game) -> Action:
        """The action for the next tick."""
        return ACTIONS[self._inside.choose(instance("game", game, Game)._inside)]

    def play(self, game: Game, ticks: int = 100_000) -> None:
        """Plays for some ticks, or until the game is over."""
        last_tick = instance("game", game, Game).tick + whole("ticks", ticks, 0, MOST_TICKS)
        while game.tick < last_tick and not game.over:  # In pieces, so that Ctrl-C is heard.
            self._inside.play(game._inside, min(last_tick - game.tick, 200))

    def __getstate__(self) -> dict[str, Any]:
        name, game, budget = self._made_from
        return {"name": name, "game": wrap(start_of(game._inside)), "budget": budget, "memory": self._inside.memory()}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        Bot.__init__(self, saved["name"], saved["game"], budget=saved["budget"])
        self._inside.recall(saved["memory"])
