#include <benchmark/benchmark.h>

#include <ctime>

#include "agents/bots/bot.hpp"
#include "core/text.hpp"
#include "maze/generator.hpp"

namespace wakka {
namespace {

/// The largest maze with no wall inside, and with a dot either in every cell or only in the far corners.
MazePlan open_field(bool full) {
  constexpr int last = max_maze_side - 2;
  MazePlan plan{.cells = {max_maze_side, max_maze_side}, .player = Start{{1, 1}}};
  plan.cells.for_each_tile([&](Tile tile) {
    if (!plan.cells.on_edge(tile)) plan.cells[tile] = {Ground::floor, full ? Food::dot : Food::none};
  });
  plan.cells[{last, 1}].food = plan.cells[{1, last}].food = Food::dot;
  for (int ghost = 0; ghost < max_ghost_starts; ++ghost) plan.ghosts.push_back({{12, 10 + ghost}});
  return plan;
}

/// The search bot over the first thousand cells of a game, in CPU time: its mean for each tick, and its slowest think.
void think(benchmark::State& timer, const Setup& setup) {
  constexpr double clocks_per_ms = CLOCKS_PER_SEC / 1000.0;
  std::clock_t total = 0;
  std::clock_t slowest = 0;
  std::int64_t ticks = 0;
  while (timer.KeepRunning()) {
    Game game(setup);
    const auto bot = make_bot(game, {"search"});
    while (game.tick() < std::int64_t{1000} * game.info().ticks_per_cell && !game.status().over) {
      const std::clock_t start = std::clock();
      const Input input = bot->choose(game);
      const std::clock_t spent = std::clock() - start;
      total += spent;
      slowest = std::max(slowest, spent);
      game.step(input);
    }
    ticks += game.tick();
  }
  timer.counters["ms_a_tick"] = static_cast<double>(total) / clocks_per_ms / static_cast<double>(ticks);
  timer.counters["slowest_ms"] = static_cast<double>(slowest) / clocks_per_ms;
}

const bool bots_are_registered = [] {
  const auto only = [](MazePlan plan) { return std::vector<MazePtr>{std::make_shared<Maze>(std::move(plan))}; };
  const std::array<std::pair<std::string_view, std::vector<MazePtr>>, 4> mazes{{
      {"own", {}},
      {"generated", only(generate_maze(1, max_maze_side, max_maze_side))},
      {"full", only(open_field(true))},
      {"sparse", only(open_field(false))},
  }};
  for (const GameInfo* info : all_games()) {
    for (const auto& [name, maze] : mazes) {
      const Setup setup{.game = std::string(info->name), .mazes = maze};
      benchmark::RegisterBenchmark(concat("think/", info->name, '/', name).c_str(), think, setup)
          ->Iterations(1)
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace wakka
