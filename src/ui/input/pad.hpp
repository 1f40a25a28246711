#pragma once

#include <optional>
#include <string>

#include "ui/input/receiver.hpp"

namespace wakka {

/// Reports a button, such as "a" or "left", as a key.
void press_pad_button(Receiver& receiver, int pad, std::string_view button, bool down);

/// Makes one four-way stick of a pad's cross or analogue stick, and reports it to the app as keys.
class PadStick {
 public:
  /// Each pad has a stick of its own, so that one that drifts cannot spoil another's.
  explicit PadStick(int number = 0) : number_(number) {}

  /// Each axis runs from -1 to 1.
  void move(Receiver& receiver, double x, double y);

  /// Where a stick points. On an even diagonal, the axis that it was not on before wins: that is the newer wish.
  std::optional<Direction> resolve(double x, double y);

 private:
  int number_;
  std::optional<Direction> pointing_;
  bool was_diagonal_ = false;
};

}  // namespace wakka
