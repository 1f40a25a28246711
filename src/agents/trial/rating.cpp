#include "agents/trial/rating.hpp"

#include <atomic>
#include <mutex>

#include "agents/bots/bot.hpp"
#include "core/message.hpp"
#include "platform/thread_pool.hpp"

namespace wakka {
namespace {

struct FirstLevel {
  bool cleared = false;
  int deaths = 0;
  double eaten = 0;  ///< A share of the food.
};

/// The arcade game has no luck, and a bot would play it alike every time. So each game begins with a few random moves.
FirstLevel play_first_level(Game game, const char* bot_name, std::uint64_t seed,
                            const std::function<void(const Game&)>& watch) {
  game.restart(seed);
  const Maze& maze = *game.maze();
  const std::int64_t one_cell = game.info().ticks_per_cell;
  const std::int64_t last_tick = one_cell * (300 + std::min(6 * maze.width() * maze.height(), 30'000));
  const int food = game.status().food_left;
  const auto opener = make_bot(game, {"random"});
  const auto bot = make_bot(game, {bot_name});
  while (game.tick() < last_tick && !game.status().over && game.counters().levels_cleared == 0) {
    if (game.tick() % 64 == 0) watch(game);
    game.step((game.tick() < one_cell * static_cast<std::int64_t>(seed % 4 + 1) ? opener : bot)->choose(game));
  }
  const bool cleared = game.counters().levels_cleared > 0;
  return {cleared, game.counters().deaths, cleared ? 1 : 1 - 1.0 * game.status().food_left / food};
}

}  // namespace

std::string_view Rating::word() const {
  if (search_clears < 0.5 || deaths >= 2) return "very hard";
  if (deaths >= 1) return "hard";
  return deaths >= 0.3 ? "medium" : "easy";
}

Rating rate(const Setup& setup, int threads, const Progressing& progress) {
  const Game start(setup);
  std::vector<FirstLevel> results(Rating::search_games + Rating::greedy_games);
  std::atomic<int> finished = 0;
  std::mutex turn;
  const auto watch = [&](const Game& game) {
    const std::scoped_lock lock(turn);
    if (!progress) return;
    progress([&] {
      return concat("the bots play ", game.info().title, ", ", finished.load(), " of ", results.size(), " games done, ",
                    counted(game.status().food_left, "dot"), " left");
    });
  };
  ThreadPool(threads).run(results.size(), [&](std::size_t at) {
    results[at] = play_first_level(start, at < Rating::search_games ? "search" : "greedy", at, watch);
    ++finished;
  });
  Rating rating;
  double eaten = 0;
  for (std::size_t at = 0; at < results.size(); ++at) {
    const bool is_greedy = at >= Rating::search_games;
    (is_greedy ? rating.greedy_clears : rating.search_clears) += results[at].cleared ? 1 : 0;
    rating.deaths += is_greedy ? results[at].deaths : 0;
    eaten += is_greedy ? results[at].eaten : 0;
  }
  return {rating.greedy_clears / Rating::greedy_games, rating.search_clears / Rating::search_games,
          rating.deaths / std::max(eaten, 1.0)};
}

}  // namespace wakka
