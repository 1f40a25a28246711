#pragma once

// Friends' daily games. They are replays in the library, whose labels say who sent them.

#include "store/progress.hpp"

namespace wakka {

/// How the player stands against one friend.
struct FriendStanding {
  std::string name;                    ///< Empty for all who gave none.
  std::optional<std::int64_t> points;  ///< Their best on the day that was asked for,
  Path replay;                         ///< and its game.
  // Of the days on which both have played.
  int days_won = 0;
  int days_lost = 0;

  /// "Days won: you 3, Ada 1". Empty before either has won one.
  std::string running_score() const;
};

/// Everyone who has sent a daily game, the best of that day first. Names that differ only in letter case are one.
std::vector<FriendStanding> friends_on(Date day, const Folders& folders, const DailyResults& own);

}  // namespace wakka
