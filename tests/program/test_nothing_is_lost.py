"""No command loses a file, or leaves one behind."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from conftest import ROOT, WAKKA, eventually
from PIL import Image

REPLAY = ROOT / "tests/samples/arcade-v1.wakka"
PERFECT = ROOT / "examples/perfect-game.wakka"
MAZE = "// Mine\n######\n#P..G#\n// The south wall\n######\n"
WRITERS = {
    "a.maze": ["maze", "generate", "--output"],
    "a.lay": ["maze", "convert", "classic"],
    "a.png": ["maze", "render", "classic", "--output"],
    "a.gif": ["replay", "export", "in.wakka", "--to", "9", "--output"],
    "a.wakka": ["run", "--record"],
    "a.pattern": ["solve", "chomper", "--goal", "clear", "--output"],
}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_solving_fewer_levels_keeps_the_perfect_game(wakka, tmp_path):
    shutil.copyfile(PERFECT, tmp_path / "p.wakka")
    done = wakka("solve", "arcade", "--goal", "perfect", "--lives", 5, "--output", "p.wakka")
    assert "p-old.wakka" in done.err
    assert (tmp_path / "p-old.wakka").read_bytes() == PERFECT.read_bytes()
    assert "level 1," in wakka("replay", "verify", "p.wakka").out


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.wakka", REPLAY.read_bytes()),
        ("s.wakka", b"a shopping list"),
        ("s.pattern", b"# my own\nL@9,26\n"),
        ("s.txt", b"Dear diary \xff"),
    ],
    ids=["another game", "no replay", "a typed pattern", "no pattern"],
)
def test_solve_moves_aside_whatever_else_its_output_holds(wakka, tmp_path, name, content):
    output = tmp_path / name
    for kept in (f"s-old{output.suffix}", f"s-old-2{output.suffix}"):
        output.write_bytes(content)
        assert kept in wakka("solve", "chomper", "--goal", "clear", "--output", name).err
        assert (tmp_path / kept).read_bytes() == content


@pytest.mark.parametrize("name", ["s.wakka", "s.pattern"])
def test_solve_moves_nothing_aside_when_it_only_goes_on(wakka, tmp_path, name):
    for levels in (1, 1, 3):
        assert "aside" not in wakka("solve", "--goal", "clear", "--levels", levels, "--output", name).err
    assert names_in(tmp_path) == [name]


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("a.wakka", "run --ticks 99 --record", "run --ticks 10 --record"),
        ("a.wakka", "run --ticks 10 --record", "run --ticks 99 --lives 5 --record"),
        ("a.maze", "maze generate --seed 1 --output", "maze generate --output"),
        ("a.pocket", "maze convert pocket-1", "maze convert pocket-2"),
        ("a.series", "maze convert classic", "maze convert tour"),
        ("a.pattern", "solve trail --goal clear --output", "solve chomper --goal clear --output"),
    ],
)
def test_another_work_is_moved_aside_unless_forced_and_the_same_one_is_not(wakka, tmp_path, name, first, second):
    output, kept = tmp_path / name, tmp_path / name.replace("a.", "a-old.")
    wakka(*first.split(), name)
    old = output.read_bytes()
    assert f"moved aside to {kept.name}" in wakka(*second.split(), name).err
    assert kept.read_bytes() == old != output.read_bytes()
    assert "aside" not in wakka(*second.split(), name).err
    assert "aside" not in wakka(*first.split(), name, "--force").err
    assert (output.read_bytes(), names_in(tmp_path)) == (old, [kept.name, name])


def test_a_short_recording_keeps_the_perfect_game_and_a_longer_one_replaces_its_own_beginning(wakka, tmp_path):
    shutil.copyfile(PERFECT, tmp_path / "p.wakka")
    for ticks in (10, 500):
        wakka("run", "--ticks", ticks, "--record", "p.wakka")
    assert names_in(tmp_path) == ["p-old.wakka", "p.wakka"]
    assert (tmp_path / "p-old.wakka").read_bytes() == PERFECT.read_bytes()


@pytest.mark.parametrize("kind", ["png", "gif", "wav", "tsv"])
def test_an_export_replaces_only_another_export(wakka, tmp_path, kind):
    (tmp_path / f"a.{kind}").write_text(MAZE)
    for last_tick in (5, 9):
        wakka("replay", "export", REPLAY, "--to", last_tick, "--output", f"a.{kind}")
    assert names_in(tmp_path) == [f"a-old.{kind}", f"a.{kind}"]
    assert (tmp_path / f"a-old.{kind}").read_text() == MAZE


def test_solve_keeps_a_note_that_was_added_to_its_pattern(wakka, tmp_path):
    wakka("solve", "--goal", "clear", "--output", "s.pattern")
    with (tmp_path / "s.pattern").open("a") as pattern:
        pattern.write("# my note\n")
    wakka("solve", "--goal", "clear", "--levels", 2, "--output", "s.pattern")
    assert "my note" in (tmp_path / "s-old.pattern").read_text()


def test_solve_that_finds_nothing_leaves_its_output_alone(wakka, tmp_path):
    (tmp_path / "trap.maze").write_text("######\n#PG..#\n######\n")
    shutil.copyfile(REPLAY, tmp_path / "t.wakka")
    wakka("solve", "chomper", "--maze", "trap.maze", "--goal", "clear", "--output", "t.wakka", status=1)
    assert (tmp_path / "t.wakka").read_bytes() == REPLAY.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "command"),
    [
        ("r.tsv", REPLAY.read_bytes(), "replay export r.tsv --output ./r.tsv"),
        ("r.wakka", REPLAY.read_bytes(), "replay export r.wakka --output link.png"),
        ("r.png", MAZE.encode(), "maze render classic r.png --output r.png"),
        ("r.maze", MAZE.encode(), "maze convert r.maze r.maze"),
        ("r.wakka", b"L@9,26\n", "run --pattern r.wakka --record r.wakka"),
    ],
    ids=["export", "export through a link", "render", "convert", "record"],
)
def test_an_output_onto_its_own_input_moves_that_aside(wakka, tmp_path, name, content, command):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "link.png").symlink_to(name)
    kept = name.replace("r.", "r-old.")
    assert kept in wakka(*command.split()).err
    assert (tmp_path / kept).read_bytes() == content


@pytest.mark.parametrize("name", WRITERS)
def test_a_write_protected_file_stays(wakka, tmp_path, name):
    shutil.copyfile(REPLAY, tmp_path / "in.wakka")
    (tmp_path / name).write_text("mine")
    (tmp_path / name).chmod(0o444)
    assert "write-protected" in wakka(*WRITERS[name], name, status=1).err
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize("name", WRITERS)
def test_a_read_only_folder_is_named(name):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        shutil.copy(WAKKA, folder / "wakka")
        shutil.copyfile(REPLAY, folder / "in.wakka")
        (folder / name).write_text("mine")
        (folder / name).chmod(0o666)
        folder.chmod(0o555)
        nobody = {"user": 65534} if os.geteuid() == 0 else {}  # No folder is read-only to root.
        command = ["./wakka", *WRITERS[name], name]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False, **nobody)
        folder.chmod(0o755)
        assert done.returncode == 1
        assert f"the folder {folder} is read-only" in done.stderr
        assert (folder / name).read_text() == "mine"


def test_convert_keeps_comments_or_says_that_it_cannot(wakka, tmp_path):
    (tmp_path / "m.maze").write_text(MAZE)
    assert wakka("maze", "convert", "m.maze", "n.maze").err == ""
    assert "// Mine\n// The south wall\n" in (tmp_path / "n.maze").read_text()
    for kind in ("lay", "dat", "walls", "pocket"):
        assert "the comments are lost (2 lines)" in wakka("maze", "convert", "m.maze", f"n.{kind}").err


def catches(process, number):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return int(status["SigCgt"], 16) >> (number - 1) & 1


def test_solve_under_nohup_outlives_a_hang_up(home, tmp_path):
    command = ["nohup", WAKKA, "solve", "--goal", "clear", "--levels", "4", "--output", "s.wakka"]
    with subprocess.Popen(command, cwd=tmp_path, env=home, stdout=subprocess.PIPE, text=True) as process:
        eventually(lambda: catches(process, signal.SIGTERM))
        process.send_signal(signal.SIGHUP)
        assert "Solved 4 levels" in process.communicate()[0]
    assert process.returncode == 0


@pytest.mark.parametrize("kind", ["gif", "wav"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_export_leaves_nothing_behind(home, tmp_path, kind, stop):
    (tmp_path / f"a.{kind}").write_text("the old one")
    command = [WAKKA, "replay", "export", PERFECT, "--output", f"a.{kind}"]
    heed_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, cwd=tmp_path, env=home, preexec_fn=heed_ctrl_c) as process:
        eventually(lambda: catches(process, signal.SIGTERM))
        process.send_signal(stop)
    assert process.returncode == -stop
    assert names_in(tmp_path) == [f"a.{kind}"]
    assert (tmp_path / f"a.{kind}").read_text() == "the old one"


def test_a_gif_of_one_tick_shows_that_tick(wakka, tmp_path):
    def picture(name, *flags):
        wakka("replay", "export", PERFECT, *flags, "--output", name)
        return Image.open(tmp_path / name).convert("RGB").tobytes()

    assert picture("a.gif", "--from", 900, "--to", 900) == picture("a.png", "--to", 900) != picture("b.png", "--to", 0)
    assert "--from has no effect" in wakka("replay", "export", REPLAY, "--from", 9, "--output", "a.png").err


def test_recording_past_the_limit_names_it(wakka):
    assert "24 hours (5,236,363 ticks)" in wakka("run", "--ticks", 6_000_000, "--record", "r.wakka").err
    assert wakka("run", "--ticks", 5_236_363, "--record", "r.wakka").err == ""


def test_a_trace_with_rows_missing_says_so(wakka):
    done = wakka("trace", "-", stdin=b"# frames: 3\nframe,note,stick,x\n0,,R,L\n2,,R,L\n")
    assert [row.split("\t")[1] for row in done.out.splitlines()[-2:]] == ["R", "R"]
    assert "frame 2 follows frame 0" in done.err
    assert "says 3 frames" in done.err
