#pragma once

#include "app/common/maze_choices.hpp"
#include "app/together/match_choices.hpp"
#include "net/match/match_plan.hpp"

namespace wakka {

/// What a room's host is choosing.
class RoomOptions {
 public:
  /// For a new room. A plan for taking turns gives a race.
  explicit RoomOptions(const Plan& plan) : choices_(plan, !plan.setup.take_turns) {}
  explicit RoomOptions(const net::MatchPlan& now);

  net::MatchOptions options(const Context& context) const;
  /// `people` want to play.
  std::vector<Item> items(const Context& context, int people);

 private:
  MatchChoices choices_;
  std::optional<MazeChoices> mazes_;  ///< The library is read only if they are shown.
  int minutes_ = net::MatchOptions().minutes;
};

/// What is played, in a few words for each thing.
Facts facts_of(const net::MatchPlan& plan);

}  // namespace wakka
