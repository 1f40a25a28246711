"""Measures one server under many rooms of five, on loopback: python3 bench/server_load.py [ROOMS [SECONDS]]"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build/release"


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def measure(rooms: int = 500, seconds: int = 30) -> dict[str, float]:
    with subprocess.Popen([BUILD / "wakka", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = re.findall(r":(\d+)/", server.stdout.readline())[0]
            command = [str(BUILD / "bench/wakka_load"), port, str(rooms), str(seconds)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load:
                assert load.stdout
                load.stdout.readline()
                began, used = time.monotonic(), processor_seconds(server.pid)
                figures: dict[str, float] = json.loads(load.stdout.readline())
                share = (processor_seconds(server.pid) - used) / (time.monotonic() - began)
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
            return figures | {"percent_of_a_core": round(100 * share), "peak_mb": round(int(peak) * 1024 / 1e6)}
        finally:
            server.terminate()


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:]))))
