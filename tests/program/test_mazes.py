"""Mazes from elsewhere, series, and the trial of a maze, on the command line."""

import json
import re
import shlex
import shutil

import pytest
from conftest import ROOT

PASTED = ROOT / "tests/maze/pasted"
PINNED = ROOT / "tests/release-1/mazes"
SERIES = ROOT / "tests/samples/series-v1.series"
LEGEND = "wall=1 dot=2 energizer=3 floor=0"
GAMES = ["arcade", "trail", "pocket", "chomper"]


def checked(wakka, *arguments, status=0):
    return [json.loads(line) for line in wakka("maze", "check", "--json", *arguments, status=status).out.splitlines()]


def test_json_names_the_format_and_any_legend(wakka):
    own, grid, tiled, picture = checked(
        wakka, "classic", PASTED / "digits.txt", PASTED / "tiled.json", ROOT / "docs/images/menu.png", status=1
    )
    assert [each["format"] for each in (own, grid, tiled, picture)] == ["maze", "grid", "tiled", None]
    assert "legend" not in own
    assert sorted(grid["legend"].split()) == sorted(LEGEND.split())
    assert (tiled["dots"], tiled["energizers"]) == (88, 4)


@pytest.mark.parametrize(
    "command",
    [
        "maze check {}",
        "maze convert {} out.maze",
        "maze render {} --output out.png",
        "run --ticks 9 --maze {}",
        "solve trail --goal clear --maze {} --output out.wakka",
    ],
)
def test_a_legend_works_wherever_a_maze_is_read_and_a_guess_is_only_shown(wakka, command, tmp_path):
    words = shlex.split(command.format(shlex.quote(str(PASTED / "digits.txt"))))
    guessed = wakka(*words, status=1)
    assert re.search(r"--legend 'wall=1 .*\n\n    #{20}\n    #\.{18}#\n", guessed.out + guessed.err)
    assert not list(tmp_path.glob("out.*"))
    told = wakka(*words, "--legend", LEGEND)
    assert "legend" not in told.out + told.err
    assert "is no role" in wakka(*words, "--legend", "pill=3", status=2).err


def test_without_a_screen_play_shows_the_proposal(wakka):
    assert "--legend 'wall=1 " in wakka("play", "--maze", PASTED / "digits.txt", status=1).err


def test_a_grid_without_ghosts_names_the_flag_that_adds_them(wakka):
    grid = (PASTED / "digits.txt", "--legend", LEGEND)
    assert "--furnish" in wakka("run", "--ticks", 9, "--maze", *grid).err
    assert checked(wakka, *grid, "--furnish")[0]["ghosts"] == 4
    assert json.loads(wakka("run", "--bot", "idle", "--json", "--maze", *grid, "--furnish").out)["deaths"] == 3


def test_the_check_says_how_many_ghosts_each_game_uses(wakka):
    six = ROOT / "tests/maze/misread/six-ghosts.maze"
    assert "Arcade, Trail and Pocket use 4 of the ghosts, and Chomper uses 2\n" in wakka("maze", "check", six).out
    assert checked(wakka, six)[0]["ghosts_in_play"] == {"arcade": 4, "trail": 4, "pocket": 4, "chomper": 2}
    assert wakka("maze", "check", "chomper").out.endswith("2 ghosts: plays in every game\n")


def test_a_series_keeps_its_comments_whatever_it_is_converted_to(wakka, tmp_path):
    series = ROOT / "tests/maze/misread/comments.series"
    wakka("maze", "convert", series, "all.series")
    assert re.findall("// .*", (tmp_path / "all.series").read_text()) == re.findall("// .*", series.read_text())
    wakka("maze", "convert", series, "b.maze", "--level", 2)
    assert re.findall("// .*", (tmp_path / "b.maze").read_text()) == ["// my series note", "// note B"]


def test_a_replay_gives_its_whole_series_or_the_random_mazes_that_it_came_to(wakka, tmp_path):
    wakka("run", "--maze", "tour", "--ticks", 10, "--record", "a.wakka")
    wakka("maze", "convert", "a.wakka", "a.series")
    wakka("maze", "convert", "tour", "tour.series")
    assert (tmp_path / "a.series").read_text() == (tmp_path / "tour.series").read_text()
    wakka("maze", "convert", ROOT / "tests/release-1/replays/arcade-random-mazes.wakka", "b.series")
    assert re.findall(r"name: (Level \d)", (tmp_path / "b.series").read_text()) == ["Level 2", "Level 3"]


