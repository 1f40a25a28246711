"""Each command line gives what it gave in release 1, and each command has the flags of every release."""

import hashlib
import json
import re
import shlex
import shutil
import subprocess
import wave

import pytest
from conftest import ROOT, WAKKA
from PIL import Image

PINNED = ROOT / "tests/release-1"
COMMANDS = json.loads((PINNED / "commands.json").read_text())
FLAGS = [
    each for path in sorted(ROOT.glob("tests/release-*/flags.json")) for each in json.loads(path.read_text()).items()
]
SIGNATURES = {
    "arcade": "6174d8d35eb71c0d",
    "trail": "807f967daa4a4dd7",
    "pocket": "7e4ccf10bef7356a",
    "chomper": "1a45c1b7d637c565",
}


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def summary_of(path):
    if path.suffix in (".png", ".gif"):
        return list(Image.open(path).size)
    if path.suffix == ".wav":
        with wave.open(str(path)) as sound:
            return [sound.getnchannels(), sound.getframerate(), sound.getnframes()]
    return digest(path.read_bytes())


def without_wording(value):
    if isinstance(value, dict):
        return {key: type(each).__name__ if key == "message" else without_wording(each) for key, each in value.items()}
    return [without_wording(each) for each in value] if isinstance(value, list) else value


def run(line, folder):
    environment = {"HOME": str(folder), "TMPDIR": str(folder)}
    command = [WAKKA, *shlex.split(line)]
    return subprocess.run(command, cwd=folder, env=environment, input=b"", capture_output=True, check=False)


def answer_to(lines, folder):
    """What the last of some command lines gives. They are separated by ` ; `."""
    for inputs in ("mazes", "patterns", "replays", "traces"):
        shutil.copytree(PINNED / inputs, folder / inputs)
    for line in lines.split(" ; "):
        done = run(line, folder)
    answer = {"status": done.returncode}
    if "--json" in line:
        answer["json"] = [without_wording(json.loads(each)) for each in done.stdout.splitlines()]
    if line.startswith("trace"):
        answer["output"] = digest(done.stdout)
    if re.match("play|replay watch|maze edit|--terminal", line):  # Its flags were taken if it looks for a screen.
        answer["wants a screen"] = b"terminal" in done.stderr
    if written := sorted(folder.glob("out.*")):
        answer["files"] = {path.name: summary_of(path) for path in written}
    return answer


def with_only_the_fields_of(pinned, value):
    """Later releases may add JSON fields."""
    if isinstance(pinned, dict) and isinstance(value, dict):
        return {key: with_only_the_fields_of(pinned[key], each) for key, each in value.items() if key in pinned}
    if isinstance(pinned, list) and isinstance(value, list) and len(pinned) == len(value):
        return list(map(with_only_the_fields_of, pinned, value))
    return value


@pytest.mark.parametrize("lines", COMMANDS)
def test_a_command_gives_the_same_answer(lines, tmp_path):
    assert with_only_the_fields_of(COMMANDS[lines], answer_to(lines, tmp_path)) == COMMANDS[lines]


@pytest.mark.parametrize(("command", "flags"), FLAGS)
def test_a_command_still_has_its_flags(command, flags, tmp_path):
    assert set(flags) <= set(re.findall(r"--[a-z-]+", run(f"{command} --help", tmp_path).stdout.decode()))


def test_bench_has_its_fields_and_signatures(tmp_path):
    games = [json.loads(line) for line in run("bench --json", tmp_path).stdout.splitlines()]
    for game in games:
        for field in ("ticks_per_second", "threads", "threaded_ticks_per_second", "copy_ns", "frame_us"):
            assert game[field] > 0
    assert {game["game"]: game["signature"] for game in games}.items() >= SIGNATURES.items()
