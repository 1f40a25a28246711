"""What is installed and packed, used away from the checkout."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from conftest import ROOT, WAKKA, output_of, paths_of_the_checkout

BUILD = Path(WAKKA).parent


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved on")


def test_another_project_finds_the_package(prefix, tmp_path):
    assert [header.name for header in (prefix / "include").rglob("*.hpp")] == ["wakka.hpp"]
    output_of("cmake", "-G", "Ninja", "-S", ROOT / "examples", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert "warning" not in output_of("cmake", "--build", tmp_path)
    assert int(output_of(tmp_path / "my_bot", "pocket").split()[0]) > 1000


def test_the_man_page_has_every_flag_and_no_mistake(prefix, wakka):
    page = output_of("groff", "-man", "-ww", "-Tascii", "-P-cbou", prefix / "share/man/man6/wakka.6")
    assert "warning:" not in page
    for command in ("play", "run", "solve", "replay export", "maze generate"):
        assert f"wakka {command}" in page
        assert all(word in page for word in wakka(*command.split(), "--help").out.split() if word.startswith("--"))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("r", "run replay restore"),
        ("maze c", "check convert"),
        ("play p", "pocket"),
        ("run trail --b", "--bot --budget"),
        ("run --bot g", "greedy"),
        ("run --json c", "chomper"),
        ("play --set sk", "skill="),
        ("play --set faithful=t", "faithful=true"),
        ("play --set faithful = t", "true"),
        ("play --set difficulty =", "normal hard"),
        ("play --set skill = 3 t", "trail"),
        ("play --set = fast = f", "false"),
        ("run --bot = g", "greedy"),
        ("play --ghost-bot h", "hunter"),
        ("play --race r", "ring.maze"),
        ("learn bl", "blinky"),
        ("ri", "ring.maze"),
        ("play --maze r", "random ring.maze"),
        ("replay watch r", "ring.maze"),
        ("run --seed r", ""),
    ],
)
def test_bash_completes(prefix, tmp_path, line, expected):
    (tmp_path / "ring.maze").touch()
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _wakka "$1" "${!#}"; echo "${COMPREPLY[*]}"'
    words = [prefix / "share/bash-completion/completions/wakka", prefix / "bin/wakka", *line.split()]
    assert output_of("bash", "-c", script, *words, cwd=tmp_path).strip() == expected


@pytest.mark.parametrize("sample", ["examples/perfect-game.wakka", "assets/mazes/classic.maze"])
def test_the_desktop_opens_our_files_with_wakka(prefix, tmp_path, home, sample):
    share = shutil.copytree(prefix / "share", tmp_path / "share", ignore=shutil.ignore_patterns("doc"))
    desktop = home | {"XDG_DATA_DIRS": str(share), "PATH": f"{prefix / 'bin'}:{home['PATH']}"}
    output_of("update-mime-database", share / "mime", env=desktop)
    output_of("update-desktop-database", share / "applications")
    kind = output_of("gio", "info", "--attributes=standard::content-type", ROOT / sample, env=desktop).split()[-1]
    assert "wakka" in kind
    assert output_of("gio", "mime", kind, env=desktop).splitlines()[0].endswith(": wakka.desktop")


def test_without_conda_the_scripts_say_how_to_get_it(tmp_path):
    (tmp_path / "bin").mkdir()
    for tool in ("bash", "dirname", "getconf", "head", "uname"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    for command in (["scripts/web"], ["scripts/test", "--all"]):
        bare = {"HOME": tmp_path, "PATH": tmp_path / "bin"}
        done = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True, check=False)
        assert done.returncode == 1
        assert "| tar -xj -C ~/.local bin/micromamba" in done.stderr


def test_the_script_that_serves_fetches_micromamba_if_there_is_none(tmp_path):
    (tmp_path / "bin").mkdir()
    for tool in ("bash", "dirname", "getconf", "head", "uname", "mkdir", "tar", "bzip2", "cat", "rm"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    for name, text in {"micromamba": 'echo "micromamba $*"; exit 1', "bin/curl": "cat ~/download"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
    with tarfile.open(tmp_path / "download", "w:bz2") as download:
        download.add(tmp_path / "micromamba", "bin/micromamba")
    bare = {"HOME": tmp_path, "PATH": tmp_path / "bin"}
    done = subprocess.run("scripts/serve", cwd=ROOT, env=bare, capture_output=True, text=True, check=False)
    assert "micromamba create" in done.stderr


def test_the_packages_hold_a_game_that_needs_nothing_from_the_checkout(tmp_path, home):
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (deb,), (archive,) = tmp_path.glob("*.deb"), tmp_path.glob("*.tar.gz")
    assert "libsdl2" in output_of("dpkg-deb", "--field", deb, "Depends")
    assert "E: " not in output_of("lintian", "--fail-on", "error", deb)
    output_of("dpkg-deb", "--extract", deb, tmp_path)
    with tarfile.open(archive) as packed:
        names = {name.split("/", 1)[1] for name in packed.getnames() if "/" in name}
    assert names == {str(path.relative_to(tmp_path / "usr")) for path in (tmp_path / "usr").rglob("*")}
    assert "share/icons/hicolor/scalable/apps/wakka.svg" in names
    assert output_of("desktop-file-validate", tmp_path / "usr/share/applications/wakka.desktop") == ""
    program = tmp_path / "usr/bin/wakka"
    assert paths_of_the_checkout(program.read_bytes()) == []
    needed = output_of("readelf", "--dynamic", program)
    assert "libSDL2" in needed
    assert "toml" not in needed
    assert "fmt" not in needed
    assert json.loads(output_of(program, "run", "pocket", "--json", cwd=tmp_path, env=home))["score"] > 0
