#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/ink.hpp"

namespace wakka {

/// Who is who and how they stand, in a game between several players. It takes the place of the score above the maze.
struct Standings {
  struct Player {
    std::string name;
    std::int64_t score = 0;
    std::string detail;
    bool runs = false;
    bool leads = false;
    std::optional<std::size_t> seat;  ///< In versus. That figure has the player's colour and tag.

    /// The digit that the name ends in, or else its first letter.
    char tag() const { return name.back() <= '9' ? name.back() : name.front(); }
  };
  struct Line {
    std::string text;
    Ink ink = Ink::plain;
  };

  std::vector<Player> players;
  std::int64_t target = 0;  ///< In versus.
  std::string footer;       ///< It takes the place of all that is below the maze.
  std::vector<Line> news;   ///< Over the maze, between rounds.

  bool is_versus() const { return target > 0; }
  std::optional<std::size_t> player_in(std::size_t seat) const {
    for (std::size_t player = 0; player < players.size(); ++player) {
      if (players[player].seat == seat) return player;
    }
    return std::nullopt;
  }
};

}  // namespace wakka
