"""Programs in a real room on loopback."""

import contextlib
import re
import subprocess
import sys

import pytest
from conftest import ROOT, WAKKA

import wakka


@contextlib.contextmanager
def running(*command):
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def joining(link, file, *flags):
    return running(sys.executable, "-m", "wakka", "join", link, file, *flags)


@pytest.fixture
def server():
    with running(WAKKA, "serve", "--port", 0) as process:
        yield re.search(r"http://\S+(?=/)", process.stdout.readline())[0]


def match_with(server, file, target, folder):
    """The host runs first, with its stick at rest. Returns what the guest said, and the replay."""
    flags = ["--versus", "--players", 2, "--target", target, "--bot", "idle", "--record", folder / "match.wakka"]
    with (
        running(WAKKA, "run", *flags, "--online", server) as host,
        joining(host.stdout.readline().strip(), file) as guest,
    ):
        said = guest.communicate(timeout=120)[0]
        assert (guest.returncode, host.wait(30)) == (0, 0)
    return said, wakka.Game.load_replay(folder / "match.wakka")


def test_a_bot_hunts_and_runs_and_leaves_with_the_host(server, tmp_path):
    said, game = match_with(server, ROOT / "examples/starter.py", 800, tmp_path)
    assert "The match has ended: starter " in said and "failed" not in said and said.endswith("has left the room.\n")
    sticks = game._inside.sticks(0)
    assert len({each & 7 for each in sticks}) > 2 and any(each >> 3 for each in sticks)


@pytest.mark.parametrize(
    ("fault", "words"), [("while True: pass", "a built-in bot plays"), ("1 / 0", "(bot.py, line 3)")]
)
def test_a_bot_that_hangs_or_breaks_holds_nobody_up(server, tmp_path, fault, words):
    (tmp_path / "bot.py").write_text(f"def hunt(game):\n  print('asked')\n  {fault}")
    said, game = match_with(server, tmp_path / "bot.py", 300, tmp_path)
    assert game.over and "asked" in said and said.count(words) == 1


@pytest.mark.parametrize(
    ("link", "text", "words"),
    [
        ("{}/#room=ABCDEFGHJK", "def run(game): pass", "no room"),
        ("{}/#room=ABCDEFGHJK", "def run(game)", "bot.py cannot be loaded: SyntaxError"),
        ("ABCDEFGHJK", "def run(game): pass", "give its whole link"),
    ],
)
def test_a_mistake_gets_a_clear_error(server, tmp_path, link, text, words):
    (tmp_path / "bot.py").write_text(text)
    with joining(link.format(server), tmp_path / "bot.py") as guest:
        assert words in guest.communicate(timeout=60)[0].splitlines()[-1] and guest.returncode == 1
