#pragma once

#include <vector>

#include "core/time.hpp"
#include "ui/page/command.hpp"

namespace wakka {

/// The keys and buttons that are down. A keyboard repeats by itself, and this does it for pads and fingers.
class HeldPresses {
 public:
  struct Held {
    Press press;
    int screen = 0;  ///< It repeats only on the screen where it went down.
    std::optional<Micros> until_repeat;
  };

  void hold(const Press& press, int screen, bool needs_repeating);
  /// What was pressed, if it was.
  std::optional<Press> release(const std::string& source);
  const Held* find(const std::string& source) const;
  void clear() { held_.clear(); }
  /// The oldest first.
  const std::vector<Held>& all() const { return held_; }

  /// The repeats that fall due.
  std::vector<Press> advance(Micros elapsed, int screen);

 private:
  std::vector<Held> held_;
};

}  // namespace wakka
