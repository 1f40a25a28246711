"""Mazes as graphs, and games as search problems."""

import math
import random

import numpy as np
import pytest
from conftest import SAMPLES, every_game, played, readings, through_a_pickle
from gymnasium.utils.env_checker import data_equivalence

import wakka
from wakka import Action, Game, Maze

RING = """
    #########
    #...G...#
    #.#####.#
    ..#####..
    #.#####.#
    #...P...#
    #########
"""
ROOM = "%%%%%\n%P  %\n%   %\n%  .%\n%%%%%\n"


def test_distances_to_one_goal_or_from_one_start_take_two_floods_and_agree(monkeypatch):
    floods, flood = [], wakka._graph._flood
    monkeypatch.setattr(wakka._graph, "_flood", lambda *given: floods.append(1) or flood(*given))
    maze = wakka.Game(maze="random", seed=77).maze
    goal, other = maze.cells[5], maze.cells[-5]
    steps = {cell: maze.distance(cell, goal) for cell in maze.cells}
    assert len(floods) == 2
    for cell, count in steps.items():
        assert count == (0 if cell == goal else 1 + min(steps[each] for each in maze.neighbours(cell).values()))
    assert [maze.distance(other, cell) for cell in maze.cells][5] == steps[other]
    assert len(floods) == 4


def test_a_maze_is_a_graph_with_its_tunnels():
    maze = Maze(RING)
    assert (maze.width, maze.height, maze.start, len(maze.cells)) == (9, 7, (4, 5), 22)
    assert maze.neighbours((0, 3)) == {Action.RIGHT: (1, 3), Action.LEFT: (8, 3)}
    assert [maze.distance((1, 3), end) for end in [(1, 3), (7, 3), (4, 1)]] == [0, 3, 5]
    assert Maze(str(maze)) == maze == through_a_pickle(maze) == Game("arcade", maze=RING).maze != Maze("classic")


@pytest.mark.parametrize(
    "text",
    [
        RING.replace("\n", "\r\n"),
        RING.replace("\n", "\r"),
        RING.strip("\n"),
        RING.replace("#", "%"),
        RING.lower(),
        "\ufeff" + RING.replace(" ", ""),
    ],
)
def test_a_string_reads_as_people_write_it(text):
    assert Maze(text).cells == Maze(RING).cells


@every_game
def test_every_figure_is_at_some_distance(name):
    game = Game(name, lives=9)
    bot = wakka.Bot("greedy", game)
    for _ in range(300):
        bot.play(game, game.ticks_per_cell)
        assert all(game.maze.distance(game.cell(), game.cell(1 + n)) < math.inf for n in range(len(game.ghosts)))


@every_game
def test_cell_steps_follow_the_maze_and_make_a_replay(name, tmp_path):
    game, luck = Game(name, lives=9), random.Random(1)
    for _ in range(200):
        ways = game.maze.neighbours(game.cell())
        assert game.legal_actions() == list(ways)
        action = luck.choice(game.legal_actions())
        assert game.step_to_cell(action).caught or game.cell() == ways[action]
        if game.over:
            break
    game.save_replay(tmp_path / "a.wakka")
    assert readings(Game.load_replay(tmp_path / "a.wakka")) == readings(game)


@every_game
def test_the_replay_of_a_cell_step_shows_the_way_taken(name):
    game = Game(name, maze=RING)
    game.step_to_cell(Action.RIGHT)
    assert set(game.actions()[: max(game.tick - 1, 1)]) == {Action.RIGHT}


@every_game
def test_a_step_to_a_decision_goes_round_corners(name):
    game = Game(name, maze=RING.replace("G", "."))
    assert game.step_to_decision(Action.LEFT).dot_eaten
    assert (game.cell(), game.legal_actions()) == ((1, 3), [Action.DOWN, Action.LEFT, Action.UP])


@every_game
def test_none_leaves_a_ghost_to_its_rules(name):
    plain, seated = Game(name, seed=2), Game(name, seed=2)
    for action in np.random.default_rng(0).integers(5, size=200):
        assert plain.step(action, 5) == seated.step(action, 5, ghosts=[None] * len(seated.ghosts))
    assert readings(plain) == readings(seated) and plain.key() == seated.key()


@every_game
def test_a_ghost_goes_where_it_is_told_and_the_replay_knows(name, tmp_path):
    game, luck, obeyed = Game(name, maze="classic", lives=50), random.Random(2), 0
    for _ in range(60):
        cell, way = game.cell(1), luck.choice(game.legal_actions(1))
        caught = False
        while way and game.cell(1) == cell and not caught:
            caught = game.step(0, ghosts=[way]).caught
        if way and not caught:
            assert game.cell(1) == game.maze.neighbours(cell)[way]
            obeyed += 1
        if caught or not way:
            game.step_to_cell(0)
    assert obeyed > 40
    game.save_replay(tmp_path / "a.wakka")
    assert readings(Game.load_replay(tmp_path / "a.wakka")) == readings(game) == readings(through_a_pickle(game))


