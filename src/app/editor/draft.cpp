#include "app/editor/draft.hpp"

#include <algorithm>
#include <utility>

#include "maze/check.hpp"
#include "maze/maze.hpp"

namespace wakka {
namespace {

constexpr std::size_t undo_steps_kept = 300;

void place_start(MazePlan& plan, Tile tile, Tool tool) {
  Cell& cell = plan.cells[tile];
  const bool stays_indoors = tool == Tool::ghost && cell.ground == Ground::house;
  if (cell.ground != Ground::floor && !stays_indoors) cell = {.ground = Ground::floor};
  if (tool != Tool::fruit) cell.food = Food::none;
  if (tool == Tool::player) plan.player = Start{tile};
  if (tool == Tool::fruit)
    plan.fruit = plan.fruit && plan.fruit->tile == tile ? std::nullopt : std::optional(Start{tile});
  if (tool != Tool::ghost) return;
  const bool removed = std::erase_if(plan.ghosts, [tile](const Start& ghost) { return ghost.tile == tile; }) > 0;
  if (!removed && plan.ghosts.size() < max_ghost_starts) plan.ghosts.push_back({tile});
}

/// The player's start stays, because a maze needs one. `touching` also takes a start that is half in the cell.
void remove_starts(MazePlan& plan, Tile tile, bool touching) {
  const auto is_here = [&](const Start& start) {
    return start.tile == tile || (touching && start.between && start.tile.moved(Direction::right) == tile);
  };
  std::erase_if(plan.ghosts, is_here);
  if (plan.fruit && is_here(*plan.fruit)) plan.fruit.reset();
}

Cell painted(Cell cell, Tool tool) {
  const Food dot_if_any = cell.food == Food::dot ? Food::dot : Food::none;
  switch (tool) {
    case Tool::floor: return {.ground = Ground::floor};
    case Tool::dot: return {.ground = Ground::floor, .food = Food::dot, .slow = cell.slow, .no_up = cell.no_up};
    case Tool::energizer: return {.ground = Ground::floor, .food = Food::energizer};
    case Tool::door: return {.ground = Ground::door};
    case Tool::house: return {.ground = Ground::house};
    case Tool::slow: return {.ground = Ground::floor, .food = dot_if_any, .slow = true};
    case Tool::no_up: return {.ground = Ground::floor, .food = dot_if_any, .no_up = true};
    default: return {};
  }
}

}  // namespace

MazePlan Draft::blank(int width, int height) {
  MazePlan plan{.name = tr("My maze"), .cells = {width, height}, .player = Start{{width / 2, height - 2}}};
  plan.cells.for_each_tile([&](Tile tile) {
    if (!plan.cells.on_edge(tile)) plan.cells[tile].ground = Ground::floor;
  });
  return plan;
}

Draft Draft::never_saved(MazePlan plan) {
  Draft draft(std::move(plan));
  draft.saved_ = {};
  return draft;
}

void Draft::commit(MazePlan plan) {
  if (plan == plan_) return;
  if (!stroke_open_) undo_.push_back(std::move(plan_));
  if (undo_.size() > undo_steps_kept) undo_.pop_front();
  if (!std::exchange(stroke_open_, true)) redo_before_stroke_ = std::exchange(redo_, {});
  plan_ = std::move(plan);
}

void Draft::cancel_stroke() {
  if (stroke_open_ && undo()) redo_ = std::move(redo_before_stroke_);
}

void Draft::replace(MazePlan plan) {
  begin_stroke();
  commit(std::move(plan));
  begin_stroke();
}

void Draft::paint(Tile tile, Tool tool, bool mirrored) {
  if (!plan_.cells.contains(tile)) return;
  MazePlan plan = plan_;
  if (tool == Tool::player || tool == Tool::ghost || tool == Tool::fruit) {
    place_start(plan, tile, tool);
  } else {
    for (const Tile at : {tile, Tile{mirrored ? plan.width() - 1 - tile.x : tile.x, tile.y}}) {
      plan.cells[at] = painted(plan.cells[at], tool);
      if (tool == Tool::floor || tool == Tool::wall) remove_starts(plan, at, tool == Tool::floor);
    }
    // Opening the edge of a maze that came without tunnels asks for one.
    plan.wraps = plan.wraps || (tool != Tool::wall && plan.cells.on_edge(tile));
  }
  commit(std::move(plan));
}

void Draft::mirror() {
  MazePlan plan = plan_;
  plan.cells.for_each_tile([&](Tile tile) {
    plan.cells[tile] = plan_.cells[{std::min<int>(tile.x, plan.width() - 1 - tile.x), tile.y}];
  });
  replace(std::move(plan));
}

void Draft::fill_with_dots() {
  const Maze maze(checked().plan);
  MazePlan plan = plan_;
  plan.cells.for_each_tile([&](Tile tile) {
    Cell& cell = plan.cells[tile];
    const bool is_a_start = tile == maze.player_start().tile || std::ranges::count(plan.ghosts, tile, &Start::tile) > 0;
    if (maze.reachable(tile) && cell.food == Food::none && !cell.slow && !is_a_start) cell.food = Food::dot;
  });
  replace(std::move(plan));
}

MazePlan resized(const MazePlan& plan, Size size) {
  MazePlan result = plan;
  result.cells.reset(size.width, size.height);
  const auto source = [](int at, int side, int old_side) {
    return at == side - 1 ? old_side - 1 : std::clamp(at, 0, std::max(old_side - 2, 0));
  };
  result.cells.for_each_tile([&](Tile tile) {
    result.cells[tile] =
        plan.cells[{source(tile.x, size.width, plan.width()), source(tile.y, size.height, plan.height())}];
  });
  const auto is_cut_off = [&](const Start& start) {
    return (size.width < plan.width() && start.tile.x >= size.width - 1) ||
           (size.height < plan.height() && start.tile.y >= size.height - 1);
  };
  std::erase_if(result.ghosts, is_cut_off);
  if (result.player && is_cut_off(*result.player)) result.player.reset();
  if (result.fruit && is_cut_off(*result.fruit)) result.fruit.reset();
  return result;
}

bool Draft::travel(std::deque<MazePlan>& from, std::deque<MazePlan>& to) {
  if (from.empty()) return false;
  to.push_back(std::move(plan_));
  plan_ = std::move(from.back());
  from.pop_back();
  begin_stroke();
  return true;
}

MazeFile Draft::checked() const {
  MazeFile file = as_maze_file(plan_);
  check(file);
  return file;
}

}  // namespace wakka
