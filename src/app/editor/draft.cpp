#include "app/editor/draft.hpp"

#include <algorithm>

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
  MazePlan plan{.name = "My maze", .cells = {width, height}, .player = Start{{width / 2, height - 2}}};
  plan.cells.for_each_tile([&](Tile tile) {
    if (!plan.cells.on_edge(tile)) plan.cells[tile].ground = Ground::floor;
  });
  return plan;
}

void Draft::commit(MazePlan plan) {
  if (plan == plan_) return;
  if (!stroke_open_) undo_.push_back(std::move(plan_));
  if (undo_.size() > undo_steps_kept) undo_.pop_front();
  stroke_open_ = true;
  redo_.clear();
  plan_ = std::move(plan);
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
    for (const Tile at : {tile, Tile{mirrored ? plan.width() - 1 - tile.x : tile.x, tile.y}})
      plan.cells[at] = painted(plan.cells[at], tool);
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

void Draft::resize(int width, int height) {
  MazePlan plan = plan_;
  plan.cells.reset(std::clamp(width, 3, max_maze_side), std::clamp(height, 3, max_maze_side));
  const auto source = [](int at, int size, int old_size) {
    return at == size - 1 ? old_size - 1 : std::clamp(at, 0, std::max(old_size - 2, 0));
  };
  plan.cells.for_each_tile([&](Tile tile) {
    plan.cells[tile] =
        plan_.cells[{source(tile.x, plan.width(), plan_.width()), source(tile.y, plan.height(), plan_.height())}];
  });
  const auto is_cut_off = [&](const Start& start) { return !plan.cells.contains(start.tile); };
  std::erase_if(plan.ghosts, is_cut_off);
  if (plan.player && is_cut_off(*plan.player)) plan.player.reset();
  if (plan.fruit && is_cut_off(*plan.fruit)) plan.fruit.reset();
  replace(std::move(plan));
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
