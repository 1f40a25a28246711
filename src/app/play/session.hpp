#pragma once

#include <functional>
#include <optional>

#include "audio/mixer.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// A game running in real time: its opening, its pace and its sound.
class Session {
 public:
  /// Gives the next tick's input, or nothing to halt.
  using Source = std::function<std::optional<Input>()>;

  Session(Timeline timeline, Mixer* mixer);

  const Game& game() const { return timeline_.game(); }
  const Timeline& timeline() const { return timeline_; }

  /// Plays the ticks that fall in `elapsed`, and returns all that happened in them.
  Events advance(Micros elapsed, int speed_percent, const Source& source);
  void skip_opening() { opening_left_ = {}; }
  bool in_opening() const { return opening_left_ > Micros{}; }
  /// Whether the game is over and its last tick has had its time.
  bool finished() const { return game().status().over && shown_for_ >= game().duration(); }

  // For study. These make no sound.
  void seek(std::int64_t tick);
  void step(Input input);
  void restore(Timeline timeline);
  void forget_future() { timeline_.forget_future(); }

  Scene scene() const;

 private:
  void settle();

  Timeline timeline_;
  Mixer* mixer_;
  Micros opening_{};
  Micros opening_left_{};
  Micros shown_for_{};  ///< Since the last tick.
  bool announced_ = false;
  std::string_view theme_;
};

}  // namespace wakka
