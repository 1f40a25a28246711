"""The real program in tmux."""

import itertools
import os
import re
import select
import shlex
import signal
import subprocess
import termios
import time
from pathlib import Path

import pytest
from conftest import ROOT, WAKKA, eventually, sticks_played
from serving import running, serving


class Terminal:
    def __init__(self, environment, folder):
        self.environment, self.folder = environment, folder

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "socket", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout

    def run(self, arguments, variables="TERM=tmux-256color", size=(80, 24)):
        self.tmux("new-session", "-d", "-x", size[0], "-y", size[1], "env PS1=shell: bash --norc")
        self.type(f"{variables} {shlex.quote(WAKKA)} {arguments}", "Enter")

    def type(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def shows(self, text):
        eventually(lambda: text in self.screen())

    def reading(self, name):
        """The number after a name on the scoreboard, or below it."""
        lines = self.screen().splitlines()
        for line, below in itertools.pairwise(lines):
            if (column := line.find(name)) >= 0:
                number = re.match(r" *(\d+)", line[column + len(name) :]) or re.match(r"(\d+)", below[column:])
                return int(number[1]) if number else None
        return None

    def scores(self):
        eventually(lambda: self.reading("SCORE"))

    def is_restored(self):
        return self.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}").strip() == "001"

    def saved_scores(self):
        return list(self.folder.glob(".local/share/wakka/scores/*/*.score"))


@pytest.fixture
def terminal(home, tmp_path):
    terminal = Terminal(home, tmp_path)
    yield terminal
    terminal.tmux("kill-server")


@pytest.mark.parametrize("row", range(4))
def test_each_game_plays_in_80_by_24_from_the_menu(terminal, row):
    terminal.run("")
    terminal.shows("Chomper")
    terminal.type(*["Down"] * (2 + row), "Enter", "Enter", "Enter", "Up")
    terminal.shows("Esc pause")
    terminal.type("Right" if row != 1 else "Up")
    terminal.scores()
    terminal.type("q", "q")
    eventually(terminal.is_restored)


def test_a_link_leads_into_a_match_with_someone_elsewhere(terminal, wakka, tmp_path):
    with serving() as server, running(WAKKA, "run", "--versus", "--online", server.url, "--target", 200) as host:
        terminal.run(
            f"play --join '{host.stdout.readline().strip()}' --record {shlex.quote(str(tmp_path / 'm.wakka'))}"
        )
        terminal.shows("YOUR NAME")
        terminal.type("Zoë", "Enter")
        terminal.shows("You hunt")
        terminal.type("Up")
        terminal.shows("Watch the replay")
        assert "Zoë" in terminal.screen()
    assert "U" in sticks_played(wakka, tmp_path / "m.wakka")["stick1"]


def test_two_people_share_the_keys(terminal, wakka, tmp_path):
    terminal.run(f"play --versus --target 60 --record {shlex.quote(str(tmp_path / 'match.wakka'))}")
    terminal.shows("MULTIPLAYER")
    terminal.type("j", "a")
    terminal.shows("P2  WASD")
    terminal.type("Enter", "l", "w")
    terminal.shows("Rematch")
    assert "P1 WINS" in terminal.screen()
    terminal.type("q")
    eventually(terminal.is_restored)
    played = sticks_played(wakka, tmp_path / "match.wakka")
    assert (played["stick"], played["stick1"]) == ({"R"}, {"U"})


def test_a_click_moves_the_player(terminal):
    terminal.run("play chomper --maze classic", "TERM=xterm-256color")  # Whose mouse reports are typed below.
    terminal.shows("Skill")
    terminal.type("6", "Enter")
    eventually(lambda: terminal.reading("SCORE") == 0)
    row, line = eventually(
        lambda: next((pair for pair in enumerate(terminal.screen().splitlines()) if "˙" in pair[1]), None)
    )
    column = line.index("˙") - 5
    terminal.type("-l", f"\x1b[<0;{column};{row + 1}M\x1b[<0;{column};{row + 1}m")
    terminal.scores()


def test_a_name_in_any_script_is_typed_shown_and_saved(terminal, tmp_path):
    terminal.run("maze edit", "TERM=tmux-256color LC_ALL=C.UTF-8")
    terminal.shows("My maze")
    terminal.type("Escape")
    terminal.shows("THIS MAZE")
    terminal.type("Enter", "迷宫 Château (v2)!", "Enter")
    terminal.shows("迷宫 Château (v2)! │")
    terminal.type("Escape")
    terminal.shows("paint")
    terminal.type("o")
    saved = tmp_path / ".local/share/wakka/mazes/迷宫-château-v2.maze"
    eventually(lambda: saved.exists() and "name: 迷宫 Château (v2)!\n" in saved.read_text(encoding="utf-8"))


