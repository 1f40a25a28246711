#include <benchmark/benchmark.h>

#include "agents/bots/bot.hpp"
#include "core/text.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

/// Whole games by the random bot. Pauses take time but are not counted.
void random_play(benchmark::State& timer, Game game) {
  std::int64_t play_ticks = 0;
  while (timer.KeepRunning()) {
    game.restart(game.seed() + 1);
    make_bot(game, {"random"})->play(game, 100'000, nullptr);
    play_ticks += game.counters().play_ticks;
  }
  timer.SetItemsProcessed(play_ticks);
}

void copy_state(benchmark::State& timer, const Game& game) {
  game.visit([&](const auto& match) {
    auto copy = match.state;
    while (timer.KeepRunning()) {
      copy = match.state;
      benchmark::DoNotOptimize(&copy);
      benchmark::ClobberMemory();
    }
  });
}

void draw_frame(benchmark::State& timer, const Game& game) {
  ScenePainter painter;
  Scene scene;
  Image image;
  while (timer.KeepRunning()) {
    game.describe(scene);
    painter.paint(image, scene);
  }
}

const bool registered = [] {
  for (const GameInfo* info : all_games()) {
    const Game game({.game = std::string(info->name)});
    benchmark::RegisterBenchmark(concat("random_play/", info->name).c_str(), random_play, game)
        ->ThreadRange(1, 2)
        ->UseRealTime();
    benchmark::RegisterBenchmark(concat("copy_state/", info->name).c_str(), copy_state, game);
    benchmark::RegisterBenchmark(concat("draw_frame/", info->name).c_str(), draw_frame, game);
  }
  return true;
}();

}  // namespace
}  // namespace wakka
