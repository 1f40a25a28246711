"""Other compilers, processors and systems give every answer that the release build does. Choose one with -k."""

import gzip

import pytest
from conftest import EXACTNESS, GAMES, ROOT, answers_of

BUILDS = {
    "plain": [ROOT / "build/plain" / EXACTNESS],
    "arm": ["qemu-aarch64", "-cpu", "cortex-a72", ROOT / "build/arm" / EXACTNESS],
    "windows": ["wine", ROOT / "build/windows" / f"{EXACTNESS}.exe"],
}


@pytest.mark.parametrize("build", BUILDS)
def test_it_answers_alike(build, tmp_path):
    for trace in ROOT.glob("tests/traces/*/*.gz"):
        (tmp_path / f"{trace.parent.name}-{trace.stem}").write_bytes(gzip.decompress(trace.read_bytes()))
    replays = [ROOT / "examples/perfect-game.wakka", *ROOT.glob("tests/samples/*.wakka")]
    for game in GAMES:
        replays += ROOT.glob(f"tests/release-1/replays/{game}*.wakka")
    for replay in replays:
        (tmp_path / replay.name).write_bytes(replay.read_bytes())
    arguments = [*GAMES, *(file.name for file in tmp_path.iterdir())]
    expected = answers_of(ROOT / "build/release" / EXACTNESS, *arguments, cwd=tmp_path)
    assert len(expected) > len(arguments) > 100
    assert answers_of(*BUILDS[build], *arguments, cwd=tmp_path) == expected