def test_without_utf8_or_colour_it_is_plain_ascii(terminal):
    terminal.run("play --bot idle", "TERM=tmux-256color LC_ALL=C NO_COLOR=1")
    terminal.shows("/1\\")
    assert terminal.screen().isascii()
    assert "[3" not in terminal.screen("-e").replace("[39m", "")


def test_a_terminal_that_is_too_small_pauses_and_says_so(terminal):
    terminal.run("play --bot idle")
    terminal.shows("READY")
    terminal.tmux("resize-window", "-x", 30, "-y", 10)
    terminal.shows("too small")
    terminal.tmux("resize-window", "-x", 100, "-y", 40)
    terminal.shows("PAUSED")


@pytest.mark.parametrize("ending", ["interrupt", "hang-up", "suspend"])
def test_every_ending_restores_the_terminal_and_keeps_the_score(terminal, ending):
    terminal.run("play")
    terminal.shows("> Play")
    terminal.type("Enter", "Enter")
    terminal.scores()
    if ending == "hang-up":
        terminal.tmux("kill-server")
    else:
        terminal.type("C-c" if ending == "interrupt" else "C-z")
        eventually(terminal.is_restored)
    if ending == "suspend":
        terminal.type("fg", "Enter")
        terminal.shows("PAUSED")
        terminal.type("q")
    eventually(terminal.saved_scores)


@pytest.mark.parametrize("crash", ["SEGV", "ABRT"])
def test_a_crash_restores_the_terminal(terminal, crash):
    terminal.run("play", "ulimit -c 0; TERM=tmux-256color")
    terminal.shows("> Play")
    shell = terminal.tmux("display", "-p", "#{pane_pid}").strip()
    (game,) = Path(f"/proc/{shell}/task/{shell}/children").read_text().split()
    os.kill(int(game), signal.Signals[f"SIG{crash}"])
    eventually(terminal.is_restored)
    terminal.type("echo status $?", "Enter")
    terminal.shows(f"status {128 + signal.Signals[f'SIG{crash}']}")


def test_recording_keeps_what_the_file_held_from_the_first_game_on(terminal, wakka, tmp_path):
    wakka("run", "--record", "r.wakka")
    old = (tmp_path / "r.wakka").read_bytes()
    terminal.run(f"play --record {tmp_path}/r.wakka")
    terminal.shows("> Play")
    assert (tmp_path / "r.wakka").read_bytes() == old
    terminal.type("Enter", "Enter")
    terminal.scores()
    terminal.type("q", "q")
    terminal.shows("shell:")
    terminal.shows("moved aside")
    assert [path.read_bytes() == old for path in sorted(tmp_path.glob("r*.wakka"))] == [True, False]


def test_ctrl_z_is_not_lost_while_a_slow_terminal_holds_up_the_picture(home):
    ours, theirs = os.openpty()
    command = [WAKKA, "play", "--terminal", "--bot", "greedy"]
    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, env=home | {"TERM": "xterm"}, process_group=0)

    def output():
        return os.read(ours, 1 << 16) if select.select([ours], [], [], 0)[0] else b""

    def is_suspended():
        output()
        return os.waitid(os.P_PID, game.pid, os.WSTOPPED | os.WNOHANG)

    try:
        eventually(lambda: b"SCORE" in output())
        termios.tcflow(theirs, termios.TCOOFF)
        os.write(ours, b"\x1b")  # The pause menu needs drawing.
        time.sleep(0.5)
        game.send_signal(signal.SIGTSTP)
        termios.tcflow(theirs, termios.TCOON)
        eventually(is_suspended)
    finally:
        game.kill()
        game.wait()
        os.close(ours)
        os.close(theirs)


def test_play_sends_under_20_kb_for_each_second_of_the_game(terminal, tmp_path):
    terminal.run("play --bot greedy --seed 1 --level 5")
    terminal.shows("READY")
    terminal.tmux("pipe-pane", f"cat > {tmp_path}/sent")
    terminal.type("Enter")
    started = time.monotonic()
    time.sleep(6)
    assert 500 < (tmp_path / "sent").stat().st_size / (time.monotonic() - started) < 20_000


@pytest.mark.parametrize("name", ["xterm-kitty", "xterm-ghostty", "no-such-terminal", ""])
def test_a_terminal_with_no_entry_plays(terminal, name):
    terminal.run("play", f"TERM={name}")
    terminal.shows("> Play")
    terminal.type("Enter", "Enter", "Right")
    terminal.scores()
    terminal.type("q", "q")
    eventually(terminal.is_restored)


def test_a_terminal_that_cannot_place_its_cursor_gets_a_message(terminal):
    terminal.run("--terminal", "TERM=dumb")
    terminal.shows("cannot show the game")


