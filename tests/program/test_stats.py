"""`wakka stats`."""

import json
import shutil

from conftest import ROOT


def stats_of(wakka, *arguments, **options):
    lines = wakka("stats", *arguments, "--json", **options).out.splitlines()
    return {each["game"]: each for each in map(json.loads, lines)}


def totals(stats):
    return {game: (each["games"], each["best"], each["deaths"]) for game, each in stats.items()}


def test_with_no_games_it_says_so_and_gives_an_object_for_each_game(wakka):
    assert wakka("stats").out == "No games yet.\n"
    assert totals(stats_of(wakka)) == dict.fromkeys(["arcade", "trail", "pocket", "chomper"], (0, 0, 0))
    assert "pong" in wakka("stats", "pong", status=2).err


def test_it_adds_up_what_the_replays_say_and_a_backup_has_it_all(wakka, home, tmp_path):
    recent = tmp_path / ".local/share/wakka/recent"
    recent.mkdir(parents=True)
    results = []
    for seed in range(1, 4):
        record = recent / f"2031-05-1{seed}-120000-e0000-00000abcdef-arcade.wakka"
        results.append(json.loads(wakka("run", "--bot", "greedy", "--seed", seed, "--record", record, "--json").out))
        stats = stats_of(wakka, "Arcade")
        best, deaths = max(each["score"] for each in results), sum(each["deaths"] for each in results)
        assert totals(stats) == {"arcade": (seed, best, deaths)}
    (table,) = stats["arcade"]["tables"]
    assert table["scores"] == [each["score"] for each in results]
    assert table["dates"] == ["2031-05-11", "2031-05-12", "2031-05-13"]
    assert sum(each["clears"] for each in table["times"]) == sum(each["levels_cleared"] for each in results)
    assert sum(cell["deaths"] for cell in table["mazes"][0]["deaths"]) == deaths
    assert sum(stats["arcade"]["deaths_by_ghost"].values()) == deaths
    text = wakka("stats", "arcade").out
    for part in (f"Best: {best:,}", "Where you die", "Corners", "Level 1: fastest", "╭"):
        assert part in text

    wakka("backup", "all.zip")
    new = home | {"HOME": str(tmp_path / "new")}
    wakka("restore", "all.zip", env=new)
    assert stats_of(wakka, "arcade", env=new) == stats


def test_earlier_releases_games_count_once_each_with_those_that_only_a_score_has_kept(wakka, tmp_path):
    data = tmp_path / ".local/share/wakka"
    shutil.copytree(ROOT / "tests/release-1/home/data", data)
    expected = {"arcade": (1, 70, 1), "trail": (1, 40, 0), "pocket": (1, 120, 0), "chomper": (1, 2, 1)}
    assert totals(stats_of(wakka)) == expected
    shutil.rmtree(data / "recent")
    assert totals(stats_of(wakka)) == expected
    shutil.rmtree(data)
    shutil.copytree(ROOT / "tests/release-2/home/data", data)
    expected = {"arcade": (6, 270, 2), "trail": (3, 70, 2), "pocket": (2, 270, 1), "chomper": (2, 10, 2)}
    assert totals(stats_of(wakka)) == expected
