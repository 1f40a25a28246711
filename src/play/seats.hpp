#pragma once

#include <limits>

#include "play/junction_waits.hpp"
#include "play/plan.hpp"
#include "play/run.hpp"
#include "play/steering.hpp"
#include "replay/pattern/pattern_player.hpp"

namespace wakka {

inline int round_of(const Game& game) { return game.contest() == nullptr ? 0 : game.contest()->round; }

/// The sticks that the timeline has on record, up to a tick.
struct ReplaySeat : Seat {
  bool steer(const Timeline& timeline, Inputs& inputs) override;

  std::int64_t last_tick = std::numeric_limits<std::int64_t>::max();
};

class PatternSeat : public Seat {
 public:
  explicit PatternSeat(Pattern pattern) : player_(std::move(pattern)) {}
  bool steer(const Timeline& timeline, Inputs& inputs) override;

 private:
  PatternPlayer player_;
};

/// All the bots of a game.
class BotSeats : public Seat {
 public:
  BotSeats(const Game& game, const Lineup& lineup) : bots_(game, lineup) {}
  bool steer(const Timeline& timeline, Inputs& inputs) override;

 private:
  SeatBots bots_;
};

/// All the people at this device. They are the game's players from 0 on, and take its seats as the game hands them
/// round.
class People : public Seat {
 public:
  explicit People(const Game& game);

  void push(const Game& game, std::size_t player, const Push& push);
  void release(const std::string& source);
  void forget_keys();
  /// The runner's.
  Steering& steering() { return steering_; }
  /// The direction that a player has pressed, or that is remembered for them.
  std::optional<Direction> wish_of(const Game& game, std::size_t player) const;
  /// Holds the game until the runner's next move.
  void wait() { is_waiting_ = true; }
  bool is_waiting() const { return is_waiting_ && !junctions_; }
  /// Not for versus, in which others would have to wait too.
  void wait_at_junctions(bool on);
  /// Null unless that aid is on.
  const JunctionWaits* junctions() const { return junctions_ ? &*junctions_ : nullptr; }

  bool steer(const Timeline& timeline, Inputs& inputs) override;
  void prepare(Run& run) override;
  void hear(Events events) override;

  bool buffers_turns = true;
  bool are_ready = true;  ///< Until they are, the game waits whatever they press.

 private:
  void begin_round(const Game& game);

  Steering steering_;
  std::optional<JunctionWaits> junctions_;
  /// A hunter's stick stays where it was last pushed: at rest it would hand the ghost back to its own rules.
  std::array<Input, max_players> pushed_{};
  std::vector<std::pair<std::size_t, Push>> held_;
  bool lives_begin_with_a_move_;
  bool is_waiting_;
  int round_;
};

/// A plan's run, with the seats that its owner works.
struct SeatedRun {
  /// Throws an `Error` if the plan's pattern does not fit.
  SeatedRun(const Plan& plan, Timeline timeline);

  std::shared_ptr<People> people;      ///< Null if nobody steers.
  std::shared_ptr<ReplaySeat> replay;  ///< Null unless it is watched.
  Run run;

 private:
  Run seat(const Plan& plan, Timeline timeline);
};

}  // namespace wakka