def test_a_game_that_is_over_has_no_legal_actions():
    game = played(Game(), "idle", 10_000)
    assert game.over and game.legal_actions() == game.legal_actions(1) == []
    assert Game().legal_actions(4) == [Action.NONE]  # He is in the house.


@pytest.mark.parametrize("name", ["trail", "chomper"])
def test_two_ways_to_a_position_give_one_key(name):
    def key_after(*actions):
        game = Game(name, maze=ROOM, seed=len(actions))
        for action in actions:
            game.step_to_cell(action)
        return game.key()

    right, down, left = Action.RIGHT, Action.DOWN, Action.LEFT
    assert key_after(right, down) == key_after(down, right) == key_after(right, right, down, left) != key_after(right)


@every_game
def test_a_search_of_a_room_without_ghosts_comes_to_an_end(name):
    games = [Game(name, maze=ROOM)]
    seen = {games[0].key()}
    for game in games:
        for action in game.legal_actions():
            child = game.copy()
            if not child.step_to_cell(action).level_cleared and child.key() not in seen:
                seen.add(child.key())
                games.append(child)
        assert len(games) < 8 * 4
    assert len({game.cell() for game in games}) == 8


@pytest.mark.parametrize("name", ["trail", "pocket", "chomper"])
def test_a_copy_with_a_seed_has_the_same_position_and_other_luck(name, tmp_path):
    game = played(Game(name, lives=50), ticks=30)
    twins = [game.copy(seed=seed) for seed in (1, 1, 2, 3, 4)]
    assert all((readings(twin), twin.key()) == (readings(game), game.key()) for twin in twins)
    futures = [repr(readings(played(twin, "greedy", 900))) for twin in [*twins, game]]
    assert futures[0] == futures[1] and len(set(futures)) > 2
    again = through_a_pickle(twins[0])
    assert readings(played(again)) == readings(played(twins[0]))
    with pytest.raises(ValueError, match="other luck"):
        again.save_replay(tmp_path / "a.wakka")


def test_the_arcade_game_has_no_luck_to_redraw():
    game = played(Game(), ticks=30)
    assert readings(played(game.copy(seed=5))) == readings(played(game))


@every_game
@pytest.mark.parametrize("obs_type", ["features", "planes", "planes+features", "rgb", "grayscale"])
def test_a_replay_gives_what_the_agent_saw_and_did(name, obs_type, tmp_path):
    env = wakka.Env(name, obs_type=obs_type, frame_skip=1, repeat_action_probability=0)
    observation, lessons = env.reset(seed=3)[0], {}
    for action in np.random.default_rng(0).integers(5, size=30):
        lessons[env.game.tick] = (observation, Action(action))
        observation, _, ended, _, _ = env.step(action)
        if ended:
            break
    env.save_replay(tmp_path / "a.wakka")
    history = Game.load_replay(tmp_path / "a.wakka").history()
    recalled = {game.tick: (game.observe(obs_type), action) for game, action in history if game.playing}
    assert data_equivalence(recalled, lessons, exact=True)


@pytest.mark.parametrize("replay", sorted(SAMPLES.glob("*-v2.wakka")), ids=lambda path: path.stem)
def test_any_game_can_be_observed(replay):
    game = Game.load_replay(replay)
    assert game.observe("atari").shape == (4, 84, 84) and np.count_nonzero(game.observe("planes")[6]) == 1
    assert np.array_equal(game.observe("rgb").shape, game.draw().shape)


@pytest.mark.parametrize(
    ("error", "words", "mistake"),
    [
        (ValueError, r":2:3: .*'\?'", lambda: Maze("#####\n#P?.#\n#####")),
        (ValueError, r"\(0, 0\) is a wall", lambda: Maze(RING).neighbours((0, 0))),
        (ValueError, r"\(9, 3\) is outside", lambda: Maze(RING).distance((1, 1), (9, 3))),
        (ValueError, "game.cell", lambda: Maze(RING).neighbours((1.5, 1.5))),
        (ValueError, "seat", lambda: Game(maze=RING).legal_actions(2)),
        (ValueError, "number of ghosts here is 1", lambda: Game(maze=RING).step(0, ghosts=[None, 1])),
        (ValueError, r"ghosts\[0\] must be from 0 to 4", lambda: Game().step(0, ghosts=[7])),
        (TypeError, "ghosts must be a list", lambda: Game().step(0, ghosts=1)),
        (ValueError, "obs_type must be one of", lambda: Game().observe("ram")),
    ],
)
def test_a_mistake_gets_a_clear_error(error, words, mistake):
    with pytest.raises(error, match=words):
        mistake()
