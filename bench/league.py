"""Times a league of 100 files, each with both roles. They are the starter with other weights, and five are broken."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTER = (Path(__file__).parents[1] / "examples/starter.py").read_text()
BROKEN = [
    "def run(game) return",
    "import a_missing_library",
    "def run(game):\n    while True: pass",
    "def hunt(game): return 1 / 0",
    "import os\ndef run(game): os.abort()",
]

with tempfile.TemporaryDirectory() as folder:
    sound = [STARTER.replace("100 * min(room, 4)", f"{number + 1} * min(room, {number % 7})") for number in range(95)]
    for number, text in enumerate(sound + BROKEN):
        Path(folder, f"student_{number}.py").write_text(text)
    for run in ("The league", "Running it again"):
        start = time.monotonic()
        subprocess.run([sys.executable, "-m", "wakka", "league", folder, *sys.argv[1:]], check=True)
        print(f"{run} took {time.monotonic() - start:.0f} s.")
    sizes = [file.stat().st_size for file in Path(folder, "results").rglob("*.*")]
    print(f"Its results are {len(sizes):,} files of {sum(sizes) / 1e6:.0f} MB.")
    print(f"Its largest process took {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3:.0f} MB.")
