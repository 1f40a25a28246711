"""Prints the Arcade Learning Environment's rates as JSON."""

import json
import random

from ale_py import ALEInterface, LoggerMode, roms
from rates import best_rate

ALEInterface.setLoggerMode(LoggerMode.Error)
ale = ALEInterface()
ale.loadROM(roms.get_rom_path("tetris"))
actions = ale.getMinimalActionSet()


def act() -> None:
    ale.act(random.choice(actions))
    if ale.game_over():
        ale.reset_game()


def act_and_look() -> None:
    act()
    ale.getScreenRGB()


rates = {
    "frames": best_rate(act, 600),
    "pictures": best_rate(act_and_look, 400),
    "copies": best_rate(lambda: ale.cloneState(include_rng=True), 1000),
}
print(json.dumps(rates))
