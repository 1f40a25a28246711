#pragma once

#include <functional>

#include "app/app.hpp"

namespace wakka {

/// Tells swipes from taps. A swipe is a direction key that stays down, a tap is a click, and on a page that takes
/// drags a finger simply draws.
class TouchTracker {
 public:
  using Locate = std::function<Target(Pixel)>;

  void press(App& app, Pixel at, const Locate& locate);
  /// `swipe_length` is in the same pixels as `at`.
  void move(App& app, Pixel at, int swipe_length, const Locate& locate);
  void lift(App& app, const Locate& locate);

 private:
  enum class Gesture : std::uint8_t { nothing, undecided, swiping, dragging };

  Gesture gesture_ = Gesture::nothing;
  Pixel anchor_;
  std::optional<Direction> last_swipe_;
};

}  // namespace wakka
