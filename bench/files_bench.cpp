#include <benchmark/benchmark.h>

#include "agents/bots/bot.hpp"
#include "core/text.hpp"
#include "maze/check.hpp"
#include "maze/formats/formats.hpp"
#include "replay/recording/replay_file.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {
namespace {

void seek_in_four_hours(benchmark::State& timer) {
  constexpr int four_hours = 872'727;
  Game game({.endless_lives = true});
  const Game start = game;
  std::vector<Input> inputs;
  make_bot(game, {"random"})->play(game, four_hours, &inputs);
  Timeline timeline(start, inputs);
  timeline.seek(four_hours);
  Random random;
  while (timer.KeepRunning()) timeline.seek(random.below(four_hours));
  timer.counters["file_bytes"] = static_cast<double>(encode_replay(start.setup(), inputs).size());
}
BENCHMARK(seek_in_four_hours)->Unit(benchmark::kMillisecond);

void generate_28x31(benchmark::State& timer) {
  for (std::uint64_t seed = 0; timer.KeepRunning(); ++seed) benchmark::DoNotOptimize(generate_maze(seed));
}
BENCHMARK(generate_28x31)->Unit(benchmark::kMillisecond)->Iterations(1000);

/// Reads, checks and starts a game on a maze of the given size.
void load_maze(benchmark::State& timer) {
  const std::string text =
      write_native_maze(generate_maze(1, static_cast<int>(timer.range(0)), static_cast<int>(timer.range(1))));
  while (timer.KeepRunning()) {
    MazeFile file = read_native_maze(text);
    check(file);
    timer.counters["state_bytes"] =
        static_cast<double>(Game({.mazes = {std::make_shared<Maze>(file.plan)}}).save().size());
  }
}
BENCHMARK(load_maze)->Unit(benchmark::kMillisecond)->Args({28, 31})->Args({96, 96});

void play_on_maze(benchmark::State& timer) {
  Game game({.mazes = {std::make_shared<Maze>(
                 generate_maze(1, static_cast<int>(timer.range(0)), static_cast<int>(timer.range(1))))},
             .endless_lives = true});
  const auto bot = make_bot(game, {"random"});
  while (timer.KeepRunning()) bot->play(game, game.tick() + 10'000, nullptr);
  timer.SetItemsProcessed(game.counters().play_ticks);
}
BENCHMARK(play_on_maze)->Args({28, 31})->Args({96, 96});

}  // namespace
}  // namespace wakka
