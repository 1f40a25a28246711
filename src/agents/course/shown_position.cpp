#include "agents/course/shown_position.hpp"

namespace wakka {

Setup shown_setup(const Game& game) {
  Setup setup = game.board_in_play().setup();
  setup.seed = 0;
  if (std::exchange(setup.random_mazes, false)) {
    MazePlan plan = game.maze()->plan();
    plan.name = "Random";  // Its own name has its seed.
    setup.mazes = {std::make_shared<const Maze>(std::move(plan))};
  }
  return setup;
}

std::string shown_position(const Game& game) {
  Game board = game.board_in_play();
  board.redraw_luck(static_cast<std::uint64_t>(game.tick()));
  if (game.has_random_mazes()) board.visit([](auto& match) { match.renumber_for_one_maze(); });
  return board.save();
}

}  // namespace wakka
