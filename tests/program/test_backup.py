"""`wakka backup` and `wakka restore`."""

import shutil
import zipfile

from conftest import ROOT

SAMPLE = ROOT / "tests/samples/backup-v1.zip"


def files_below(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_backup_is_an_ordinary_zip_that_restores_in_another_home(wakka, home, tmp_path):
    shutil.copytree(ROOT / "tests/release-2/home/data", tmp_path / ".local/share/wakka")
    shutil.copytree(ROOT / "tests/release-2/home/config", tmp_path / ".config/wakka")
    before = files_below(tmp_path / ".local")
    wakka("backup", "all.zip")
    assert files_below(tmp_path / ".local") == before
    with zipfile.ZipFile(tmp_path / "all.zip") as archive:
        assert archive.testzip() is None
        assert archive.read("settings.toml") == (tmp_path / ".config/wakka/settings.toml").read_bytes()
        assert not any(b"/home/player" in archive.read(name) for name in archive.namelist())

    new = home | {"HOME": str(tmp_path / "new")}
    assert "21 games" in wakka("restore", "all.zip", env=new).out
    once = files_below(tmp_path / "new")
    assert len(list((tmp_path / "new/.local/share/wakka/unfinished").iterdir())) == 11
    assert "here already" in wakka("restore", "all.zip", env=new).out
    assert files_below(tmp_path / "new") == once
    assert "*--" in wakka("learn", "--list", env=new).out


def test_a_backup_keeps_what_was_in_its_place(wakka, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "b.zip")
    assert "b-old.zip" in wakka("backup", "b.zip").err
    assert (tmp_path / "b-old.zip").read_bytes() == SAMPLE.read_bytes()


def test_a_bad_archive_is_refused_with_nothing_changed(wakka, tmp_path):
    for cause, name, copies, size in [
        ("leads outside", "../../../outside", 1, 1),
        ("256 MiB", "recent/big", 17, 2**24),
        ("65,000 files", "recent/many", 65_001, 0),
    ]:
        shutil.copy(SAMPLE, tmp_path / "b.zip")
        with zipfile.ZipFile(tmp_path / "b.zip", "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for number in range(copies):
                archive.writestr(f"{name}{number}", bytes(size))
        assert cause in wakka("restore", "b.zip", status=1).err
        assert [path.name for path in files_below(tmp_path)] == ["b.zip"]
