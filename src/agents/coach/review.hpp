#pragma once

#include <limits>

#include "agents/coach/last_chance.hpp"
#include "core/message.hpp"
#include "replay/recording/solo.hpp"

namespace wakka {

struct Death {
  std::int64_t tick = 0;        ///< Of the catch.
  std::int64_t life_began = 0;  ///< The first tick of that life, or of that level, in which the stick counted.
  Micros time{};                ///< From the start of the game.
  int level = 1;
  std::size_t ghost = 0;
  std::string reason;  ///< "Pinky was aiming four tiles ahead of you."
  bool is_judged = false;
  std::optional<Escape> escape;
};

/// Chances to score, and how many were taken.
struct Chances {
  int offered = 0;
  int taken = 0;

  /// "3 of 8".
  std::string missed() const;
};

/// What `Game::catcher` was doing, as a sentence.
std::string reason_for_catch(const Game& game);

/// Goes through a game, and then finds the last chance before each death. It works a little at a time.
class Review {
 public:
  /// `start` must be at tick 0.
  Review(const Game& start, const std::vector<Input>& inputs) : timeline_(start, inputs) {}
  /// Throws an `Error` unless it is a solo game.
  Review(const Setup& setup, std::span<const Inputs> inputs)
      : Review(Game(setup), solo_sticks(setup, inputs, tr("The coach"))) {}

  /// Plays about that many ticks. The death with that number, from 0, is judged before the others.
  void work(std::int64_t ticks, std::size_t wanted = 0);
  void finish() { work(std::numeric_limits<std::int64_t>::max()); }
  /// Whether all but the last chances are known.
  bool is_read() const { return is_read_; }
  bool is_done() const { return is_read_ && judged_ == deaths_.size(); }

  const std::vector<Death>& deaths() const { return deaths_; }
  /// When the last chance was, or that there was none.
  std::string verdict_on(const Death& death) const;
  /// Label and value: what was lost at corners, where the game has any, and the ghosts and the fruit that were missed.
  std::vector<std::pair<std::string, std::string>> losses() const;
  int frames_lost() const { return frames_lost_; }
  /// The game as it was before that tick. Only once it is read.
  const Game& game_at(std::int64_t tick) {
    timeline_.seek(tick);
    return game();
  }
  /// At no particular tick.
  const Game& game() const { return timeline_.game(); }
  const std::vector<Inputs>& inputs() const { return timeline_.inputs(); }
  /// The sticks from one tick up to another, which is left out.
  std::vector<Input> inputs(std::int64_t from, std::int64_t to) const {
    return sticks_in(std::span(inputs()).first(static_cast<std::size_t>(to)).subspan(static_cast<std::size_t>(from)));
  }

 private:
  void read_a_tick();
  void count_chances(Events events);
  void begin_search(std::size_t wanted);

  Timeline timeline_;
  bool is_read_ = false;
  Micros time_{};
  std::optional<std::int64_t> life_began_ = 0;
  std::vector<Death> deaths_;
  Chances ghosts_;
  int ghosts_on_offer_ = 0;
  Chances fruit_;
  int last_corner_ = 0;
  int corners_ = 0;
  int frames_lost_ = 0;
  std::optional<LastChanceSearch> search_;
  std::size_t searching_for_ = 0;
  std::size_t judged_ = 0;
};

}  // namespace wakka
