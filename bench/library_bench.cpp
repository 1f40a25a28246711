#include <benchmark/benchmark.h>

#include "agents/bots/bot.hpp"
#include "app/display.hpp"
#include "platform/files.hpp"
#include "store/stamp.hpp"

namespace wakka {
namespace {

/// From the key that opens the library, or that comes back to it from a replay, to its first frame.
void library_of_3000_replays(benchmark::State& timer, bool comes_back) {
  const Path home = Path(std::filesystem::temp_directory_path()) / ("wakka-bench-" + unique_stamp());
  const Folders folders{home, home};
  Game game({});
  std::vector<Input> inputs;
  make_bot(game, {"greedy"})->play(game, max_recorded_ticks, &inputs);
  const std::string replay = encode_replay(game.setup(), inputs);
  for (int count = 0; count < 3000; ++count) {
    const Path file = folders.finished_games() / (unique_stamp() + "-arcade.wakka");
    save_file(file, replay);
    write_label(folders, file, {.points = game.status().score});
  }
  App app({folders});
  Display display(app);
  display.resize({1280, 800}, 1);
  app.navigator().open(comes_back ? Route(route::Library{Shelf::replays}) : route::Home{});
  while (timer.KeepRunning()) {
    timer.PauseTiming();
    if (comes_back) app.press({"enter"});
    if (!comes_back && !app.navigator().at_root()) app.navigator().close();
    timer.ResumeTiming();
    comes_back ? app.press({"escape"}) : app.navigator().open(route::Library{Shelf::replays});
    benchmark::DoNotOptimize(display.frame());
  }
  std::filesystem::remove_all(home);
}
BENCHMARK_CAPTURE(library_of_3000_replays, open, false)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK_CAPTURE(library_of_3000_replays, come_back, true)->Unit(benchmark::kMillisecond)->Iterations(20);

}  // namespace
}  // namespace wakka
