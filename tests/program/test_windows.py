"""The zip's wakka.exe under Wine, against the Linux program."""

import array
import json
import os
import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import GAMES, ROOT, WAKKA, eventually, paths_of_the_checkout
from PIL import Image
from serving import connect, free_port, read_to_the_end, running
from x_desktop import BLINKY, DOT, PLAYER, WALL_OUTLINE, virtual_desktop

WINDOWS_OWN = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32"}
WINDOWS_OWN |= {"mswsock", "user32", "version", "winmm", "ws2_32"}


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("游戏 and spaces")
    subprocess.run(["cpack", "--config", ROOT / "build/windows/CPackConfig.cmake", "-B", folder], check=True)
    (archive,) = folder.glob("*.zip")
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(folder)
    return folder / archive.stem


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    """The environment of a new Windows."""
    folder = tmp_path_factory.mktemp("wine")
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LC_ALL": "C.UTF-8", "WINEDEBUG": "-all"}
    environment |= {"WINEPREFIX": str(folder / "prefix"), "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
    subprocess.run(["wineboot", "--init"], env=environment, check=True)
    subprocess.run(["wineserver", "--wait"], env=environment, check=True)
    # Otherwise Wine shuts down a few seconds after each command, and the next may meet it doing so.
    for command in (["wineserver", "--persistent=120"], ["wineboot"]):
        subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    yield environment
    subprocess.run(["wineserver", "--kill"], env=environment, check=False)
    subprocess.run(["rm", "-rf", folder], check=True)


@pytest.fixture
def windows(unzipped, wine, tmp_path):
    def run(*arguments, status=0, stdin=b""):
        # Files, because Wine's own processes would hold a pipe open.
        out, err = tmp_path / "out.log", tmp_path / "err.log"
        with out.open("wb") as stdout, err.open("wb") as stderr:
            command = ["wine", unzipped / "wakka.exe", *map(str, arguments)]
            options = {"env": wine, "cwd": tmp_path, "stdout": stdout, "stderr": stderr}
            done = subprocess.run(command, input=stdin, timeout=240, check=False, **options)
        done.out, done.err = out.read_bytes().decode(), err.read_bytes().decode()
        assert done.returncode == status, done.err
        return done

    return run


@pytest.fixture
def desktop(unzipped, wine):
    def stop_wine():
        subprocess.run(["wineserver", "--kill"], env=wine, check=False)
        subprocess.run(["wineserver", "--wait"], env=wine, check=True)

    stop_wine()  # It keeps the display that it started with.
    with virtual_desktop(wine, "wine", unzipped / "wakka.exe") as desktop:
        yield desktop
        stop_wine()


def saved(wine, pattern):
    return list(Path(wine["WINEPREFIX"]).glob(f"drive_c/users/*/AppData/Roaming/wakka/{pattern}"))


def test_the_zip_has_one_program_with_an_icon_that_needs_only_windows(unzipped):
    others = [file for file in unzipped.rglob("*") if file.suffix not in ("", ".txt") and file.parent.name != "page"]
    assert [file.name for file in others] == ["wakka.exe"]
    assert (unzipped / "licenses/libsdl2.txt").stat().st_size > 0
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", unzipped / "wakka.exe"], text=True)
    needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    assert "kernel32" in needed
    assert needed <= WINDOWS_OWN
    program = (unzipped / "wakka.exe").read_bytes()
    assert (ROOT / "packaging/windows/wakka.ico").read_bytes()[-2000:] in program
    assert paths_of_the_checkout(program) == []


def test_the_signatures_are_those_of_linux(windows):
    found = {line["game"]: line["signature"] for line in map(json.loads, windows("bench", "--json").out.splitlines())}
    assert found == json.loads((ROOT / "tests/signatures.json").read_text())


@pytest.mark.parametrize("game", GAMES)
def test_replays_cross_both_ways_under_any_name(windows, wakka, tmp_path, game):
    (tmp_path / "我的 回放").mkdir()
    play = ["run", game, "--bot", "greedy", "--seed", 7, "--json", "--record"]
    assert windows(*play, "我的 回放\\窗 口.wakka").out == wakka(*play, "我的 回放/企 鹅.wakka").out
    assert sorted(os.listdir(tmp_path / "我的 回放")) == ["企 鹅.wakka", "窗 口.wakka"]
    assert (tmp_path / "我的 回放/窗 口.wakka").read_bytes() == (tmp_path / "我的 回放/企 鹅.wakka").read_bytes()
    verified = wakka("replay", "verify", "我的 回放/窗 口.wakka", "--json").out
    assert windows("replay", "verify", "我的 回放/企 鹅.wakka", "--json").out == verified


@pytest.mark.parametrize(
    "line",
    [
        "--help",
        "learn --list",
        "run pocket --bot search --budget 200 --games 2 --threads 2 --ticks 600",
        "run trail --versus --json",
        "solve trail --goal clear --output 输出.pattern",
        "pattern show --level 3",
        "pattern check 路线.pattern",
        "pattern sheet --level 2 --output 输出.png",
        "replay review 回放.wakka",
        "replay export 回放.wakka --output 输出.gif --to 200",
        "replay export 回放.wakka --output 输出.tsv",
        "trace 轨迹.tsv.gz",
        "maze generate --seed 5 --output 输出.maze",
        "maze check 迷宫",
        "maze convert 迷宫/一.maze 输出.pocket",
        "maze render tour --output 输出.png",
    ],
)
def test_a_command_says_and_writes_what_it_does_on_linux(windows, wakka, tmp_path, line):
    (tmp_path / "迷宫").mkdir()
    wakka("maze", "convert", "pocket-1", "迷宫/一.maze")
    wakka("run", "--bot", "greedy", "--lives", 1, "--record", "回放.wakka")
    (tmp_path / "路线.pattern").write_text(wakka("pattern", "show").out)
    (tmp_path / "轨迹.tsv.gz").write_bytes((ROOT / "tests/traces/arcade/clear_l19.tsv.gz").read_bytes())

    def results(program):
        said = program(*line.split()).out.replace("迷宫\\", "迷宫/")
        written = [Image.open(f).tobytes() if f.suffix == ".png" else f.read_bytes() for f in tmp_path.glob("输出*")]
        for file in tmp_path.glob("输出*"):
            file.unlink()
        assert said or written
        return said, written

    assert results(windows) == results(wakka)


def test_bytes_pass_through_standard_input_unchanged(windows, wakka):
    packed = (ROOT / "tests/traces/arcade/clear_l19.tsv.gz").read_bytes()
    assert windows("trace", "-", stdin=packed).out == wakka("trace", "-", stdin=packed).out


def test_mistakes_get_their_messages(windows, tmp_path):
    assert "没 有.wakka: cannot read: No such file" in windows("replay", "verify", "没 有.wakka", status=1).err
    assert "leave out --terminal" in windows("play", "--terminal", status=2).err
    assert "cannot write" in windows("run", "--record", "no\\a.wakka", status=1).err
    assert "cannot write" in windows("run", "--record", "what?.wakka", status=1).err
    windows("run", "--record", "NUL")
    assert sorted(os.listdir(tmp_path)) == ["err.log", "out.log"]


def test_it_serves_its_page_and_plays_in_a_room_with_linux(unzipped, wine, windows, home, tmp_path):
    if not (ROOT / "build/web/site").exists():
        pytest.skip("scripts/web has not built the page")
    port = free_port()
    with running("wine", unzipped / "wakka.exe", "serve", "--port", port, env=wine) as server:
        server.url, server.port = server.stdout.readline().split()[-1], port
        with connect(server) as connection:
            connection.sendall(b"GET / HTTP/1.1\r\n\r\n")
            assert b'"wakka-server" content="./"' in read_to_the_end(connection)
        flags = ["--versus", "--online", server.url, "--target", 50, "--record", "linux.wakka"]
        with running(WAKKA, "run", *flags, env=home, cwd=tmp_path) as host:
            windows("run", "--join", host.stdout.readline().strip(), "--record", "windows.wakka")
            assert host.wait(30) == 0
    assert (tmp_path / "windows.wakka").read_bytes() == (tmp_path / "linux.wakka").read_bytes()
    assert "only in a browser" in windows("run", "--online", f"https://127.0.0.1:{port}", status=1).err


def test_a_network_share_is_a_place_like_any_other(windows, wine, tmp_path):
    share = Path(wine["WINEPREFIX"]) / "dosdevices/unc/server/share"
    share.parent.mkdir(parents=True)
    share.symlink_to(tmp_path)
    for seed in (1, 2):
        windows("maze", "generate", "--seed", seed, "--output", r"\\server\share\a.maze")
    assert [path.name for path in sorted(tmp_path.glob("*.maze"))] == ["a-old.maze", "a.maze"]
    assert r"\\server\share\a.maze" in windows("maze", "check", r"\\server\share").out


def test_a_window_is_played_by_keys_and_keeps_its_score(desktop, wine, wakka, tmp_path):
    sound = tmp_path / "sound.raw"
    desktop.launch("play", "arcade", "--lives", "1", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"Z:{sound}")
    eventually(lambda: desktop.count(BLINKY) > 200)
    desktop.xdotool("key", "Return")
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000)
    dots = desktop.count(DOT)
    desktop.xdotool("keydown", "Right")
    eventually(lambda: desktop.player_x() > 600)
    desktop.xdotool("keyup", "Right")
    assert desktop.count(DOT) < dots
    # A game is put among the finished ones last of all.
    (replay,) = eventually(lambda: saved(wine, "recent/*.wakka"), seconds=120)
    desktop.game.kill()
    assert max(array.array("h", sound.read_bytes()[: sound.stat().st_size // 2 * 2])) > 3000

    (score,) = saved(wine, "scores/arcade/*.score")
    points = int(re.search(r"points: (\d+)", score.read_text())[1])
    assert json.loads(wakka("replay", "verify", replay, "--json").out)["score"] == points > 0


def test_a_file_dropped_on_the_program_opens(desktop, wakka, tmp_path):
    wakka("run", "--bot", "greedy", "--record", "我的 game.wakka")
    desktop.launch(f"Z:{tmp_path}/我的 game.wakka".replace("/", "\\"))
    eventually(lambda: desktop.count(WALL_OUTLINE) > 10_000 and desktop.count(PLAYER) > 200)
    desktop.xdotool("key", "Escape", "q")
    assert desktop.game.wait(30) == 0
