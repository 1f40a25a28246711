#include "agents/batch/speed.hpp"

#include <atomic>
#include <chrono>

#include "agents/batch/batch.hpp"
#include "platform/thread_pool.hpp"
#include "view/pixels/scene_painter.hpp"

namespace wakka {
namespace {

constexpr std::size_t copies_kept = 16;

/// `work` returns how many things it did.
template <class Work>
double best_rate(Work work) {
  using Clock = std::chrono::steady_clock;
  double best = 0;
  for (int run = 0; run < 5; ++run) {
    const Clock::time_point start = Clock::now();
    std::int64_t done = 0;
    while (Clock::now() - start < std::chrono::milliseconds(60)) done += work();
    best = std::max(best, static_cast<double>(done) / std::chrono::duration<double>(Clock::now() - start).count());
  }
  return best;
}

double play_rate(const GameInfo& game, int threads) {
  Batch batch{.setup = {.game = std::string(game.name)},
              .games = 3000 * threads / game.ticks_per_cell,
              .ticks = 100'000,
              .threads = threads};
  return best_rate([&] {
    std::int64_t ticks = 0;
    run_batch(batch, [&](const Result& result) { ticks += result.counters.play_ticks; });
    batch.setup.seed += static_cast<std::uint64_t>(batch.games);
    return ticks;
  });
}

template <class State>
[[gnu::flatten]] int copy_many(const State& original, std::vector<State>& copies) {
  constexpr int count = 10'000;
  for (std::size_t turn = 0; turn < count; ++turn) {
    copies[turn % copies_kept] = original;
    std::atomic_signal_fence(std::memory_order_seq_cst);  // Keeps the compiler from dropping the copy.
  }
  return count;
}

template <class State>
double copy_rate(const State& original) {
  std::vector<State> copies(copies_kept, original);
  return best_rate([&] { return copy_many(original, copies); });
}

}  // namespace

Speed measure_speed(const GameInfo& info) {
  const Game game({.game = std::string(info.name)});
  ScenePainter painter;
  Scene scene;
  Image image;
  const double frames = best_rate([&] {
    game.describe(scene);
    painter.paint(image, scene);
    return 1;
  });
  return {play_rate(info, 1), play_rate(info, core_count()), core_count(),
          1e9 / game.visit([](const auto& match) { return copy_rate(match.state); }), 1e6 / frames};
}

}  // namespace wakka
