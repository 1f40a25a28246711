#include "agents/search/perfect/walks.hpp"

#include <queue>

namespace wakka {
namespace {

std::vector<Tile> reachable_cells(const Maze& maze) {
  std::vector<Tile> cells;
  maze.for_each_tile([&](Tile tile) {
    if (maze.reachable(tile)) cells.push_back(tile);
  });
  return cells;
}

int pixels_to_leave(Direction heading, Direction way) {
  if (way == heading) return 8;
  if (way == opposite(heading)) return 1;
  // He is already in the middle of the corridor, which is not quite the middle of the cell.
  return way == Direction::right || way == Direction::up ? 5 : 4;
}

}  // namespace

bool Walks::fits(const Maze& maze) { return std::ssize(reachable_cells(maze)) <= most_cells; }

Walks::Walks(const arcade::Board& board)
    : cells_(reachable_cells(*board.maze)),
      numbers_(board.maze->width(), board.maze->height()),
      walks_(16 * cells_.size() * cells_.size()) {
  for (unsigned number = 0; number < cells_.size(); ++number) numbers_[cells_[number]] = number;
  for (std::size_t from = 0; from < 4 * cells_.size(); ++from) find_walks(board, static_cast<Entrance>(from));
}

/// Dijkstra's algorithm.
void Walks::find_walks(const arcade::Board& board, Entrance from) {
  const Maze& maze = *board.maze;
  const int off_the_screen = -2 * board.first_pixel.x;
  using Reach = std::pair<int, Entrance>;
  std::priority_queue<Reach, std::vector<Reach>, std::greater<>> queue;
  queue.emplace(0, from);
  walks_[place_of(from, from)] = {0, from};
  while (!queue.empty()) {
    const auto [so_far, at] = queue.top();
    queue.pop();
    const Tile cell = cell_of(at);
    for (const Direction way : all_directions) {
      if (!maze.exits(cell).has(way)) continue;
      const Entrance next = entrance(maze.neighbour(cell, way), way);
      const int length =
          so_far + pixels_to_leave(heading_of(at), way) + (maze.contains(cell.moved(way)) ? 0 : off_the_screen);
      if (length >= pixels(from, next)) continue;
      walks_[place_of(from, next)] = {static_cast<std::uint16_t>(length), at};
      queue.emplace(length, next);
    }
  }
}

}  // namespace wakka
