"""Prints Wakka's speed as multiples of the Arcade Learning Environment's.

The two take turns, and each keeps its best figures, because a shared machine's speed changes from second to second.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROUNDS = 5
HERE = Path(__file__).parent


def objects_from(*command: str | Path) -> list[Any]:
    return [json.loads(line) for line in subprocess.check_output(command, text=True).splitlines()]


def main(wakka: str, ale_python: str) -> None:
    ale_runs, python_runs, engine_runs = [], [], []
    for done in range(ROUNDS):
        print(f"Round {done + 1} of {ROUNDS}", file=sys.stderr)
        ale_runs += objects_from(ale_python, "-B", HERE / "ale_speed.py")
        engine_runs += objects_from(wakka, "bench", "--json")
        python_runs += objects_from(sys.executable, "-B", HERE / "python_speed.py")

    frames, pictures, copies = (max(run[key] for run in ale_runs) for key in ("frames", "pictures", "copies"))
    print(f"ALE: {frames:,.0f} frames a second, {pictures:,.0f} with pictures, {1e6 / copies:.1f} us a copy")
    for game in dict.fromkeys(run["game"] for run in engine_runs):
        runs = [run for run in engine_runs if run["game"] == game]
        ticks, threaded = (max(run[key] for run in runs) for key in ("ticks_per_second", "threaded_ticks_per_second"))
        copy_ns, frame_us = (min(run[key] for run in runs) for key in ("copy_ns", "frame_us"))
        print(
            f"{game:8} {ticks / 1e6:5.1f} M ticks a second = {ticks / frames:6,.0f} x ALE;"
            f" copy {copy_ns:5.1f} ns = {1e9 / copy_ns / copies:6,.0f} x ALE;"
            f" frame {frame_us:4.1f} us; {runs[0]['threads']} threads = {threaded / ticks:.2f} x one"
        )
    for name in python_runs[0]:
        steps = max(run[name] for run in python_runs)
        has_pictures = name.startswith(("rgb", "grey", "atari"))
        yardstick, label = (pictures, "ALE with pictures") if has_pictures else (frames, "ALE")
        print(f"Python, {name:17} {steps:10,.0f} steps a second = {steps / yardstick:5.1f} x {label}")


if __name__ == "__main__":
    main(*sys.argv[1:])
