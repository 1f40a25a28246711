#include "agents/search/human/ticks_left.hpp"

namespace wakka {
namespace {

constexpr int most_food_for_a_tour = 700;
constexpr float pixels_in_a_step = 7.4F;  // Corners save the rest.

}  // namespace

TicksLeft::TicksLeft(const ArcadeMatch& start)
    : board_(&start.rules->board(start.state)),
      fruit_cell_(board_->fruit_cell()),
      step_ticks_(pixels_in_a_step * 16 /
                  static_cast<float>(start.rules->level(start.state).pace.player.pixels_in_16_frames())),
      dot_ticks_(static_cast<float>(start.rules->level(start.state).dot_stall) / 2),
      to_fruit_(std::make_shared<Distances>(start.maze(), fruit_cell_, Walker::player)) {
  const Maze& maze = start.maze();
  if (maze.width() * maze.height() > DistanceTable::most_cells || maze.food_count() > most_food_for_a_tour) return;
  distances_ = std::make_shared<DistanceTable>(maze);
  tour_.emplace(maze, *distances_);
}

float TicksLeft::to_clear(const arcade::State& state, Tile from, bool with_fruit) {
  const int dots = board_->dots_to_clear - state.dots_eaten;
  const float stalls = static_cast<float>(dots) * dot_ticks_;
  if (tour_) {
    const int steps = tour_->steps_left(state.food, from, with_fruit ? std::optional(fruit_cell_) : std::nullopt);
    return static_cast<float>(steps) * step_ticks_ + stalls;
  }
  const int walk = with_fruit ? (*to_fruit_)[from] : finder_.steps_to_food(*board_->maze, state.food, from);
  return static_cast<float>(dots + walk) * step_ticks_ + stalls;
}

}  // namespace wakka