@pytest.mark.parametrize("name", ["tmux-256color", "xterm-256color", "vt100"])
def test_no_part_of_an_unknown_sequence_is_a_command(terminal, name):
    terminal.run("play", f"TERM={name}")
    terminal.shows("> Play")
    terminal.type("KP1", "M-q")
    for sequence in ("[1;9q", "[?1;2c", "[113;5u", "[I", "]11;rgb:q/q/q\a", "P>|q\x1b\\", "[<35;9;9M"):
        terminal.type("-l", "\x1b" + sequence)
    terminal.type("-l", "\x1b[B\x1bOA")  # Down and up, each in a form that some entries lack.
    terminal.type("Enter", "Enter")
    terminal.shows("Esc pause")


@pytest.mark.parametrize("name", ["tmux-256color", "xterm-256color"])
def test_two_clicks_at_once_paint_two_cells_and_a_drag_paints_a_line(terminal, tmp_path, name):
    (tmp_path / "room.maze").write_text("#" * 13 + "\n#P..........#\n" + "#...........#\n" * 6 + "#" * 13 + "\n")
    terminal.run(f"maze edit {shlex.quote(str(tmp_path / 'room.maze'))}", f"TERM={name}")
    terminal.shows("fill dots")
    terminal.type("x")  # No mirror.
    lines = enumerate(terminal.screen().splitlines(), 1)
    rows = [(y, line.index("•") + 1) for y, line in lines if line.count("•") == 11]
    (y, x), (lower, _) = rows[1], rows[3]
    clicks = "".join(f"\x1b[<0;{column};{y}{end}" for column in (x + 8, x + 32) for end in "Mm")
    terminal.type("-l", clicks + f"\x1b[<0;{x + 8};{lower}M\x1b[<32;{x + 16};{lower}M\x1b[<0;{x + 20};{lower}m")
    terminal.type("o")
    eventually(lambda: "#..####.....#" in (tmp_path / "room.maze").read_text())
    assert "#..#.....#..#" in (tmp_path / "room.maze").read_text()


def test_the_bell_rings_for_a_death_once_it_is_asked_for(terminal, tmp_path):
    terminal.run("play --bot idle --level 21 --lives 9")
    terminal.shows("READY")
    terminal.tmux("pipe-pane", f"cat > {tmp_path}/sent")
    terminal.type("Enter")
    eventually(lambda: terminal.reading("LIVES") in range(9))
    assert b"\a" not in (tmp_path / "sent").read_bytes()
    terminal.type("m")
    eventually(lambda: b"\a" in (tmp_path / "sent").read_bytes())
    assert "bell = true" in (tmp_path / ".config/wakka/settings.toml").read_text()


def test_a_pasted_grid_is_no_keys_and_goes_into_the_library(terminal):
    terminal.run("")
    terminal.shows("Chomper")
    terminal.tmux("set-buffer", "qqqqqqq\nq.....q\nq.qqq.q\nq.....q\nqqqqqqq\n")
    terminal.tmux("paste-buffer", "-p")
    terminal.shows("12 dots")
    terminal.type("Enter", "Down", "Enter")
    terminal.shows("Play it in Arcade")
    assert "player: 3,3" in (terminal.folder / ".local/share/wakka/mazes/pasted.maze").read_text()


def test_a_grid_without_a_legend_is_played_once_its_signs_are_confirmed(terminal):
    grid = shlex.quote(str(ROOT / "tests/maze/pasted/digits.txt"))
    terminal.run(f"play trail --terminal --furnish --lives 7 --record {terminal.folder}/a.wakka --maze {grid}")
    terminal.shows("This is a guess")
    terminal.shows("Take the added starts out")
    terminal.type("Enter")
    terminal.shows("digits")
    terminal.type("Enter", "Left")
    terminal.shows("Esc pause")
    terminal.type("Left")
    terminal.scores()
    terminal.type("q", "q")
    eventually(terminal.is_restored)
    verified = subprocess.check_output([WAKKA, "replay", "verify", terminal.folder / "a.wakka", "--json"], text=True)
    assert '"game":"trail"' in verified
    assert '"level":1,"lives":7' in verified


@pytest.mark.parametrize(
    ("arguments", "variables", "words"),
    [
        ("", "LANG=zh_CN.UTF-8 LC_CTYPE=C.UTF-8", "每日一局"),
        ("--language es", "", "Reto diario"),
        ("", "LANGUAGE=zh LC_ALL=C", "Daily game"),
    ],
)
def test_it_speaks_the_language_of_the_system_or_the_one_named_if_the_terminal_can(
    terminal, arguments, variables, words
):
    terminal.run(arguments, f"TERM=tmux-256color {variables}")
    terminal.shows(words)


def test_a_line_says_the_ways_at_each_wait(terminal, tmp_path):
    (tmp_path / ".config/wakka").mkdir(parents=True)
    (tmp_path / ".config/wakka/settings.toml").write_text('by_ear = "on"\n')
    terminal.run("play arcade")
    terminal.shows("Play")
    terminal.type("Enter")
    terminal.shows("Right: 1 dot, Blinky")
    terminal.type("Right")
    terminal.shows("Up: ")
    terminal.type("x")
    terminal.shows("level 1")
