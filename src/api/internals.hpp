#pragma once

#include "replay/recording/logged_game.hpp"
#include "wakka/wakka.hpp"

namespace wakka::v1 {

/// The way between the public types and the engine's own.
struct Internals {
  static LoggedGame& of(Game& game) { return *game.inside_; }
  static const LoggedGame& of(const Game& game) { return *game.inside_; }
  static wakka::Bot& of(const Bot& bot) { return *bot.inside_; }
  static Game wrap(LoggedGame game) { return Game(std::make_unique<LoggedGame>(std::move(game))); }

  static Actions actions_of(Inputs inputs) {
    Actions actions{};
    for (std::size_t seat = 0; seat < seat_count; ++seat) actions[seat] = static_cast<Action>(inputs[seat]);
    return actions;
  }

  /// Reads the maze. Nobody hears its warnings, so no legend is guessed.
  static wakka::Setup setup_from(const Setup& setup);
};

}  // namespace wakka::v1
