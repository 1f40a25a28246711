#pragma once

#include <functional>
#include <memory>

#include "audio/mixer.hpp"
#include "replay/recording/timeline.hpp"

namespace wakka {

class Run;

/// Where sticks come from: people, bots, a pattern or a replay.
class Seat {
 public:
  Seat() = default;
  Seat(const Seat&) = delete;
  Seat& operator=(const Seat&) = delete;
  virtual ~Seat() = default;

  /// Adds its sticks for the next tick to those of the seats before it. Returns false to make the game wait.
  virtual bool steer(const Timeline& timeline, Inputs& inputs) = 0;
  /// Comes before each advance.
  virtual void prepare(Run& /*run*/) {}
  virtual void hear(Events /*events*/) {}
};

using Seats = std::vector<std::shared_ptr<Seat>>;

/// A game in real time: its timeline, its seats and its clock. It gives events, and makes no sound and no file.
class Run {
 public:
  /// Hears each tick's events, and the start of each show.
  using Listener = std::function<void(Events)>;

  Run(Timeline timeline, Seats seats);

  const Game& game() const { return timeline_.game(); }
  const Timeline& timeline() const { return timeline_; }

  /// Plays the ticks that fall in `elapsed`.
  void advance(Micros elapsed, int speed_percent, const Listener& listener = {});
  /// While it is held, no time passes.
  void hold(bool held) { is_held_ = held; }
  bool is_held() const { return is_held_; }
  /// No more ticks are played.
  void stop() { has_stopped_ = true; }
  /// Whether the last advance ended for want of a stick, or was held or stopped.
  bool stands_still() const { return stands_still_ || has_stopped_; }
  /// Whether the present tick has had its time.
  bool is_at_rest() const { return shown_for_ >= game().duration(); }
  /// Shows the present tick as it ends, which is how a still picture of it should look.
  void come_to_rest();

  /// READY, for as long as its tune lasts.
  void play_opening();
  /// Holds the game up for one of its theme's shows. An empty name does nothing.
  void play_show(std::string_view name);
  /// The opening counts as a show.
  bool in_show() const { return show_left_ > Micros{}; }
  bool in_opening() const { return in_show() && show_.empty(); }
  void skip_show() { show_left_ = {}; }

  // For study.
  void seek(std::int64_t tick);
  /// One tick. With no direction pushed, it goes the way that the game went before it was rewound.
  Events step();
  /// Goes over to another past of the same game.
  void restore(Timeline timeline) { timeline_ = std::move(timeline); }
  void forget_future() { timeline_.forget_future(); }

  /// Since the last tick, and no longer than it lasts.
  Micros shown_for() const { return std::min(shown_for_, game().duration()); }
  Scene scene() const;
  std::string_view theme() const { return theme_; }

 private:
  std::optional<Inputs> ask_the_seats();
  Events play(Inputs inputs);

  Timeline timeline_;
  Seats seats_;
  std::string_view show_;
  Micros show_length_{};
  Micros show_left_{};
  Micros shown_for_{};  ///< Since the last tick.
  bool announced_ = false;
  bool is_held_ = false;
  bool has_stopped_ = false;
  bool stands_still_ = false;
  std::string_view theme_;
};

/// Advances a run, and gives what happens in it to a mixer.
void advance_aloud(Run& run, Mixer& mixer, Micros elapsed, int speed_percent, const Run::Listener& listener = {});

}  // namespace wakka
