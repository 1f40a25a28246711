#pragma once

#include "net/match/match_plan.hpp"
#include "net/match/stand_in.hpp"

namespace wakka::net {

/// A match on the server, which keeps its time and settles its ticks.
class HostedMatch {
 public:
  HostedMatch(const MatchPlan& plan, MatchStart start);

  const MatchStart& start() const { return start_; }
  bool is_running() const { return !end_; }
  bool has_a_place_for(unsigned member) const { return std::ranges::count(start_.places, member, &Place::member) > 0; }
  const Game& game(std::size_t board) const { return boards_[board].timed.game(); }

  /// It counts for nothing unless the place is that member's. One that is late counts from the first tick still open.
  void take(unsigned member, const StickChange& change);
  /// A bot plays for a member who is away.
  void set_away(unsigned member, bool is_away);

  /// Before this, `advance` has nothing to do.
  Micros wakes_at() const { return wakes_at_; }
  /// Settles the ticks that have had their time, and returns the messages that everyone should get now, if any.
  std::string advance(Micros now);
  std::string stop();
  /// All that has been returned so far, with the start, for someone who comes late or comes back.
  std::string story() const;

 private:
  struct Player {
    std::vector<StickChange> changes;  ///< That are still to come.
    Input stick = Input::none;
    std::optional<StandIn> bot;
  };
  struct Board {
    TimedGame timed;
    SeatBots bots;
    Settled told;
    Settled untold;
    Inputs latest;
    bool has_changed = false;  ///< Since it was last told.
    Micros told_at{};

    /// Whether its untold ticks have waited that part of the time that they may.
    bool has_waited(int percent) const;
    /// The message that holds them.
    std::string tell();
  };

  /// Returns whether that cannot wait to be told.
  bool settle(Board& board);
  std::string finish(bool is_cut_short);
  bool only_bots_are_left() const;

  MatchStart start_;
  bool is_race_;
  Micros ends_at_;
  std::vector<Player> players_;
  std::vector<Board> boards_;
  Micros wakes_at_{};
  Micros skipped_{};
  std::optional<MatchEnd> end_;
};

}  // namespace wakka::net
