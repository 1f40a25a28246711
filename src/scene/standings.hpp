#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "scene/ink.hpp"

namespace wakka {

/// One character for a player: the digit that the name ends in, or else its first letter, or else the player's number.
inline char tag_for(std::string_view name, std::size_t player) {
  const char first = upper_case(name.substr(0, 1))[0];
  if (name.find_last_of("0123456789") + 1 == name.size() && !name.empty()) return name.back();
  return first >= 'A' && first <= 'Z' ? first : static_cast<char>('1' + player);
}

/// Who is who and how they stand, in a game between several players. It takes the place of the score above the maze.
struct Standings {
  struct Player {
    std::string name;
    std::int64_t score = 0;
    std::string detail;
    bool runs = false;
    bool leads = false;
    std::optional<std::size_t> seat;  ///< In versus. That figure has the player's colour and tag.
  };
  struct Line {
    std::string text;
    Ink ink = Ink::plain;
  };

  std::vector<Player> players;
  std::int64_t target = 0;  ///< In versus.
  std::string footer;       ///< It takes the place of all that is below the maze.
  std::vector<Line> news;   ///< Over the maze, between rounds.

  char tag_of(std::size_t player) const { return tag_for(players[player].name, player); }
  bool is_versus() const { return target > 0; }
  std::optional<std::size_t> player_in(std::size_t seat) const {
    for (std::size_t player = 0; player < players.size(); ++player) {
      if (players[player].seat == seat) return player;
    }
    return std::nullopt;
  }
};

}  // namespace wakka
