#pragma once

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "agents/coach/human_limits.hpp"
#include "core/random.hpp"
#include "games/game.hpp"

namespace wakka {

/// Looks for a way out from one tick: a few presses of the stick that keep the player alive, even if they are late.
/// It is a depth-first search that tries fewer presses before more, and earlier ones before later. It plays each way
/// both on time and as late as can be, and tries the delays between those only on a way that works for both.
template <class SomeMatch>
class WayOutSearch {
 public:
  /// `own` are the player's own inputs from `start` on, which go on for as long as he is late. There must be enough
  /// of them for that. The way is to last `length` ticks.
  WayOutSearch(const SomeMatch& start, std::span<const Input> own, int length, Micros tick_time)
      : start_(start.branch()),
        own_(own),
        length_(length),
        slip_(ticks_for(slip_time, tick_time)),
        shortest_hold_(std::max(static_cast<int>(reaction_time / tick_time), 1)) {}

  /// One input for each tick. It gives up after playing about `most_ticks`.
  std::optional<std::vector<Input>> run(std::int64_t most_ticks) {
    most_ticks_ = most_ticks;
    Fork root{start_, start_, 0};
    for (const Input input : own_.first(static_cast<std::size_t>(slip_))) {
      if (!survives(root.late, input, 1)) return std::nullopt;
    }
    for (int presses = 1; presses <= most_presses_in_an_escape; ++presses) {
      if (press_any(root, std::nullopt, presses)) return way_;
    }
    return std::nullopt;
  }

  std::int64_t ticks_played() const { return ticks_played_; }

 private:
  /// A moment at which the stick could be moved, `done` ticks into the way.
  struct Fork {
    SomeMatch on_time;
    SomeMatch late;
    int done;
    std::uint64_t position = 0;  ///< A hash of the rest.
  };

  /// Stops at a catch.
  bool survives(SomeMatch& match, Input input, int ticks) {
    while (ticks > 0) {
      const HoldResult held = match.hold(input, ticks);
      ticks -= held.ticks;
      ticks_played_ += held.ticks;
      if (held.events.has(Event::caught)) return false;
    }
    return true;
  }

  bool press_any(const Fork& fork, std::optional<Input> held, int presses) {
    const bool can_stand = SomeMatch::Rules::info.momentum != Momentum::rolls_on;
    for (const Input input : {Input::right, Input::down, Input::left, Input::up, Input::none}) {
      if (input == held || (input == Input::none && !can_stand) || was_tried(fork, input, presses - 1)) continue;
      if (fork.done > fails_at_ || ticks_played_ > most_ticks_) return false;
      fails_at_ = length_;
      if (press(fork, input, presses - 1)) return true;
    }
    return false;
  }

  /// Holds the stick to the end. If that fails, it tries another press at each fork on the way.
  bool press(Fork now, Input input, int presses_left) {
    const auto begin_at = [&](int done) {
      way_.resize(static_cast<std::size_t>(done));
      way_.resize(static_cast<std::size_t>(length_), input);
    };
    const int first = now.done;
    std::vector<Fork> forks;
    while (true) {
      const int ticks = std::min(shortest_hold_, length_ - now.done);
      if (!survives(now.on_time, input, ticks) || !survives(now.late, input, ticks)) break;
      now.done += ticks;
      if (now.done == length_) {
        begin_at(first);
        if (works_at_every_delay()) return true;
        break;
      }
      now.position = position_of(now);
      if (was_tried(now, input, presses_left)) break;
      presses_tried_[key_of(now, input)] = presses_left;
      if (presses_left > 0) forks.push_back(now);
    }
    for (const Fork& fork : forks) {
      begin_at(first);
      if (press_any(fork, input, presses_left)) return true;
    }
    return false;
  }

  static std::uint64_t position_of(const Fork& fork) {
    auto hash = static_cast<std::uint64_t>(fork.done);
    for (const SomeMatch* match : {&fork.on_time, &fork.late}) {
      match->for_each_figure([&](const Figure& figure) {
        hash = scramble(hash + figure.spot.packed() * 4ULL + index_of(figure.heading));
      });
    }
    return hash;
  }

  static std::uint64_t key_of(const Fork& fork, Input input) {
    return fork.position + static_cast<std::uint64_t>(input);
  }

  /// Many ways lead to one position, since a turn can be pressed at any time before its junction.
  bool was_tried(const Fork& fork, Input input, int presses_left) const {
    const auto found = presses_tried_.find(key_of(fork, input));
    return found != presses_tried_.end() && found->second >= presses_left;
  }

  /// A late player may make every press that much later, or only the first.
  bool works_at_every_delay() {
    for (int delay = 1; delay <= slip_; ++delay) {
      if (!works_late(delay, 0) || !works_late(delay, delay)) return false;
    }
    return true;
  }

  bool works_late(int delay, int skipped) {
    SomeMatch match = start_;
    for (const Input input : own_.first(static_cast<std::size_t>(delay))) match.step(input);
    for (auto press = way_.begin() + skipped; press != way_.end();) {
      const auto next = std::find_if(press, way_.end(), [&](Input input) { return input != *press; });
      const auto done = static_cast<int>(press - way_.begin());
      const std::int64_t began = match.counters.ticks;
      if (!survives(match, *press, static_cast<int>(next - press))) {
        fails_at_ = done + static_cast<int>(match.counters.ticks - began);
        return false;
      }
      press = next;
    }
    return true;
  }

  SomeMatch start_;
  std::span<const Input> own_;
  int length_;
  int slip_;
  int shortest_hold_;
  std::int64_t most_ticks_ = 0;
  std::int64_t ticks_played_ = 0;
  std::vector<Input> way_;
  int fails_at_ = length_;  ///< Where the last way failed at some delay. No later press can mend that.
  std::unordered_map<std::uint64_t, int> presses_tried_;
};

}  // namespace wakka
