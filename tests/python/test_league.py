import csv
import itertools
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from conftest import ROOT, every_game, is_running, readings

import wakka
from wakka._game import wrap

STARTER = ROOT / "examples/starter.py"
WANDERER = """
import random
asked = []
def run(game):
    asked.append(0)  # If it outlived a game, the order of the games would show.
    return random.choice(game.legal_actions()) if len(asked) % 3 else game.legal_actions()[hash("a") % 2 - 1]
def hunt(game):
    return [random.choice(game.legal_actions(seat + 1)) for seat in range(len(game.ghosts))]
"""
BRIEF = ["--seeds", "1", "--ticks", "900"]


def folder_of(place, **texts):
    place.mkdir(exist_ok=True)
    for name, text in texts.items():
        (place / f"{name}.py").write_bytes(text if isinstance(text, bytes) else text.encode())
    return place


def command(*words):
    return [sys.executable, "-m", "wakka", "league", *map(str, words)]


def league_in(folder, *flags):
    return subprocess.run(command(folder, *BRIEF, *flags), capture_output=True, text=True, timeout=200)


def table_of(path):
    with path.open(encoding="utf-8") as file:
        return {(row["name"], row["role"]): (int(row["points"]), int(row["failures"])) for row in csv.DictReader(file)}


def outputs_of(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*") if file.suffix != ".sqlite"}


@every_game
def test_the_starter_plays_both_roles_against_everyone_and_each_game_is_a_replay(name):
    result = wakka.league([STARTER], [STARTER], name, seeds=[5], ticks=150 * wakka.Game(name).ticks_per_cell)
    assert len({(game.runner, game.hunter) for game in result.games}) == len(result.games) == 16
    for row in result.rows:
        own = [game for game in result.games if getattr(game, row.role) == row.name]
        assert row.failures == 0
        assert row.points == round(sum(game.score if row.role == "runner" else game.bounty for game in own) / 4)
    for played in result.games:
        game = played.game
        assert (game.seed, game.score) == (5, played.score)
        assert played.bounty // 1000 == game.deaths and (game.over or played.bounty % 1000 == 0)


def test_a_runner_plays_as_in_a_tournament_and_a_team_that_steers_nobody_as_the_games_own_ghosts():
    def first(game):
        return game.legal_actions()[0]

    games = wakka.league([first], {"idle": lambda game: [None]}, "pocket", seeds=[3], ticks=400).games
    (alone,) = wakka.tournament([first], "pocket", seeds=[3], ticks=400).results
    ends = {game.hunter: readings(game.game) for game in games if game.runner == "first"}
    assert ends["idle"] == ends["own (built-in)"] == readings(alone.game) != ends["hunter (built-in)"]


def test_a_file_that_fails_costs_only_its_own_games(tmp_path):
    good = folder_of(tmp_path / "good", ada=STARTER.read_text(), _shared="def run(game): pass")
    assert league_in(good, "--csv", tmp_path / "before.csv", "--timeout", 2).returncode == 0
    (good / "bob.py.txt").touch()
    folder_of(good / "carol", carol=WANDERER)
    faults = {
        "syntax": ("def run(game) return 1", "SyntaxError: expected ':' (syntax.py, line 1)"),
        "empty": ("", "empty.py has no function run(game) or hunt(game)"),
        "wide": (WANDERER.encode("utf-16"), "save it as UTF-8"),
        "hangs": ("def run(game):\n  while True: pass", "took over 2 s for an action in every game"),
        "dies": ("import os\ndef hunt(game): os.abort()", "its process ended"),
        "random": ("import random\ndef run(game): return random.choice([])", "empty sequence (random.py, line 2)"),
        "single": ("def hunt(game): return 3", "hunt() must return a list with an action or None for each of 4"),
        "forgets": ("def hunt(game): [None]", "ghosts, not None"),
        "copies": ("import wakka\ndef run(game): return wakka.Bot('search', game).choose(game)", "does not allow"),
        "babbles": ("import os, pickle\ndef run(game): return os.write(3, pickle.dumps(-1)) and 0", "out of turn"),
        "vandal": ("import wakka\nwakka.Game.food = None\nprint('noise')\ndef run(game): pass", "not None"),
    }
    done = league_in(
        folder_of(good, **{name: text for name, (text, _) in faults.items()}),
        "--csv",
        tmp_path / "after.csv",
        "--timeout",
        2,
    )
    before, after = table_of(tmp_path / "before.csv"), table_of(tmp_path / "after.csv")
    assert done.returncode == 0 and "noise" not in done.stdout + done.stderr
    assert {entry: after.pop(entry) for entry in before} == before and len(before) == 8
    assert {name for name, _ in after} == faults.keys() and ("syntax", "hunter") not in after
    assert "no file NAME.py: bob.py.txt, carol\n" in done.stderr
    assert all(points == 0 and failures >= 4 for points, failures in after.values())
    for name, (_, words) in faults.items():
        assert any(line.startswith(f"{name}, as a ") and words in line for line in done.stdout.splitlines()), name


def test_a_file_that_hangs_while_it_loads_is_tried_once(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import wakka._program as p; p.Program.seconds_to_load = 4")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    hangs = f"open({str(tmp_path / 'tries')!r}, 'a').write('+')\nwhile True: pass"
    done = league_in(folder_of(tmp_path / "class", hangs=hangs))
    assert "hangs, as a runner: did not load within 4 s" in done.stdout and (tmp_path / "tries").read_text() == "+"


@every_game
@pytest.mark.parametrize(("maze", "level"), [(None, 256), ("random", 1), ("random", 2), ("random", 256), ("tour", 2)])
def test_a_shown_position_is_the_game_but_for_its_seed_and_luck(name, maze, level):
    game = wakka.Game(name, maze=maze, seed=987654321, level=level, options={"start": "random", "mind_2": "scent"})
    bot = wakka.Bot("greedy", game)
    for _ in range(4):
        bot.play(game, 150 * game.ticks_per_cell)
        start = wakka._native.Game.from_replay(game._inside.shown_start())
        shown, redrawn = wrap(start.at_position(game._inside.shown_position())), game.copy(seed=game.tick)
        assert shown.seed == 0 and shown.maze == game.maze and (maze != "random" or "name: Random\n" in str(shown.maze))
        for each in (shown, redrawn):
            for _ in range(3 if game.food()[8:] else 0):
                each.step_to_cell(wakka.Action.UP)
        assert readings(shown) == readings(redrawn)
    with pytest.raises(ValueError, match="only a position"):
        shown.actions()


def test_the_built_in_bots_can_be_allowed_but_the_seed_is_never_shown():
    def copies(game):
        assert game.seed == 0
        return wakka.Bot("greedy", game).choose(game)

    rows = wakka.league([copies], [], "trail", seeds=[77], ticks=300, allow_built_ins=True).rows
    assert [(row.failure, row.points > 100) for row in rows if row.name == "copies"] == [(None, True)]


def test_it_goes_on_after_a_kill_and_ends_as_on_one_core_and_on_ray(tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    folder = folder_of(tmp_path / "class", a=WANDERER, b=b"\xef\xbb\xbf" + WANDERER.replace("\n", "\r\n").encode())
    with subprocess.Popen(command(folder, *BRIEF), stderr=subprocess.PIPE, text=True) as first:
        next(line for line in first.stderr if line.startswith("Against the built-in bots: 21 of"))
        first.send_signal(signal.SIGKILL)
    assert "(21 from before)" in league_in(folder).stderr
    whole = outputs_of(folder / "results")
    for place, flags in (("one", ["--workers", 1]), ("ray", ["--ray", "local"])):
        assert league_in(folder, "--out", tmp_path / place, *flags).returncode == 0
        assert outputs_of(tmp_path / place) == whole and len(whole) == 25 + 5 + 2

    for changed in ("b.py", "b.weights"):
        with (folder / changed).open("a") as file:
            file.write("# Handed in again.")
        assert "21 of 21 (15 from before)" in league_in(folder).stderr
    (folder / "b.py").unlink()
    assert league_in(folder).returncode == 0 and len(outputs_of(folder / "results")) == 16 + 4 + 2


@pytest.mark.parametrize(("name", "words"), [("_way.txt", "_w*"), ("_all/way", "_*/*"), ("way.txt", "way.txt")])
def test_games_are_played_again_when_a_file_that_they_need_has_changed(tmp_path, name, words):
    bot = (
        f"from pathlib import Path\ndef run(game): return int(next(Path(__file__).parent.glob({words!r})).read_text())"
    )
    entries = [folder_of(tmp_path, ada=bot) / "ada.py"]
    (tmp_path / name).parent.mkdir(exist_ok=True)

    for way, other in itertools.permutations([wakka.Action.LEFT, wakka.Action.RIGHT]):
        (tmp_path / name).write_text(str(int(way)))
        games = wakka.league(entries, [], seeds=[0], ticks=20, folder=tmp_path / "out", workers=1).games
        taken = {action for each in games if each.runner == "ada" for action in each.game.actions()}
        assert way in taken and other not in taken


def test_ctrl_c_leaves_no_process_behind(tmp_path):
    note = tmp_path / "process"
    spins = f"import os\ndef run(game):\n  open({str(note)!r}, 'a').write(f'{{os.getpid()}} ')\n  sum(range(10**15))"
    flags = command(folder_of(tmp_path / "class", spins=spins), "--timeout", 200)
    heed_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731 - A background job ignores it.
    with subprocess.Popen(flags, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as league:
        while not (note.exists() and note.read_text()):
            assert league.poll() is None
            time.sleep(0.05)
        league.send_signal(signal.SIGINT)
        assert "The same command goes on" in league.stderr.read() and league.wait() == 130
    deadline = time.monotonic() + 30
    while any(is_running(process) for process in note.read_text().split()):
        assert time.monotonic() < deadline


def test_names_stay_text_and_stay_inside_the_folder(tmp_path):
    names = ["=1+1", " @x", "../../up", "</script><b>", 'a,"b"\n\x1b[2J', "李雷", "Ada", "ada", "greedy (built-in)"]
    result = wakka.league(dict.fromkeys(names, "idle"), [], seeds=[0], ticks=10, folder=tmp_path / "a/out")
    assert [name for name, role in table_of(tmp_path / "a/out/standings.csv") if "(built-in)" not in name] == [
        "' @x", "../../up", "</script><b>", "'=1+1", 'a,"b"  [2J', "Ada", "ada", "李雷"
    ]  # fmt: skip
    assert len({row.place for row in result.rows if row.name in names}) == 1
    assert "\x1b" not in str(result) and "<b>" not in (tmp_path / "a/out/index.html").read_text()
    replays = {str(path).lower() for path in (tmp_path / "a/out/replays").glob("*/*.wakka")}
    assert len(replays) == len(list(tmp_path.rglob("*.wakka"))) == len(result.games) == 12 * 3


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--csv", "book.csv"], "book.csv holds something other than a league's table"),
        (["--csv", "no/grades.csv"], "there is no folder no"),
        (["--out", "."], "holds other things than a league's results"),
        (["--set", "ghosts=0"], "needs a game with a ghost"),
        (["--set", "ghosts"], "--set takes KEY=VALUE"),
        (["--seeds", "0"], "--seeds must be from 1"),
    ],
)
def test_a_mistake_is_refused_before_any_game_and_nothing_is_lost(tmp_path, monkeypatch, flags, words):
    monkeypatch.chdir(folder_of(tmp_path, ada=WANDERER))
    Path("book.csv").write_text("name,exam\nada,90\n")
    done = league_in(".", *flags)
    assert done.returncode == 1 and words in done.stderr and len(done.stderr.splitlines()) == 1
    assert sorted(os.listdir()) == ["ada.py", "book.csv"] and Path("book.csv").read_text() == "name,exam\nada,90\n"


@pytest.mark.parametrize("name", ["random.py", "wakka.py", "bob", "ada.py"])
def test_the_starter_takes_no_name_that_would_do_harm(tmp_path, name):
    folder_of(tmp_path, ada="mine")
    done = subprocess.run(
        [sys.executable, "-m", "wakka", "starter", name], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 1 and done.stderr.startswith(f"wakka: {name}")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"ada.py": "mine"}
