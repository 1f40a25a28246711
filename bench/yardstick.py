"""Prints Wakka's speed as multiples of the Arcade Learning Environment's, both measured in this run."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable

from ale_py import ALEInterface, LoggerMode, roms


def best_rate(work: Callable[[], object], times: int) -> float:
    """Calls a CPU-second, in the best of five runs."""
    rates = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(times):
            work()
        rates.append(times / (time.process_time() - start))
    return max(rates)


def main(wakka: str) -> None:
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

    frames, pictures = best_rate(act, 3000), best_rate(act_and_look, 2000)
    copies = best_rate(lambda: ale.cloneState(include_rng=True), 2000)
    print(f"ALE: {frames:,.0f} frames a second, {pictures:,.0f} with pictures, {1e6 / copies:.1f} us a copy")
    for line in subprocess.check_output([wakka, "bench", "--json"], text=True).splitlines():
        game = json.loads(line)
        ticks = game["ticks_per_second"]
        print(
            f"{game['game']:8} {ticks / 1e6:5.1f} M ticks a second = {ticks / frames:6,.0f} x ALE;"
            f" copy {game['copy_ns']:5.1f} ns = {1e9 / game['copy_ns'] / copies:6,.0f} x ALE;"
            f" frame {game['frame_us']:4.1f} us;"
            f" {game['threads']} threads = {game['threaded_ticks_per_second'] / ticks:.2f} x one"
        )


if __name__ == "__main__":
    main(sys.argv[1])