def test_the_legend_that_a_refusal_offers_can_be_typed_as_it_stands(wakka, tmp_path):
    (tmp_path / "m.txt").write_text("1111111\n1$$$''1\n1$111'1\n1$$$''1\n1111111\n")
    flag = wakka("run", "--maze", "m.txt", status=1).err.split("is right, add ")[1].splitlines()[0]
    assert checked(wakka, "m.txt", *shlex.split(flag))[0]["dots"] == 7


@pytest.mark.parametrize("game", GAMES)
def test_several_mazes_a_folder_and_a_series_file_play_alike_and_replay(wakka, tmp_path, game):
    (tmp_path / "mine").mkdir()
    files = [f"mine/{number}.maze" for number in (1, 2, 10)]
    for level, file in enumerate(files, 1):
        wakka("maze", "convert", SERIES, file, "--level", level)
    play = ("run", game, "--bot", "greedy", "--lives", 9, "--ticks", 3000, "--json", "--record", "a.wakka")
    results = {
        wakka(*play, *mazes).out.split(',"setup"')[0] + "}"  # Each way gives the series another name.
        for mazes in (["--maze", "mine"], ["--maze", SERIES], [f"--maze={file}" for file in files])
    }
    [result] = map(json.loads, results)
    assert result["levels_cleared"] >= 3

    shutil.rmtree(tmp_path / "mine")
    assert json.loads(wakka("replay", "verify", "a.wakka", "--json").out)["score"] == result["score"]
    wakka("replay", "export", "a.wakka", "--output", "a.tsv")
    assert wakka("trace", "a.tsv").out == (tmp_path / "a.tsv").read_text()
    wakka("replay", "export", "a.wakka", "--output", "a.gif")
    wakka("maze", "convert", "a.wakka", "second.maze", "--level", 5)
    assert "name: Wide" in (tmp_path / "second.maze").read_text()


def test_a_random_maze_can_be_got_out_and_then_plays_the_same(wakka, tmp_path):
    play = ("run", "trail", "--seed", 1, "--level", 3, "--bot", "greedy", "--ticks", 500, "--json")
    met = wakka(*play, "--maze", "random", "--record", "a.wakka").out
    wakka("maze", "convert", "random", "a.maze", "--seed", 1, "--level", 3)
    wakka("maze", "convert", "a.wakka", "b.maze")
    assert (tmp_path / "a.maze").read_text() == (tmp_path / "b.maze").read_text()
    assert "name: Level 3 of seed 1" in (tmp_path / "a.maze").read_text()
    assert wakka(*play, "--maze", "a.maze").out == met.replace('"random"', '"Level 3 of seed 1"')


def test_mistakes_with_series_are_named_and_lose_nothing(wakka, tmp_path):
    assert "choose one with --level" in wakka("maze", "convert", "tour", "a.maze", status=2).err
    assert "a series by itself" in wakka("run", "--maze", "random", "--maze", "classic", status=2).err
    shutil.copy(SERIES, tmp_path / "s.series")
    wakka("maze", "convert", "s.series", "s.series", "--level", 2)
    assert (tmp_path / "s-old.series").read_bytes() == SERIES.read_bytes()


@pytest.mark.parametrize(
    ("name", "games"),
    [("spawn-death", GAMES[:1]), ("one-cell", GAMES), ("corridor", GAMES[1:]), ("cherry-clears", GAMES[3:])],
)
def test_an_awkward_maze_is_not_said_to_play_in_every_game(wakka, name, games):
    file = PINNED / f"{name}.maze"
    assert "plays in every game" not in wakka("maze", "check", file).out
    [report] = checked(wakka, file, "--play")
    assert [game for caution in report["cautions"] for game in caution["games"]] == games
    assert [each["game"] for each in report["play"] if each["rating"] == "flawed"] == games


def test_play_proves_and_rates_a_maze_and_the_tour_grows_harder(wakka):
    reports = checked(wakka, "tour-1", "tour-5", "tour-12", "--play")
    assert all(each["solved"] and each["ticks"] > 0 for report in reports for each in report["play"])
    first, middle, last = (sum(each["deaths"] for each in report["play"]) for report in reports)
    assert 2 * first < middle < last / 2
    assert {each["rating"] for each in reports[0]["play"]} == {"easy"}
    assert "very hard" in {each["rating"] for each in reports[2]["play"]}
