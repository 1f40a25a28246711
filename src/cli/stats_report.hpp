#pragma once

#include "play/stats/stats.hpp"

namespace wakka {

/// One game's part of the player's record.
struct GameStats {
  const GameInfo& game;
  std::vector<TableStats> tables;
  int streak = 0;
  std::map<int, PatternStats> patterns;
};

std::string stats_as_json(const GameStats& stats);
/// In full it has the charts and the mazes too.
std::string stats_as_text(const GameStats& stats, const PastGames& past, bool in_full);

}  // namespace wakka
