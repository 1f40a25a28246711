#pragma once

#include "net/client/prediction.hpp"
#include "net/match/match_plan.hpp"

namespace wakka::net {

/// A match as a client has it.
class LiveMatch {
 public:
  /// Throws an `Error` if it cannot be played. `member` is this device.
  LiveMatch(const MatchPlan& plan, MatchStart start, unsigned member);

  const MatchStart& start() const { return start_; }
  bool is_race() const { return is_race_; }
  /// Those at this device. A watcher has none.
  const std::vector<std::size_t>& own_players() const { return own_players_; }
  /// One in versus, and one for each player in a race.
  const std::vector<Prediction>& boards() const { return boards_; }
  /// Those whose replays this device keeps: its own, or all if it watches.
  std::vector<std::size_t> boards_to_keep() const;
  /// As far as it is settled.
  std::int64_t score_of(std::size_t player) const;
  /// The players, with the most points first.
  std::vector<std::size_t> ranking() const;
  /// The player who has more points than any other, if one has.
  std::optional<std::size_t> leader() const;
  Micros time_left() const { return std::clamp(ends_at_ - present_, Micros{}, ends_at_ - first_due_); }
  /// Until the first tick.
  Micros time_to_start() const { return std::max(first_due_ - present_, Micros{}); }
  /// Nothing while it runs.
  const std::optional<MatchEnd>& ending() const { return ending_; }

  /// Returns false if the fingerprint differs. `now` is by this device's clock.
  bool settle(const Settled& ticks, Micros now);
  void start_again();
  void end(MatchEnd ending) { ending_ = ending; }
  /// Returns the changes of this device's sticks.
  std::vector<StickChange> advance(Micros now, Micros present, const Prediction::Steer& steer);
  /// What happened on a board in the last advance.
  Events events_on(std::size_t board) const { return events_[board]; }

 private:
  MatchStart start_;
  bool is_race_;
  Micros first_due_{};
  Micros ends_at_;
  Micros present_{};
  std::vector<std::size_t> own_players_;
  std::vector<Prediction> boards_;
  std::array<Events, max_players> events_{};
  std::optional<MatchEnd> ending_;

  /// From this device's clock to the latest that it can have heard of. A board that is not steered here is shown at
  /// that time, at which there is next to nothing to guess.
  std::optional<Micros> to_the_latest_;
  Micros advanced_at_{};
};

}  // namespace wakka::net
