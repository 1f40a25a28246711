#pragma once

#include <functional>
#include <optional>

#include "audio/mixer.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

/// A game running in real time: its opening, its pace and its sound.
class Session {
 public:
  /// Gives the next tick's inputs, or nothing to halt.
  using Source = std::function<std::optional<Inputs>()>;
  using AfterTick = std::function<void(Events)>;

  /// With no mixer there is no opening either, since that lasts as long as its tune.
  Session(Timeline timeline, Mixer* mixer);

  const Game& game() const { return timeline_.game(); }
  const Timeline& timeline() const { return timeline_; }

  /// Plays the ticks that fall in `elapsed`, and returns all that happened in them.
  Events advance(Micros elapsed, int speed_percent, const Source& source, const AfterTick& after_tick = {});
  /// Holds the game up for one of its theme's shows. An empty name does nothing.
  void play_show(std::string_view name);
  /// The opening counts as a show.
  bool in_show() const { return show_left_ > Micros{}; }
  bool in_opening() const { return in_show() && show_.empty(); }
  void skip_show();
  /// Shows the present tick as it ends, which is how a still picture of it should look.
  void settle();
  /// Whether the game is over and its last tick has had its time.
  bool finished() const { return game().status().over && shown_for_ >= game().duration(); }

  // For study. These make no sound.
  void seek(std::int64_t tick);
  Events step(Inputs inputs);
  void restore(Timeline timeline);
  void forget_future() { timeline_.forget_future(); }

  /// Since the last tick, and no longer than it lasts.
  Micros shown_for() const { return std::min(shown_for_, game().duration()); }
  Scene scene() const;

 private:
  Timeline timeline_;
  Mixer* mixer_;
  std::string_view show_;
  Micros show_length_{};
  Micros show_left_{};
  Micros shown_for_{};  ///< Since the last tick.
  bool announced_ = false;
  std::string_view theme_;
};

}  // namespace wakka
