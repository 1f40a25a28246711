import pickle

import gymnasium
import pytest
from conftest import ROOT, SAMPLES

import wakka

RING = "#######\n#P...G#\n#.###.#\n#.....#\n#######\n"
GRID = "[[1, 1, 1, 1, 1],\n [1, 2, 0, 0, 1],\n [1, 1, 1, 1, 1]]"


def widths(game_name, maze, levels):
    return [wakka.Game(game_name, maze=maze, level=level).maze.width for level in range(1, levels + 1)]


@pytest.mark.parametrize("name", ["arcade", "pocket"])
def test_a_list_of_any_kinds_of_maze_is_one_a_level(name, tmp_path):
    (tmp_path / "a.maze").write_text(RING)
    assert widths(name, ["classic", tmp_path / "a.maze", wakka.Maze("tour-1"), RING], 6) == [28, 7, 15, 7, 28, 7]


def test_a_folder_and_the_tour_are_series_too(tmp_path):
    (tmp_path / "10.maze").write_text(RING)
    (tmp_path / "9.maze").write_text(str(wakka.Maze("tour-1")))
    assert widths("arcade", tmp_path, 3) == [15, 7, 15]
    assert widths("arcade", "tour", 2) == [15, 19]


def test_a_game_in_a_series_goes_on_from_a_pickle_and_a_replay(tmp_path):
    game = wakka.Game("trail", maze=["tour-1", "tour-2"], lives=9)
    wakka.Bot("greedy", game).play(game, ticks=2500)
    assert (game.level, game.maze.width, game.dots().shape) == (2, 19, (15, 19))
    game.save_replay(tmp_path / "a.wakka")
    for again in (pickle.loads(pickle.dumps(game)), wakka.Game.load_replay(tmp_path / "a.wakka")):
        assert (again.score, str(again.maze)) == (game.score, str(game.maze))
    assert game.animation(seconds=1).png.startswith(b"\x89PNG")


@pytest.mark.parametrize("obs_type", ["features", "planes", "rgb"])
def test_an_environment_keeps_its_shape_through_a_series(obs_type):
    env = gymnasium.make("wakka/Trail-v1", maze="tour", obs_type=obs_type)
    for level in (1, 4, 12):
        observation, _ = env.reset(seed=1, options={"level": level})
        assert observation in env.observation_space
        assert env.step(1)[0] in env.observation_space


def test_a_grid_is_read_by_its_legend_and_a_guess_is_an_error_with_a_picture():
    assert wakka.Maze(GRID, legend="wall=1 dot=0 player=2").start == (1, 1)
    digits, legend = ROOT / "tests/maze/pasted/digits.txt", "wall=1 floor=0 dot=2 energizer=3"
    with pytest.raises(ValueError, match=rf"--legend '{legend}'\n\n    #{{20}}\n    #\.{{18}}#\n"):
        wakka.Game(maze=digits)
    with pytest.warns(UserWarning, match="no ghost starts"):
        assert wakka.Game(maze=digits, legend=legend).dots().sum() == 88 + 2 * 4


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: wakka.Game(maze=[]), "empty list"),
        (lambda: wakka.Game(maze=["random", "classic"]), "a series by itself"),
        (lambda: wakka.Game(maze=["classic"] * 101), "limit of 100"),
        (lambda: wakka.Game(legend="wall=1"), "legend is for"),
        (lambda: wakka.Maze(GRID, legend="pill=1"), "no role"),
        (lambda: wakka.Maze("tour"), "is a series"),
        (lambda: wakka.Maze(ROOT / "tests/maze/pasted/tiled.json"), "wakka maze convert"),
        (lambda: wakka.Maze(SAMPLES / "arcade-v1.wakka"), "not a maze"),
    ],
)
def test_a_mistake_is_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()
