"""The coach, the lessons, the daily game and races, from the command line."""

import json

import pytest


def deaths_in_trace(wakka, tmp_path, game, letters):
    (tmp_path / "t.tsv").write_text(f"# game: {game}\n# seed: 2\nstick\n" + "\n".join(letters) + "\n")
    rows = [line.split("\t") for line in wakka("trace", "t.tsv").out.splitlines() if not line.startswith("#")]
    return [number for number, row in enumerate(rows[1:]) if "dying" in row]


def test_a_review_gives_escapes_that_work_in_place_of_the_replays_own_sticks(wakka, tmp_path):
    result = json.loads(wakka("run", "--bot", "random", "--seed", 2, "--record", "g.wakka", "--json").out)
    wakka("replay", "export", "g.wakka", "--output", "g.tsv")
    rows = [line.split("\t") for line in (tmp_path / "g.tsv").read_text().splitlines() if not line.startswith("#")]
    sticks = "".join(row[1] for row in rows[1:])
    deaths = [json.loads(line) for line in wakka("replay", "review", "g.wakka", "--json").out.splitlines()]
    assert len(deaths) == result["deaths"] == 3
    dying = deaths_in_trace(wakka, tmp_path, "arcade", sticks)
    for death in deaths:
        assert death["ghost"] in ("Blinky", "Pinky", "Inky", "Clyde")
        assert death["tick"] in dying
        assert death["tick"] - 1 not in dying
        letters = sticks[: death["last_chance"]] + death["escape"]
        assert len(letters) > death["tick"] + 180
        assert max(deaths_in_trace(wakka, tmp_path, "arcade", letters), default=-1) < death["last_chance"]
    text = wakka("replay", "review", "g.wakka").out
    for words in ("Death 3", "getting away takes", "Press ", "corners", "Ghosts missed", "Fruit missed"):
        assert words in text


def test_a_death_with_no_way_out_has_nulls(wakka, tmp_path):
    (tmp_path / "trap.maze").write_text("#########\n#P....G.#\n#########\n")
    wakka("run", "trail", "--maze", "trap.maze", "--bot", "idle", "--lives", 1, "--record", "g.wakka")
    death = json.loads(wakka("replay", "review", "g.wakka", "--json").out)
    assert (death["last_chance"], death["escape"]) == (None, None)


def test_lessons_are_listed_with_their_stars(wakka, tmp_path):
    (tmp_path / ".local/share/wakka/lessons").mkdir(parents=True)
    (tmp_path / ".local/share/wakka/lessons/pinky_2.stars").touch()
    lessons = {line.split()[0]: line.split()[1:3] for line in wakka("learn", "--list").out.splitlines()}
    assert lessons["pinky"] == ["arcade", "**-"]
    assert sum(game == "arcade" for game, _ in lessons.values()) >= 14
    assert "--list" in wakka("learn", "sue", status=2).err


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--daily"], 1, "no display"),
        (["arcade", "--daily", "2031-05-17"], 1, "no display"),
        (["--race", "g.wakka"], 1, "no display"),
        (["--daily", "2031-02-30"], 2, "is not a date"),
        (["trail", "--daily"], 2, "brings its own game"),
        (["--race", "g.wakka", "--level", "3"], 2, "brings its own game"),
        (["--race", "g.wakka", "--daily"], 1, "not the daily game"),
        (["--race", "none.wakka"], 1, "none.wakka"),
    ],
)
def test_a_daily_game_or_a_race_is_checked_before_a_screen_opens(wakka, flags, status, words):
    wakka("run", "pocket", "--bot", "greedy", "--ticks", 100, "--record", "g.wakka")
    assert words in wakka("play", *flags, status=status).err
