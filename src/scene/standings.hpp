#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "scene/ink.hpp"

namespace wakka {

/// A character for each player: their number if the name ends in that, and else its first letter if that is free.
inline std::string tags_for(const std::vector<std::string>& names) {
  std::string tags;
  for (const std::string& name : names) {
    const char number = static_cast<char>('1' + tags.size());
    const char own = name.ends_with(number) ? number : upper_case(name)[0];
    tags += own >= 'A' && own <= 'Z' && tags.find(own) == std::string::npos ? own : number;
  }
  return tags;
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

  char tag_of(std::size_t player) const {
    std::vector<std::string> names;
    for (const Player& each : players) names.push_back(each.name);
    return tags_for(names)[player];
  }
  bool is_versus() const { return target > 0; }
  std::optional<std::size_t> player_in(std::size_t seat) const {
    for (std::size_t player = 0; player < players.size(); ++player) {
      if (players[player].seat == seat) return player;
    }
    return std::nullopt;
  }
};

}  // namespace wakka
