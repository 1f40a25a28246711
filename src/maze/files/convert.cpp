#include "maze/files/convert.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/message.hpp"
#include "maze/check.hpp"
#include "maze/files/reading.hpp"
#include "maze/formats/formats.hpp"
#include "maze/furnish.hpp"

namespace wakka {
namespace {

/// Centres a maze in a larger grid of wall. Its tunnels are carried on to the new edges.
MazePlan padded_to(const MazePlan& plan, int width, int height) {
  const Maze maze(plan);
  const Tile shift{(width - plan.width()) / 2, (height - plan.height()) / 2};
  MazePlan large = plan;
  large.wraps = true;
  large.cells.reset(width, height);
  plan.cells.for_each_tile([&](Tile tile) {
    large.cells[tile + shift] = plan.cells[tile];
    for (const Direction way : all_directions) {
      if (!maze.exits(tile).has(way) || plan.cells.contains(tile.moved(way))) continue;
      for (Tile next = (tile + shift).moved(way); large.cells.contains(next); next = next.moved(way)) {
        large.cells[next] = {.ground = Ground::floor, .slow = plan.cells[tile].slow};
      }
    }
  });
  for (auto* start : {&large.player, &large.fruit}) {
    if (*start) (*start)->tile = (*start)->tile + shift;
  }
  for (Start& ghost : large.ghosts) ghost.tile = ghost.tile + shift;
  return large;
}

MazePlan fitted(MazePlan plan, const MazeFormat& format, const Path& name, std::vector<std::string>& warnings) {
  if (plan.thin_walls && !format.has_thin_walls) {
    plan = with_tile_walls(plan);
    warnings.push_back(concat("thin walls become tiles, which makes the maze ", plan.width(), 'x', plan.height(),
                              " and adds dots between the cells"));
  }
  const int width = format.columns > 0 ? format.columns : std::min(plan.width(), max_maze_side);
  const int height = format.rows > 0 ? format.rows : std::min(plan.height(), max_maze_side);
  if (plan.width() > width || plan.height() > height) {
    throw Error(display_name(name), ": the maze is ", plan.width(), 'x', plan.height(),
                ", but this format has room for only ", width, 'x', height);
  }
  if (plan.width() == width && plan.height() == height) return plan;
  warnings.push_back(concat("the maze is padded with wall to ", width, 'x', height));
  return padded_to(plan, width, height);
}

/// pacman4console reads outside its maze for each ghost that has no start.
void give_it_four_ghosts(MazePlan& plan, std::vector<std::string>& warnings) {
  const auto had = std::ssize(plan.ghosts);
  add_ghosts(plan, usual_ghost_count);
  for (const Start& ghost : std::span(plan.ghosts).subspan(static_cast<std::size_t>(had)))
    plan.cells[ghost.tile].food = Food::none;
  if (std::ssize(plan.ghosts) > had)
    warnings.push_back(concat("pacman4console needs four ghosts, so it gets ",
                              counted(std::ssize(plan.ghosts) - had, "more ghost start")));
  if (plan.ghosts.size() < usual_ghost_count)
    warnings.emplace_back("there is no room for four ghosts, and with fewer pacman4console may crash");
}

/// Found by reading the result back, so that no loss can be forgotten.
void list_losses(const MazePlan& plan, const MazePlan& kept, std::vector<std::string>& warnings) {
  const Maze before(plan);
  const Maze after(kept);
  const auto note_cells = [&](std::string_view what, auto differs) {
    const auto count = std::ssize(
        plan.cells.where([&](Tile tile) { return !before.solid(tile) && differs(tile, before[tile], after[tile]); }));
    if (count > 0) warnings.push_back(concat(what, " (", counted(count, "cell"), ')'));
  };
  const auto becomes_floor = [&](Ground ground) {
    return [ground](Tile, Cell was, Cell now) { return was.ground == ground && now.ground != ground; };
  };
  note_cells("doors become floor", becomes_floor(Ground::door));
  note_cells("the house becomes floor", becomes_floor(Ground::house));
  note_cells("tunnels or open edges change",
             [&](Tile tile, Cell, Cell) { return before.ghost_exits(tile) != after.ghost_exits(tile); });
  note_cells("dots or energizers change", [](Tile, Cell was, Cell now) { return was.food != now.food; });
  note_cells("slow zones are lost", [](Tile, Cell was, Cell now) { return was.slow && !now.slow; });
  note_cells("no-up zones are lost", [](Tile, Cell was, Cell now) { return was.no_up && !now.no_up; });
  if (plan.player != kept.player) warnings.emplace_back("the player's start moves");
  if (plan.ghosts != kept.ghosts) warnings.emplace_back("the ghosts' starts move, or change their order or number");
  if (plan.fruit && plan.fruit != kept.fruit) warnings.emplace_back("the fruit spot is lost");
  if (plan.colours != MazeColours{} && kept.colours == MazeColours{}) warnings.emplace_back("the colours are lost");
  if (!plan.name.empty() && kept.name.empty()) warnings.emplace_back("the name is lost");
}

std::vector<Tile> errors_in(const MazePlan& plan) {
  MazeFile file = as_maze_file(plan);
  check(file);
  std::vector<Tile> cells;
  for (const Problem& problem : file.problems) {
    if (problem.severity == Severity::error) cells.emplace_back(problem.where.column - 1, problem.where.line - 1);
  }
  return cells;
}

/// Takes no cell from the maze: either it has no tunnels at all, or a wall goes outside the openings.
MazePlan without_unpaired_tunnels(MazePlan plan) {
  const Maze maze(plan);
  bool has_tunnels = false;
  Directions unpaired;
  maze.for_each_tile([&](Tile tile) {
    for (const Direction way : all_directions) {
      if (maze.contains(tile.moved(way))) continue;
      has_tunnels = has_tunnels || (!maze.solid(tile) && maze.ghost_exits(tile).has(way));
      if (maze.reachable(tile) && !maze[tile].fences.has(way) && !maze.exits(tile).has(way)) unpaired.add(way);
    }
  });
  if (unpaired.empty() || !plan.wraps) return plan;
  plan.wraps = has_tunnels;
  if (!has_tunnels) return plan;
  const auto grown = [&](int side, Directions axis) { return (unpaired & axis).empty() ? side : side + 2; };
  return padded_to(plan, grown(plan.width(), horizontal_directions), grown(plan.height(), vertical_directions));
}

}  // namespace

MazePlan without_flaws(MazePlan plan) {
  if (errors_in(plan).empty()) return plan;
  const Maze maze(plan);
  maze.for_each_tile([&](Tile tile) {
    if (!maze.reachable(tile) && plan.cells[tile].food == Food::energizer) plan.cells[tile].food = Food::none;
  });
  plan = without_unpaired_tunnels(std::move(plan));
  // Each pass walls up one cell of every door that leads nowhere.
  for (MazePlan before; before != plan;) {
    before = plan;
    for (const Tile tile : errors_in(before)) {
      if (plan.cells[tile].ground == Ground::door) plan.cells[tile] = {};
    }
  }
  return plan;
}

Conversion convert_maze(const MazePlan& plan, const Path& name) {
  const auto format = std::ranges::find(maze_formats(), extension_of(name), &MazeFormat::extension);
  if (format == maze_formats().end())
    throw UsageError(display_name(name), ": the name must end in .maze, .lay, .dat, .walls or .pocket");
  Conversion conversion;
  MazePlan fit = fitted(plan, *format, name, conversion.warnings);
  if (format->extension == "dat") give_it_four_ghosts(fit, conversion.warnings);
  conversion.bytes = format->extension == "maze" ? write_commented_maze(fit) : format->write(fit);
  MazeFile kept = format->read(conversion.bytes);
  if (kept.plan.comments != plan.comments)
    conversion.warnings.push_back(concat("the comments are lost (", counted(std::ssize(plan.comments), "line"), ')'));
  kept.lenient = true;
  if (kept.plan.width() == fit.width() && kept.plan.height() == fit.height())
    list_losses(fit, kept.plan, conversion.warnings);
  check(kept);
  const auto error = std::ranges::find(kept.problems, Severity::error, &Problem::severity);
  if (error != kept.problems.end())
    conversion.warnings.push_back("in this format the maze cannot be played: " + error->message);
  return conversion;
}

}  // namespace wakka
