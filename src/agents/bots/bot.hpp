#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace wakka {

/// A program that plays one game. The same game and seed always get the same play from it.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  virtual Input choose(const Game& game) = 0;

  /// Plays until the game is over or has reached `last_tick`. Adds the inputs to `record` if there is one. A contest
  /// needs `SeatBots`.
  virtual void play(Game& game, std::int64_t last_tick, std::vector<Input>* record) = 0;

  /// All that it has in mind, for `recall` on a bot with the same options.
  virtual std::string memory() const = 0;
  /// It takes nothing from a memory that is damaged, or of a release whose bots were different.
  virtual void recall(std::string_view memory) = 0;
};

struct BotOptions {
  std::string name = "random";
  int budget = 0;          ///< Steps of look-ahead for each cell walked; 0 for the bot's own choice.
  bool sees_luck = false;  ///< The look-ahead knows the random draws to come.
};

struct BotInfo {
  std::string_view name;
  std::string_view help;
  std::unique_ptr<Bot> (*make)(const Game&, const BotOptions&);
};

std::span<const BotInfo> all_bots();

/// Throws a `UsageError` that lists the bots.
const BotInfo& bot_named(std::string_view name);

inline std::unique_ptr<Bot> make_bot(const Game& game, const BotOptions& options) {
  return bot_named(options.name).make(game, options);
}

}  // namespace wakka
