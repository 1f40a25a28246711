#include "maze/maze_file.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wakka {

void MazeFile::report(Severity severity, Location where, std::string message) {
  constexpr std::size_t most_of_each = 500;  // A file that is no maze at all would give a million.
  std::size_t& count = reported[static_cast<std::size_t>(severity)];
  if (++count > most_of_each) return;
  problems.push_back(
      {severity, where, count == most_of_each ? message + "; further ones are not listed" : std::move(message)});
}

void MazeFile::add_fruit(Start start, Location where) {
  if (plan.fruit) error(where, concat("a second fruit spot; the first is on line ", fruit_place.line));
  plan.fruit = start;
  fruit_place = where;
}

bool MazeFile::has_errors() const { return std::ranges::count(problems, Severity::error, &Problem::severity) > 0; }

bool MazeFile::make_grid(std::int64_t width, std::int64_t height, Location where) {
  if (width < 1 || height < 1) {
    error(where, "there is no grid of cells in this file");
    return false;
  }
  if (width > max_maze_side || height > max_maze_side) {
    error(where,
          concat("the maze is ", width, 'x', height, " cells; the limit is ", max_maze_side, 'x', max_maze_side));
    return false;
  }
  plan.cells.reset(static_cast<int>(width), static_cast<int>(height));
  places.reset(plan.width(), plan.height(), where);
  return true;
}

void MazeFile::add_player(Start start, Location where) {
  if (plan.player) {
    flaw(where, concat("a second player start; the first is on line ", player_place.line));
    return;
  }
  plan.player = start;
  player_place = where;
}

void MazeFile::add_ghost(Start start, Location where) {
  if (plan.ghosts.size() == max_ghost_starts)
    error(where, concat("more ghost starts than the limit of ", max_ghost_starts));
  plan.ghosts.push_back(start);
  ghost_places.push_back(where);
}

MazeFile as_maze_file(MazePlan plan) {
  const auto place_of = [](Tile tile) { return Location{tile.y + 1, tile.x + 1}; };
  MazeFile file;
  file.plan = std::move(plan);
  file.places.reset(file.plan.width(), file.plan.height());
  file.places.for_each_tile([&](Tile tile) { file.places[tile] = place_of(tile); });
  if (file.plan.player) file.player_place = place_of(file.plan.player->tile);
  if (file.plan.fruit) file.fruit_place = place_of(file.plan.fruit->tile);
  for (const Start& ghost : file.plan.ghosts) file.ghost_places.push_back(place_of(ghost.tile));
  return file;
}

}  // namespace wakka
