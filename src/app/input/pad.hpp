#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"

namespace wakka {

/// Makes one four-way stick of a pad's cross or analogue stick, and reports it to the app as keys.
class PadStick {
 public:
  /// Each axis runs from -1 to 1.
  void move(App& app, double x, double y);

  /// Where a stick points. On an even diagonal, the axis that it was not on before wins: that is the newer wish.
  std::optional<Direction> resolve(double x, double y);

 private:
  std::optional<Direction> pointing_;
  bool was_diagonal_ = false;
};

}  // namespace wakka
